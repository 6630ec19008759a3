"""The file of a hex lesson, its staging, and the check of what it expects."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.typed import Written
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.ruleset import opening
from game.rules.hex.state import PHASE_LIMIT, Setting, Stage, State
from game.rules.hex.tables import house_tables
from game.scenarios.hex.resuming import Resumption, resumed
from game.scenarios.hex.roster import MOST_PIECES, Fighter, LooseHorse, Tile, mustered, named
from game.scenarios.hex.scenario import load_hex_map
from game.scenarios.lessons.scenery import dressed
from game.scenarios.lessons.script import Script, compare
from game.scenarios.lessons.stagers import (
    SIDE_NAMES,
    Side,
    check_each,
    check_winner,
)
from game.table.defaults import USUAL
from game.table.geometry import Point
from game.table.hexes import HexBoard, Stagger
from game.table.terrain import Battlefield, Kind, Terrain
from game.table.tiled import Feature, TableMap
from game.table.tiled.hexagonal import with_walls
from game.table.tiled.outlines import thicken

BARRIER_WIDTH = 0.7  # inches

Extent = Annotated[int, Meta(ge=2, le=500)]


class Barrier(Written, frozen=True):
    """It runs through the centres of some hexes."""

    kind: Literal["wall", "hedge", "fence"]
    through: Annotated[tuple[Tile, ...], Meta(min_length=2, max_length=100)]


class Expected(Written, frozen=True, omit_defaults=True):
    """What must be true of one fighter or horse at the end. `facing` is in degrees."""

    standing: Standing | None = None
    at: Tile | None = None
    facing: int | None = None
    damage: int | None = None
    run: int | None = None
    mounted: bool | None = None
    down: bool | None = None
    bolting: bool | None = None


class Ending(Written, frozen=True):
    winner: Side | None = None
    unfinished: bool = False


class HexLesson(Script, frozen=True, kw_only=True):
    """On a `map`, or a bare board of some `size` in columns and rows. It starts at a `stage` of phase 1."""

    fighters: Annotated[tuple[Fighter, ...], Meta(min_length=1, max_length=MOST_PIECES)]
    horses: Annotated[tuple[LooseHorse, ...], Meta(max_length=MOST_PIECES)] = ()
    map: str = ""
    size: tuple[Extent, Extent] = (22, 13)
    stagger: Stagger = Stagger.ODD_ROWS
    barriers: tuple[Barrier, ...] = ()
    stage: Literal["control", "movement", "declaring"] = "movement"
    phases: Annotated[int, Meta(ge=1)] = PHASE_LIMIT
    expect: dict[str, Expected] = {}  # noqa: RUF012 (msgspec copies it)
    ending: Ending | None = None
    sides: tuple[str, str] = SIDE_NAMES
    resume: Resumption | None = None

    def __post_init__(self) -> None:
        if self.map and self.barriers:
            raise ValueError("a lesson has a map or barriers of its own, not both")


def staged(lesson: HexLesson, beside: Path) -> State:
    """It uses the shipped House tables, for which its dice were chosen."""
    board, tables = map_of(lesson, beside).board, house_tables()
    assert board is not None
    setting = Setting(board, tables, lesson.sides, lesson.phases, practice=lesson.ending is None)
    start = opening(setting, mustered(tables, board, lesson.fighters, lesson.horses), Stage(lesson.stage))
    return resumed(start, lesson.resume)


def map_of(lesson: HexLesson, beside: Path) -> TableMap:
    if lesson.map:
        return load_hex_map(lesson.map, beside)[0]
    board = HexBoard(*lesson.size, lesson.stagger)
    with within("barriers"):
        lines = [line for barrier in lesson.barriers for line in _lines(board, barrier)]
    table_map = dressed(Battlefield(board.size, tuple(terrain for terrain, _ in lines)))
    features: list[Feature] = [
        replace(feature, line=line, width=BARRIER_WIDTH)
        for feature, (_, line) in zip(table_map.features, lines, strict=True)
    ]
    return replace(table_map, features=tuple(features), board=with_walls(board, features))


def _lines(board: HexBoard, barrier: Barrier) -> Iterator[tuple[Terrain, tuple[Point, ...]]]:
    for tile in barrier.through:
        if not board.holds(board.hex_of(*tile)):
            raise BadInput(f"the hex {list(tile)} is off the map")
    kind, centres = Kind(barrier.kind), [board.centre(board.hex_of(*tile)) for tile in barrier.through]
    for line, outline in thicken(centres, BARRIER_WIDTH):
        yield Terrain(kind, outline, USUAL[kind].height), line


def check_expectations(lesson: HexLesson, state: State) -> None:
    check_each(lesson.expect, lambda name, expected: _check_piece(state, named(state.pieces, name), expected))
    if lesson.ending:
        with within("ending"):
            outcome = check_winner(lesson.ending.winner, state.outcome)
            compare("unfinished", lesson.ending.unfinished, outcome.unfinished)


def _check_piece(state: State, piece: Piece, expected: Expected) -> None:
    carrier = state.carrier(piece)
    compare("standing", expected.standing, piece.standing)
    compare("at", expected.at, carrier.pose and state.board.tile_of(carrier.pose.at))
    compare("facing", expected.facing, carrier.pose and state.board.heading(carrier.pose.facing))
    compare("damage", expected.damage, piece.damage)
    compare("run", expected.run, carrier.run)
    compare("mounted", expected.mounted, carrier is not piece)
    compare("down", expected.down, isinstance(piece, Man) and piece.is_down)
    compare("bolting", expected.bolting, isinstance(piece, Horse) and piece.is_bolting)
