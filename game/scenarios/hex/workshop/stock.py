"""The men and horses that can be added."""

from collections.abc import Iterator
from functools import cache

from game.files.errors import within
from game.files.places import ASSETS
from game.files.reading import read_table
from game.files.typed import Written, convert
from game.rules.hex.pieces import Standing
from game.rules.hex.state import State
from game.rules.hex.tables import Armour
from game.scenarios.hex.roster import Fighter, Steed
from game.scenarios.sandbox.editing import RETURNING
from game.scenarios.sandbox.workshop import Stock

FILE = ASSETS / "hex" / "stock.toml"
ABSENCES = {Standing.OUT: "Knocked out", Standing.GONE: "Left the map"}


class StockFile(Written, frozen=True):
    men: dict[str, tuple[Fighter, ...]]
    horses: dict[str, tuple[Steed, ...]]


def stock_for(state: State) -> list[Stock]:
    returning = (
        Stock(f"{RETURNING}{piece.id}", piece.name, "Off the board", ABSENCES[piece.standing])
        for piece in state.pieces
        if piece.standing in ABSENCES and not state.carrier(piece).pose
    )
    return [*(Stock(kind.name, kind.name, group, _note(kind)) for group, kind in _kinds()), *returning]


def kind_called(key: str) -> Fighter | Steed:
    return next(kind for _, kind in _kinds() if kind.name == key)


def _kinds() -> Iterator[tuple[str, Fighter | Steed]]:
    for groups in (_file().men, _file().horses):
        yield from ((group.capitalize(), kind) for group in groups for kind in groups[group])


def _note(kind: Fighter | Steed) -> str:
    if isinstance(kind, Steed):
        return "Untrained" if not kind.trained else "Trained" if kind.barding is Armour.NO else "Barded"
    worn = "" if kind.armour is Armour.NO else f", {kind.armour.name}"
    return kind.weapons[0].replace("-", " ").capitalize() + worn


@cache
def _file() -> StockFile:
    table = read_table(FILE)
    with within(FILE):
        return convert(table, StockFile)
