"""The battle: a game in progress, its playback, and the player's controls."""

from game.ui.battle.match import PERSON, Match
from game.ui.battle.screen import BattleScreen

__all__ = ["PERSON", "BattleScreen", "Match"]
