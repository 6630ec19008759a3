"""The gear, traits, mounts and spells of assets/skirmish/."""

from enum import StrEnum
from functools import cache
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.skirmish.effects import Effect, On

FOLDER = ASSETS / "skirmish"
ANYONE = "anyone"


class Entry(Written, frozen=True, omit_defaults=True, kw_only=True, cache_hash=True):
    """Anything with effects. As it stands it is a skill or a trait. Its id is its key in the file."""

    name: str
    rule: str = ""
    effects: tuple[Effect, ...] = ()
    id: str = ""
    list: Literal["", "combat", "shooting", "academic", "strength", "speed", "cavalry", "special"] = ""
    lore: str = ""  # of a spell, or of those that a trait lets him cast
    handles: str = ""  # a species that may use his Leadership


class Slot(StrEnum):
    ONE_HANDED = "one-handed"
    WITH_SHIELD = "with-shield"  # a weapon that allows only a shield or buckler beside it
    TWO_HANDED = "two-handed"
    MISSILE = "missile"
    SHIELD = "shield"
    WORN = "worn"
    ON_MOUNT = "on-mount"


class Item(Entry, frozen=True, kw_only=True):
    slot: Slot
    cost: int = 0
    rarity: int = 0
    range: int = 0
    strength: int = 0
    mounted_only: bool = False

    @property
    def for_melee(self) -> bool:
        return self.slot in (Slot.ONE_HANDED, Slot.WITH_SHIELD, Slot.TWO_HANDED)

    @property
    def is_suit(self) -> bool:
        """Of armour. A helmet is worn too, but gives no save."""
        return self.slot is Slot.WORN and any(effect.on is On.SAVE for effect in self.effects)

    @property
    def is_weapon(self) -> bool:
        return self.for_melee or self.slot is Slot.MISSILE


class Species(Written, frozen=True):
    name: str
    profile: str
    cost: int
    rarity: int
    riders: tuple[str, ...]
    traits: tuple[str, ...] = ()
    may_wear: tuple[str, ...] = ()

    def carries(self, people: str) -> bool:
        return people in self.riders or ANYONE in self.riders


class Working(StrEnum):
    """What kind of thing a spell does."""

    BLAST = "blast"
    FLIGHT = "flight"
    DREAD = "dread"
    ARROWS = "arrows"
    BRIEF_BOON = "brief-boon"  # until the caster's next turn
    HELD_BOON = "held-boon"  # while he passes a Leadership test each turn
    LASTING_BOON = "lasting-boon"
    LIFE_STEALING = "life-stealing"
    RAISING = "raising"
    DOOM = "doom"
    CALL = "call"
    AWAKENING = "awakening"  # works by itself, after the battle


class Spell(Entry, frozen=True, kw_only=True):
    difficulty: int
    working: Working
    summary: str
    range: int = 0
    strength: int = 0
    extra_shots: int = 0
    fiery: bool = False


E = TypeVar("E", bound=Entry)


@cache
def gear() -> dict[str, Item]:
    return _signed(read_toml(FOLDER / "gear.toml", dict[str, Item]))


@cache
def traits() -> dict[str, Entry]:
    return _signed(read_toml(FOLDER / "traits.toml", dict[str, Entry]))


@cache
def spells() -> dict[str, Spell]:
    return _signed(read_toml(FOLDER / "spells.toml", dict[str, Spell]))


@cache
def mounts() -> dict[str, Species]:
    return read_toml(FOLDER / "mounts.toml", dict[str, Species])


def _signed(entries: dict[str, E]) -> dict[str, E]:
    """Entries that know their ids, with effects that know whose they are."""
    return {id: replace(entry, id=id, effects=_effects_of(entry)) for id, entry in entries.items()}


def _effects_of(entry: Entry) -> tuple[Effect, ...]:
    return tuple(
        replace(effect, rule=effect.rule or entry.rule, label=effect.label or entry.name)
        for effect in entry.effects
    )
