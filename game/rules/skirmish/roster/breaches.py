"""What a list rule finds wrong."""

from collections.abc import Iterator

from msgspec import Struct

BUILD, MOUNTS = "warband.build", "warband.mounts"


class Breach(Struct, frozen=True):
    rule: str
    cause: str

    def __str__(self) -> str:
        return f"{self.cause} ({self.rule})"


Breaches = Iterator[Breach]
