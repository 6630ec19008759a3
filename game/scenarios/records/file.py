"""A record's file: JSON, compressed with gzip. docs/records.md describes it."""

import gzip
import io
import zlib
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.game import Action, Place
from game.engine.journal import Chosen, Rolled, told
from game.engine.record import StoredAction, recalled, stored
from game.engine.shelf import Packer, ShelfError, Types, Unpacker, types_within
from game.files.errors import BadInput, within
from game.files.reading import MEGABYTE, as_text, read_bytes
from game.files.writing import write_atomically
from game.rules.ruleset import SIDES
from game.scenarios.match import Match
from game.scenarios.records.record import Record
from game.scenarios.systems import system
from game.table.evidence import SightLine, Span, Trail

SUFFIX = ".hoofbeat"
FORMAT, VERSION = "hoofbeat-record", 1
MOST_BYTES = 100 * MEGABYTE
MOST_DICE = 10_000_000
GZIP_MARK = b"\x1f\x8b"
QUICK_COMPRESSION = 3


class _Label(Struct):
    """What every version of the format begins with."""

    format: str = ""
    version: int = 1


class _Document(Struct, rename="kebab", forbid_unknown_fields=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    ruleset: str
    match: Any
    under_way: bool
    seen: Place
    dice_drawn: Annotated[int, Meta(ge=0, le=MOST_DICE)]
    asks_for_dice: bool
    state: Any
    actions: Annotated[list[StoredAction], Meta(min_length=1)]
    shelf: list[Any]


class RecordWriter:
    """Keep one for a game that is saved again and again: it packs only what is new."""

    def __init__(self) -> None:
        self._packer = Packer()
        self._done: list[tuple[Action[Any], StoredAction]] = []

    def encode(self, record: Record) -> bytes:
        pairs = enumerate(zip(self._done, record.actions, strict=False))
        del self._done[next((at for at, (done, new) in pairs if done[0] is not new), len(record.actions)) :]
        self._done += [(action, stored(action, self._packer)) for action in record.actions[len(self._done) :]]
        match = replace(record.match, table_map=replace(record.match.table_map, warnings=()))
        document = _Document(
            ruleset=match.ruleset,
            match=self._packer.pack(match),
            under_way=record.under_way,
            seen=record.seen,
            dice_drawn=record.dice_drawn,
            asks_for_dice=record.asks_for_dice,
            state=self._packer.pack(record.state),
            actions=[action for _, action in self._done],
            shelf=self._packer.shelf,
        )
        return gzip.compress(msgspec.json.encode(document), QUICK_COMPRESSION, mtime=0)

    def write(self, path: Path, record: Record) -> None:
        write_atomically(path, self.encode(record))


def write_record(path: Path, record: Record) -> None:
    RecordWriter().write(path, record)


def read_record(path: Path) -> Record:
    """Raises `BadInput` with the cause. The file is never changed."""
    content = read_bytes(path, MOST_BYTES)
    with within(path):
        return decode(content)


def decode(content: bytes) -> Record:
    try:
        text = as_text(_expanded(content))
        _check_label(text)
        record = _record(msgspec.json.decode(text, type=_Document))
    except (msgspec.DecodeError, ShelfError, RecursionError) as error:
        raise BadInput(f"a damaged record: {error}") from None
    _check_sense(record)
    return record


@cache
def stored_types(ruleset: str) -> Types:
    rules, others = system(ruleset).rules, system(ruleset).stored
    return types_within(Match, Trail, SightLine, Span, rules.state_type, *others)


def _expanded(content: bytes) -> bytes:
    if not content.startswith(GZIP_MARK):
        return content
    try:
        expanded = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_BYTES + 1)
    except EOFError:
        raise BadInput("a damaged record: the file is cut short") from None
    except (OSError, zlib.error):
        raise BadInput("a damaged record: its content does not match its checksum") from None
    if len(expanded) > MOST_BYTES:
        raise BadInput(f"larger than the limit of {MOST_BYTES // MEGABYTE} MB, once expanded")
    return expanded


def _check_label(text: str) -> None:
    label = msgspec.json.decode(text, type=_Label) if text.lstrip().startswith("{") else _Label()
    if label.format != FORMAT:
        raise BadInput("not a Hoofbeat record" if text else "not a Hoofbeat record: the file is empty")
    if label.version > VERSION:
        raise BadInput(
            f"a record of format {label.version}, from a newer Hoofbeat; this reads up to format {VERSION}"
        )


def _record(document: _Document) -> Record:
    state_type = system(document.ruleset).rules.state_type
    unpacker = Unpacker(msgspec.convert(document.shelf, list[dict[str, Any]]), stored_types(document.ruleset))
    return Record(
        replace(unpacker.unpack(document.match, Match), ruleset=document.ruleset),
        [recalled(action, unpacker, state_type) for action in document.actions],
        unpacker.unpack(document.state, state_type),
        document.under_way,
        document.seen,
        document.dice_drawn,
        document.asks_for_dice,
    )


def _check_sense(record: Record) -> None:
    """Types cannot say that a piece exists, or that a text can be worded. Telling the game finds out."""
    rules, seen = record.rules, record.seen
    if not 0 <= seen.action < len(record.actions) or not 0 <= seen.entry <= len(
        record.actions[seen.action].entries
    ):
        raise BadInput("a damaged record: `seen` is no place in the game")
    for number, action in enumerate(record.actions):
        try:
            state = rules.as_seen(action.before)
            for entry in action.entries:
                if isinstance(entry, Chosen):
                    SIDES.index(entry.side)
                    continue
                state = state if isinstance(entry, Rolled) else rules.showing(state, entry.evidence)
                told(entry, partial(rules.name, state))
        except (LookupError, ValueError, AttributeError, TypeError):
            raise BadInput(f"a damaged record: action {number} speaks of what is not in the game") from None
