"""A battlefield as the rules see it: its size, its terrain and its named zones."""

from enum import StrEnum
from functools import cached_property, lru_cache

from msgspec import Struct

from game.files.errors import BadInput
from game.files.names import look_up, slug
from game.table.geometry import Point, Polygon, between, bounds, on_grain


class Kind(StrEnum):
    WALL = "wall"
    HEDGE = "hedge"
    FENCE = "fence"
    BUILDING = "building"
    HILL = "hill"
    WOOD = "wood"
    ROAD = "road"
    ROUGH = "rough"
    WATER = "water"
    OBSTACLE = "obstacle"


class Going(StrEnum):
    OPEN = "open"
    DIFFICULT = "difficult"
    VERY_DIFFICULT = "very-difficult"
    IMPASSABLE = "impassable"


BARRIERS = frozenset({Kind.WALL, Kind.HEDGE, Kind.FENCE, Kind.OBSTACLE})


class Terrain(Struct, frozen=True, omit_defaults=True, dict=True):
    """One piece. A hill's height is above the table; any other's is above the ground it stands on.

    A building is a floor that counts as indoors, and its walls are pieces of their own. A roofed
    building is a solid block instead. Nobody climbs or stands on an impassable piece, such as a tree.
    """

    kind: Kind
    outline: Polygon
    height: float = 0.0
    going: Going = Going.OPEN
    roofed: bool = False
    name: str = ""
    piece: str = ""  # the movable piece that it is part of

    @property
    def label(self) -> str:
        return self.name or self.kind.value

    @cached_property
    def solid(self) -> bool:
        """No base can stand inside it."""
        return self.kind in BARRIERS or self.roofed or self.going is Going.IMPASSABLE

    @cached_property
    def indoors(self) -> bool:
        return self.kind is Kind.BUILDING and not self.roofed

    @cached_property
    def see_through(self) -> bool:
        """Sight goes some way into it."""
        return self.kind is Kind.WOOD and not self.solid

    @property
    def has_footing(self) -> bool:
        """A model can stand on top of it."""
        return self.solid and self.going is not Going.IMPASSABLE and self.kind not in (Kind.HEDGE, Kind.FENCE)


class TerrainPiece(Struct, frozen=True):
    """Terrain that is moved as one, such as a terraced hill and the boulder on it."""

    name: str
    parts: tuple[Terrain, ...]

    @property
    def label(self) -> str:
        return self.name.replace("-", " ")

    @property
    def middle(self) -> Point:
        left, top, right, bottom = bounds([corner for part in self.parts for corner in part.outline])
        return on_grain(between((left, top), (right, bottom), 0.5))


class Zone(Struct, frozen=True):
    name: str
    outline: Polygon


class Battlefield(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    size: Point
    terrain: tuple[Terrain, ...] = ()
    zones: tuple[Zone, ...] = ()
    lifted: tuple[TerrainPiece, ...] = ()  # off the table, and still to be placed
    ignored: tuple[tuple[str, str], ...] = ()  # the name and class of each object that no class explains

    def zone(self, name: str) -> Zone:
        return _zone(self, name)

    def zone_or_all(self, name: str) -> Polygon:
        """With no name, the whole table."""
        width, depth = self.size
        return self.zone(name).outline if name else ((0, 0), (width, 0), (width, depth), (0, depth))


@lru_cache(maxsize=64)
def _zone(battlefield: Battlefield, name: str) -> Zone:
    zones = {zone.name: zone for zone in battlefield.zones}
    others = {slug(each.name): each.kind.value for each in battlefield.terrain if each.name}
    others |= battlefield.ignored
    if slug(name) not in zones and (written := others.get(slug(name))) is not None:
        has = f"its class is {written!r}" if written else "it has no class"
        cure = "Draw a zone of that name round it" if written in list(Kind) else "Set its class to `zone`"
        raise BadInput(f"unknown zone {name!r}. The map has an object of that name, but {has}. {cure}.")
    return look_up(name, zones, "zone")
