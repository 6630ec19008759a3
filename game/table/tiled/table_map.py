"""A loaded map. The rules see its battlefield; the rest says how that is painted."""

from enum import StrEnum

from msgspec import Struct

from game.table.geometry import Point
from game.table.terrain import Battlefield, Terrain


class Material(StrEnum):
    """What the ground looks like. No rule reads it."""

    GRASS = "grass"
    DIRT = "dirt"
    WHEAT = "wheat"
    FLAGSTONE = "flagstone"


class Frame(Struct, frozen=True):
    """The turned box that holds an object. `heading` is the direction of its first side."""

    centre: Point
    size: Point
    heading: float = 0.0


class Feature(Struct, frozen=True):
    """A visible piece of terrain. `line` and `width` are given if it was drawn as a line."""

    terrain: Terrain
    frame: Frame
    line: tuple[Point, ...] = ()
    width: float = 0.0
    art: str = ""
    seed: int = 0


class Decal(Struct, frozen=True):
    """Decoration that no rule sees, such as flowers or spilt rubble."""

    art: str
    frame: Frame
    seed: int = 0


class TableMap(Struct, frozen=True):
    """`materials` holds a row of tiles for each row of the map, from the top."""

    battlefield: Battlefield
    materials: tuple[tuple[Material, ...], ...] = ((Material.GRASS,),)
    features: tuple[Feature, ...] = ()
    decals: tuple[Decal, ...] = ()
    warnings: tuple[str, ...] = ()
