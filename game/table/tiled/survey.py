"""What has been found on a map so far."""

from dataclasses import dataclass, field
from difflib import get_close_matches

from game.files.errors import BadInput
from game.files.names import suggestion
from game.table.geometry import Point
from game.table.hexes import HexBoard
from game.table.terrain import Zone
from game.table.tiled.properties import KNOWN_PROPERTIES, Properties
from game.table.tiled.table_map import Decal, Feature

# Other tools keep properties in a map too, so only a near miss of one of ours is worth a warning.
MISSPELLING_LIKENESS = 0.8
FARTHEST_OFF_TABLE = 100
# What people call a class before they have read the list.
OTHER_WORDS = {
    word: kind
    for kind, words in {
        "water": ("river", "stream", "ford", "pond", "lake"),
        "wood": ("forest", "tree", "trees"),
        "building": ("house", "ruin", "tower"),
        "road": ("path", "track", "bridge"),
        "rough": ("marsh", "swamp", "rubble"),
    }.items()
    for word in words
}


@dataclass
class Survey:
    table_size: Point
    inches_per_pixel: Point
    origin: Point = (0.0, 0.0)
    board: HexBoard | None = None
    counted: list[Feature] = field(default_factory=list)
    features: list[Feature] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    ignored: dict[str, str] = field(default_factory=dict)  # the class of each named object that is left out
    decals: list[Decal] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    defaults: dict[str, dict[str, str]] = field(default_factory=dict)  # of each class's properties
    pictured: set[int] = field(default_factory=set)  # tiles that are drawn with their own pictures
    spoken_of: set[int] = field(default_factory=set)  # tiles whose lack of one has had its warning

    def on_table(self, pixels: Point) -> Point:
        (x, y), (across, down) = self.origin, self.inches_per_pixel
        return x + pixels[0] * across, y + pixels[1] * down

    def inches(self, pixels: Point) -> Point:
        point = self.on_table(pixels)
        if any(
            not -FARTHEST_OFF_TABLE <= point[axis] <= self.table_size[axis] + FARTHEST_OFF_TABLE
            for axis in (0, 1)
        ):
            raise BadInput(f"it reaches more than {FARTHEST_OFF_TABLE} inches off the table")
        return point

    def add(self, feature: Feature, is_painted: bool) -> None:
        """Terrain counts even if it is hidden, or has a picture of its own."""
        self.counted.append(feature)
        if is_painted:
            self.features.append(feature)

    def with_defaults(self, written_class: str, properties: Properties) -> dict[str, str]:
        return {**self.defaults.get(written_class, {}), **properties}

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def warn_of_class(self, place: str, written: str, classes: list[str]) -> None:
        hint = suggestion(OTHER_WORDS.get(written, written), classes)
        self.warnings.append(f"{place}: unknown class {written!r} is ignored.{hint}")

    def warn_of_misspellings(
        self, place: str, properties: Properties, known: tuple[str, ...] = KNOWN_PROPERTIES
    ) -> None:
        for name in properties:
            if name not in known and get_close_matches(name, known, cutoff=MISSPELLING_LIKENESS):
                self.warnings.append(
                    f"{place}: unknown property {name!r} is ignored.{suggestion(name, known)}"
                )
