"""The House numbers, from assets/hex/tables.toml and any file that overrides them."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.engine.dice import Dice
from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.files.places import ASSETS, data_folder
from game.files.reading import read_table
from game.files.typed import Written, convert

SHIPPED = ASSETS / "hex" / "tables.toml"
OWN_FILE = "hex-tables.toml"
PLACE_DIE = Dice(sides=10)

Percent = Annotated[int, Meta(ge=0, le=100)]
Factor = Annotated[float, Meta(ge=0, le=100)]


class Impact(NamedTuple):
    dice: Dice
    bonus: int

    @classmethod
    def parse(cls, text: str) -> "Impact":
        written = re.fullmatch(r"(\w+)([+-]\d{1,2})?", text.replace(" ", ""))
        if not written or (dice := Dice.parse(written[1])) is None:
            raise ValueError(f"{text!r} is not an impact, such as D10+2")
        return cls(dice, int(written[2] or 0))


class Armour(StrEnum):
    NO = "no"
    LT = "lt"
    ML = "ml"
    BR = "br"
    PL = "pl"


class Weapon(Written, frozen=True):
    id: str
    range: Annotated[float, Meta(ge=1, le=10, multiple_of=0.5)]
    impact: str
    charge: str = ""
    blunt: bool = False

    def __post_init__(self) -> None:
        Impact.parse(self.impact)
        Impact.parse(self.charge or self.impact)

    @property
    def name(self) -> str:
        return self.id.replace("-", " ")

    @property
    def range_in_words(self) -> str:
        return f"{int(self.range)}{'+' if self.range % 1 else ''}"


class SkillOdds(Written, frozen=True):
    control_warhorse: Percent
    control_untrained: Percent
    calm_warhorse: Percent
    calm_untrained: Percent
    stay_on: Percent
    land: Percent


class ToHit(Written, frozen=True):
    parry: Percent
    dodge: Percent
    undefended: Percent
    per_level: Percent
    least: Percent
    most: Percent

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError(f"`least` is {self.least}, which is above `most`, {self.most}")


class ArmourValues(Written, frozen=True):
    no: Percent
    lt: Percent
    ml: Percent
    br: Percent
    pl: Percent
    against_blunt: Factor

    def of(self, armour: Armour, blunt: bool = False) -> int:
        return int(getattr(self, armour) * (self.against_blunt if blunt else 1))


class BodyPart(Written, frozen=True):
    highest: int
    name: Annotated[str, Meta(min_length=1)]
    times: Percent


class BodyParts(Written, frozen=True):
    man: tuple[BodyPart, ...]
    horse: tuple[BodyPart, ...]

    def __post_init__(self) -> None:
        for whose, parts in (("man", self.man), ("horse", self.horse)):
            tops = [part.highest for part in parts]
            if tops != sorted(set(tops).intersection(PLACE_DIE.faces)) or tops[-1:] != [PLACE_DIE.sides]:
                raise ValueError(
                    f"{whose}: `highest` must rise from row to row, and end at {PLACE_DIE.sides}"
                )


class KnockoutStep(Written, frozen=True):
    under: Factor
    chance: Percent


class Knockout(Written, frozen=True):
    steps: tuple[KnockoutStep, ...]
    beyond: Percent

    def __post_init__(self) -> None:
        if (limits := [step.under for step in self.steps]) != sorted(set(limits)):
            raise ValueError("`under` must rise from step to step")


class HorseNumbers(Written, frozen=True):
    untrained_speed: Annotated[int, Meta(ge=1, le=10)]
    kick: str
    stomp: str
    fall: str

    def __post_init__(self) -> None:
        for impact in (self.kick, self.stomp, self.fall):
            Impact.parse(impact)


class Tables(Written, frozen=True, cache_hash=True):
    skills: SkillOdds
    to_hit: ToHit
    armour: ArmourValues
    places: BodyParts
    knockout: Knockout
    horses: HorseNumbers
    weapons: tuple[Weapon, ...]

    def weapon(self, name: str) -> Weapon:
        return look_up(name, {weapon.id: weapon for weapon in self.weapons}, "weapon")


@cache
def house_tables() -> Tables:
    """As they are shipped."""
    return _overridden([])


def tables_in_use(*overrides: Path) -> Tables:
    """With the user's own file laid over them, if he has one, and then any others."""
    return _overridden([*([own_file()] if own_file().is_file() else []), *overrides])


def tables_with(path: Path) -> Tables:
    """The shipped ones, with this file alone laid over them."""
    return _overridden([path])


def differences(one: Tables, other: Tables) -> list[str]:
    """The tables in which they differ, by the names that a file gives them."""
    return [slug(name) for name in Tables.__struct_fields__ if getattr(one, name) != getattr(other, name)]


def own_file() -> Path:
    """Where the user's own numbers go. It may not exist."""
    return data_folder() / OWN_FILE


def _overridden(files: Iterable[Path]) -> Tables:
    merged: dict[str, Any] = {}
    for path in (SHIPPED, *files):
        written = read_table(path)
        with within(path):
            merged = _laid_over(merged, written)
            tables = _converted(merged)
    return tables


def _laid_over(base: object, changes: object) -> Any:
    if not isinstance(changes, dict):
        return changes
    kept = base if isinstance(base, dict) else {}
    return kept | {slug(key): _laid_over(kept.get(slug(key)), value) for key, value in changes.items()}


def _converted(table: dict[str, Any]) -> Tables:
    weapons = table["weapons"]
    if not isinstance(weapons, dict) or not all(isinstance(each, dict) for each in weapons.values()):
        raise BadInput('weapons: write each as in sword = { range = 2, impact = "D10+2" }')
    listed = []
    for name, each in weapons.items():
        with within(f"weapons: {name}"):
            listed.append(convert(each | {"id": name}, Weapon))
    return replace(convert(table | {"weapons": []}, Tables), weapons=tuple(listed))
