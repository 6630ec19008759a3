"""What can be added: a unit of each profile, those of the shipped armies, and any that has been lost."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.battle import catalogue
from game.rules.battle.catalogue import Breed, Role, Size
from game.rules.battle.pieces import Piece, Where
from game.rules.battle.state import State
from game.scenarios.battle.armies import shipped_armies
from game.scenarios.battle.roster import CREW_MODEL, OFF_THE_TABLE, PEOPLES, Entry
from game.scenarios.battle.workshop.muster import appended, counting, recruited
from game.scenarios.sandbox.editing import RETURNING
from game.scenarios.sandbox.workshop import Stock

ABSENCES = {Where.SLAIN: "Slain", Where.GONE: "Left the field"}
GROUPS = {
    Role.TROOPS: "Regiments",
    Role.CHARACTER: "Characters",
    Role.MOUNT: "Monsters",
    Role.CREATURE: "Monsters",
    Role.CHARIOT: "Machines",
    Role.MACHINE: "Machines",
}
USUAL_COUNTS = {Size.SMALL: 20, Size.MEDIUM: 5, Size.LARGE: 3}


class Kind(NamedTuple):
    tile: Stock
    entry: Entry


def stock_for(state: State) -> list[Stock]:
    returning = (
        Stock(f"{RETURNING}{piece.id}", piece.name, "Off the table", ABSENCES[piece.where])
        for piece in counting(state)
        if not piece.is_in_play and _restored(state, piece)
    )
    return [*(kind.tile for kind in _kinds().values()), *returning]


def from_stock(state: State, key: str, side: int) -> tuple[State, Piece]:
    """With the unit yet to be put down. Returns its lead."""
    if key.startswith(RETURNING):
        pieces = _restored(state, state.pieces[int(key.removeprefix(RETURNING))])
        return state.put(*pieces), pieces[0]
    army_list = state.setting.lists[side]
    people = army_list.people if army_list else PEOPLES[side]
    return appended(state, recruited(_kinds()[key].entry, side, people))


def sample(state: State, key: str, side: int) -> State:
    empty = State(state.setting, ())
    if key.startswith(RETURNING):
        return appended(empty, _restored(state, state.pieces[int(key.removeprefix(RETURNING))]))[0]
    return from_stock(empty, key, side)[0]


def _restored(state: State, piece: Piece) -> list[Piece]:
    """Whole and fresh. A war machine needs a crew that was lost too, and a crew cannot come back alone."""

    def whole(each: Piece) -> Piece:
        fresh = replace(each.rested(), marks=frozenset(), reaction=None, silent=0, slain_by=None, post=None)
        return replace(fresh, where=Where.TABLE, count=each.mustered, hurt=0)

    lead = replace(whole(piece), stance=OFF_THE_TABLE)
    if piece.role is not Role.MACHINE:
        return [] if piece.kit.breed.id == CREW_MODEL else [lead]
    lost = (each for each in state.pieces if each.side == piece.side and not each.is_in_play)
    crews = [each for each in lost if each.kit.breed.id == CREW_MODEL]
    own = min(crews, key=lambda crew: abs(crew.id - piece.id - 1), default=None)
    return [lead, replace(whole(own), mount=piece.id)] if own else []


@cache
def _kinds() -> dict[str, Kind]:
    return {kind.tile.key: kind for kind in (*_of_each_profile(), *_of_the_armies())}


def _of_each_profile() -> Iterator[Kind]:
    breeds = [each for each in catalogue.breeds().values() if not each.is_steed and each.id != CREW_MODEL]
    for breed in sorted(breeds, key=lambda each: list(GROUPS).index(each.role)):
        entry = Entry(model=breed.id, count=_usual_count(breed))
        pieces = recruited(entry, 0, PEOPLES[0])
        is_man_sized = breed.role is Role.CREATURE and Size.of(breed.base) is Size.SMALL
        group = GROUPS[Role.CHARACTER if is_man_sized else breed.role]
        note = f"{entry.count} for " * (entry.count > 1) + f"{sum(each.points for each in pieces)} pts"
        yield Kind(Stock(breed.id, pieces[0].name, group, note), entry)


def _of_the_armies() -> Iterator[Kind]:
    for name, army in shipped_armies().items():
        for number, entry in enumerate(army.file.units):
            breed = catalogue.breeds()[entry.model]
            entry = replace(entry, joins="", people=entry.people or breed.people or army.army_list.people)
            label = entry.name or (breed.many if entry.count > 1 else breed.name)
            yield Kind(Stock(f"{name}/{number}", label, "From the armies", army.name), entry)


def _usual_count(breed: Breed) -> int:
    base = catalogue.breeds()[breed.steed or breed.id].base
    return USUAL_COUNTS[Size.of(base)] if breed.role is Role.TROOPS else 1
