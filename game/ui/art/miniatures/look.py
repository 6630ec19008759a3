"""What a miniature looks like, and how it is seen."""

from msgspec import Struct


class Look(Struct, frozen=True):
    side: int
    people: str = ""  # empty for a loose animal
    role: str = "henchman"
    mount: str = ""
    gear: tuple[str, ...] = ()  # the first melee weapon is the main one
    posture: str = "standing"  # or "rearing" with a mount; or "knocked-down" or "stunned" without one
    large: bool = False


class View(Struct, frozen=True):
    """One picture of a look. `facing` is in degrees clockwise from east."""

    look: Look
    facing: int
    pixels_per_inch: int
