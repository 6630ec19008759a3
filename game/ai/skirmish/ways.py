"""How far it is, by the atlas, for a model to get somewhere."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.atlas import MARGIN, Atlas, Flags, Floats, atlas_for
from game.ai.skirmish.memory import Memory
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import mover
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import moves_at_speed, speed, trait
from game.rules.skirmish.state import State
from game.table.geometry import Point

Goal = tuple[Point, ...]  # any one of these points will do

WALKING_PENALTY = 2.0  # to a rider, an inch on foot is as bad as this many in the saddle
ROUGHLY = 4  # inches to which a far goal that moves is rounded, so that its field is met again


class Gait(NamedTuple):
    """How a model gets about. `pace` is the inches that he covers in a turn with nobody near."""

    atlas: Atlas
    walking: Atlas  # out of the saddle
    pace: int


class Way(NamedTuple):
    """Inches to go from every cell. A rider who cannot ride all the way is led to where he should get off."""

    field: Floats
    gets_off: bool


_gaits: Memory[Gait] = Memory(256)


def gait_of(state: State, model: Model) -> Gait:
    led = [animal.warrior for animal in state.led_by(model)]
    key = state.setting, model.warrior, model.mount and model.mount.warrior, model.enchantments, *led
    return _gaits.recall(key, lambda: _gait(state, model))


def atlas_of(state: State, model: Model) -> Atlas:
    return gait_of(state, model).atlas


def pace(state: State, model: Model) -> int:
    return gait_of(state, model).pace


def on_foot(model: Model) -> Model:
    return model if model.mount is None else Model.of(model.warrior, model.id, model.side)


def field_to(state: State, model: Model, goal: Goal) -> Floats:
    return _way(gait_of(state, model), goal).field


def can_ride_to(state: State, rider: Model, goal: Goal) -> bool:
    return not _way(gait_of(state, rider), goal).gets_off


def inches_to(state: State, model: Model, goal: Goal, start: Point | None = None) -> float:
    gait = gait_of(state, model)
    return gait.atlas.read(_way(gait, goal).field, start or model.at)


def turns_to(state: State, model: Model, goal: Goal, start: Point | None = None) -> float:
    """At his best pace, with one more for a rider who must get off."""
    return _turns(gait_of(state, model), goal, start or model.at)


def roughly(state: State, model: Model, point: Point) -> Point:
    """A point near this one that will do as well from where the model stands."""
    atlas, _, stride = gait_of(state, model)
    if math.dist(model.at, point) < stride + ROUGHLY:
        return point
    x, y = (mid + round((at - mid) / ROUGHLY) * ROUGHLY for at, mid in zip(point, atlas.middle, strict=True))
    return (x, y) if atlas.has_room_at((x, y)) else point


@lru_cache(maxsize=16)
def next_stretch(gait: Gait, goal: Goal, start: Point) -> Flags:
    """The cells that the next move toward a goal is likely to pass over."""
    to_go = _way(gait, goal).field
    ahead, costs = gait.atlas.around(gait.atlas.cells(start), gait.pace)
    stretch = np.zeros(len(to_go), bool)
    stretch[ahead[costs + to_go[ahead] <= gait.atlas.read(to_go, start) + MARGIN]] = True
    return stretch


def _gait(state: State, model: Model) -> Gait:
    own, walking = (atlas_for(state.setting.battlefield, mover(state, m)) for m in (model, on_foot(model)))
    moves = 1 if trait(model, On.CANNOT_RUN) else moves_at_speed(state, model)
    return Gait(own, walking, max(1, speed(state, model) * moves))


@lru_cache(maxsize=1024)
def _turns(gait: Gait, goal: Goal, start: Point) -> float:
    field, gets_off = _way(gait, goal)
    return gait.atlas.read(field, start) / gait.pace + gets_off


@lru_cache(maxsize=256)
def _way(gait: Gait, goal: Goal) -> Way:
    atlas, walking, _ = gait
    cells = _cells(walking, goal)
    if any(atlas.has_room[cell] or not walking.has_room[cell] for cell in cells):
        return Way(atlas.field(_cells(atlas, goal)), gets_off=False)
    return Way(_ride_then_walk(atlas, walking, cells), gets_off=True)


def _cells(atlas: Atlas, goal: Goal) -> tuple[int, ...]:
    return tuple(cell for point in goal for cell in atlas.cells(point))


@lru_cache(maxsize=256)
def _ride_then_walk(riding: Atlas, walking: Atlas, goals: tuple[int, ...]) -> Floats:
    costs = walking.field(goals) * WALKING_PENALTY
    costs[~riding.has_room] = math.inf
    return riding.spread(costs)
