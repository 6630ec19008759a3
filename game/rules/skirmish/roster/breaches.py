"""What a list rule finds wrong."""

from collections.abc import Iterator

from msgspec import Struct

BUILD, MOUNTS = "warband.build", "warband.mounts"
INJURIES, EXPERIENCE = "after.injuries", "after.experience"


class Breach(Struct, frozen=True):
    """A shortfall is something that a warband still lacks, and may lack while it is being built."""

    rule: str
    cause: str
    is_shortfall: bool = False

    def __str__(self) -> str:
        return f"{self.cause} ({self.rule})"


Breaches = Iterator[Breach]
