"""Setting a scatter die by pointing on the table."""

from game.engine.dice import SCATTER
from game.engine.requests import Roll
from game.table.geometry import Point, offset
from game.ui.kit import palette
from game.ui.table.marks import Streak
from game.ui.theatre import Theatre

ARROW_INCHES = 5


def scatters_from(roll: Roll, theatre: Theatre) -> Point | None:
    """Where the roller stands, if this is a scatter die and he is on the table."""
    return next(iter(theatre.places([roll.who])), None) if roll.dice.kind == SCATTER.kind else None


def arrow(start: Point, degrees: int) -> Streak:
    return Streak((start, offset(start, degrees, ARROW_INCHES)), palette.CHARGE, arrow=True)
