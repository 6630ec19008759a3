"""Overlays: things drawn on the table to explain it. Their places are in inches."""

from game.ui.table.marks.hazes import Glow, Puff, haze
from game.ui.table.marks.mark import Level, Mark, Precedence, Words
from game.ui.table.marks.places import above, beside, rim
from game.ui.table.marks.shapes import Film, Line, Patch, Ring, Streak, Wash
from game.ui.table.marks.throws import Throw, throw
from game.ui.table.marks.words import Caption, Legend, Names, Notice, Signpost, Tag

__all__ = [
    "Caption",
    "Film",
    "Glow",
    "Legend",
    "Level",
    "Line",
    "Mark",
    "Names",
    "Notice",
    "Patch",
    "Precedence",
    "Puff",
    "Ring",
    "Signpost",
    "Streak",
    "Tag",
    "Throw",
    "Wash",
    "Words",
    "above",
    "beside",
    "haze",
    "rim",
    "throw",
]
