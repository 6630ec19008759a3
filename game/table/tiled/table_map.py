"""A loaded map. The rules see its battlefield; the rest says how that is painted."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.table.arranging import Motion, pieces_on
from game.table.geometry import Point
from game.table.hexes import HexBoard
from game.table.terrain import Battlefield, Terrain
from game.table.tiled.artwork import Artwork


class Material(StrEnum):
    """What the ground looks like. No rule reads it."""

    GRASS = "grass"
    DIRT = "dirt"
    WHEAT = "wheat"
    FLAGSTONE = "flagstone"
    ASH = "ash"
    MUD = "mud"


class Frame(Struct, frozen=True):
    """The turned box that holds an object. `heading` is the direction of its first side."""

    centre: Point
    size: Point
    heading: float = 0.0

    def moved(self, motion: Motion) -> "Frame":
        (centre,) = motion.of((self.centre,))
        return Frame(centre, self.size, round(self.heading + motion.turn, 2) % 360)


class Feature(Struct, frozen=True):
    """A visible piece of terrain. `line` and `width` are given if it was drawn as a line."""

    terrain: Terrain
    frame: Frame
    line: tuple[Point, ...] = ()
    width: float = 0.0
    art: str = ""
    seed: int = 0

    def moved(self, motion: Motion, terrain: Terrain) -> "Feature":
        return replace(self, terrain=terrain, frame=self.frame.moved(motion), line=motion.of(self.line))


class Decal(Struct, frozen=True):
    """Decoration that no rule sees, such as flowers or spilt rubble."""

    art: str
    frame: Frame
    seed: int = 0
    piece: str = ""


class TableMap(Struct, frozen=True):
    """`materials` holds rows of square cells, from the top, that together cover the table.

    A hexagonal map has a `board` for its rules. Its battlefield is only what that is painted as.
    `artwork` is the map's own pictures. Terrain that has one there is not among the `features`.
    """

    battlefield: Battlefield
    materials: tuple[tuple[Material, ...], ...] = ((Material.GRASS,),)
    features: tuple[Feature, ...] = ()
    decals: tuple[Decal, ...] = ()
    warnings: tuple[str, ...] = ()
    board: HexBoard | None = None
    artwork: Artwork | None = None

    def rearranged(self, battlefield: Battlefield) -> "TableMap":
        """With its movable pieces where this battlefield has them, and without those that it lacks."""
        before, after = pieces_on(self.battlefield), pieces_on(battlefield)
        gone = before.keys() - after.keys()
        features = [feature for feature in self.features if feature.terrain.piece not in gone]
        decals = [decal for decal in self.decals if decal.piece not in gone]
        motions = {}
        for name, piece in after.items():
            parts = dict(zip(before[name].parts, piece.parts, strict=True))
            motion = motions[name] = Motion.between(before[name].parts[0].outline, piece.parts[0].outline)
            features = [
                each.moved(motion, parts[each.terrain]) if each.terrain in parts else each
                for each in features
            ]
            decals = [
                replace(each, frame=each.frame.moved(motion)) if each.piece == name else each
                for each in decals
            ]
        artwork = self.artwork and self.artwork.rearranged(motions, gone)
        return replace(
            self, battlefield=battlefield, features=tuple(features), decals=tuple(decals), artwork=artwork
        )
