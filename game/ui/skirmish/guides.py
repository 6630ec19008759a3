"""What is marked on the table before anything is pointed at: zones, reach, range and likely targets."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from game.engine.requests import Choose, Refusal
from game.rules.ruleset import SIDES
from game.rules.skirmish import charging, deploying, moving, standing, vetting
from game.rules.skirmish.areas import Area
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.ground import surface
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.escorting import Escort, escort_of, in_play
from game.scenarios.skirmish.parts.goal import goals_in
from game.scenarios.skirmish.parts.sides import defender
from game.table.bases import CONTACT, Base
from game.table.geometry import (
    Point,
    Polygon,
    between,
    bounds,
    centroid,
    edges,
    heading,
)
from game.table.reach import reach
from game.table.terrain import Battlefield, Zone
from game.ui.kit import palette
from game.ui.kit.text import plain
from game.ui.play.guides import Guides
from game.ui.skirmish.aims import Aim, Aiming
from game.ui.table import strokes
from game.ui.table.evidence import inches
from game.ui.table.marks import Legend, Line, Mark, Signpost
from game.ui.table.regions import Region
from game.ui.table.view import WYRDLIGHT

BEYOND = 0.7  # inches past a limit that are measured too, to tell the limit from an obstacle
LABEL_BEARING = 40  # degrees off the way to the table's middle, which is where the path will often go


def zones(state: State) -> Guides:
    landmarks = [each for goal in goals_in(state) for each in goal.landmarks(state)]
    others = _zones_but(state, [each.zone for each in landmarks])
    regions, marks = list(others.regions), list(others.marks)
    for zone, words, side in landmarks:
        colour = palette.BRASS if side is None else palette.SIDE_TEXT[side]
        regions.append(_zone(zone.outline, colour))
        marks.append(Signpost(_top_of(zone.outline), words, colour, "flag"))
    return Guides(regions, marks)


def _zones_but(state: State, landmarks: Sequence[Zone]) -> Guides:
    """A side's own zone shows while it deploys, and while it has something to carry there."""
    if (escort := escort_of(state)) and not state.setting.battlefield.lifted:
        return _deployment_area(state)._replace(marks=list(_exits(state, escort)))
    regions: list[Region] = []
    marks: list[Mark] = []
    for zone in state.setting.battlefield.zones:
        side = next((side for side in SIDES if state.homes[side] == zone.name), None)
        if side is None:
            is_wanted = state.phase is Phase.DEPLOYMENT or any(counter.at for counter in state.counters)
            if is_wanted and zone not in landmarks:
                regions.append(_zone(zone.outline, WYRDLIGHT, dashed=True))
                marks.append(Signpost(_top_of(zone.outline), plain(zone.name), WYRDLIGHT))
        elif state.phase is Phase.DEPLOYMENT:
            regions.append(_zone(zone.outline, palette.SIDE_TEXT[side]))
        elif any(state.carried_by(model) for model in state.on_table(side)):
            regions.append(_zone(zone.outline, palette.SIDE_TEXT[side], dashed=True))
            marks += _edges_beside(state.setting.battlefield, zone.outline, palette.SIDE[side])
            marks.append(Signpost(centroid(zone.outline), "Home edge", palette.SIDE_TEXT[side], "leave"))
    return Guides(regions, marks)


def reach_of(state: State, model: Model) -> Guides:
    """How far he can walk, and run or charge. For the side that is waiting, on its next turn."""
    limits = list(_limits(state, model))
    budgets = [limit for _, limit, _ in limits]
    *areas, beyond = reach(surface(state, model), [*budgets, max(budgets, default=0) + BEYOND])
    bearing = heading(model.at, between((0, 0), state.setting.battlefield.size, 0.5)) + LABEL_BEARING
    regions: list[Region] = []
    marks: list[Mark] = []
    for (name, limit, colour), area in zip(limits, areas, strict=True):
        region = Region(area, colour, dashed=True, short_of=beyond) if regions else Region(area, colour)
        rim = (point for outline in region.outlines for point in outline[::3])
        far = [
            point for point in rim if state.table.holds(point, 1) and math.dist(model.at, point) > 0.8 * limit
        ]
        regions.append(region)
        marks.append(Legend.about(model.at, far, bearing, f"{name} {inches(limit)}", colour))
    return Guides(regions, marks)


