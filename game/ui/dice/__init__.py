"""Dice in a person's hands: typing them in, correcting them, and judging their luck."""

from game.ui.dice.picker import DiePicker

__all__ = ["DiePicker"]
