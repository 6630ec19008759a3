"""How models stand to the table and to each other: barriers, going, contact and sight."""

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.bases import Base, gap, within
from game.table.contact import touched_by
from game.table.sight import Sight, is_screened, look
from game.table.space import Layer, table_of
from game.table.surfaces import Ground, Mover, surface_for
from game.table.terrain import Battlefield, Going

LOW_BARRIER = 0.999  # move.terrain: barriers under 1" are free
LEAP = 2.0  # mount.leap
COSTS = {Going.DIFFICULT: 2.0, Going.VERY_DIFFICULT: 4.0}  # move.terrain
WOOD_DEPTH = 2.0  # shoot.sight


def mover(state: State, model: Model, *ignoring: Model) -> Mover:
    """A led animal is never in its drover's way, but he cannot leap what it cannot."""
    led = state.led_by(model)
    return Mover(
        model.base or model.shape,
        clears=LEAP if model.mount and not led else LOW_BARRIER,
        costs=COSTS,
        ignoring=tuple(other.id for other in (model, *led, *ignoring)),
        indoors=model.mount is None or state.options.ride_indoors,
    )


def surface(state: State, model: Model, *ignoring: Model) -> Ground:
    return surface_for(state.table, mover(state, model, *ignoring))


def is_indoors(state: State, base: Base) -> bool:
    return bool(state.table.under(base, Layer.INDOORS))


def touching(state: State, model: Model, base: Base | None = None) -> list[Model]:
    """The models in contact with one, where it stands or with its base put elsewhere."""
    pieces = touched_by(state.table, base or model.placed, LOW_BARRIER)
    return [state.models[piece] for piece in pieces if piece != model.id]


def opponents(state: State, model: Model, base: Base | None = None) -> list[Model]:
    """The enemies that it touches. An unridden mount neither is nor has one."""
    if model.is_mount:
        return []
    return [
        other for other in touching(state, model, base) if other.side != model.side and not other.is_mount
    ]


def standing_opponents(state: State, model: Model) -> list[Model]:
    return [other for other in opponents(state, model) if other.is_standing]


def is_engaged(state: State, model: Model) -> bool:
    return bool(opponents(state, model))


def those_within(model: Model, distance: float, others: Iterable[Model]) -> list[Model]:
    return [
        other for other in others if other.id != model.id and within(model.placed, other.placed, distance)
    ]


def nearest_first(model: Model, others: Iterable[Model]) -> list[Model]:
    return sorted(others, key=lambda other: gap(model.placed, other.placed))


def sight(state: State, viewer: Model, target: Model) -> Sight:
    """Either model may be given a base that it does not yet stand on, to ask what it would see."""
    table = state.table
    key = viewer.id, viewer.base, target.id, target.base
    if (seen := table.memo.get(key)) is None:
        seen = table.memo[key] = look(table, viewer.placed, target.placed, (viewer.id, target.id), WOOD_DEPTH)
    return cast(Sight, seen)


@lru_cache(maxsize=4096)
def has_terrain_cover(battlefield: Battlefield, viewer: Base, target: Base) -> bool:
    """Cover that owes nothing to other models, so that it holds until one of the two moves."""
    return is_screened(table_of(battlefield), viewer, target, WOOD_DEPTH)
