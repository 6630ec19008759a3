"""What a piece of terrain is like when its map does not say."""

from typing import NamedTuple

from game.table.terrain import Going, Kind


class Usual(NamedTuple):
    height: float
    going: Going = Going.OPEN
    width: float = 0.5  # when it is drawn as a line


USUAL = {
    Kind.WALL: Usual(height=2.5),
    Kind.HEDGE: Usual(height=0.9, width=0.6),
    Kind.FENCE: Usual(height=0.75, width=0.2),
    Kind.BUILDING: Usual(height=3.0),
    Kind.HILL: Usual(height=1.0),
    Kind.WOOD: Usual(height=4.0, going=Going.DIFFICULT, width=2.0),
    Kind.ROAD: Usual(height=0.0, width=2.5),
    Kind.ROUGH: Usual(height=0.0, going=Going.DIFFICULT, width=2.0),
    Kind.WATER: Usual(height=0.0, going=Going.VERY_DIFFICULT, width=2.0),
    Kind.OBSTACLE: Usual(height=1.25),
}
