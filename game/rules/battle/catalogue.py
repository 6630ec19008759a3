"""The profiles, gear and army lists of assets/battle/."""

from enum import IntEnum, StrEnum
from functools import cache, cached_property
from typing import Literal

from msgspec.structs import replace

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.common.profile import Profile

FOLDER = ASSETS / "battle"
LARGE_BASE = 1.5  # inches: 40 mm


class Role(StrEnum):
    CHARACTER = "character"
    TROOPS = "troops"
    MOUNT = "mount"
    CREATURE = "creature"  # it comes alone, and is neither troops nor a character
    CHARIOT = "chariot"
    MACHINE = "machine"


class Trait(StrEnum):
    FLIES = "flies"
    FEAR = "fear"
    TERROR = "terror"
    LARGE = "large"
    BAD_TEMPERED = "bad-tempered"
    WIZARD = "wizard"
    HORSE = "horse"
    POISONED = "poisoned"
    HIDES = "hides"
    COUNTS_AS_CHARACTER = "counts-as-character"
    GREATER_DAEMON = "greater-daemon"
    PROOF_AGAINST_MAGIC = "proof-against-magic"


class Source(StrEnum):
    """What a hit comes from."""

    BLOW = "blow"
    MISSILE = "missile"
    STONE = "stone"
    BALL = "ball"
    BOLT = "bolt"


class Size(IntEnum):
    """character.size"""

    SMALL = 0
    MEDIUM = 1
    LARGE = 2

    @classmethod
    def of(cls, base: tuple[float, float]) -> "Size":
        return cls.LARGE if min(base) >= LARGE_BASE else cls.MEDIUM if max(base) >= LARGE_BASE else cls.SMALL

    @property
    def word(self) -> str:
        return self.name.lower()


class Team(Written, frozen=True):
    """A chariot's crew, or the beasts that draw it."""

    name: str
    attacks: int
    strength: int
    steeds: bool = False


class Engine(Written, frozen=True, omit_defaults=True):
    """`centre` is the Strength under the middle of a stone, and `wounds` the dice for each that it causes."""

    shot: Source
    range: int
    strength: int
    least: int = 0
    centre: int = 0
    wounds: str = ""
    allows_saves: bool = False
    grapeshot: int = 0


class Breed(Written, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """A kind of model. Its id is its key in the file."""

    name: str
    profile: str
    points: int
    role: Role
    id: str = ""
    plural: str = ""
    people: str = ""
    base: tuple[float, float] = (1.0, 1.0)
    height: float = 1.3
    unit_strength: int = 0  # with 0, its base and its W give it
    traits: frozenset[Trait] = frozenset()
    gear: tuple[str, ...] = ()
    steed: str = ""
    hide: int = 0
    breath: int = 0
    seats: int = 1
    teams: tuple[Team, ...] = ()
    engine: Engine | None = None
    house: bool = False

    @cached_property
    def stats(self) -> Profile:
        return Profile.parse(self.profile)

    @property
    def many(self) -> str:
        return self.plural or f"{self.name}s"

    @property
    def is_monster(self) -> bool:
        """monster.definition"""
        return self.role is Role.MOUNT and self.stats.wounds >= 2

    @property
    def is_steed(self) -> bool:
        return self.role is Role.MOUNT and not self.is_monster


class Slot(StrEnum):
    MELEE = "melee"
    MISSILE = "missile"
    SHIELD = "shield"
    ARMOUR = "armour"
    BARDING = "barding"
    WARD = "ward"


class Gear(Written, frozen=True, omit_defaults=True, cache_hash=True):
    """A melee weapon's `strength` is added to its bearer's, `when` it counts. A missile's is its own."""

    name: str
    slot: Slot
    id: str = ""
    points: int = 0
    strength: int = 0
    when: Literal["always", "mounted-charge", "first-round"] = "always"
    two_handed: bool = False
    strikes_last: bool = False
    second_rank: bool = False
    magic: bool = False
    range: int = 0
    piercing: int = 0
    move_or_fire: bool = False
    armour: int = 0
    sure: int = 0
    proof: frozenset[Source] = frozenset()
    ward: int = 0


class ArmyList(Written, frozen=True, cache_hash=True):
    name: str
    people: str
    models: tuple[str, ...]
    gear: tuple[str, ...]
    starred: tuple[str, ...]


@cache
def breeds() -> dict[str, Breed]:
    return {
        id: replace(each, id=id) for id, each in read_toml(FOLDER / "profiles.toml", dict[str, Breed]).items()
    }


@cache
def gear() -> dict[str, Gear]:
    return {id: replace(each, id=id) for id, each in read_toml(FOLDER / "gear.toml", dict[str, Gear]).items()}


@cache
def army_lists() -> dict[str, ArmyList]:
    return {path.stem: read_toml(path, ArmyList) for path in sorted((FOLDER / "lists").glob("*.toml"))}
