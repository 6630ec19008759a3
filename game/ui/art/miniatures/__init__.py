"""Miniatures, composed from the parts in assets/miniatures, sculpted and kept ready to draw."""

from game.ui.art.miniatures.baking import counter, portrait
from game.ui.art.miniatures.cache import Miniatures
from game.ui.art.miniatures.composing import overhang
from game.ui.art.miniatures.look import STRIDES, TRAY, WRECKED, Look
from game.ui.art.sculpt import Sprite

__all__ = ["STRIDES", "TRAY", "WRECKED", "Look", "Miniatures", "Sprite", "counter", "overhang", "portrait"]
