"""How far it is, by the atlas, for a model to get somewhere."""

import math
from functools import lru_cache

from game.ai.atlas import Atlas, Floats, atlas_for
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import mover
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import moves_at_speed, speed, trait
from game.rules.skirmish.state import State
from game.table.geometry import Point

Goal = tuple[Point, ...]  # any one of these points will do

WALKING_PENALTY = 2.0  # to a rider, an inch on foot is as bad as this many in the saddle
ROUGHLY = 4  # inches to which a far goal that moves is rounded, so that its field is met again


def atlas_of(state: State, model: Model) -> Atlas:
    return atlas_for(state.setting.battlefield, mover(state, model))


def pace(state: State, model: Model) -> int:
    """The inches that he covers in a turn with nobody near."""
    plods = trait(model, On.CANNOT_RUN)
    return max(1, speed(state, model) * (1 if plods else moves_at_speed(state, model)))


def on_foot(model: Model) -> Model:
    return model if model.mount is None else Model.of(model.warrior, model.id, model.side)


def field_to(state: State, model: Model, goal: Goal) -> Floats:
    """Inches to go from every cell. A rider who cannot ride all the way is led to where he should get off."""
    atlas = atlas_of(state, model)
    if model.mount and not can_ride_to(state, model, goal):
        return _ride_then_walk(atlas, atlas_of(state, on_foot(model)), goal)
    return atlas.field(_cells(atlas, goal))


def can_ride_to(state: State, rider: Model, goal: Goal) -> bool:
    riding, walking = atlas_of(state, rider), atlas_of(state, on_foot(rider))
    return any(riding.has_room[cell] or not walking.has_room[cell] for cell in _cells(walking, goal))


def inches_to(state: State, model: Model, goal: Goal, start: Point | None = None) -> float:
    return float(field_to(state, model, goal)[atlas_of(state, model).cell(start or model.at)])


def turns_to(state: State, model: Model, goal: Goal, start: Point | None = None) -> float:
    """At his best pace, with one more for a rider who must get off."""
    getting_off = model.mount is not None and not can_ride_to(state, model, goal)
    return inches_to(state, model, goal, start) / pace(state, model) + getting_off


def roughly(state: State, model: Model, point: Point) -> Point:
    """A point near this one that will do as well from where the model stands."""
    if math.dist(model.at, point) < pace(state, model) + ROUGHLY:
        return point
    atlas = atlas_of(state, model)
    rounded = round(point[0] / ROUGHLY) * ROUGHLY, round(point[1] / ROUGHLY) * ROUGHLY
    return rounded if atlas.has_room[atlas.cell(rounded)] else point


@lru_cache(maxsize=1024)
def _cells(atlas: Atlas, goal: Goal) -> tuple[int, ...]:
    return tuple(map(atlas.cell, goal))


@lru_cache(maxsize=256)
def _ride_then_walk(riding: Atlas, walking: Atlas, goal: Goal) -> Floats:
    costs = walking.field(_cells(walking, goal)) * WALKING_PENALTY
    costs[~riding.has_room] = math.inf
    return riding.spread(costs)
