"""A battle of any ruleset: the game in progress, who answers its questions, and its screen."""

from game.ui.battle.fitting import Fitting
from game.ui.battle.screen import BattleScreen

__all__ = ["BattleScreen", "Fitting"]
