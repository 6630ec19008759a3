"""Placing a warband automatically."""

import math
from functools import lru_cache

from msgspec.structs import replace

from game.rules.skirmish import hitching
from game.rules.skirmish.areas import Area
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import surface
from game.rules.skirmish.kit import Role
from game.rules.skirmish.leading import can_lead
from game.rules.skirmish.model import ON_FOOT, Model
from game.rules.skirmish.state import State
from game.table.geometry import Point, bounds

ELBOW_ROOM = (0.6, 0.15, 0.0)  # between bases, as long as the area allows
GRID = 0.5
HANDY_STRING = 3  # a handler takes no more while others have a hand free


def line_up(state: State, area: Area, models: list[Model]) -> State | None:
    """Riders in front, then those on foot, the shooters, and last the drovers with their animals behind.

    None if they cannot all find room.
    """
    animals = [model for model in models if model.is_mount]
    warriors = [model for model in models if not model.is_mount]
    state = _man_loose_animals(state, area, warriors)
    warriors = [model for model in warriors if not state.models[model.id].base]
    drovers = _drovers_for(warriors, animals)
    warriors.sort(key=lambda m: (m in drovers, m.mount is None, bool(m.kit.carried(Slot.MISSILE))))
    for room in ELBOW_ROOM:
        manned = _fill(state, area, warriors, room)
        if manned and (whole := _hitch(manned, area, animals)):
            return whole
    return None


def _unfitness(warrior: Model, animal: Model) -> tuple[bool, ...]:
    """Handlers make the best drovers, and then those whom the fighting will miss least."""
    return (
        animal.kit.species not in warrior.kit.handles,
        warrior.kit.has(On.STUPIDITY),
        warrior.mount is not None,
        warrior.warrior.role is Role.LEADER,
        warrior.warrior.is_hero,
        bool(warrior.kit.carried(Slot.MISSILE)),
    )


def _drovers_for(warriors: list[Model], animals: list[Model]) -> list[Model]:
    able = [warrior for warrior in warriors if not warrior.kit.species]
    drovers: list[Model] = []
    while animals and able:
        drovers.append(best := min(able, key=lambda warrior: _unfitness(warrior, animals[0])))
        able.remove(best)
        animals = animals[HANDY_STRING if animals[0].kit.species in best.kit.handles else 1 :]
    return drovers


def _man_loose_animals(state: State, area: Area, warriors: list[Model]) -> State:
    """A drover for each animal that was placed by hand without one."""
    for animal in [each for each in state.on_table(state.active) if each.is_mount and each.drover is None]:
        waiting = [warrior for warrior in warriors if not state.models[warrior.id].base]
        for drover in _drovers_for(waiting, [animal]):
            if place := next(hitching.places_by(state, area, drover, animal, area.muster), None):
                state = state.put(drover.standing_on(place), hitching.tied(animal, animal.placed, drover))
    return state


def _hitch(state: State, area: Area, animals: list[Model]) -> State | None:
    """An animal that nobody can take stands loose."""
    for animal in animals:
        ties = (hitching.tied_behind(state, area, animal, drover) for drover in _takers(state, animal))
        led = next(filter(None, ties), None)
        if (placed := state.put(led) if led else _fill(state, area, [animal], room=0.0)) is None:
            return None
        state = placed
    return state


def _takers(state: State, animal: Model) -> list[Model]:
    return sorted(
        (warrior for warrior in state.warriors(animal.side) if can_lead(state, warrior, animal)),
        key=lambda warrior: (len(state.led_by(warrior)) >= HANDY_STRING, _unfitness(warrior, animal)),
    )


def _fill(state: State, area: Area, models: list[Model], room: float) -> State | None:
    spots = _spots(area)
    for model in models:
        ground, clearance = surface(state, model), model.shape.radius + room
        bases = (ground.posed(spot, area.facing) for spot in spots)
        roomy = (base for base in bases if not ground.in_the_way(replace(base, radius=clearance)))
        base = next((base for base in roomy if ground.fits(base) and area.admits(state, model, base)), None)
        if base is None:
            return None
        state = state.put(model.standing_on(base))
        far = base.extent + clearance + GRID  # as most spots are, which is quicker to show
        spots = [
            spot for spot in spots if math.dist(spot, base.at) > far or base.distance_to(spot) >= clearance
        ]
    return state


@lru_cache(maxsize=16)
def _spots(area: Area) -> list[Point]:
    """Points of a grid with room for a base inside the area, the nearest to its muster first."""
    left, top, right, bottom = bounds(area.outline)
    columns, rows = range(int((right - left) / GRID) + 1), range(int((bottom - top) / GRID) + 1)
    grid = (replace(ON_FOOT, at=(left + x * GRID, top + y * GRID)) for x in columns for y in rows)
    inside = (base.at for base in grid if area.is_far_enough(base) and area.encloses(base))
    return sorted(inside, key=lambda spot: math.dist(spot, area.muster))
