"""A model's nine characteristics."""

from msgspec import Struct
from msgspec.structs import astuple

from game.files.errors import BadInput

HEADINGS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
HIGHEST = 20


class Profile(Struct, frozen=True, cache_hash=True):
    movement: int
    weapon_skill: int
    ballistic_skill: int
    strength: int
    toughness: int
    wounds: int
    initiative: int
    attacks: int
    leadership: int

    @classmethod
    def parse(cls, text: str) -> "Profile":
        words = text.replace(",", " ").split()
        if len(words) != len(HEADINGS) or not all(word.isdecimal() and len(word) <= 2 for word in words):
            raise BadInput(f"a profile is nine whole numbers, {' '.join(HEADINGS)}, not {text!r}")
        values = [int(word) for word in words]
        if max(values) > HIGHEST:
            raise BadInput(f"no characteristic is over {HIGHEST}, but the profile is {text!r}")
        profile = cls(*values)
        if not profile.wounds:
            raise BadInput(f"W must be at least 1, but the profile is {text!r}")
        return profile

    def __str__(self) -> str:
        return " ".join(map(str, astuple(self)))
