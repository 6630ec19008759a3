"""Saving a battle, and finding it again."""

from game.scenarios.records.folder import latest_unfinished
from game.ui.saves.saver import Saver
from game.ui.saves.screen import SavedGames, check_players

__all__ = ["SavedGames", "Saver", "check_players", "latest_unfinished"]
