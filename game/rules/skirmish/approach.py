"""Measuring a charger's way into contact: along the ground, by a dive, or across a gap."""

import math

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.common.words import inches
from game.rules.skirmish import heights
from game.rules.skirmish.closing import ChargePlan, Dive
from game.rules.skirmish.ground import LOW_BARRIER, is_indoors, mover, opponents, sight, surface
from game.rules.skirmish.intercepting import interceptions
from game.rules.skirmish.model import Model
from game.rules.skirmish.moving import DETOUR
from game.rules.skirmish.standing import charge_reach, speed
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import hop, out_of_contact, with_room
from game.table import ledges
from game.table.bases import gap
from game.table.contact import approach, places_round, scope_of_approach
from game.table.geometry import Point
from game.table.paths import Arrival, Route, find_route, go_along

DIVE = 2.0  # how far from the landing a diving charge reaches


def measure_charge(
    state: State, model: Model, target: Model, side: Point | None, must_reach: bool
) -> ChargePlan:
    """At a target that may be charged, and at the `side` of it that is asked for, if any."""
    unseen = not sight(state, model, target).seen
    reach = charge_reach(state, model)
    if model.placed.aloft and not target.placed.aloft:
        return replace(_plan_dive(state, model, target, reach), unseen=unseen)
    if arrival := way_in(state, model, target, reach, side):
        stepping_in = interceptions(state, model, target, arrival)
        return ChargePlan(model, target, arrival, arrival.route, reach, True, unseen, stepping_in)
    if model.mount and model.placed.aloft and (pounce := _plan_pounce(state, model, target, reach)):
        return replace(pounce, unseen=unseen)
    beyond = None if must_reach else way_in(state, model, target, reach + DETOUR * 2, side)
    if beyond is None:
        if not mover(state, model).indoors and is_indoors(state, target.placed):
            raise Refusal("mount.indoors", "{whom} is indoors, where nobody rides.", model.id, target.id)
        raise Refusal("charge.declare", "{who} has no way into contact with {whom}.", model.id, target.id)
    short = go_along(surface(state, model), beyond.route, speed(state, model), out_of_contact(state, model))
    return ChargePlan(model, target, short, beyond.route, reach, False, unseen)


def way_in(
    state: State, model: Model, target: Model, limit: float, side: Point | None = None
) -> Arrival | None:
    """Remembered: the umpire, the screen and the AI all ask about the same charges.

    A drover's animals need room as well, and his string may be of any length.
    """
    ground = surface(state, model)
    walker = ground.mover
    scope = scope_of_approach(walker, target.placed, math.inf if state.led_by(model) else limit)
    key = walker.base, walker.clears, walker.ignoring, walker.indoors, target.id, target.base, limit, side
    return ground.table.recall(
        key, scope, lambda: approach(ground, target.id, limit, LOW_BARRIER, with_room(state, model), side)
    )


def _plan_dive(state: State, model: Model, target: Model, reach: float) -> ChargePlan:
    near = ledges.landings(
        state.table, mover(state, model), reach, lambda below: gap(below, target.placed) <= DIVE
    )
    for brink, below in sorted(near, key=lambda landing: math.dist(landing[0], model.at)):
        tops = surface(state, model)
        if (route := find_route(tops, brink, reach)) is None:
            continue
        to_brink = go_along(tops, route, reach, lambda base: not opponents(state, model, base))
        landed = state.put(model.standing_on(below))
        if arrival := way_in(landed, landed.models[model.id], target, DIVE):
            dive = Dive(to_brink, heights.jump_down(model.standing_on(to_brink.base), below))
            whole = Route(
                (*route.points, *arrival.route.points),
                (*route.costs, *(route.cost + c for c in arrival.route.costs)),
            )
            return ChargePlan(model, target, arrival, whole, reach, dive=dive)
    reason = f"{{who}} has nowhere to land within {inches(DIVE)} of {{whom}}."
    raise Refusal("charge.diving", reason, model.id, target.id)


def _plan_pounce(state: State, model: Model, target: Model, reach: float) -> ChargePlan | None:
    """A spider's jump across a gap, into contact. It counts as a diving charge."""
    for landing in places_round(surface(state, model), target.placed, model.at):
        try:
            jump = heights.jump_gap(state, model, landing, reach)
        except Refusal:
            continue
        landed, stay = model.standing_on(landing), hop(model, model.placed)
        return ChargePlan(
            model, target, hop(landed, landing), hop(model, landing).route, reach, dive=Dive(stay, jump)
        )
    return None
