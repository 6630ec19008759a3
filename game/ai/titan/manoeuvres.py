"""What one unit does with its activation: stand, move, advance or charge."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.titan import firing
from game.ai.titan.aims import USUAL_DASH
from game.ai.titan.outlook import Outlook
from game.ai.titan.worth import harm_worth
from game.engine.requests import Refusal
from game.rules.titan import charging, missions, moving, shooting
from game.rules.titan.ground import DANGEROUS
from game.rules.titan.orders import Advance, Charge, Done, Move, Strike
from game.rules.titan.state import Activation, Pace
from game.rules.titan.units import Unit, apart
from game.table.bases import Base
from game.table.geometry import Point, heading, offset, on_grain

BEARINGS = range(0, 360, 30)
MOST_MEASURED = 3  # of the moves that look best, by the rules' own paths
FIDGETING = 1.0  # points that a move must gain
A_MISHAP = 0.03  # the share of a unit that dangerous ground is taken to cost
A_HAIR = 0.05


def openings(outlook: Outlook) -> Iterator[Candidate]:
    """Each is scored by where the unit ends, and the harm that it does on the way."""
    unit = outlook.unit
    yield _staying(outlook)
    yield from _charges(outlook)
    if unit.movement:
        yield from _moves(outlook, unit.movement, Pace.MOVES)
        if dash := max(
            _spots(outlook, unit.movement + USUAL_DASH, Pace.ADVANCES, only_far=True), default=None
        ):
            yield Candidate(Advance(unit.id), dash[0] - FIDGETING, "to get farther than a move would")


def after_the_dash(outlook: Outlook) -> Iterator[Candidate]:
    yield _staying(outlook)
    yield from _moves(outlook, moving.allowance(outlook.state, outlook.unit), Pace.ADVANCES)


def _staying(outlook: Outlook) -> Candidate:
    unit = outlook.unit
    here, shots = _middle(unit), list(firing.shots(outlook.state, unit, outlook.aim))
    score = outlook.score(here) + sum(shot.score for shot in shots)
    if first := max(shots, key=lambda shot: shot.score, default=None):
        return Candidate(first.answer, score, first.reason)
    return Candidate(Done(unit.id), score, "to stay where it is")


def _charges(outlook: Outlook) -> Iterator[Candidate]:
    state, unit = outlook.state, outlook.unit
    for foe in (each for each in state.foes(unit) if apart(unit, each) <= charging.charge_range(unit)):
        gain = outlook.melee(foe)
        if foe in state.opponents(unit):
            yield Candidate(Strike(unit.id), gain + outlook.score(_middle(unit)), _exchange(gain))
            continue
        if shot := charging.defensive_shot(state, foe, unit):
            gain -= harm_worth(state, shot.volleys.values(), shot.victim)
        spot = offset(unit.centre, heading(unit.centre, foe.centre), apart(unit, foe))
        there = outlook.score(replace(unit.base, at=spot))
        yield Candidate(Charge(unit.id, foe.id), gain + there - FIDGETING, _exchange(gain))


def _moves(outlook: Outlook, most: float, pace: Pace) -> Iterator[Candidate]:
    state, unit = outlook.state, outlook.unit
    for _, spot, facing in sorted(_spots(outlook, most, pace), reverse=True)[:MOST_MEASURED]:
        try:
            plan = moving.plan_move(state, unit, order := Move(unit.id, spot, facing))
        except Refusal:
            continue
        there = _middle(unit.standing({place: way.base for place, way in plan.ways.items()}))
        in_danger = sum(DANGEROUS in way.goings for way in plan.ways.values()) * (not unit.sheet.is_giant)
        doing = Activation(unit.id, pace, plan.inches)
        score = outlook.score(there, doing) - FIDGETING - A_MISHAP * unit.sheet.points * in_danger
        yield Candidate(order, score, outlook.reason_for(there, doing, _middle(unit)))


def _spots(
    outlook: Outlook, most: float, pace: Pace, only_far: bool = False
) -> Iterator[tuple[float, Point, float]]:
    """Each with its score, and its facing. A vehicle also tries the longest moves that cost it no weapon."""
    unit, table = outlook.unit, outlook.state.table
    limits = (shooting.FIRES_ALL_UNDER, shooting.FIRES_ONE_UP_TO) if unit.sheet.is_vehicle else (most / 2,)
    distances = sorted({most, *(each for each in limits if each < most and not only_far)})
    course = missions.course_of(outlook.state, unit.side)
    points = [
        offset(unit.centre, course + bearing, each - A_HAIR) for each in distances for bearing in BEARINGS
    ]
    points += [
        offset(unit.centre, heading(unit.centre, spot), min(each - A_HAIR, math.dist(unit.centre, spot)))
        for spot in outlook.aims.stakes
        for each in distances
    ]
    points += [unit.centre] * unit.sheet.is_vehicle
    for point in dict.fromkeys(on_grain(table.clamped(each, unit.sheet.radius)) for each in points):
        if base := outlook.posed(point):
            yield (
                outlook.score(base, Activation(unit.id, pace, math.dist(unit.centre, point))),
                point,
                base.facing,
            )


def _exchange(gain: float) -> str:
    return f"expects to {'gain' if gain > 0 else 'lose'} about {abs(gain):.0f} points by the fight"


def _middle(unit: Unit) -> Base:
    return replace(unit.base, at=unit.centre)
