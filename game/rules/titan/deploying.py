"""Setting a force up in its zone."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.requests import Refusal, Step
from game.files.errors import BadInput
from game.rules.titan.evidence import Journey, Path
from game.rules.titan.ground import footing_of
from game.rules.titan.missions import course_of
from game.rules.titan.squads import bases_about
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.geometry import Point, Polygon, centroid, contains, distance_to_outline

RULE = "titan.deploy"
STEP = 1.0
FRONTAGE = 0.8  # the share of its zone's width over which a force spreads


class PlacePlan(NamedTuple):
    unit: Unit

    def carry_out(self, state: State) -> Step[State]:
        before = state.units[self.unit.id].bases
        paths = tuple(Path(place, (before[place].at, base.at)) for place, base in self.unit.bases.items())
        journey = Journey(self.unit.id, paths, Manner.WALK)
        return (yield from state.after(RULE, self.unit.id, "{who} take[s] up position.", journey, self.unit))


def zone_of(state: State, side: int) -> Polygon:
    return state.setting.battlefield.zone_or_all(state.setting.zones[side])


def set_down(state: State, unit: Unit, to: Point, facing: float) -> Unit:
    """Raises a `Refusal` unless every model has room."""
    footing, bases = footing_of(state, unit, unit.base), {}
    for place, base in zip(unit.bases, bases_about(unit.sheet, unit.count, to, facing), strict=True):
        bases[place] = footing.posed(base.at, facing)
        if thing := footing.in_the_way(bases[place]):
            whom = None if thing.terrain else state.owner_of(thing.piece).id
            what = f"the {thing.terrain.label}" if thing.terrain else "{whom}"
            raise state.refusal(RULE, f"{{who}} would overlap {what}.", unit.id, whom)
        if not footing.fits(bases[place]):
            raise state.refusal(RULE, "{who} must stand wholly on the table.", unit.id)
    return unit.standing(bases)


def plan_place(state: State, unit: Unit, to: Point, facing: float | None) -> PlacePlan:
    facing = unit.base.facing if facing is None else facing
    zone = zone_of(state, unit.side)
    if not all(_is_inside(zone, base) for base in bases_about(unit.sheet, unit.count, to, facing)):
        raise state.refusal(RULE, "{who} must stand wholly in the force's zone.", unit.id)
    return PlacePlan(set_down(state, unit, to, facing))


def lined_up(state: State, side: int) -> State:
    """Spread along the front of their zone, in order from its left. The largest go down first."""
    zone, facing, army = zone_of(state, side), course_of(state, side), state.army(side)
    frame = Block(centroid(zone), facing, 0, 0)
    aheads, rights = zip(*map(frame.local, zone), strict=True)
    width = max(rights) - min(rights)
    for number, unit in sorted(enumerate(army), key=lambda each: -each[1].base.extent):
        right = min(rights) + width * (0.5 + FRONTAGE * ((number + 0.5) / len(army) - 0.5))
        for spot in _spots(frame, max(aheads), min(aheads), right, width):
            try:
                state = state.put(plan_place(state, unit, spot, facing).unit)
                break
            except Refusal:
                continue
        else:
            raise BadInput(f"the zone {state.setting.zones[side]!r} has no room for {unit.name}")
    return state


def _spots(frame: Block, front: float, back: float, right: float, width: float) -> Iterator[Point]:
    """The nearest to a place on the front first."""
    for aside in sorted(range(-math.ceil(width / STEP), math.ceil(width / STEP) + 1), key=abs):
        for behind in range(1, math.ceil(2 * (front - back) / STEP)):
            yield frame.point(front - behind * STEP / 2, right + aside * STEP)


def _is_inside(zone: Polygon, base: Base) -> bool:
    return all(
        contains(zone, end) and distance_to_outline(end, zone) >= base.radius - 0.01 for end in base.ends
    )
