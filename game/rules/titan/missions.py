"""How a game is won: by objectives, by getting a creature across, or by sweeping the table."""

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step
from game.rules.common.words import counted
from game.rules.ruleset import SIDES
from game.rules.titan.evidence import Claim
from game.rules.titan.state import Holding, Phase, State
from game.rules.titan.units import Unit, Where
from game.table.bases import Base
from game.table.geometry import Point, offset

OBJECTIVES, RUN = "titan.escalation", "titan.bring-it-down"
HOLDS_WITHIN = 3.0
AT_THE_EDGE = 0.5


def holder_of(state: State, objective: int) -> int | None:
    holders = state.holding.holders
    return holders[objective] if objective < len(holders) else None


def presence(unit: Unit, objective: Point) -> int:
    """The points' worth of its models that are near enough to count."""
    return unit.sheet.points * sum(
        base.distance_to(objective) <= HOLDS_WITHIN for base in unit.bases.values()
    )


def claim(state: State, objective: int) -> Claim:
    spot = state.setting.objectives[objective]
    first, second = (sum(presence(unit, spot) for unit in state.army(side)) for side in SIDES)
    return Claim(objective, (first, second))


def standing(state: State) -> tuple[int, int]:
    """What each side would count, were the game to end."""
    if state.setting.options.scores_every_round:
        return state.holding.points
    return state.holding.holders.count(0), state.holding.holders.count(1)


def what_counts(state: State) -> str:
    """The noun for what `standing` counts."""
    return "point" if state.setting.options.scores_every_round else "objective"


def award_objectives(state: State) -> Step[State]:
    """One stays with its holder until the other side has more there."""
    objectives = range(len(state.setting.objectives))
    for each in objectives:
        found, holders = claim(state, each), [holder_of(state, at) for at in objectives]
        (first, second), was = found.points, holders[each]
        holder = holders[each] = was if first == second else int(second > first)
        fate = "is unclaimed"
        if holder is not None:
            fate = f"{'stays with' if holder == was else 'goes to'} {state.army_name(holder)}"
        sums = f"{max(first, second)} points to {min(first, second)}" if first or second else "nobody is near"
        text = f"Objective {each + 1} {fate}: {sums}."
        state = yield from state.after(
            OBJECTIVES, None, text, found, replace(state.holding, holders=tuple(holders))
        )
    holders_now, (first, second) = state.holding.holders, state.holding.points
    return replace(
        state, holding=Holding(holders_now, (first + holders_now.count(0), second + holders_now.count(1)))
    )


def course_of(state: State, side: int) -> float:
    """The heading toward the enemy's end."""
    return (state.setting.course + 180 * side) % 360


def beyond_the_middle(state: State, side: int, point: Point) -> float:
    """How far into the enemy's half; negative in its own."""
    (width, depth), (dx, dy) = state.setting.battlefield.size, offset((0, 0), course_of(state, side), 1)
    return (point[0] - width / 2) * dx + (point[1] - depth / 2) * dy


def to_the_far_edge(state: State, side: int, base: Base) -> float:
    width, depth = state.setting.battlefield.size
    half = abs(beyond_the_middle(state, side, (width, depth)))
    return half - max(beyond_the_middle(state, side, end) for end in base.ends) - base.radius


def end_if_decided(state: State) -> Step[State]:
    if state.setting.runner is not None:
        runner = state.units[state.setting.runner]
        if runner.is_in_play and to_the_far_edge(state, runner.side, runner.base) <= AT_THE_EDGE:
            return (
                yield from _end(
                    state, RUN, runner.side, "objective", "{who} has reached the far edge", runner
                )
            )
        if not runner.is_in_play:
            why = "{who} has fled" if runner.where is Where.GONE else "{who} is brought down"
            return (yield from _end(state, RUN, 1 - runner.side, "objective", why, runner))
    left = [bool(state.army(side)) for side in SIDES]
    if all(left) or state.setting.practice:
        return state
    winner = left.index(True) if any(left) else None
    return (yield from _end(state, "titan.round", winner, "rout", "No enemy is left on the table"))


def end_on_time(state: State) -> Step[State]:
    if state.setting.runner is not None:
        runner = state.units[state.setting.runner]
        is_across = beyond_the_middle(state, runner.side, runner.centre) > 0
        winner = runner.side if is_across else 1 - runner.side
        why = "{who} is alive in the enemy's half" if is_across else "{who} is still in its own half"
        return (yield from _end(state, RUN, winner, "objective", why, runner))
    first, second = standing(state)
    most, least = max(first, second), min(first, second)
    why = f"The last round ends with {counted(most, what_counts(state))} to {least}"
    return (
        yield from _end(state, OBJECTIVES, None if first == second else int(second > first), "objective", why)
    )


def _end(
    state: State, rule: str, winner: int | None, cause: str, why: str, who: Unit | None = None
) -> Step[State]:
    verdict = "It is a draw" if winner is None else f"Victory for {state.army_name(winner)}"
    state = yield from state.after(rule, who.id if who else None, f"{why}. {verdict}.")
    return replace(state, agenda=(), acting=None, phase=Phase.OVER, outcome=Outcome(winner, cause))
