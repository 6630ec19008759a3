"""An army's file, checked against its list."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.files.errors import BadInput, within
from game.files.names import look_up
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Name, Title, Written
from game.rules.battle import catalogue
from game.rules.battle.catalogue import ArmyList, Role
from game.rules.battle.mustering import forbidden
from game.rules.battle.pieces import Office, Piece
from game.scenarios.battle.roster import MOST_MODELS, Entry, Roster
from game.scenarios.finding import find, shipped_in

FOLDER = ASSETS / "armies"


class ArmyFile(Written, frozen=True, kw_only=True, omit_defaults=True):
    """`points` is the most that it may cost. Its units line up in the order given, from its left."""

    name: Title
    summary: str = ""
    list: Name
    points: Annotated[int, Meta(ge=1)] | None = None
    units: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=MOST_MODELS)]


class Breach(Struct, frozen=True):
    rule: str
    text: str


class Army(Struct, frozen=True):
    file: ArmyFile
    army_list: ArmyList

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def summary(self) -> str:
        return self.file.summary

    @property
    def pieces(self) -> tuple[Piece, ...]:
        roster = Roster()
        self.enlist_in(roster, 0)
        return roster.mustered()

    @property
    def cost(self) -> int:
        return sum(piece.points for piece in self.pieces)

    def enlist_in(self, roster: Roster, side: int) -> None:
        for number, entry in enumerate(self.file.units, 1):
            with within(f"units: {entry.name or f'entry {number}'}"):
                roster.enlist(entry, side, self.army_list.people)

    def breaches(self) -> Iterator[Breach]:
        pieces, army_list = self.pieces, self.army_list
        for entry in self.file.units:
            for model in filter(None, (entry.model, entry.mount)):
                if model not in army_list.models:
                    yield Breach(
                        "battle.army", f"{army_list.name} have no {catalogue.breeds()[model].name.lower()}"
                    )
            if catalogue.breeds()[entry.model].role is Role.MOUNT:
                yield Breach("battle.army", f"the {entry.model} needs a rider: give it as a `mount`")
        for piece in (each for each in pieces if each.office is not Office.CHAMPION):
            for item, why in forbidden(army_list, piece):
                yield Breach(
                    "character.equipment", f"{piece.name} may not take the {item.name.lower()}: {why}"
                )
        offices = [piece.office for piece in pieces]
        if offices.count(Office.GENERAL) != 1:
            yield Breach("character.who", 'an army has exactly one character with office = "general"')
        if offices.count(Office.BATTLE_STANDARD) > 1:
            yield Breach("character.who", "an army has only one Battle Standard")
        if self.file.points and self.cost > self.file.points:
            yield Breach("battle.army", f"it costs {self.cost} points, and may have {self.file.points}")


def read_army(path: Path) -> Army:
    """It may still break its list."""
    file = read_toml(path, ArmyFile)
    with within(path):
        army = Army(file, look_up(file.list, catalogue.army_lists(), "list"))
        army.pieces  # noqa: B018 (mustering it finds the faults of its entries)
    return army


def load_army(name: str, beside: Path = Path()) -> Army:
    """A legal one: shipped, the user's own, or any by its file."""
    path = find(name, FOLDER, "army", beside)
    army = read_army(path)
    if breaches := list(army.breaches()):
        raise BadInput(f"{path}: {illegality(breaches)}")
    return army


def illegality(breaches: list[Breach]) -> str:
    return "not a legal army: " + "; ".join(f"{each.text} ({each.rule})" for each in breaches)


@cache
def shipped_armies() -> dict[str, Army]:
    return {name: load_army(name) for name in shipped_in(FOLDER)}
