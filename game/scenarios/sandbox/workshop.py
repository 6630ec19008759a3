"""What a ruleset supplies for its positions to be edited and saved."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.files.names import known_name
from game.rules.common.pause import PLAY_ON as PLAY_ON
from game.scenarios.match import Match
from game.scenarios.offers import Offer
from game.scenarios.sandbox.fields import Section, Value
from game.scenarios.systems import RULESETS
from game.table.bases import Base
from game.table.blocks import Block
from game.table.geometry import Point
from game.table.tiled import TableMap

Table = dict[str, Any]


class Handle(NamedTuple):
    """A piece, by its id, or a counter that lies on the table."""

    id: int
    is_counter: bool = False


class Stock(NamedTuple):
    """Something that can be added. It is pictured by its `icon` if it has one, and else by its sample."""

    key: str
    label: str
    group: str
    note: str = ""
    icon: str = ""


class Edit(NamedTuple):
    """A state as a person has made it, the plain words for that, and what it leaves selected."""

    state: Any
    words: str
    handle: Handle | None = None


class Writing(Protocol):
    """A module that turns states and orders into the keys of files."""

    def names_in(self, state: Any, /) -> Mapping[int, str]:
        """For a file, a name of its own for each piece that counts."""

    def written_order(self, state: Any, order: Any, names: Mapping[int, str], /) -> Table:
        """As a lesson's step has it."""

    def as_lesson(self, state: Any, map_name: str, /) -> Table:
        """The keys that stage a state."""

    def expected(self, start: Any, end: Any, /) -> Table:
        """The keys by which a lesson checks that it has got from one state to the other."""

    def as_scenario(self, state: Any, map_name: str, /) -> Table:
        """All but its name. It may have a summary of its own."""


class Workshop(Protocol):
    """A state that it makes is sound, and is paused: its game asks `SANDBOX` before it goes on.

    It may be given the state of any game between rules. An edit that cannot be made raises a `Refusal`, and
    a file that cannot be read or made raises `BadInput`.
    """

    title: str  # of its ruleset, in a word
    turn_step: float  # the degrees by which a key turns a piece
    counter: Stock  # how one that is selected is named, described and pictured
    passing: str  # the caption for the order that a `{side}` gives by default, in a `{phase}`

    @property
    def writing(self) -> Writing: ...

    def maps(self) -> Mapping[str, Path]:
        """Those that are shipped, by their titles."""

    def bare_fields(self) -> Mapping[str, TableMap]: ...

    def read_map(self, path: Path) -> TableMap: ...

    def map_file(self, state: Any, table_map: TableMap) -> str | bytes:
        """The name of the shipped map that a state stands on, or else the content of a file for it."""

    def blank(self, table_map: TableMap) -> Any: ...

    def deployed(self, scenario: Path, seed: int) -> tuple[Match, Any]:
        """A scenario at the start of its first turn."""

    def stock(self, state: Any) -> Sequence[Stock]: ...

    def sample(self, state: Any, key: str, side: int) -> Any:
        """A state whose first piece is one of the stock."""

    def handle_at(self, state: Any, at: Point) -> Handle | None: ...

    def base_of(self, state: Any, handle: Handle) -> Base | None:
        """None if it is not on the table, or there is no such thing."""

    def block_of(self, state: Any, handle: Handle) -> Block | None:
        """Of a thing on the table that is a rectangle. Its base then reaches as far as its front."""

    def fields(self, state: Any, handle: Handle | None) -> Sequence[Section]:
        """Of a thing, or else of the whole table."""

    def offers(self, state: Any) -> Sequence[Offer]:
        """The options of the rules, each with its present value as its default."""

    def add(self, state: Any, key: str, side: int, at: Point) -> Edit: ...

    def copy(self, state: Any, handle: Handle) -> Edit: ...

    def move(self, state: Any, handle: Handle, to: Point) -> Edit: ...

    def turn(self, state: Any, handle: Handle, facing: float) -> Edit: ...

    def remove(self, state: Any, handle: Handle) -> Edit: ...

    def change(self, state: Any, handle: Handle | None, key: str, value: Value) -> Edit:
        """Set one of the `fields`."""

    def switch(self, state: Any, option: str, value: str) -> Edit: ...

    def check_playable(self, state: Any) -> None:
        """Refuses a table on which nothing could happen."""


def workshop_for(ruleset: str) -> Workshop:
    package = f"game.scenarios.{known_name(ruleset, RULESETS, 'ruleset')}"
    found: Workshop = import_module(f"{package}.workshop").WORKSHOP
    return found
