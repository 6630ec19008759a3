"""The rules of the lists: who may be hired and with what, what a warband costs, and how it is rated."""

from game.rules.skirmish.roster.worth import rating

__all__ = ["rating"]
