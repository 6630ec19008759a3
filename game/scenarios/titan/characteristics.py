"""A datasheet's characteristics one by one, so that any of them can be changed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.files.errors import BadInput
from game.files.names import look_up
from game.rules.titan import catalogue
from game.rules.titan.catalogue import Datasheet

ARMOUR = ("front", "side", "rear")


class Characteristic(NamedTuple):
    """A skill or a save is the roll that it needs, and 0 for none."""

    heading: str
    least: int
    most: int


OF_ALL = {
    "movement": Characteristic("M", 0, 36),
    "weapon-skill": Characteristic("WS", 0, 6),
    "ballistic-skill": Characteristic("BS", 1, 6),
    "strength": Characteristic("S", 1, 20),
    "initiative": Characteristic("I", 1, 10),
    "attacks": Characteristic("A", 0, 20),
    "invulnerable": Characteristic("Inv", 0, 6),
}
OF_A_CREATURE = {
    "toughness": Characteristic("T", 1, 20),
    "wounds": Characteristic("W", 1, 20),
    "leadership": Characteristic("Ld", 2, 12),
    "save": Characteristic("Sv", 0, 6),
}
OF_A_VEHICLE = {
    **{face: Characteristic(face.capitalize(), 1, 20) for face in ARMOUR},
    "wounds": Characteristic("Hull", 1, 20),
}


def defences_of(sheet: Datasheet) -> dict[str, Characteristic]:
    return OF_A_VEHICLE if sheet.is_vehicle else OF_A_CREATURE


def value_of(sheet: Datasheet, key: str) -> int:
    if sheet.armour and key in ARMOUR:
        return sheet.armour[ARMOUR.index(key)]
    return int(getattr(sheet, key.replace("-", "_")))


def changes_to(sheet: Datasheet) -> dict[str, int]:
    """From the catalogue's."""
    usual, keys = catalogue.datasheets()[sheet.id], OF_ALL | defences_of(sheet)
    return {key: value_of(sheet, key) for key in keys if value_of(sheet, key) != value_of(usual, key)}


def changed(sheet: Datasheet, changes: Mapping[str, int]) -> Datasheet:
    known = {key: (key, each) for key, each in (OF_ALL | defences_of(sheet)).items()}
    for written, value in changes.items():
        key, (_, least, most) = look_up(written, known, "characteristic")
        if not least <= value <= most:
            raise BadInput(f"{key} goes from {least} to {most}")
        armour = tuple(
            value if face == key else was for face, was in zip(ARMOUR, sheet.armour or (), strict=False)
        )
        fields: dict[str, Any] = {"armour": armour} if key in ARMOUR else {key.replace("-", "_"): value}
        sheet = replace(sheet, **fields)
    return sheet
