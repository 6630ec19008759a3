"""The playtest lab in the window: a form, and the results of what it asks for."""

from game.ui.lab.lab import Lab

__all__ = ["Lab"]
