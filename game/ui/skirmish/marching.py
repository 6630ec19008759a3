"""Models that move as a group. Each has an ordinary order, planned on the table that those before leave."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.requests import Refusal
from game.rules.skirmish import leading, moving, orders, vetting
from game.rules.skirmish.ground import mover
from game.rules.skirmish.model import Model
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.state import State
from game.table.geometry import Point, between, heading, offset, on_grain
from game.table.space import Layer

NEAR_ENOUGH = 1.0  # inches from his place in the formation; a base's width
LEAST_MOVE = 0.1  # inches; less is not worth a model's move


class Leg(NamedTuple):
    """One model's part in a march, with the animals that he leads as they would then stand."""

    order: orders.Move
    plan: MovePlan
    goal: Point
    string: Sequence[Model] = ()

    @property
    def falls_short(self) -> bool:
        return math.dist(self.plan.arrival.base.at, self.goal) > NEAR_ENOUGH


class March(NamedTuple):
    """Its legs are in the order in which they must be given. Each who stays has his reason."""

    legs: tuple[Leg, ...]
    staying: tuple[tuple[Model, Refusal], ...]


def march(state: State, group: Sequence[Model], shift: Point, may_run: bool = True) -> March:
    """The foremost go first, and so make room for the rest."""
    legs, staying = [], []
    for model in sorted(group, key=lambda model: -(model.at[0] * shift[0] + model.at[1] * shift[1])):
        try:
            legs.append(leg := leg_of(state, model, shift, may_run))
        except Refusal as refusal:
            staying.append((model, refusal))
        else:
            state = state.put(model.standing_on(leg.plan.arrival.base), *leg.string)
    return March(tuple(legs), tuple(staying))


def at_the_slowest_pace(state: State, group: Sequence[Model], shift: Point, may_run: bool) -> Point:
    """As much of the shift as all can make. One who cannot move at all holds nobody back."""
    able = (model for model in group if not vetting.why_not(state, model, moving.check_can_walk))
    length = math.hypot(*shift)
    most = min(
        (moving.allowance(state, model, may_run and _can_run(state, model)) for model in able), default=length
    )
    return between((0, 0), shift, most / length) if most < length else shift


def leg_of(state: State, model: Model, shift: Point, may_run: bool = True) -> Leg:
    """So far in that direction, or as near as he gets. He runs only if a walk would leave him short."""
    goal = on_grain((model.at[0] + shift[0], model.at[1] + shift[1]))
    for leg in _gaits_tried(state, model, goal, may_run):
        if not leg.falls_short:
            break
    if leg.plan.run and leg.plan.arrival.route.cost <= moving.allowance(state, model):
        leg = _planned(state, model, goal, run=False)
    if leg.plan.arrival.route.cost < LEAST_MOVE:
        raise Refusal("move.walk", "{who} can get no nearer.", model.id)
    string = leading.followers(state, model, leg.plan.arrival.base, leg.plan.arrival.route.points)
    return leg._replace(string=string or ())


def _can_run(state: State, model: Model) -> bool:
    return not vetting.why_not(state, model, moving.check_can_run)


def _gaits_tried(state: State, model: Model, goal: Point, may_run: bool) -> Iterator[Leg]:
    runs = may_run and _can_run(state, model)
    if not runs or math.dist(model.at, goal) <= moving.allowance(state, model) + NEAR_ENOUGH:
        yield _planned(state, model, goal, run=False)
    if runs:
        yield _planned(state, model, goal, run=True)


def _planned(state: State, model: Model, goal: Point, run: bool) -> Leg:
    """One who cannot get there goes straight on over open ground, and does not start round those ahead."""
    most = moving.allowance(state, model, run)
    if math.dist(model.at, goal) > most and not _is_walled_off(state, model, goal):
        straight_on = on_grain(offset(model.at, heading(model.at, goal), most))
        with suppress(Refusal):
            leg = _toward(state, model, straight_on, run)
            if math.dist(leg.plan.arrival.base.at, straight_on) < LEAST_MOVE:
                return leg._replace(goal=goal)
    return _toward(state, model, goal, run)


def _is_walled_off(state: State, model: Model, goal: Point) -> bool:
    crossed = (thing.terrain for _, thing in state.table.entries(model.at, goal, Layer.SOLIDS))
    return any(terrain and terrain.height > mover(state, model).clears for terrain in crossed)


def _toward(state: State, model: Model, goal: Point, run: bool) -> Leg:
    order = orders.Move(model.id, goal, run=run, toward=True)
    plan = vetting.vet(state, order)
    assert isinstance(plan, MovePlan)
    return Leg(order, plan, goal)
