"""The switches of the skirmish rules. The first value of each is its default."""

from typing import Literal

from game.files.typed import Written


class Options(Written, frozen=True, omit_defaults=True):
    mounting: Literal["full-move", "half-move"] = "full-move"
    ride_indoors: bool = False
    mounts_are_large: bool = False
    whoa_boy_on: Literal["any-wound", "last-wound"] = "any-wound"
    bolt_direction: Literal["scatter", "clock"] = "scatter"
