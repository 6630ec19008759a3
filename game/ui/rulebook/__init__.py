"""The rulebook, as an open book: chapters, a list of rules, and the entry. It knows no ruleset."""

from game.ui.rulebook.screen import RulebookScreen

__all__ = ["RulebookScreen"]
