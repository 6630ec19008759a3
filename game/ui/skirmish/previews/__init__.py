"""What an order would do, shown before it is given. Every figure in it comes from the rules' own plan."""

from game.ui.skirmish.previews.attacks import melee_in_progress
from game.ui.skirmish.previews.foreseeing import preview
from game.ui.skirmish.previews.marches import march_preview
from game.ui.skirmish.previews.parts import Preview

__all__ = ["Preview", "march_preview", "melee_in_progress", "preview"]
