"""A battle of any ruleset: the game in progress, who answers its questions, and its screen."""

from game.ui.play.fitting import Fitting
from game.ui.play.screen import BattleScreen

__all__ = ["BattleScreen", "Fitting"]
