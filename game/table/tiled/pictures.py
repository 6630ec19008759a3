"""Opens the pictures that a map names, within limits, and packs their parts to be kept by value."""

import base64
import io
import math
import warnings
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from game.files.errors import BadInput, within
from game.files.locating import located
from game.files.places import MAPS
from game.files.reading import read_bytes
from game.table.tiled.document import colour

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA")
MOST_PIXELS = 50_000_000
MOST_PIXELS_KEPT_EXACTLY = 512 * 512
MOST_COLOURS_KEPT_EXACTLY = 256
LONGEST_KEPT_SIDE = 16_000  # WebP holds little more
QUALITY = 90
# What Pillow's readers raise at a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError)


def open_picture(image: Element, folder: Path) -> Image.Image:
    """That of Tiled's <image>, in RGBA, with its transparent colour taken out."""
    if file := image.get("source"):
        path = located(file, folder)
        content = read_bytes(path)
        with within(path):
            picture = unpacked(content)
    else:
        picture = unpacked(_embedded(image))
    if transparent := colour(image.get("trans", "")):
        channels = np.asarray(picture)
        is_clear = (channels[..., :3] == np.array(transparent[:3], np.uint8)).all(axis=2)
        picture.paste((0, 0, 0, 0), mask=Image.fromarray(is_clear))
    return picture


def unpacked(content: bytes) -> Image.Image:
    too_large = BadInput(f"the picture has more than the limit of {MOST_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content), formats=FORMATS)
            if math.prod(picture.size) > MOST_PIXELS:
                raise too_large
            picture.load()
            if picture.mode == "I;16":  # which converting would clip, and not scale
                return Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)).convert("RGBA")
            return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except DAMAGE:
        raise BadInput(f"the picture is damaged, or is none of {', '.join(FORMATS)}") from None


def packed(picture: Image.Image) -> bytes:
    """Exactly if it is small or has few colours, as tiles and pixel art do; otherwise as a photograph."""
    file = io.BytesIO()
    if math.prod(picture.size) <= MOST_PIXELS_KEPT_EXACTLY or picture.getcolors(MOST_COLOURS_KEPT_EXACTLY):
        picture.save(file, "PNG", icc_profile=None)
    else:
        picture.save(file, "WEBP", quality=QUALITY, method=0)
    return file.getvalue()


def as_png(picture: Image.Image, most_bytes: int) -> tuple[bytes, tuple[int, int]]:
    """Which every Tiled can read, and its size: smaller than it was, if it must be."""
    file = io.BytesIO()
    picture.save(file, "PNG")
    if file.tell() <= most_bytes:
        return file.getvalue(), picture.size
    return as_png(shrunk(picture, 0.8 * math.prod(picture.size) * most_bytes / file.tell()), most_bytes)


def shrunk(picture: Image.Image, most_pixels: float) -> Image.Image:
    share = min(math.sqrt(most_pixels / math.prod(picture.size)), LONGEST_KEPT_SIDE / max(picture.size))
    if share >= 1:
        return picture
    width, height = (max(1, round(side * share)) for side in picture.size)
    return picture.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)


def is_ours(picture: Image.Image) -> bool:
    """A shipped tileset's picture, wherever it has been copied, only stands for what we paint."""
    return any(picture.size == each.size and picture.tobytes() == each.tobytes() for each in _shipped())


@cache
def _shipped() -> list[Image.Image]:
    return [unpacked(read_bytes(path)) for path in (MAPS / "tilesets").glob("*.png")]


def _embedded(image: Element) -> bytes:
    try:
        return base64.b64decode(image.findtext("data", ""))
    except ValueError:
        return b""
