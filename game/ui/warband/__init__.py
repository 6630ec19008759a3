"""The warband builder, and the outfitting view that it shares with a campaign's market."""

from game.ui.warband.exits import Exits
from game.ui.warband.screen import WarbandsScreen

__all__ = ["Exits", "WarbandsScreen"]
