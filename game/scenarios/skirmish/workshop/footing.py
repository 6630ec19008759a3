"""Where a model that is put down by hand comes to stand."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import mover
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import trait
from game.rules.skirmish.state import State
from game.scenarios.sandbox.fields import refusal
from game.table.bases import SNUG, Base, gap, nearest_cores
from game.table.contact import FARTHEST_SEARCH, RING, SEARCH_STEP
from game.table.geometry import Point, heading, offset
from game.table.surfaces import Ground, Tops

SNAP = 0.15  # inches: a base that is put down this near to another is meant to touch it


def put_down(state: State, model: Model, at: Point, facing: float, may_climb: bool = True) -> Model:
    """There, in contact with any base that it all but touches, or else in the nearest free place."""
    ground, tops = _surfaces(state, model)
    at = state.table.clamped(at, model.shape.radius)
    surface = tops if may_climb and _may_perch(model) and tops.top_at(at) else ground
    wanted = surface.posed(at, facing)
    bases = (surface.posed(spot, facing) for spot in (*_contacts(state, surface, wanted), at))
    return model.standing_on(next(filter(surface.fits, bases), None) or _nearest(ground, model, at, facing))


def refooted(state: State, model: Model, facing: float | None = None) -> Model:
    """On the base that it now needs, and as near as that fits to where it stood."""
    was = model.placed
    ground, tops = _surfaces(state, model)
    surface, facing = (
        tops if was.aloft and _may_perch(model) else ground,
        was.facing if facing is None else facing,
    )
    if surface.fits(base := surface.posed(was.at, facing)):
        return model.standing_on(base)
    return put_down(state, model, was.at, facing)


def _may_perch(model: Model) -> bool:
    return not (model.mount or model.is_mount) or bool(trait(model, On.WALL_WALK))


def _surfaces(state: State, model: Model) -> tuple[Ground, Tops]:
    free = replace(mover(state, model), base=model.shape, ignoring=(model.id,))
    return Ground(state.table, free), Tops(state.table, free)


def _contacts(state: State, surface: Ground, wanted: Base) -> Iterator[Point]:
    others = (other.placed for other in state.on_table() if other.id not in surface.mover.ignoring)
    near = [other for other in others if gap(wanted, other) < SNAP and other.aloft == wanted.aloft]
    for other in sorted(near, key=lambda other: gap(wanted, other)):
        yield offset(wanted.at, heading(*nearest_cores(other, wanted)), SNUG - gap(wanted, other))


def _nearest(ground: Ground, model: Model, at: Point, facing: float) -> Base:
    for step in range(round(FARTHEST_SEARCH / SEARCH_STEP)):
        for turn in RING:
            if ground.fits(base := ground.posed(offset(at, turn, step * SEARCH_STEP), facing)):
                return base
    raise refusal(f"There is no room there for {model.name}.")
