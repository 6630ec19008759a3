"""The rules of the lists: who may be hired and with what, what a warband costs, and how it is rated."""

from game.rules.skirmish.roster.hiring import Hire, Roster
from game.rules.skirmish.roster.reviewing import Review, review
from game.rules.skirmish.roster.worth import rating

__all__ = ["Hire", "Review", "Roster", "rating", "review"]
