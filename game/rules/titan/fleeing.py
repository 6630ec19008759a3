"""The flight of a unit that has lost its nerve."""

import math
from typing import NamedTuple

from game.engine.dice import D6
from game.engine.readings import Total
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.words import inches
from game.rules.titan import moving
from game.rules.titan.casualties import taken_off
from game.rules.titan.evidence import Journey, Path
from game.rules.titan.ground import footing_of, route_to, toll_of
from game.rules.titan.state import State
from game.rules.titan.units import Unit, Where
from game.table.evidence import Manner
from game.table.geometry import between, heading, offset, on_grain

RULE = "titan.melee"
FLIGHT_BONUS = Modifier(RULE, 6, "Flight")
SWERVES = (0, 30, -30, 60, -60, 90, -90)  # degrees from straight away
BRINK = 0.05  # between a base and the edge that it is about to cross


class Flight(NamedTuple):
    """It has no `ways` if it leaves the table. `stragglers` are the models that do not get clear."""

    course: float
    ways: moving.Ways | None = None
    stragglers: int = 0


def flee(state: State, unit: Unit, foe: Unit) -> Step[State]:
    distance = yield Roll(RULE, unit.id, "to flee", D6, Total("in"), (FLIGHT_BONUS,))
    course, ways, _ = _best_flight(state, unit, heading(foe.centre, unit.centre), distance)
    state = state.freed(unit)
    if ways is None:
        paths = (
            Path(at, (base.at, on_grain(offset(base.at, course, distance))))
            for at, base in unit.bases.items()
        )
        journey, gone = Journey(unit.id, tuple(paths), Manner.FORCED), taken_off(unit, Where.GONE)
        return (yield from state.after(RULE, unit.id, "{who} flee[s] off the table.", journey, gone))
    farthest = max(way.inches for way in ways.values())
    text = (
        f"{{who}} flee[s] {inches(farthest)}."
        if farthest
        else "{who} break[s], but [has|have] no room to flee."
    )
    return (yield from moving.travel(state, unit, ways, Manner.FORCED, RULE, text))


def _best_flight(state: State, unit: Unit, away: float, distance: float) -> Flight:
    """It swerves no more than it must to get clear of its opponents."""
    is_clear = moving.clear_of((), [base for foe in state.opponents(unit) for base in foe.bases.values()])
    flights = []
    for course in (away + swerve for swerve in SWERVES):
        if _gets_off_the_table(state, unit, course, distance):
            return Flight(course)
        ways = moving.ways_toward(state, unit, offset(unit.centre, course, distance), distance)
        flights.append(Flight(course, ways, sum(not is_clear(way.base) for way in ways.values())))
        if not flights[-1].stragglers:
            break
    return min(flights, key=lambda flight: flight.stragglers)


def _gets_off_the_table(state: State, unit: Unit, course: float, distance: float) -> bool:
    """What it would run beyond the edge must pay for any detour or bad going on the way there."""
    goal = offset(unit.centre, course, distance)
    if state.table.holds(goal):
        return False
    spare = distance * (1 - state.table.share_held(unit.centre, goal))
    for base in unit.bases.values():
        end = offset(base.at, course, distance)
        brink = between(base.at, end, state.table.share_held(base.at, end, base.radius + BRINK))
        if route_to(footing_of(state, unit, base), brink, math.dist(base.at, brink) + spare, toll_of(unit)):
            return True
    return False
