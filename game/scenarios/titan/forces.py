"""What one side brings: a force's file, and the same with other giants."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import within
from game.files.names import look_up, slug
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Title, Written
from game.rules.common.words import listed
from game.rules.titan import catalogue
from game.rules.titan.catalogue import Datasheet
from game.rules.titan.units import Unit
from game.scenarios.finding import find, shipped_in
from game.scenarios.titan.roster import MOST_MODELS, Entry, enlisted

FOLDER = ASSETS / "forces"
AND = "+"


class Detachment(Written, frozen=True, kw_only=True, omit_defaults=True):
    """Its units line up in the order given, from its left."""

    ruleset: Literal["titan"]
    name: Title
    summary: str = ""
    units: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=MOST_MODELS)]

    @property
    def giants(self) -> list[Datasheet]:
        return [entry.sheet for entry in self.units if entry.sheet.is_giant]

    @property
    def cost(self) -> int:
        return sum(entry.sheet.points * entry.count for entry in self.units)

    def mustered(self, side: int = 0, others: Sequence[Unit] = ()) -> tuple[Unit, ...]:
        """The others, and then its own units, off the table."""
        units = list(others)
        for number, entry in enumerate(self.units, 1):
            with within(f"units: {entry.name or f'entry {number}'}"):
                units.append(enlisted(units, entry, side))
        return tuple(units)

    def with_giants(self, giants: Sequence[Datasheet]) -> "Detachment":
        """In the places of its own, and named for their factions."""
        if list(giants) == self.giants:
            return self
        new = (Entry(model=sheet.id) for sheet in giants)
        kept = [next(new, None) if entry.sheet.is_giant else entry for entry in self.units]
        name = listed(list(dict.fromkeys(sheet.faction.label for sheet in giants if sheet.faction)))
        summary = f"Led by {listed([sheet.name for sheet in giants])}."
        return replace(self, name=name, summary=summary, units=(*filter(None, kept), *new))


def giants_named(name: str) -> list[Datasheet] | None:
    """From "stompa+gorkanaut", or one giant's name. None if it is rather a force's name or file."""
    known = {sheet.id: sheet for sheet in catalogue.giants()}
    if slug(name) not in known and (AND not in name or Path(name).suffix):
        return None
    return [look_up(each, known, "giant") for each in name.split(AND)]


def load_force(name: str, beside: Path = Path()) -> Detachment:
    """Shipped, the user's own, or any by its file."""
    force = read_toml(path := find(name, FOLDER, "force", beside), Detachment)
    with within(path):
        force.mustered()
    return force


@cache
def shipped_forces() -> dict[str, Detachment]:
    return {name: load_force(name) for name in shipped_in(FOLDER)}
