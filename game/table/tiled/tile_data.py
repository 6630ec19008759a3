"""Decodes a tile layer, never unpacking more than the map has room for."""

import base64
import struct
import zlib
from xml.etree.ElementTree import Element

import zstandard

from game.files.errors import BadInput

# The top four bits of a tile's number say how it is flipped and turned.
FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY, TURNED_A_THIRD = 1 << 31, 1 << 30, 1 << 29, 1 << 28
TILE_NUMBER_MASK = TURNED_A_THIRD - 1
WITH_FLAGS = 0xFFFFFFFF
BYTES_PER_TILE = 4
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def tile_numbers(layer: Element, expected: int) -> list[int]:
    data = layer.find("data")
    if data is None:
        raise BadInput("it has no tile data")
    return numbers_in(data, data, expected)


def tile_number(text: str) -> int:
    text = text.removesuffix(".0")
    if not text.isdecimal() or len(text) > len(str(2**32)):
        raise BadInput(f"gid must be a whole number, not {text!r}")
    return int(text) & WITH_FLAGS


def numbers_in(holder: Element, data: Element, expected: int) -> list[int]:
    """`holder` is the layer's `data` or one of its chunks, which are encoded as that says. Flags are kept."""
    try:
        numbers = _decode(holder, data, expected)
    except (ValueError, zlib.error, struct.error, zstandard.ZstdError):
        raise BadInput("its tile data is damaged") from None
    if len(numbers) != expected:
        found = len(numbers) if len(numbers) < expected else "too many"
        raise BadInput(
            f"it holds {found} tiles, but the {'map' if holder is data else 'chunk'} has {expected}"
        )
    return [number & WITH_FLAGS for number in numbers]


def _decode(holder: Element, data: Element, expected: int) -> list[int]:
    text = (holder.text or "").strip()
    match data.get("encoding"):
        case None:
            return [int(tile.get("gid", "0")) for tile in holder.findall("tile")]
        case "csv":
            return [int(entry) for entry in text.split(",")]
        case "base64":
            packed = _decompress(base64.b64decode(text), data.get("compression"), expected)
            return [number for (number,) in struct.iter_unpack("<I", packed)]
        case other:
            raise BadInput(f"unknown encoding {other!r}")


def _decompress(packed: bytes, compression: str | None, expected: int) -> bytes:
    if not compression:
        return packed
    most = (expected + 1) * BYTES_PER_TILE
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(ZLIB_OR_GZIP).decompress(packed, most)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    raise BadInput(f"unknown compression {compression!r}")
