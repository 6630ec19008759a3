"""The second half of an attack: models fall, vehicles are damaged, and wrecks explode."""

from collections.abc import Collection

from msgspec.structs import replace

from game.engine.dice import D6, Dice
from game.engine.readings import AtLeast, Total
from game.engine.requests import Roll, Step
from game.rules.common.words import counted
from game.rules.titan import crippling, hitting
from game.rules.titan.armour import chart_of
from game.rules.titan.attacks import Toll, Victim, Volley
from game.rules.titan.catalogue import Weapon
from game.rules.titan.evidence import Explosion, Fire, Loss, Quadrant
from game.rules.titan.state import State
from game.rules.titan.units import Unit, Where
from game.table.bases import within
from game.table.blocks import Face
from game.table.geometry import Point, on_grain


def victim_of(unit: Unit, source: Point, cover: bool = False) -> Victim:
    face = unit.hull.face_toward(source) if unit.sheet.is_vehicle else Face.FRONT
    return Victim(unit.id, unit.sheet, unit.wounds, face, cover)


def attack(
    state: State, rule: str, volley: Volley, target: Unit, source: Point, cover: bool = False
) -> Step[tuple[State, Toll]]:
    """One weapon's shots or blows, from the roll to hit to the last explosion."""
    victim, weapon = victim_of(target, source, cover), volley.weapon
    shown: list[object] = [Fire(volley.by, target.id, weapon, volley.shots)]
    text = f"{weapon.name}: {counted(volley.shots, 'shot' if weapon.is_gun else 'attack')}"
    if target.sheet.is_vehicle:
        shown.append(Quadrant(target.id, victim.face, victim.armour, on_grain(source)))
        text += f" at {victim.quadrant} armour {victim.armour}"
    state = yield from state.after(rule, volley.by, f"{text}.", *shown, whom=target.id)
    toll = yield from hitting.attack(Toll(), (volley, victim))
    return (yield from suffer(state, target, toll, volley.by, source)), toll


def suffer(
    state: State, unit: Unit, toll: Toll, by: int | None, source: Point, exposed: Collection[int] = ()
) -> Step[State]:
    """If only some of its models were in harm's way, they are `exposed`, by their places."""
    if toll.wounds:
        state = yield from _lose(state, unit, toll.wounds, by, source, exposed)
    if not state.units[unit.id].is_in_play:
        return (yield from _explode(state, unit)) if unit.sheet.is_vehicle else state
    for harm in (crippling.cripple,) * toll.permanent + (crippling.shake,) * toll.temporary:
        state = yield from harm(state, state.units[unit.id])
    return state


def taken_off(unit: Unit, where: Where, by: int | None = None) -> Unit:
    return replace(
        unit, where=where, slain_by=by, models=tuple(replace(each, base=None) for each in unit.models)
    )


def _lose(
    state: State, unit: Unit, wounds: int, by: int | None, source: Point, exposed: Collection[int]
) -> Step[State]:
    """A wounded model first, then the `exposed`; a gunner last, and else the farthest from the `source`."""

    def turn(place: int) -> tuple[int, bool, bool, float]:
        model = unit.models[place]
        return model.wounds, place not in exposed, model.is_gunner, -unit.bases[place].distance_to(source)

    models, fallen, left = list(unit.models), [], wounds
    for place in sorted(unit.bases, key=turn):
        lost = min(left, models[place].wounds)
        left, remaining = left - lost, models[place].wounds - lost
        models[place] = replace(
            models[place], wounds=remaining, base=unit.bases[place] if remaining else None
        )
        fallen += [unit.bases[place]] * (not remaining)
    hurt = replace(unit, models=tuple(models))
    hurt = hurt if hurt.wounds else taken_off(hurt, Where.SLAIN, by)
    loss = Loss(unit.id, wounds, tuple(fallen))
    return (yield from state.after(_rule_of_loss(unit), unit.id, _words(hurt, loss), loss, hurt, whom=by))


def _rule_of_loss(unit: Unit) -> str:
    if not unit.sheet.is_vehicle:
        return hitting.RULE
    return "super-heavy.structural" if unit.sheet.is_giant else "titan.damage"


def _words(unit: Unit, loss: Loss) -> str:
    if not unit.is_in_play:
        return f"{{who}} [is|are] {unit.downfall}."
    if loss.fallen:
        return f"{{who}} lose[s] {counted(len(loss.fallen), 'model')}: {unit.count} left."
    lost = counted(loss.wounds, "hull point" if unit.sheet.is_vehicle else "wound")
    return f"{{who}} lose[s] {lost}" + ("." if unit.count > 1 else f": {unit.wounds} left.")


def blast_of(wreck: Unit) -> Volley:
    """What hits each model in reach of its explosion."""
    blast = chart_of(wreck.sheet).wreck
    return Volley(wreck.id, Weapon("Explosion", blast.strength, ap=blast.ap, damage=blast.damage), 1, 0)


def explosion_rolls(wreck: Unit) -> tuple[Roll, Roll]:
    """Whether it explodes, and how far that reaches."""
    blast = chart_of(wreck.sheet).wreck
    whether = Roll(
        blast.rule, wreck.id, "to explode", D6, AtLeast(blast.explodes_on, "It explodes", "It burns out")
    )
    return whether, Roll(blast.rule, wreck.id, "radius", Dice(blast.radius), Total("in"))


def _explode(state: State, wreck: Unit) -> Step[State]:
    """`wreck` is the vehicle as it last stood. One explosion may set off another."""
    whether, how_far = explosion_rolls(wreck)
    if not (yield whether):
        return state
    radius, volley, middle = (yield how_far), blast_of(wreck), wreck.base.at

    def caught(unit: Unit) -> list[int]:
        return [place for place, base in unit.bases.items() if within(wreck.base, base, radius)]

    bases = tuple(unit.bases[place] for unit in state.in_play for place in caught(unit))
    struck = f"{counted(len(bases), 'model')} at S{volley.weapon.strength}" if bases else "nobody"
    text = f"{{who}} explodes over {radius} in, and hits {struck}."
    state = yield from state.after(
        whether.rule, wreck.id, text, Explosion(wreck.id, wreck.base, radius, bases)
    )
    for id in [unit.id for unit in state.in_play]:
        if exposed := caught(unit := state.units[id]):
            toll = yield from hitting.land(Toll(), volley, victim_of(unit, middle), len(exposed))
            state = yield from suffer(state, unit, toll, wreck.id, middle, exposed)
    return state
