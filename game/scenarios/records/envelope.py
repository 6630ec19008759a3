"""The outside of a record's file: gzip, the format's version, the summary and the seal.

It is one JSON object whose first line holds all but the game, so that a list of saves reads only that.
"""

import gzip
import io
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from game.files.errors import BadInput, within
from game.files.reading import MEGABYTE, as_text, read_bytes
from game.files.sealing import UNREADABLE, SealedFormat, seal
from game.scenarios.records.summary import Summary

SUFFIX = ".hoofbeat"
FORMAT, VERSION = "hoofbeat-record", 1
RECORD = SealedFormat(FORMAT, "record", VERSION)
MOST_BYTES = 100 * MEGABYTE
HEAD_BYTES = 4096
GZIP_MARK = b"\x1f\x8b"
QUICK_COMPRESSION = 3


class _Head(Struct):
    format: str
    version: int
    seal: str
    summary: Summary


class _Whole(Struct):
    seal: str
    summary: Raw
    game: Raw


def sealed(summary: Summary, game: bytes) -> bytes:
    """A file's content, from the JSON of its game."""
    head = msgspec.json.encode(_Head(FORMAT, VERSION, seal(msgspec.json.encode(summary), game), summary))
    return gzip.compress(b'%b,\n"game":%b}\n' % (head[:-1], game), QUICK_COMPRESSION, mtime=0)


def unsealed(content: bytes) -> tuple[Summary, Raw]:
    """The summary, and the JSON of the game, as they were written. Otherwise it raises `BadInput`."""
    text = _text(content)
    with RECORD.reading(text):
        whole = msgspec.json.decode(text, type=_Whole)
        RECORD.check_seal(whole.seal, bytes(whole.summary), bytes(whole.game))
        return msgspec.json.decode(whole.summary, type=Summary), whole.game


def read_summary(path: Path) -> Summary:
    """Quick, and so blind to damage beyond the head. Raises `BadInput` with the cause."""
    with suppress(*UNREADABLE):
        first_line = _opening(path).partition(b"\n")[0]
        head = msgspec.json.decode(first_line.removesuffix(b",") + b"}", type=_Head)
        if (head.format, head.version) == (FORMAT, VERSION):
            return head.summary
    content = read_bytes(path, MOST_BYTES)
    with within(path):
        return unsealed(content)[0]


def looks_like_a_record(path: Path) -> bool:
    """By its name or by its first words."""
    return path.suffix.lower() == SUFFIX or (path.is_file() and _names_the_format(_opening(path)))


def _opening(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            start = file.read(HEAD_BYTES)
        if start.startswith(GZIP_MARK):
            return zlib.decompressobj(wbits=31).decompress(start, HEAD_BYTES)
        return start
    except (OSError, zlib.error):
        return b""


def _names_the_format(opening: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in opening.replace(b"\0", b"")  # UTF-16 too


def _text(content: bytes) -> str:
    if not content:
        raise RECORD.foreign("the file is empty")
    expanded = _expanded(content) if content.startswith(GZIP_MARK) else content
    try:
        return as_text(expanded)
    except BadInput:
        raise RECORD.foreign() from None


def _expanded(content: bytes) -> bytes:
    try:
        expanded = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_BYTES + 1)
    except EOFError:
        raise RECORD.damaged("the file is cut short") from None
    except (OSError, zlib.error):
        raise RECORD.damaged("its content does not match its checksum") from None
    if len(expanded) > MOST_BYTES:
        raise BadInput(f"larger than the limit of {MOST_BYTES // MEGABYTE} MB, once expanded")
    return expanded
