"""What a miniature looks like, and how it is seen."""

from msgspec import Struct


class Look(Struct, frozen=True):
    side: int  # -1 for neither
    people: str = ""  # an attack animal's species; empty for a loose mount
    role: str = "henchman"
    mount: str = ""
    gear: tuple[str, ...] = ()  # the first melee weapon is the main one; a mule's load is gear too
    posture: str = "standing"  # or "rearing" with a mount; or "knocked-down" or "stunned" without one
    large: bool = False


class View(Struct, frozen=True):
    """One picture of a look. `facing` is in degrees clockwise from east."""

    look: Look
    facing: int
    pixels_per_inch: int