def range_of(model: Model, distance: float) -> Guides:
    return Guides([Region([_surround(model.placed, distance)], palette.CHARGE, dashed=True)])


def targets(state: State, model: Model, choose: Choose, aiming: Aiming) -> Iterator[Model]:
    is_charging = state.phase is Phase.CHARGES
    for enemy in charging.prospects(state, model) if is_charging else state.on_table(1 - model.side):
        order = aiming(state, model, choose.plan, Aim(enemy.at, enemy))
        if order and getattr(order, "target", None) == enemy.id:
            with suppress(Refusal):
                plan = choose.plan(order)
                if not isinstance(plan, ChargePlan) or plan.reaches:
                    yield enemy


def _deployment_area(state: State) -> Guides:
    """Of the side that is setting up: where it may stand, or if it must keep away, where it may not."""
    if state.phase is not Phase.DEPLOYMENT or not any(state.homes):
        return Guides()
    area = deploying.area(state, state.active)
    if area.shunned:
        return Guides([_forbidden(area)])
    return Guides([_zone(area.outline, palette.SIDE_TEXT[state.active])])


def _exits(state: State, escort: Escort) -> Iterator[Mark]:
    """The defenders' always, and the attackers' while they have something to lead off."""
    guard = defender(state)
    if any(animal.side != guard and animal.drover is not None for animal in in_play(state)):
        yield from (Line(stretch, palette.SIDE[1 - guard], 7) for stretch in escort.exits(state, 1 - guard))
    for stretch in escort.exits(state, guard):
        yield Line(stretch, palette.SIDE[guard], 7)
        inside = state.table.clamped(between(*stretch, 0.5), 1.5)
        yield Signpost(inside, plain(escort.zone), palette.SIDE_TEXT[guard], "leave")


@lru_cache(maxsize=2)
def _forbidden(area: Area) -> Region:
    return Region([_surround(base, area.keep_away) for base in area.shunned], palette.BAD)


def _surround(base: Base, distance: float) -> Polygon:
    return tuple(strokes.capsule(*base.ends, base.radius + distance, base.facing, step=3))


def _limits(state: State, model: Model) -> Iterator[tuple[str, float, str]]:
    if model.is_mount or state.phase is Phase.DEPLOYMENT or not standing.speed(state, model):
        return
    if model.side != state.active:
        if charging.could_charge_next_turn(state, model):
            yield "Walk", standing.speed(state, model), palette.MOVE
            yield "Charge", standing.charge_reach(state, model), palette.CHARGE
        return
    if state.phase is Phase.SHOOTING or vetting.why_not(state, model, moving.check_can_walk):
        return
    yield "Crawl" if model.is_down else "Walk", moving.allowance(state, model), palette.MOVE
    can_run = not vetting.why_not(state, model, moving.check_can_run)
    if state.phase is Phase.CHARGES and not vetting.why_not(state, model, charging.check_can_charge):
        yield "Run or charge" if can_run else "Charge", standing.charge_reach(state, model), palette.CHARGE
    elif can_run:
        yield "Run", moving.allowance(state, model, run=True), palette.WHITE


@lru_cache(maxsize=16)
def _zone(outline: Polygon, colour: str, dashed: bool = False) -> Region:
    return Region([outline], colour, dashed=dashed)


def _top_of(outline: Polygon) -> Point:
    return centroid(outline)[0], bounds(outline)[1]


def _edges_beside(battlefield: Battlefield, zone: Polygon, colour: str) -> Iterator[Mark]:
    """The stretches of the table's edge that border a zone."""
    width, depth = battlefield.size
    for start, end in edges(zone):
        x, y = between(start, end, 0.5)
        if min(x, y, width - x, depth - y) <= CONTACT and math.dist(start, end) > 1:
            yield Line((start, end), colour, 7)
