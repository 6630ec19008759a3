"""Paints a map from the same shapes that the rules use."""

from game.ui.art.land.landscape import Landscape

__all__ = ["Landscape"]
