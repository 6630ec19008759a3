"""Reads text and TOML files, however they were saved, into typed values."""

import codecs
from pathlib import Path
from typing import Any, TypeVar

from game.files.errors import BadInput, within
from game.files.locating import nearest_file
from game.files.mending import parsed
from game.files.names import slug
from game.files.typed import convert
from game.files.watching import note

T = TypeVar("T")

MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE
FORMAT_VERSION = 1


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    note(path)
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        hint = nearest_file(path) if isinstance(error, FileNotFoundError) else ""
        raise BadInput(f"{path}: cannot be read: {error.strerror}{hint}") from None
    except ValueError:
        raise BadInput(f"{str(path)!r} cannot be the name of a file") from None
    if len(content) > most:
        raise BadInput(f"{path}: larger than the limit of {most // MEGABYTE} MB")
    return content


def read_text(path: Path) -> str:
    content = read_bytes(path)
    with within(path):
        return as_text(content)


def as_text(content: bytes) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252; any line ending."""
    for encoding in _likely_encodings(content):
        try:
            return content.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise BadInput("not a text file")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in content[:2]:
        return ("utf-16-be" if content[0] == 0 else "utf-16-le",)
    return ("utf-8-sig", "cp1252")


def read_table(path: Path) -> dict[str, Any]:
    """A TOML file's content, less its format version, which is checked here."""
    text = read_text(path)
    with within(path):
        table = parsed(text)
        version = table.pop(next((key for key in table if slug(key) == "version"), ""), FORMAT_VERSION)
        if str(version).removesuffix(".0") != str(FORMAT_VERSION):
            raise BadInput(f"format version {version!r}, but this Hoofbeat reads version {FORMAT_VERSION}")
    return table


def read_toml(path: Path, shape: type[T]) -> T:
    table = read_table(path)
    with within(path):
        return convert(table, shape)
