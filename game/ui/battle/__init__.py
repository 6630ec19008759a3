"""The battle: a game in progress, its playback, and the player's controls."""

from game.ui.battle.match import PERSON, Match

__all__ = ["PERSON", "Match"]
