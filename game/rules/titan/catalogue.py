"""The datasheets and weapons of assets/titan/."""

from collections import Counter
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal

from msgspec.structs import replace

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written

FOLDER = ASSETS / "titan"


class Faction(StrEnum):
    IMPERIUM = "imperium"
    SPACE_MARINES = "space-marines"
    CHAOS = "chaos"
    NECRONS = "necrons"
    ORKS = "orks"
    ELDAR = "eldar"
    TAU = "tau"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").title()


class Build(StrEnum):
    INFANTRY = "infantry"
    MONSTER = "monster"
    VEHICLE = "vehicle"
    GARGANTUAN = "gargantuan"
    SUPER_HEAVY = "super-heavy"


class Weapon(Written, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    strength: int | Literal["D"]
    id: str = ""
    range: int = 0
    shots: int = 1
    ap: int = 0
    damage: int = 1
    blast: tuple[int, int] | None = None
    heavy: bool = True
    house: bool = False

    @property
    def is_gun(self) -> bool:
        return self.range > 0


class Datasheet(Written, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """A kind of model. Its id is its key in the file, and `arms` are the weapons that it names."""

    name: str
    build: Build
    points: int
    movement: int
    weapon_skill: int
    ballistic_skill: int
    strength: int
    wounds: int
    initiative: int
    attacks: int
    weapons: tuple[str, ...]
    radius: float
    height: float
    id: str = ""
    plural: str = ""
    faction: Faction | None = None
    spine: float = 0.0
    toughness: int = 0
    armour: tuple[int, int, int] | None = None
    leadership: int = 0
    save: int = 0
    invulnerable: int = 0
    against_shots_only: bool = False
    one_in_ten: str = ""
    house: Literal["", "guns", "all"] = ""
    arms: tuple[Weapon, ...] = ()

    @property
    def many(self) -> str:
        return self.plural or f"{self.name}s"

    @cached_property
    def is_giant(self) -> bool:
        return self.build in (Build.GARGANTUAN, Build.SUPER_HEAVY)

    @cached_property
    def is_vehicle(self) -> bool:
        return self.build in (Build.VEHICLE, Build.SUPER_HEAVY)

    @cached_property
    def is_monstrous(self) -> bool:
        """giant.stride"""
        return self.build in (Build.MONSTER, Build.GARGANTUAN)

    @cached_property
    def is_infantry(self) -> bool:
        return self.build is Build.INFANTRY


@cache
def weapons() -> dict[str, Weapon]:
    return {
        id: replace(each, id=id) for id, each in read_toml(FOLDER / "weapons.toml", dict[str, Weapon]).items()
    }


@cache
def datasheets() -> dict[str, Datasheet]:
    written = read_toml(FOLDER / "datasheets.toml", dict[str, Datasheet])
    return {id: replace(each, id=id, arms=_arms_of(each)) for id, each in written.items()}


def giants(faction: Faction | None = None) -> list[Datasheet]:
    return [each for each in datasheets().values() if each.is_giant and faction in (None, each.faction)]


def _arms_of(sheet: Datasheet) -> tuple[Weapon, ...]:
    """Two of a kind are told apart as left and right. What one in ten carries comes last."""
    counts, sides = Counter(sheet.weapons), {id: iter(("Left", "Right")) for id in sheet.weapons}
    arms = (weapons()[id] for id in filter(None, (*sheet.weapons, sheet.one_in_ten)))
    return tuple(
        replace(each, name=f"{next(sides[each.id])} {each.name.lower()}") if counts[each.id] == 2 else each
        for each in arms
    )
