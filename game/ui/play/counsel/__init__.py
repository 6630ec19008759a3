"""The AI's thinking, shown to the player: why it did what it did, and what it would do in his place."""

from game.ui.play.counsel.hint import Hint
from game.ui.play.counsel.why import Why

__all__ = ["Hint", "Why"]
