"""Dice, and the sources of their faces. A source supplies faces and never reads them."""

import random
import re
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct

Faces = tuple[int, ...]


class Dice(Struct, frozen=True):
    """A pool of like dice, each showing `lowest` or one of the numbers after it."""

    count: int = 1
    sides: int = 6
    kind: str = "pips"
    lowest: int = 1

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def can_show(self, faces: Faces) -> bool:
        return len(faces) == self.count and all(face in self.faces for face in faces)

    def written(self, faces: Faces) -> str:
        """Such as "4 5", "07" or "120°"."""
        form = {SCATTER.kind: "{}°", PERCENTILE.kind: "{:02}"}.get(self.kind, "{}")
        return " ".join(map(form.format, faces))

    @classmethod
    def parse(cls, text: str) -> "Dice | None":
        """From "D3" or "2D6"; None for anything else."""
        written = re.fullmatch(r"([1-9]?)d([2-9]|[1-9]\d)", text.strip().lower())
        return cls(int(written[1] or 1), int(written[2])) if written else None

    def __str__(self) -> str:
        if self.kind != "pips":
            return f"{self.kind} die"
        return f"{self.count if self.count > 1 else ''}D{self.sides}"


D3 = Dice(sides=3)
D6 = Dice()
TWO_D6 = Dice(2)
SCATTER = Dice(sides=360, kind="scatter", lowest=0)  # its face is a heading in degrees
ARTILLERY = Dice(kind="artillery")  # a D6 that is marked 2, 4, 6, 8, 10 and misfire
AIMING = Dice(kind="aiming")  # a D6 that is marked with a hit on its 5 and 6, and else an arrow
PERCENTILE = Dice(sides=100, kind="percentile", lowest=0)


class DiceSource(Protocol):
    def throw(self, dice: Dice) -> Faces: ...


def random_stream(seed: int, purpose: str) -> random.Random:
    """Dice, each AI and visual effects draw on separate streams, so that none disturbs another."""
    return random.Random(f"{purpose}:{seed}")


class SeededDice:
    """The seed, and the count of dice `drawn` so far, say exactly which come next."""

    def __init__(self, seed: int, drawn: int = 0) -> None:
        self.drawn = 0
        self._stream = random_stream(seed, "dice")
        self.throw(Dice(drawn))

    def throw(self, dice: Dice) -> Faces:
        self.drawn += dice.count
        # random() is the one method whose sequence Python promises to keep.
        return tuple(dice.lowest + int(self._stream.random() * dice.sides) for _ in range(dice.count))


class ScriptError(Exception):
    """A script or record does not fit what the rules asked for."""


class ScriptedDice:
    """Shows the given faces in order, and fails on a die too few."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = tuple(faces)

    def throw(self, dice: Dice) -> Faces:
        if len(self.left) < dice.count:
            raise ScriptError(f"too few dice are given for {dice}")
        faces, self.left = self.left[: dice.count], self.left[dice.count :]
        return faces
