"""The shipped maps, as the workshops list them."""

from pathlib import Path
from string import capwords

from game.scenarios.maps import shipped_maps
from game.table.tiled.document import read_document


def titled_maps(orientation: str) -> dict[str, Path]:
    """Those that Tiled calls `orthogonal`, or `hexagonal`."""
    paths = sorted(shipped_maps().values(), key=lambda path: path.stem)
    return {
        capwords(path.stem.replace("-", " ")): path
        for path in paths
        if read_document(path, "map").get("orientation") == orientation
    }
