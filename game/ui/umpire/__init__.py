"""The umpire's column: the ruling in hand on parchment, and the log of all before it. It knows no ruleset."""

from game.ui.umpire.column import UmpireColumn
from game.ui.umpire.ruling import Heading, Subject

__all__ = ["Heading", "Subject", "UmpireColumn"]
