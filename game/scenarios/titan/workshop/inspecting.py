"""The fields of a unit."""

import math
from collections.abc import Iterator, Mapping

from game.rules.titan.state import Phase, State
from game.rules.titan.units import SIXTHS, Unit
from game.scenarios.sandbox.fields import Choice, Field, Number, Numbers, Section, Text, Toggle
from game.scenarios.sandbox.profiles import STAT
from game.scenarios.sandbox.sides import side_choice
from game.scenarios.titan.characteristics import OF_ALL, Characteristic, defences_of, value_of
from game.scenarios.titan.roster import LARGEST_SQUAD

WEAPON = "weapon-"  # and its place among the datasheet's arms
LOST = "lost"
USUAL_PENALTIES = 2
LONGEST_MOVE = 48


def fields_of(state: State, unit: Unit) -> list[Section]:
    sheet = unit.sheet
    sections = [
        Section("", [Text("name", "Name", unit.name), side_choice(state.setting.armies, "Side", unit.side)]),
        Section("Squad", list(_squad(unit)) if sheet.is_infantry else []),
        Section("Condition", list(_condition(unit))),
        Section("Weapons", [_weapon(unit, at) for at in range(len(sheet.arms)) if sheet.is_vehicle]),
        Section("This round", list(_deeds(state, unit))),
        Section("Profile", [_profile(unit, OF_ALL), _profile(unit, defences_of(sheet))]),
    ]
    return [section for section in sections if section.rows]


def worst_hurt(unit: Unit) -> int:
    """The wounds that one of its models has lost."""
    return unit.sheet.wounds - min(unit.models[place].wounds for place in unit.bases)


def _squad(unit: Unit) -> Iterator[Field]:
    fallen = len(unit.models) - unit.count
    yield Number("count", "Models", unit.count, 1, LARGEST_SQUAD - fallen)
    yield Number("fallen", "Already fallen", fallen, 0, LARGEST_SQUAD - unit.count)
    if unit.sheet.one_in_ten:
        gunners = sum(unit.models[place].is_gunner for place in unit.bases)
        yield Number("gunners", f"With a {unit.sheet.arms[-1].name.lower()}", gunners, 0, unit.count)


def _condition(unit: Unit) -> Iterator[Field]:
    sheet = unit.sheet
    if sheet.wounds > 1:
        label = (
            "Hull points left" if sheet.is_vehicle else "Wounds left" + " to one of them" * (unit.count > 1)
        )
        yield Number("wounds", label, sheet.wounds - worst_hurt(unit), 1, sheet.wounds)
    if sheet.is_vehicle:
        slowed = sum(shock.sixths for shock in unit.shocks)
        yield Number("lamed", "Sixths of M lost for good", unit.lamed, 0, SIXTHS)
        yield Number("slowed", "Sixths of M lost for now", min(slowed, SIXTHS), 0, SIXTHS)
    yield Toggle("slain", unit.downfall.capitalize(), False)


def _weapon(unit: Unit, weapon: int) -> Choice:
    penalty = unit.penalty(weapon)
    penalties = {str(each): f"−{each}" for each in range(1, max(USUAL_PENALTIES, penalty + 1) + 1)}
    now = LOST if weapon in unit.lost_weapons else str(penalty)
    return Choice(
        f"{WEAPON}{weapon}", unit.sheet.arms[weapon].name, now, {"0": "Sound", **penalties, LOST: "Lost"}
    )


def _deeds(state: State, unit: Unit) -> Iterator[Field]:
    if state.phase is Phase.ACTIVATIONS:
        yield Toggle("acted", "Has acted", unit.has_acted)
        inches = math.floor(state.activation(unit).inches)
        yield Number("inches", "Inches just moved", inches, 0, LONGEST_MOVE)


def _profile(unit: Unit, characteristics: Mapping[str, Characteristic]) -> Numbers:
    return Numbers(
        tuple(
            Number(STAT + key, heading, value_of(unit.sheet, key), least, most)
            for key, (heading, least, most) in characteristics.items()
        )
    )
