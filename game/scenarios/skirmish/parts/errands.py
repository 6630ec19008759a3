"""Where a part starts a side and where it sends one, so that a map can be checked before a game."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.ruleset import SIDES
from game.table.terrain import Zone


class Start(NamedTuple):
    """A side may have to set up in this zone."""

    side: int
    zone: str


class Arriving(Enum):
    INSIDE = auto()  # with the base's centre
    TOUCHING = auto()
    LEAVING = auto()  # by the table's edge, where the place lies along it


class Errand(NamedTuple):
    """`sides` must get to a place, or with none to the zone where each set up, after going `via` another.

    `purpose` follows "to", as in "search it". A place's outline may be a single point.
    """

    place: Zone | None
    purpose: str
    arriving: Arriving = Arriving.INSIDE
    sides: tuple[int, ...] = SIDES
    via: Zone | None = None
    on_foot: bool = False  # so it is no fault that a rider cannot get there
    laden: bool = False  # it is the laden animals that must
    by_round: int | None = None  # if sooner than the scenario's last
