"""Putting units on the table, moving them about, and taking them off."""

from msgspec.structs import replace

from game.rules.titan.ground import BERTH
from game.rules.titan.missions import course_of
from game.rules.titan.state import State
from game.rules.titan.units import Unit, apart
from game.scenarios.sandbox.editing import RETURNING
from game.scenarios.sandbox.workshop import Edit, Handle
from game.scenarios.titan.roster import OFF_THE_TABLE
from game.scenarios.titan.workshop import objectives
from game.scenarios.titan.workshop.footing import SNAP, put_down, set_apart, stood
from game.scenarios.titan.workshop.muster import appended, struck_off
from game.scenarios.titan.workshop.stock import OBJECTIVE, from_stock
from game.table.geometry import Point, offset


def add(state: State, key: str, side: int, at: Point) -> Edit:
    if key == OBJECTIVE.key:
        return objectives.add(state, at)
    unit = from_stock(state, key, side, at, course_of(state, side))
    if not key.startswith(RETURNING):
        state, unit = appended(state, unit)
    return _told(put_down(state, unit), unit, "put on the table")


def sample(state: State, key: str, side: int) -> State:
    unit = replace(from_stock(state, key, side, OFF_THE_TABLE, 0), id=0)
    return State(replace(state.setting, runner=None), (unit,))


def copy(state: State, unit: Unit) -> Edit:
    """To its right, with all its damage."""
    reach = unit.spread + unit.sheet.radius
    beside = offset(unit.centre, unit.base.facing + 90, 2 * reach + BERTH)
    lasting = tuple(replace(shock, fading=False) for shock in unit.shocks)
    state, twin = appended(state, replace(_shifted(unit, beside), shocks=lasting))
    return _told(set_apart(state, twin), twin, "put on the table")


def move(state: State, unit: Unit, to: Point) -> Edit:
    return _told(put_down(state, _shifted(unit, to)), unit, "moved")


def turn(state: State, unit: Unit, facing: float) -> Edit:
    """Each model on the spot. It stays in melee with those that it is no farther from, or still by."""
    after = stood(state, unit.standing({at: replace(base, facing=facing) for at, base in unit.bases.items()}))
    turned = after.units[unit.id]
    parted = {foe.id for foe in state.opponents(unit) if apart(turned, foe) > apart(unit, foe) + SNAP}
    bonds = (bond for bond in after.bonds if not (unit.id in bond.pair and parted.intersection(bond.pair)))
    return _told(replace(after, bonds=tuple(bonds)), unit, "turned")


def remove(state: State, unit: Unit) -> Edit:
    return Edit(state.put(struck_off(unit)), f"{unit.name} {unit.agreed('[is|are]')} removed.")


def _shifted(unit: Unit, to: Point) -> Unit:
    dx, dy = to[0] - unit.centre[0], to[1] - unit.centre[1]
    bases = unit.bases.items()
    return unit.standing(
        {place: replace(base, at=(base.at[0] + dx, base.at[1] + dy)) for place, base in bases}
    )


def _told(state: State, unit: Unit, deed: str) -> Edit:
    melees = "".join(f", in melee with {foe.name}" for foe in state.opponents(unit))
    return Edit(state, f"{unit.name} {unit.agreed('[is|are]')} {deed}{melees}.", Handle(unit.id))
