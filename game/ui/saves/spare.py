"""The old address of `game.files.spare`."""

from game.files.spare import spare_copy, whereabouts

__all__ = ["spare_copy", "whereabouts"]
