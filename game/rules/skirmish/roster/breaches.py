"""What a list rule finds wrong."""

from collections.abc import Iterator

from msgspec import Struct

BUILD, MOUNTS = "warband.build", "warband.mounts"
INJURIES, EXPERIENCE = "after.injuries", "after.experience"


class Breach(Struct, frozen=True):
    """A shortfall is something that a warband still lacks, and may lack while it is being built.

    A count that is past its limit is `out_by` so many.
    """

    rule: str
    cause: str
    is_shortfall: bool = False
    out_by: int = 1

    def __str__(self) -> str:
        return f"{self.cause} ({self.rule})"


Breaches = Iterator[Breach]


def too_many(rule: str, limit: str, count: int, most: int) -> Breach:
    return Breach(rule, f"{limit}, not {count}", out_by=count - most)
