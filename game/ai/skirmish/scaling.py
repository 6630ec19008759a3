"""Over a wall for one who walks up them, and down again for anyone."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.horsemanship import nimbleness
from game.ai.skirmish.jobs import RUNNERS, Errand
from game.ai.skirmish.spots import URGENCY
from game.ai.skirmish.ways import atlas_of, inches_to
from game.ai.skirmish.worth import worth
from game.engine.requests import Refusal
from game.rules.skirmish import heights, moving, orders, vetting
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import mover
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import trait
from game.rules.skirmish.state import State
from game.table.bases import Base
from game.table.geometry import Point, between, heading, offset
from game.table.ledges import FOOTHOLD, HANDHOLD, brink_of
from game.table.space import Layer
from game.table.things import Thing

FALL = 0.4  # the share of his worth that a fall from a roof is likely to cost
WORTH_A_CLIMB = 2.0  # inches saved
EAGERNESS = 2.0  # a step of a crossing counts for this many turns' run, so that he sees it through


class Crossing(NamedTuple):
    """Where the straight way to a goal meets a wall, and where it leaves it."""

    wall: Thing
    near: Point
    far: Point


def walks_walls(model: Model) -> bool:
    return model.mount is not None and trait(model, On.WALL_WALK) is not None


def ascents(state: State, model: Model, errand: Errand) -> Iterator[Candidate]:
    """To the foot of a wall and up it, if over is shorter than round."""
    goal, score = _nearest(model, errand), EAGERNESS * URGENCY[errand.job]
    if state.led_by(model) or (crossing := _crossing(state, model, goal, mover(state, model).clears)) is None:
        return
    wall, near, far = crossing
    beyond, atlas = offset(far, heading(near, goal), model.placed.extent), atlas_of(state, model)
    if not atlas.has_room_at(beyond):
        return
    over = math.dist(model.at, beyond) + 2 * (wall.top - model.placed.level)
    if over + inches_to(state, model, errand.goal, beyond) + WORTH_A_CLIMB > inches_to(
        state, model, errand.goal
    ):
        return
    if (top := climbs_to(state, model, far)) and top.level == wall.top:
        yield Candidate(orders.Climb(model.id, far), score, f"walks up a wall, and {errand.job.value}")
        return
    if order := to_foot_of(state, model, wall, offset(near, heading(goal, near), FOOTHOLD)):
        yield Candidate(order, score, "makes for the foot of a wall")


def to_foot_of(state: State, model: Model, wall: Thing, before: Point) -> orders.Move | None:
    """To touch a wall where it is nearest to a point before it, if that is within his move."""
    brink = brink_of(wall, before)
    outward, can_run = heading(brink, before), _can_run(state, model)
    foot = offset(brink, outward, model.placed.radius + HANDHOLD / 2)
    if HANDHOLD < math.dist(model.at, foot) <= moving.allowance(state, model, can_run):
        return orders.Move(model.id, foot, facing=outward + 90, run=can_run)
    return None


def risk_of_descent(aims: Aims, model: Model) -> float:
    return 0.0 if walks_walls(model) else (1 - nimbleness(aims.state, model)) * FALL * worth(aims, model)


def descents(aims: Aims, model: Model, errand: Errand) -> Iterator[Candidate]:
    """Across to the far side, and down by the safest means, if his errand is worth the risk."""
    state, goal, job = aims.state, _nearest(model, errand), errand.job
    score, crossing = URGENCY[job], _crossing(state, model, goal, -FOOTHOLD)
    if job not in RUNNERS and risk_of_descent(aims, model) * aims.caution >= score:
        return
    if crossing and math.dist(model.at, crossing.far) > 2 * FOOTHOLD:
        brink = offset(crossing.far, heading(goal, model.at), FOOTHOLD / 2)
        order = orders.Move(model.id, brink, run=_can_run(state, model), toward=True)
        yield Candidate(order, score, "goes to the brink")
        below = climbs_to(state, model, goal)
        if walks_walls(model) and below and math.dist(below.at, goal) > math.dist(model.at, goal):
            return
    yield Candidate(orders.Climb(model.id, goal), score, f"climbs down, and {job.value}")
    if not walks_walls(model):
        yield Candidate(orders.JumpDown(model.id, goal), score, f"jumps down, and {job.value}")
    yield Candidate(orders.Move(model.id, goal, toward=True), score, "looks for a way down")


def _nearest(model: Model, errand: Errand) -> Point:
    return min(errand.goal, key=lambda point: math.dist(point, model.at))


def _can_run(state: State, model: Model) -> bool:
    return not vetting.why_not(state, model, moving.check_can_run)


def _crossing(state: State, model: Model, goal: Point, rise: float) -> Crossing | None:
    """The first wall with a footing whose top is more than `rise` above him."""
    crossed = state.table.crossings(model.at, goal, Layer.SOLIDS)
    for enters, leaves, thing in sorted(crossed, key=lambda each: each[:2]):
        if thing.terrain and thing.terrain.has_footing and thing.top > model.placed.level + rise:
            return Crossing(thing, between(model.at, goal, enters), between(model.at, goal, leaves))
    return None


def climbs_to(state: State, model: Model, toward: Point) -> Base | None:
    try:
        heights.check_can_climb(state, model)
        return heights.plan_climb(state, model, orders.Climb(model.id, toward)).lands
    except Refusal:
        return None
