"""How models stand to the table and to each other: barriers, going, contact and sight."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.rules.common.ground import COSTS, WOOD_DEPTH
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.bases import CONTACT, Base, gap, within
from game.table.contact import in_contact
from game.table.sight import Sight, is_screened, look, scope_of_sight
from game.table.space import Layer, Table, table_of
from game.table.surfaces import Ground, Mover, surface_for
from game.table.terrain import Battlefield

LOW_BARRIER = 0.999  # move.terrain: barriers under 1" are free
LEAP = 2.0  # mount.leap


def mover(state: State, model: Model, *ignoring: Model) -> Mover:
    """A led animal is never in its drover's way, but he cannot leap what it cannot."""
    led = state.led_by(model)
    return Mover(
        model.base or model.shape,
        clears=LEAP if model.mount and not led else LOW_BARRIER,
        costs=COSTS,
        ignoring=(model.id, *[other.id for other in (*led, *ignoring)]),
        indoors=model.mount is None or state.options.ride_indoors,
    )


def surface(state: State, model: Model, *ignoring: Model) -> Ground:
    return surface_for(state.table, mover(state, model, *ignoring))


def is_indoors(state: State, base: Base) -> bool:
    return bool(state.table.under(base, Layer.INDOORS))


def touching(state: State, model: Model, base: Base | None = None) -> list[Model]:
    """The models in contact with one, where it stands or with its base put elsewhere."""
    table, base = state.table, base or model.placed
    return _in_contact(table, base, [state.models[id] for id in table.neighbours(model.id, base)])


def opponents(state: State, model: Model, base: Base | None = None) -> list[Model]:
    """The enemies that it touches. An unridden mount neither is nor has one."""
    table, base, models = state.table, base or model.placed, state.models
    found = []
    for id in () if model.is_mount else table.neighbours(model.id, base):
        other = models[id]
        is_enemy = other.side != model.side and not other.is_mount
        if is_enemy and in_contact(table, base, other.placed, LOW_BARRIER):
            found.append(other)
    return found


def animals_touching(state: State, model: Model) -> list[Model]:
    table, base, models = state.table, model.placed, state.models
    return _in_contact(
        table, base, [models[id] for id in table.neighbours(model.id, base) if models[id].is_mount]
    )


def standing_opponents(state: State, model: Model) -> list[Model]:
    found = opponents(state, model)
    return found and [other for other in found if other.is_standing]


def is_engaged(state: State, model: Model) -> bool:
    return bool(opponents(state, model))


def those_within(model: Model, distance: float, others: Iterable[Model]) -> list[Model]:
    base = model.placed
    at, farthest = base.at, distance + base.extent + CONTACT
    return [
        other
        for other in others
        if math.dist(at, (there := other.placed).at) <= farthest + there.radius + there.spine  # most are not
        and within(base, there, distance)
        and other.id != model.id
    ]


def nearest_first(model: Model, others: Iterable[Model]) -> list[Model]:
    return sorted(others, key=lambda other: gap(model.placed, other.placed))


def sight(state: State, viewer: Model, target: Model) -> Sight:
    """Either model may be given a base that it does not yet stand on, to ask what it would see."""
    table, eye, aim, both = state.table, viewer.placed, target.placed, (viewer.id, target.id)
    return table.recall(
        (both, eye, aim), scope_of_sight(eye, aim), lambda: look(table, eye, aim, both, WOOD_DEPTH)
    )


@lru_cache(maxsize=4096)
def has_terrain_cover(battlefield: Battlefield, viewer: Base, target: Base) -> bool:
    """Cover that owes nothing to other models, so that it holds until one of the two moves."""
    return is_screened(table_of(battlefield), viewer, target, WOOD_DEPTH)


def _in_contact(table: Table, base: Base, near: list[Model]) -> list[Model]:
    return [other for other in near if in_contact(table, base, other.placed, LOW_BARRIER)]
