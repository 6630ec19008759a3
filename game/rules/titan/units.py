"""A unit: a squad of infantry, or one vehicle or creature."""

import math
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from game.rules.common.words import agreed
from game.rules.titan.catalogue import Datasheet, Weapon
from game.table.bases import Base, gap
from game.table.blocks import Block
from game.table.geometry import Point, offset

SIXTHS = 6
ONE_IN = 10


class Where(StrEnum):
    TABLE = "table"
    SLAIN = "slain"
    GONE = "gone"


class Model(Struct, frozen=True):
    """One that has fallen keeps its place in its unit, with no base. A gunner has the heavy weapon."""

    base: Base | None
    wounds: int
    is_gunner: bool = False


class Shock(Struct, frozen=True):
    """Temporary damage: a penalty to hit with one `weapon`, or so many `sixths` of M.

    It is `fading` during the activation at whose end it passes.
    """

    weapon: int | None = None
    sixths: int = 0
    fading: bool = False


class Unit(Struct, frozen=True, dict=True, cache_hash=True):
    """A weapon is known by its place in the datasheet's `arms`. `lamed` is the sixths of M lost for good."""

    id: int
    side: int
    name: str
    sheet: Datasheet
    models: tuple[Model, ...]
    where: Where = Where.TABLE
    has_acted: bool = False
    lamed: int = 0
    lost_weapons: frozenset[int] = frozenset()
    shocks: tuple[Shock, ...] = ()
    slain_by: int | None = None

    @cached_property
    def bases(self) -> dict[int, Base]:
        """Of the models on the table, by their places in the unit."""
        return {place: model.base for place, model in enumerate(self.models) if model.base}

    @cached_property
    def centre(self) -> Point:
        bases = self.bases.values()
        return fmean(base.at[0] for base in bases), fmean(base.at[1] for base in bases)

    @property
    def spread(self) -> float:
        """From its centre to that of its farthest model."""
        return max(math.dist(base.at, self.centre) for base in self.bases.values())

    @cached_property
    def wounds(self) -> int:
        """All that its models have left; a vehicle's hull points."""
        return sum(model.wounds for model in self.models)

    @property
    def is_in_play(self) -> bool:
        return self.where is Where.TABLE

    @property
    def count(self) -> int:
        return len(self.bases)

    @property
    def cost(self) -> int:
        return self.sheet.points * len(self.models)

    @property
    def points_left(self) -> int:
        """The cost of its models that are on the table."""
        return self.sheet.points * self.count

    @property
    def base(self) -> Base:
        """Of its only model, or its first."""
        return next(iter(self.bases.values()))

    @property
    def hull(self) -> Block:
        """The rectangle whose corners part a vehicle's quadrants."""
        base = self.base
        return Block(offset(base.at, base.facing, base.extent), base.facing, 2 * base.radius, 2 * base.extent)

    @property
    def sixths_left(self) -> int:
        return max(0, SIXTHS - self.lamed - sum(shock.sixths for shock in self.shocks))

    @property
    def movement(self) -> float:
        return self.sheet.movement * self.sixths_left / SIXTHS

    @cached_property
    def weapons(self) -> dict[int, Weapon]:
        """Those that work, and that somebody is left to use."""
        arms = enumerate(self.sheet.arms)
        return {at: each for at, each in arms if at not in self.lost_weapons and self.bearers(at)}

    @property
    def downfall(self) -> str:
        if self.sheet.is_vehicle:
            return "wrecked"
        return "wiped out" if len(self.models) > 1 else "slain"

    def bearers(self, weapon: int) -> list[Base]:
        is_special = bool(self.sheet.one_in_ten) and weapon == len(self.sheet.arms) - 1
        return [model.base for model in self.models if model.base and model.is_gunner == is_special]

    def penalty(self, weapon: int) -> int:
        return sum(shock.weapon == weapon for shock in self.shocks)

    def distance_to(self, point: Point) -> float:
        return max(0.0, min(base.distance_to(point) for base in self.bases.values()))

    def standing(self, bases: Mapping[int, Base]) -> "Unit":
        models = (replace(each, base=bases.get(at, each.base)) for at, each in enumerate(self.models))
        return replace(self, models=tuple(models))

    def agreed(self, text: str) -> str:
        return agreed(text, len(self.models) > 1)


def mustered(id: int, side: int, name: str, sheet: Datasheet, bases: Iterable[Base]) -> Unit:
    """The gunners come first, and so stand in the middle."""
    placed = list(bases)
    gunners = len(placed) // ONE_IN if sheet.one_in_ten else 0
    models = (Model(base, sheet.wounds, at < gunners) for at, base in enumerate(placed))
    return Unit(id, side, name, sheet, tuple(models))


def nearest_bases(one: Unit, other: Unit) -> tuple[Base, Base]:
    pairs = ((mine, theirs) for mine in one.bases.values() for theirs in other.bases.values())
    return min(pairs, key=lambda pair: gap(*pair))


def apart(one: Unit, other: Unit) -> float:
    return max(0.0, gap(*nearest_bases(one, other)))
