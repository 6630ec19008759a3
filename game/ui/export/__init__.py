"""Pictures, films and logs of rulings and lessons, for a forum."""

from game.ui.export.filming import Footage
from game.ui.export.menu import ExportMenu, ExportTool

__all__ = ["ExportMenu", "ExportTool", "Footage"]
