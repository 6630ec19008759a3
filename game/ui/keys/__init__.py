"""Every key of the window, from `assets/keys.toml` and the player's own changes."""

from game.ui.keys.caps import in_latin, numbered
from game.ui.keys.table import Binding, Group, group, groups, listed

__all__ = ["Binding", "Group", "group", "groups", "in_latin", "listed", "numbered"]
