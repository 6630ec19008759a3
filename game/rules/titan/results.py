"""Who has won a round of melee, and the loser's nerve."""

from msgspec.structs import replace

from game.engine.dice import TWO_D6
from game.engine.readings import AtMost
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.scores import Score
from game.rules.ruleset import SIDES
from game.rules.titan.fleeing import flee
from game.rules.titan.state import Do, Fight, State, task
from game.rules.titan.units import Unit

RULE, GIANT_WINS = "titan.melee", "giant.wins"
A_HULL_POINT = 5  # wounds


def score(fight: Fight, units: list[Unit], side: int) -> Score:
    own, theirs = (
        sum(_wounds_left(unit) for unit in units if unit.side == each) for each in (side, 1 - side)
    )
    parts = (
        Modifier(RULE, fight.wounds[side], "Wounds"),
        Modifier(RULE, fight.penetrations[side], "Penetrating hits"),
        Modifier(RULE, int(own > theirs), f"More wounds left, {own} to {theirs}"),
    )
    return Score(side, tuple(part for part in parts if part.value))


def overbearing(units: list[Unit]) -> Unit | None:
    """A giant, if the other side has none in this melee."""
    giants = [unit for unit in units if unit.sheet.is_giant]
    return giants[0] if len({unit.side for unit in giants}) == 1 else None


def reckon(state: State) -> Step[State]:
    fight = state.combat
    units = [state.units[id] for id in fight.units if state.opponents(state.units[id])]
    state = replace(state, fight=None)
    if not units:
        return state
    first, second = scores = [score(fight, units, side) for side in SIDES]
    winner, margin = int(second.total > first.total), abs(first.total - second.total)
    giant = overbearing(units)
    if giant and not (margin and winner == giant.side):
        sums = f"{scores[giant.side].total} to {scores[1 - giant.side].total}"
        text = f"The score is {sums}, but a giant beats lesser units: {{who}} wins by 1."
        state = yield from state.after(GIANT_WINS, giant.id, text, *scores)
        winner, margin = giant.side, 1
    else:
        verdict = (
            f"{state.army_name(winner)}: the melee is won by {margin}" if margin else "The melee is drawn"
        )
        text = f"{verdict}, {scores[winner].total} to {scores[1 - winner].total}."
        state = yield from state.after(RULE, None, text, *scores)
    return state.next_up(
        task(Do.HOLD_NERVE, unit.id, margin) for unit in units if margin and unit.side != winner
    )


def nerve_roll(unit: Unit, margin: int) -> Roll:
    remarks = (
        Modifier(RULE, 0, f"Leadership {unit.sheet.leadership}"),
        Modifier(RULE, -margin, "Lost by", "Ld"),
    )
    return Roll(
        RULE, unit.id, "to hold", TWO_D6, AtMost(unit.sheet.leadership - margin, "Holds", "Flees"), remarks
    )


def hold_nerve(state: State, id: int, margin: int) -> Step[State]:
    unit = state.units[id]
    if not state.opponents(unit):
        return state
    if unit.sheet.is_vehicle:
        return (yield from state.after("titan.vehicle", id, "{who} is a vehicle, and passes every Ld test."))
    if (yield nerve_roll(unit, margin)):
        return (yield from state.after(RULE, id, "{who} stay[s] in the melee."))
    return (yield from flee(state, unit, max(state.opponents(unit), key=_wounds_left)))


def _wounds_left(unit: Unit) -> int:
    return unit.wounds * (A_HULL_POINT if unit.sheet.is_vehicle else 1)
