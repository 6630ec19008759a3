"""What battles have made of a warrior: his experience, advances and lasting injuries."""

from enum import StrEnum
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import astuple

from game.files.errors import BadInput
from game.files.names import look_up
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Name, Written
from game.rules.common.profile import HEADINGS, HIGHEST, Profile

LOST_ARM, OLD_WOUND, UNHORSED = "lost-arm", "old-wound", "unhorsed"
MOST_MARKS = 100  # of each kind, in a file


class Stat(StrEnum):
    M = "m"
    WS = "ws"
    BS = "bs"
    S = "s"
    T = "t"
    W = "w"
    I = "i"  # noqa: E741
    A = "a"
    LD = "ld"

    @property
    def heading(self) -> str:
        return HEADINGS[list(Stat).index(self)]

    def of(self, profile: Profile) -> int:
        value: int = astuple(profile)[list(Stat).index(self)]
        return value


class Injury(Written, frozen=True):
    name: str
    note: str
    lowers: Stat | None = None
    trait: str = ""
    blinds: bool = False


class Maximum(Written, frozen=True):
    profile: str
    peoples: tuple[str, ...]


class _Tables(Written, frozen=True):
    maxima: dict[str, Maximum]
    injuries: dict[str, Injury]


class Career(Written, frozen=True, omit_defaults=True, cache_hash=True):
    """`experience` is beyond that which he was hired with. `rank` is one that he has risen to.

    He `learns` these skill lists, or single skills, as well as his own, and `hates` these warriors, warbands
    or lists. He is `gifted` with a maximum that is 1 higher. A hero `risen` as a zombie keeps that profile.
    """

    experience: Annotated[int, Meta(ge=0, le=10_000)] = 0
    advances: Annotated[tuple[Stat, ...], Meta(max_length=MOST_MARKS)] = ()
    injuries: Annotated[tuple[Name, ...], Meta(max_length=MOST_MARKS)] = ()
    rank: Literal["hero", "leader"] | None = None
    learns: tuple[Name, ...] = ()
    hates: tuple[str, ...] = ()
    gifted: tuple[Stat, ...] = ()
    risen: str = ""

    @property
    def lasting(self) -> list[Injury]:
        return [look_up(name, lasting_injuries(), "injury") for name in self.injuries]

    @property
    def traits(self) -> tuple[str, ...]:
        found = [injury.trait for injury in self.lasting] + ["enmity"] * bool(self.hates)
        return tuple(dict.fromkeys(filter(None, found)))

    def profile_from(self, hired: str) -> Profile:
        """No injury takes a characteristic below 1."""
        first, losses = Profile.parse(self.risen or hired), [injury.lowers for injury in self.lasting]
        values = (
            max(min(1, stat.of(first)), stat.of(first) + self.advances.count(stat) - losses.count(stat))
            for stat in Stat
        )
        if max(astuple(profile := Profile(*values))) > HIGHEST:
            raise BadInput(
                f"no characteristic is over {HIGHEST}, but his advances make the profile {profile}"
            )
        return profile

    def maximum(self, people: str, stat: Stat) -> int:
        """0 for a people that never advances."""
        kinds = (kind for kind in maxima().values() if people in kind.peoples)
        return next((stat.of(Profile.parse(kind.profile)) + self.gifted.count(stat) for kind in kinds), 0)


def maxima() -> dict[str, Maximum]:
    return _tables().maxima


def lasting_injuries() -> dict[str, Injury]:
    return _tables().injuries


@cache
def _tables() -> _Tables:
    return read_toml(ASSETS / "campaign" / "careers.toml", _Tables)
