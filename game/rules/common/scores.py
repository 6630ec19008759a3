"""A sum that the rules add up in view."""

from msgspec import Struct

from game.engine.requests import Modifier


class Score(Struct, frozen=True):
    """One side's sum, of a combat result or of victory points."""

    side: int
    parts: tuple[Modifier, ...]

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)
