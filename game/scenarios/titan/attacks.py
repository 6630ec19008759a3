"""An odds file of the giants' rules: one unit's shooting, or its blows in one round."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.engine.dice import D6
from game.engine.odds import Odds
from game.files.errors import BadInput, within
from game.files.typed import Written, convert
from game.rules.common.words import inches
from game.rules.titan import forecasts, melee, shooting
from game.rules.titan.attacks import Victim, Volley
from game.rules.titan.state import Activation, Pace
from game.rules.titan.units import Unit
from game.scenarios.titan.roster import enlisted, weapon_named
from game.scenarios.titan.staging import Worn, worn
from game.table.blocks import Face

FACES = {"front": Face.FRONT, "side": Face.LEFT, "rear": Face.REAR}


class TitanAttack(Written, frozen=True, kw_only=True):
    """A shot is with these `weapons`, or all in range, after the attacker has `moved` so many inches."""

    ruleset: Literal["titan"]
    attack: Literal["shot", "defensive-fire", "melee"]
    quadrant: Literal["front", "side", "rear"] = "front"
    range: Annotated[float, Meta(ge=0, le=200)] = 0.0
    cover: bool = False
    moved: Annotated[float, Meta(ge=0, le=100)] = 0.0
    weapons: tuple[str, ...] = ()
    attacker: Worn
    defender: Worn

    def __post_init__(self) -> None:
        if self.attack == "defensive-fire" and self.moved:
            raise ValueError("moved: a unit that has moved has acted, and has no defensive fire")


def odds_in(table: dict[str, Any]) -> Odds[str]:
    file = convert(table, TitanAttack)
    with within("attacker"):
        attacker = worn(enlisted((), file.attacker, 0), file.attacker)
    with within("defender"):
        defender = worn(enlisted([attacker], file.defender, 1), file.defender)
    is_melee = file.attack == "melee"
    victim = Victim(
        defender.id, defender.sheet, defender.wounds, FACES[file.quadrant], file.cover and not is_melee
    )
    volleys = melee.blows_of(attacker) if is_melee else _shots(file, attacker)
    if not volleys:
        lack = f"[has|have] nothing that [it|they] can {'strike' if is_melee else 'fire'} with"
        raise BadInput(f"attack: {attacker.name} {attacker.agreed(lack)}")
    if is_melee and file.weapons:
        raise BadInput("weapons: only guns are chosen, and every melee weapon strikes")
    return forecasts.outcome_odds(volleys, victim)


def _activation(unit: Unit, moved: float) -> Activation:
    """A move of more than its M is an advance."""
    most = unit.movement + D6.sides if unit.movement else 0
    if moved > most:
        raise BadInput(f"moved: {unit.name} can go only {inches(most)}, even in an advance (titan.round)")
    pace = Pace.ADVANCES if moved > unit.movement else Pace.MOVES if moved else Pace.STANDS
    return Activation(unit.id, pace, moved)


def _shots(file: TitanAttack, unit: Unit) -> list[Volley]:
    doing = _activation(unit, file.moved)
    pace = doing.pace if file.attack == "shot" else None
    able = {
        at: shooting.volley_of(unit, at, len(unit.bearers(at)), pace, file.cover)
        for at, each in unit.weapons.items()
        if each.is_gun and file.range <= each.range and not shooting.is_too_heavy(unit, at, pace)
    }
    most = shooting.weapons_allowed(unit, doing)
    with within("weapons"):
        asked = list(dict.fromkeys(weapon_named(unit, name) for name in file.weapons))
        for weapon in (each for each in asked if each not in able):
            raise BadInput(
                f"the {unit.sheet.arms[weapon].name.lower()} {_hindrance(unit, weapon, file.range)}"
            )
        if len(asked) > most:
            rule = shooting.rule_of_allowance(unit, doing)
            raise BadInput(f"after that move it may fire {f'only {most}' if most else 'none'} ({rule})")
    return [able[at] for at in asked or list(able)[:most]]


def _hindrance(unit: Unit, weapon: int, distance: float) -> str:
    """Why it cannot fire."""
    gun = unit.sheet.arms[weapon]
    if not gun.is_gun:
        return "is a melee weapon"
    if weapon not in unit.weapons:
        return "is lost" if weapon in unit.lost_weapons else "is carried by nobody in a squad of that size"
    if distance > gun.range:
        return f"cannot fire at that range: it reaches {inches(gun.range)}"
    return "is heavy, and infantry cannot move and fire it (titan.monstrous)"
