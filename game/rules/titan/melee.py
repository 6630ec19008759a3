"""A round of melee: who takes part, and their blows."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Choose, Event, Option, Step
from game.rules.titan import casualties, hitting
from game.rules.titan.attacks import Toll, Volley
from game.rules.titan.catalogue import Weapon
from game.rules.titan.charging import ALOOF, is_aloof
from game.rules.titan.crippling import activated
from game.rules.titan.shooting import penalties_of
from game.rules.titan.state import Activation, Do, Fight, Pace, State, task
from game.rules.titan.units import Unit

RULE = "titan.melee"
FIGHT, IGNORE = "fight", "ignore"


class StrikePlan(NamedTuple):
    unit: int

    def carry_out(self, state: State) -> Step[State]:
        state = replace(state, acting=Activation(self.unit, Pace.FIGHTS))
        state = yield from state.after(RULE, self.unit, "{who} fight[s] on.")
        return state.next_up([task(Do.OPEN_MELEE, self.unit)])


def melee_of(state: State, unit: Unit) -> list[Unit]:
    """All who are linked to it by way of their opponents."""
    found = [unit]
    for each in found:
        found += [other for other in state.opponents(each) if other not in found]
    return found


def blows_of(unit: Unit) -> list[Volley]:
    """Each melee weapon strikes with all its Attacks. With none, it strikes at its own Strength."""
    sheet = unit.sheet
    if not (sheet.weapon_skill and sheet.attacks):
        return []
    armed = [(each, penalties_of(unit, at)) for at, each in unit.weapons.items() if not each.is_gun]
    return [
        Volley(
            unit.id,
            weapon,
            sheet.attacks * unit.count,
            sheet.weapon_skill,
            tuple(penalties),
            sheet.is_monstrous,
        )
        for weapon, penalties in armed or [(Weapon("Close combat", sheet.strength), [])]
    ]


def open_melee(state: State, begun_by: int) -> Step[State]:
    """To fight is a unit's activation for the round, if it has not had one."""
    units, aloof = melee_of(state, state.units[begun_by]), []
    for unit in units:
        if unit.id != begun_by and is_aloof(unit, state.opponents(unit)) and not (yield from _deigns(unit)):
            aloof.append(unit.id)
            state = yield from state.after(ALOOF, unit.id, "{who} does not trouble to fight.")
        else:
            state = state.put(activated(unit))
    strikers = (unit for unit in units if unit.id not in aloof and blows_of(unit))
    steps = sorted({unit.sheet.initiative for unit in strikers}, reverse=True)
    state = replace(state, fight=Fight(tuple(unit.id for unit in units), tuple(aloof)))
    return state.next_up([*(task(Do.STRIKE, step) for step in steps), task(Do.RESULT)])


def strike(state: State, initiative: int) -> Step[State]:
    """Those of one Initiative strike at once, so each has the blows that it began the step with."""
    fight, strikes = state.combat, []
    for unit in (state.units[id] for id in fight.units if id not in fight.aloof):
        if unit.sheet.initiative == initiative and state.opponents(unit) and blows_of(unit):
            mark = state.units[(yield from _mark(state, unit))]
            strikes.append((unit, mark.id, (yield from _blows_that_can_harm(unit, mark))))
    for unit, target, blows in strikes:
        if blows and state.units[target].is_in_play and not state.units[unit.id].is_in_play:
            text = f"{{who}} had I {initiative} too, and struck in the same moment."
            state = yield from state.after(RULE, unit.id, text, whom=target)
        for volley in blows:
            if (mark := state.units[target]).is_in_play:
                state, toll = yield from casualties.attack(state, RULE, volley, mark, unit.centre)
                state = replace(state, fight=_scored(state.combat, unit.side, toll, mark))
    return state


def _blows_that_can_harm(unit: Unit, mark: Unit) -> Step[list[Volley]]:
    """The others are dismissed before anybody falls."""
    victim, blows = casualties.victim_of(mark, unit.centre), []
    for volley in blows_of(unit):
        if hitting.can_harm(volley, victim):
            blows.append(volley)
        else:
            text = f"{{who}}: S{volley.weapon.strength} cannot harm {victim.quadrant} armour {victim.armour}."
            yield Event("titan.vehicle", unit.id, text, mark.id)
    return blows


def _deigns(giant: Unit) -> Step[bool]:
    if not blows_of(giant):
        return False
    options = (
        Option(FIGHT, "Fight" if giant.has_acted else "Fight, as its activation"),
        Option(IGNORE, "Ignore them"),
    )
    answer: str = yield Choose(ALOOF, giant.side, "Does {who} fight back?", FIGHT, options, who=giant.id)
    return answer == FIGHT


def _mark(state: State, unit: Unit) -> Step[int]:
    options = tuple(Option(str(each.id), each.name, each.id) for each in state.opponents(unit))
    if len(options) == 1:
        return int(options[0].key)
    prompt = unit.agreed("Whom [does|do] {who} strike?")
    return int((yield Choose(RULE, unit.side, prompt, options[0].key, options, who=unit.id)))


def _scored(fight: Fight, side: int, toll: Toll, target: Unit) -> Fight:
    """Against a vehicle it is the penetrating hits that count, and not its hull points."""

    def added(sums: tuple[int, int], more: int) -> tuple[int, int]:
        return sums[0] + more * (side == 0), sums[1] + more * (side == 1)

    wounds = added(fight.wounds, 0 if target.sheet.is_vehicle else toll.wounds)
    return replace(fight, wounds=wounds, penetrations=added(fight.penetrations, toll.penetrations))
