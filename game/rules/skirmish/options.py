"""The switches of the skirmish rules. The first value of each is its default."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from game.files.typed import Written

REVISED = {"mounting": "half-move", "mounts_are_large": True, "whoa_boy_on": "last-wound"}


class Options(Written, frozen=True, omit_defaults=True, cache_hash=True):
    mounting: Literal["full-move", "half-move"] = "full-move"
    ride_indoors: bool = False
    mounts_are_large: bool = False
    whoa_boy_on: Literal["any-wound", "last-wound"] = "any-wound"
    bolt_direction: Literal["scatter", "clock"] = "scatter"
    rider_arc: Literal["all-round", "front"] = "all-round"
    henchmen_ride: bool = False
    gold: Annotated[int, Meta(ge=0)] = 0  # with 0, each warband has the purse that its file gives
    preset: Literal["original", "revised"] = "original"

    def __post_init__(self) -> None:
        if self.preset == "revised":
            for option, value in REVISED.items():
                force_setattr(self, option, value)
