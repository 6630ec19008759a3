"""A record's game as JSON, and its way to and from a file. docs/records.md describes the format."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.game import Action, Place
from game.engine.record import StoredAction, recalled, stored
from game.engine.shelf import Packer, ShelfError, Types, Unpacker, types_within
from game.files.errors import BadInput, within
from game.files.reading import read_bytes
from game.files.sealing import UNREADABLE
from game.files.writing import write_atomically
from game.scenarios.match import Match
from game.scenarios.records.envelope import MOST_BYTES, sealed, unsealed
from game.scenarios.records.record import Record
from game.scenarios.records.sense import check_sense
from game.scenarios.systems import system
from game.table.evidence import SightLine, Span, Trail

MOST_DICE = 2_000_000
# Its seal is whole, so a program wrote it like this.
NOT_UNDERSTOOD = "a damaged record, or one from a newer Hoofbeat"


class StoredGame(Struct, rename="kebab", forbid_unknown_fields=True, kw_only=True):
    match: Any
    under_way: bool
    seen: Place
    dice_drawn: Annotated[int, Meta(ge=0, le=MOST_DICE)]
    asks_for_dice: bool
    ask_always: bool
    state: Any
    actions: Annotated[list[StoredAction], Meta(min_length=1)]
    shelf: list[Any]


class RecordWriter:
    """Keep one for a game that is saved again and again: it packs only what is new."""

    def __init__(self) -> None:
        self._packer: Packer | None = None
        self._done: list[tuple[Action[Any], StoredAction]] = []

    def encode(self, record: Record) -> bytes:
        try:
            return sealed(record.summary, msgspec.json.encode(self._stored(record)))
        except (ShelfError, UnicodeError) as error:
            raise BadInput(f"this game cannot be stored: {error}") from None

    def write(self, path: Path, record: Record) -> None:
        write_atomically(path, self.encode(record))

    def _stored(self, record: Record) -> StoredGame:
        packer = self._packer = self._packer or Packer(stored_types(record.match.ruleset))
        pairs = enumerate(zip(self._done, record.actions, strict=False))
        del self._done[next((at for at, (done, new) in pairs if done[0] is not new), len(record.actions)) :]
        self._done += [(action, stored(action, packer)) for action in record.actions[len(self._done) :]]
        return StoredGame(
            match=packer.pack(_fit_to_share(record.match)),
            under_way=record.under_way,
            seen=record.seen,
            dice_drawn=record.dice_drawn,
            asks_for_dice=record.asks_for_dice,
            ask_always=record.ask_always,
            state=packer.pack(record.state),
            actions=[action for _, action in self._done],
            shelf=packer.shelf,
        )


def write_record(path: Path, record: Record) -> None:
    RecordWriter().write(path, record)


def read_record(path: Path) -> Record:
    """Raises `BadInput` with the cause. The file is never changed."""
    content = read_bytes(path, MOST_BYTES)
    with within(path):
        return replace(decode(content), source=path)


def decode(content: bytes) -> Record:
    summary, game = unsealed(content)
    with within(NOT_UNDERSTOOD):
        try:
            record = _record(summary.ruleset, msgspec.json.decode(game, type=StoredGame))
        except (*UNREADABLE, ShelfError) as error:
            raise BadInput(str(error)) from None
        check_sense(record)
    return record


@cache
def stored_types(ruleset: str) -> Types:
    rules, others = system(ruleset).rules, system(ruleset).stored
    return types_within(Match, Trail, SightLine, Span, rules.state_type, *others)


def _fit_to_share(match: Match) -> Match:
    """Records are passed round, so they name none of the user's folders."""
    scenario = Path(match.scenario).name.encode(errors="replace").decode()
    return replace(match, scenario=scenario, table_map=replace(match.table_map, warnings=()))


def _record(ruleset: str, game: StoredGame) -> Record:
    state_type = system(ruleset).rules.state_type
    unpacker = Unpacker(msgspec.convert(game.shelf, list[dict[str, Any]]), stored_types(ruleset))
    return Record(
        replace(unpacker.unpack(game.match, Match), ruleset=system(ruleset).rules.key),
        [recalled(action, unpacker, state_type) for action in game.actions],
        unpacker.unpack(game.state, state_type),
        game.under_way,
        game.seen,
        game.dice_drawn,
        game.asks_for_dice,
        game.ask_always,
    )
