"""The warband lists of assets/lists/, and the market that is open to them all."""

from functools import cache

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.skirmish.kit import Role

FOLDER = ASSETS / "lists"


class Ratio(Written, frozen=True):
    """At most so many for each warrior of a people."""

    most: int
    people: str


class Recruit(Written, frozen=True):
    """An entry of a list. `rule` is the one that hires and limits him."""

    name: str
    role: Role
    people: str
    cost: int
    profile: str
    rule: str = "warband.build"
    experience: int = 0
    traits: tuple[str, ...] = ()
    learns: tuple[str, ...] = ()  # skill lists
    gear_list: str = "usual"  # with none, he carries nothing
    most: int | None = None
    per: Ratio | None = None
    needs: str = ""  # another entry, without which he is absent
    not_for: tuple[str, ...] = ()  # lists
    plural: str = ""  # of his name, if it is not that with an s
    never_promoted: bool = False
    # In a campaign a rare animal must be sought, and then costs so much and a roll.
    rarity: int = 0
    asking: tuple[int, str] | None = None
    # What a hired sword brings and asks.
    gear: tuple[str, ...] = ()
    mount: str = ""
    handles_any: bool = False  # Animal Handling, for a species of the player's choice
    upkeep: int = 0
    rating: int = 0

    @property
    def many(self) -> str:
        return self.plural or f"{self.name}s"


class WarbandList(Written, frozen=True):
    name: str
    most: int
    gear_lists: dict[str, tuple[str, ...]]
    recruits: dict[str, Recruit]


class Market(Written, frozen=True):
    skill_cost: int
    gear: tuple[str, ...]
    feuds: tuple[frozenset[str], ...]  # mounts that never share a warband
    colours: dict[str, str]
    recruits: dict[str, Recruit]


@cache
def lists() -> dict[str, WarbandList]:
    return {path.stem: read_toml(path, WarbandList) for path in sorted(FOLDER.glob("*.toml"))}


@cache
def market() -> Market:
    return read_toml(FOLDER / "common" / "market.toml", Market)
