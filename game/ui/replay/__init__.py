"""Watching a record, and playing on from any moment of it."""

from game.ui.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
