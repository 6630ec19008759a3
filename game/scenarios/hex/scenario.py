"""The file of a hex scenario."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from game.files.errors import BadInput, within
from game.files.locating import located
from game.files.typed import Title, Written, convert
from game.rules.hex.pieces import Piece
from game.rules.hex.ruleset import opening
from game.rules.hex.state import PHASE_LIMIT, Setting, State
from game.rules.hex.tables import tables_in_use
from game.rules.ruleset import SIDES
from game.scenarios.hex.resuming import Resumption, resumed
from game.scenarios.hex.roster import MOST_PIECES, Fighter, LooseHorse, mustered
from game.scenarios.hex.spoilers import spoilers_in
from game.scenarios.maps import find_map
from game.scenarios.scenario import Force, Scenario, Setup
from game.table.hexes import HexBoard
from game.table.spoilers import Spoiler
from game.table.tiled import TableMap, load_map

MOST_PHASES = 1000


class Banner(Written, frozen=True, omit_defaults=True):
    name: Title
    summary: str = ""


class HexScenarioFile(Written, frozen=True, kw_only=True):
    """`tables` is a file of House numbers that differ from the usual ones."""

    name: Title
    summary: str = ""
    ruleset: Literal["hex"]
    map: str
    tables: str = ""
    phases: Annotated[int, Meta(ge=1, le=MOST_PHASES)] = PHASE_LIMIT
    sides: tuple[Banner, Banner]
    fighters: Annotated[tuple[Fighter, ...], Meta(max_length=MOST_PIECES)]
    horses: Annotated[tuple[LooseHorse, ...], Meta(max_length=MOST_PIECES)] = ()
    resume: Resumption | None = None


class Party(Struct, frozen=True):
    """One side's men and horses."""

    name: str
    summary: str
    pieces: tuple[Piece, ...]


class HexSetup(Setup, frozen=True):
    ruleset: ClassVar[str] = "hex"

    name: str
    parties: tuple[Party, Party]
    start: State

    @property
    def title(self) -> str:
        return self.name

    @property
    def forces(self) -> tuple[Party, Party]:
        return self.parties

    def opening(self) -> State:
        return self.start

    def spoilers(self) -> list[Spoiler]:
        return spoilers_in(self.start)


class HexScenario(Scenario, frozen=True):
    ruleset: ClassVar[str] = "hex"

    only_setup: HexSetup

    def setup(
        self, forces: Sequence[str | Force] = (), options: Mapping[str, object] | None = None
    ) -> HexSetup:
        if forces and tuple(forces) != self.only_setup.forces:
            raise BadInput(f"the fighters of {self.title} are part of the scenario, and cannot be changed")
        if options:
            raise BadInput(f"options: unknown key {next(iter(options))!r}. {self.title} has no options.")
        return self.only_setup


def read_scenario(path: Path, table: dict[str, Any]) -> HexScenario:
    file = convert(table, HexScenarioFile)
    table_map, board = load_hex_map(file.map, path.parent)
    tables = tables_in_use(*([located(file.tables, path.parent)] if file.tables else []))
    if unplaced := [fighter.name for fighter in file.fighters if fighter.at is None]:
        raise BadInput(f"{unplaced[0]}: missing key `at`")
    pieces = mustered(tables, board, file.fighters, file.horses)
    start = opening(Setting(board, tables, (file.sides[0].name, file.sides[1].name), file.phases), pieces)
    start = resumed(start, file.resume)
    for side in SIDES:
        if not start.men(side):
            raise BadInput(f"fighters: side {side} has nobody on the map")
    one, other = (
        Party(banner.name, banner.summary, tuple(piece for piece in start.pieces if piece.side == side))
        for side, banner in enumerate(file.sides)
    )
    return HexScenario(path, file.name, file.summary, table_map, HexSetup(file.name, (one, other), start))


def load_hex_map(name: str, beside: Path) -> tuple[TableMap, HexBoard]:
    path = find_map(name, beside)
    table_map = load_map(path)
    with within(path):
        if table_map.board is None:
            raise BadInput("the hex rules need a hexagonal map, and this one is orthogonal")
    return table_map, table_map.board
