"""Dice in a person's hands: typing them in, correcting them, and judging their luck."""

from game.ui.dice.luck_panel import LuckPanel
from game.ui.dice.picker import DiePicker
from game.ui.dice.tray import DiceTray

__all__ = ["DiceTray", "DiePicker", "LuckPanel"]
