"""Who is frightened of whom, and where and how far the frightened run."""

from enum import IntEnum

from game.engine.dice import Dice
from game.engine.readings import Total
from game.engine.requests import Modifier, Roll
from game.table.geometry import Point, heading
from game.table.space import Table
from game.table.veering import nearest_edge

WHEN_AFRAID = 6  # to hit


class Dread(IntEnum):
    NONE = 0
    FEAR = 1
    TERROR = 2


def felt(own: Dread, theirs: Dread) -> Dread:
    """What one who causes `own` feels of an enemy's: terror is only fear to a fear-causer."""
    return Dread(max(0, theirs - own))


def flight_course(table: Table, start: Point, away_from: Point | None) -> float:
    """Straight away from a point, or else toward the nearest edge."""
    return heading(away_from, start) if away_from else nearest_edge(table, start)[0]


def flight_roll(rule: str, who: int, purpose: str, swift: Modifier | None = None) -> Roll:
    """2D6 inches, or 3D6 with a reason to be swift."""
    return Roll(rule, who, purpose, Dice(3 if swift else 2), Total("in"), (swift,) if swift else ())
