"""Where a side may set up."""

from typing import Protocol, runtime_checkable

from msgspec import Struct

from game.rules.skirmish.ground import opponents
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.bases import CONTACT, Base, within
from game.table.geometry import Point, Polygon, centroid, contains, distance_to_outline, heading


class Area(Struct, frozen=True):
    """Wholly inside `outline`, and more than `keep_away` from each of the `shunned` bases.

    A warband that is placed automatically gathers as near to `muster` as it can, and takes this `facing`.
    """

    outline: Polygon
    muster: Point
    facing: float
    keep_away: float = 0.0
    shunned: tuple[Base, ...] = ()

    def encloses(self, base: Base) -> bool:
        return all(
            contains(self.outline, end) and distance_to_outline(end, self.outline) >= base.radius - CONTACT
            for end in base.ends
        )

    def is_far_enough(self, base: Base) -> bool:
        return not any(within(base, other, self.keep_away) for other in self.shunned)

    def admits(self, state: State, model: Model, base: Base) -> bool:
        return self.is_far_enough(base) and self.encloses(base) and not opponents(state, model, base)


@runtime_checkable
class Marshal(Protocol):
    """An objective that says for itself where the sides set up."""

    def area(self, state: State, side: int) -> Area: ...


def zone_area(state: State, zone: str) -> Area:
    """A zone of the map, filled from the side nearest to the middle of the table."""
    outline = state.setting.battlefield.zone(zone).outline
    middle = centroid(whole_table(state))
    return Area(outline, middle, heading(centroid(outline), middle))


def whole_table(state: State) -> Polygon:
    width, depth = state.setting.battlefield.size
    return (0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)
