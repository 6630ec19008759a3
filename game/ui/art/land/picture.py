"""A painted table's two layers, and how they are kept in files."""

import contextlib
import hashlib
import io
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec
import pygame

from game.files.errors import BadInput
from game.files.places import ASSETS, cache_folder
from game.files.writing import write_atomically
from game.table.tiled import TableMap

# Raise this when the painters change, so that pictures painted before are not used.
PAINTING_VERSION = 1

BAKED = ASSETS / "baked"
FINEST_PIXELS_PER_INCH = 48
CLOSE_UP = 2  # times as fine: a small table that lessons show from near by is baked so
MOST_PIXELS = 11_000_000
# Below this the detail is lost, and there would be too much of it to paint.
COARSEST_PAINTED_RESOLUTION = 16
MOST_CACHED_PICTURES = 20

Encoded = tuple[bytes, ...]


class Picture(NamedTuple):
    ground: pygame.Surface
    props: pygame.Surface


def resolution(table_map: TableMap) -> int:
    """Pixels per inch. A very large table gets fewer."""
    width, height = table_map.battlefield.size
    return min(FINEST_PIXELS_PER_INCH, int(math.sqrt(MOST_PIXELS / (width * height))))


def picture_size(table_map: TableMap, pixels_per_inch: int) -> tuple[int, int]:
    width, height = table_map.battlefield.size
    return round(width * pixels_per_inch), round(height * pixels_per_inch)


def digest(table_map: TableMap) -> str:
    """It changes with anything that is painted, and not with zones or with how the file was saved."""
    painted = table_map.battlefield.size, table_map.materials, table_map.features, table_map.decals
    own = [table_map.artwork, table_map.board and table_map.board.stagger] if table_map.artwork else []
    return hashlib.sha256(msgspec.json.encode((PAINTING_VERSION, *painted, *own))).hexdigest()[:16]


def layer_files(table_map: TableMap) -> tuple[str, str]:
    """JPEG suits our painting, but would smear a map's own pixel art."""
    return "ground.png" if table_map.artwork else "ground.jpg", "props.png"


def encode(picture: Picture, table_map: TableMap) -> Encoded:
    files = []
    for layer, name in zip(picture, layer_files(table_map), strict=True):
        file = io.BytesIO()
        pygame.image.save(layer, file, name)
        files.append(file.getvalue())
    return tuple(files)


def decode(encoded: Encoded) -> Picture:
    """The layers side by side: unpacking does not hold the interpreter."""
    with ThreadPoolExecutor() as threads:
        return Picture(*threads.map(pygame.image.load, map(io.BytesIO, encoded)))


def find(table_map: TableMap) -> Picture | None:
    """The baked or cached picture of a map, if there is a sound one."""
    sizes = [picture_size(table_map, resolution(table_map) * times) for times in (1, CLOSE_UP)]
    key = digest(table_map)
    for folder in (BAKED, _cached()):
        with contextlib.suppress(OSError, pygame.error):
            picture = decode(
                tuple((folder / f"{key}-{name}").read_bytes() for name in layer_files(table_map))
            )
            if any(all(layer.get_size() == size for layer in picture) for size in sizes):
                return picture
    return None


def save(encoded: Encoded, table_map: TableMap, folder: Path) -> list[Path]:
    paths = [folder / f"{digest(table_map)}-{name}" for name in layer_files(table_map)]
    for path, content in zip(paths, encoded, strict=True):
        write_atomically(path, content)
    return paths


def remember(encoded: Encoded, table_map: TableMap) -> None:
    """Keep a picture in the cache if that can be written, and drop the oldest ones."""
    with contextlib.suppress(BadInput, OSError):
        save(encoded, table_map, _cached())
        newest_first = sorted(_cached().iterdir(), key=lambda path: path.stat().st_mtime, reverse=True)
        for path in newest_first[MOST_CACHED_PICTURES * len(Picture._fields) :]:
            path.unlink()


def _cached() -> Path:
    return cache_folder() / "land"
