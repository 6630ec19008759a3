"""Units as people write them."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from game.files.errors import BadInput
from game.files.names import called, look_up, numbered_if_taken, slug
from game.files.typed import Name, Written
from game.rules.titan import catalogue
from game.rules.titan.catalogue import Datasheet
from game.rules.titan.squads import bases_about
from game.rules.titan.units import Unit, mustered

LARGEST_SQUAD = 30
MOST_MODELS = 500
OFF_THE_TABLE = (-1000.0, -1000.0)


class Entry(Written, frozen=True, kw_only=True, omit_defaults=True):
    """One model, or a squad of `count` infantry."""

    model: Name
    name: str = ""
    count: Annotated[int, Meta(ge=1, le=LARGEST_SQUAD)] = 1

    @property
    def sheet(self) -> Datasheet:
        return look_up(self.model, catalogue.datasheets(), "model")


def enlisted(units: Sequence[Unit], entry: Entry, side: int) -> Unit:
    """The unit that comes after these. A name that is taken gets a number."""
    sheet = entry.sheet
    if entry.count > 1 and not sheet.is_infantry:
        raise BadInput(f"count: only infantry come in squads, and a {sheet.name} is not")
    if sum(len(unit.models) for unit in units) + entry.count > MOST_MODELS:
        raise BadInput(f"more than {MOST_MODELS} models")
    wanted = entry.name.strip() or (sheet.many if entry.count > 1 else sheet.name)
    name = numbered_if_taken(wanted, (unit.name for unit in units))
    return mustered(len(units), side, name, sheet, bases_about(sheet, entry.count, OFF_THE_TABLE, 0))


def named(units: Iterable[Unit], name: str) -> Unit:
    return called(name, units, "unit")


def weapon_named(unit: Unit, name: str) -> int:
    return look_up(name, {slug(each.name): at for at, each in enumerate(unit.sheet.arms)}, "weapon")
