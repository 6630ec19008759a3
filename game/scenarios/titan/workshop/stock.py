"""What can be added: every giant and lesser unit, an objective, and any unit that has been lost."""

from functools import cache

from msgspec.structs import replace

from game.rules.common.words import inches
from game.rules.titan import catalogue
from game.rules.titan.catalogue import Datasheet
from game.rules.titan.missions import HOLDS_WITHIN
from game.rules.titan.squads import bases_about
from game.rules.titan.state import State
from game.rules.titan.units import Unit, Where, mustered
from game.scenarios.sandbox.editing import RETURNING
from game.scenarios.sandbox.workshop import Stock
from game.scenarios.titan.workshop.muster import counting
from game.table.geometry import Point

OBJECTIVE = Stock("objective", "Objective", "Objectives", f"Held from {inches(HOLDS_WITHIN)}", "flag")
LESSER = "Lesser units"
USUAL_SQUAD = 10


def stock_for(state: State) -> list[Stock]:
    returning = (
        Stock(f"{RETURNING}{unit.id}", unit.name, "Off the table", _absence(unit))
        for unit in counting(state)
        if not unit.is_in_play
    )
    return [*_tiles(), OBJECTIVE, *returning]


def from_stock(state: State, key: str, side: int, at: Point, facing: float) -> Unit:
    """Whole and fresh. One that returns has its own id and side, and a new one is yet to be given an id."""
    if not key.startswith(RETURNING):
        sheet = catalogue.datasheets()[key]
        return mustered(0, side, _label(sheet), sheet, bases_about(sheet, _usual_count(sheet), at, facing))
    lost = state.units[int(key.removeprefix(RETURNING))]
    whole = mustered(
        lost.id, lost.side, lost.name, lost.sheet, bases_about(lost.sheet, len(lost.models), at, facing)
    )
    pairs = zip(whole.models, lost.models, strict=True)
    return replace(whole, models=tuple(replace(new, is_gunner=old.is_gunner) for new, old in pairs))


@cache
def _tiles() -> list[Stock]:
    """The giants by faction, and then the rest."""
    lesser = (sheet for sheet in catalogue.datasheets().values() if not sheet.is_giant)
    giants = (sheet for faction in catalogue.Faction for sheet in catalogue.giants(faction))
    return [_tile(sheet) for sheet in (*giants, *lesser)]


def _tile(sheet: Datasheet) -> Stock:
    count = _usual_count(sheet)
    group = sheet.faction.label if sheet.is_giant and sheet.faction else LESSER
    return Stock(
        sheet.id, _label(sheet), group, f"{count} for " * (count > 1) + f"{count * sheet.points} pts"
    )


def _label(sheet: Datasheet) -> str:
    return sheet.many if sheet.is_infantry else sheet.name


def _usual_count(sheet: Datasheet) -> int:
    return USUAL_SQUAD if sheet.is_infantry else 1


def _absence(unit: Unit) -> str:
    return unit.downfall.capitalize() if unit.where is Where.SLAIN else "Left the field"
