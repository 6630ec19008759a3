"""Setting a warband up in its zone."""

import math
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Refusal, Step
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.ground import opponents, surface
from game.rules.skirmish.model import ON_FOOT, Model, Where
from game.rules.skirmish.orders import EndPhase, Order, Place, PlaceAll
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import Do, State, task
from game.table.bases import CONTACT, Base
from game.table.geometry import Point, Polygon, bounds, centroid, contains, distance_to_outline, heading

ELBOW_ROOM = (0.6, 0.15, 0.0)  # between bases that are placed automatically, as long as the zone allows
GRID = 0.5


class Placing(Struct, frozen=True):
    rule: str
    placed: tuple[Model, ...]
    finished: bool = False

    def carry_out(self, state: State) -> Step[State]:
        side = state.active
        if len(self.placed) == 1:
            state = yield from state.after(
                self.rule, self.placed[0].id, "{who} takes his place.", *self.placed
            )
        elif self.placed:
            state = yield from state.after(
                self.rule, None, f"{warband(state, side)} take their places.", *self.placed
            )
        return state if self.finished else state.next_up([task(Do.DEPLOY, side, self.rule)])


def deploy(state: State, side: int, rule: str) -> Step[State]:
    state = replace(state, active=side)
    plan: Placing = yield Choose(
        rule,
        side,
        f"Set up {warband(state, side)}.",
        EndPhase(),
        vet=lambda order: _vet(state, rule, order),
        shape=Order,
    )
    return (yield from plan.carry_out(state))


def has_room(state: State, side: int, zone: str) -> bool:
    """Whether a side that is still waiting could be set up in a zone."""
    try:
        _place_the_rest(replace(state, active=side, homes=(zone, zone)), rule="")
    except Refusal:
        return False
    return True


def waiting(state: State, side: int) -> list[Model]:
    return [model for model in state.models if model.side == side and model.where is Where.WAITING]


def home(state: State, side: int) -> Polygon:
    return state.setting.battlefield.zone(state.homes[side]).outline


def _vet(state: State, rule: str, order: Order) -> Placing:
    if isinstance(order, EndPhase | PlaceAll):
        return Placing(rule, _place_the_rest(state, rule), finished=isinstance(order, EndPhase))
    if not isinstance(order, Place):
        raise Refusal(rule, "The battle has not begun.")
    own = [*waiting(state, state.active), *state.on_table(state.active)]
    if (model := next((model for model in own if model.id == order.model), None)) is None:
        raise Refusal(rule, "That is not one of the models to set up.")
    facing = _forward(state) if order.facing is None else order.facing
    bases = list(surface(state, model).stands(order.at, facing))
    if not contains(home(state, model.side), order.at) or (
        bases and not any(_in_zone(state, base) for base in bases)
    ):
        raise Refusal(rule, "{who} must set up wholly inside his warband's zone.", model.id)
    for base in bases:
        if _is_allowed(state, model, base):
            return Placing(rule, (model.standing_on(base),))
    raise Refusal(rule, "There is no room there for {who}.", model.id)


def _in_zone(state: State, base: Base) -> bool:
    zone = home(state, state.active)
    return all(
        contains(zone, end) and distance_to_outline(end, zone) >= base.radius - CONTACT for end in base.ends
    )


def _middle(state: State) -> Point:
    width, depth = state.setting.battlefield.size
    return width / 2, depth / 2


def _forward(state: State) -> float:
    return heading(centroid(home(state, state.active)), _middle(state))


def _place_the_rest(state: State, rule: str) -> tuple[Model, ...]:
    """Riders in front, then those on foot, with the shooters last."""
    models = sorted(
        waiting(state, state.active), key=lambda m: (m.mount is None, bool(m.kit.carried(Slot.MISSILE)))
    )
    if not models:
        return ()
    spots = _spots(home(state, state.active), _middle(state))
    for room in ELBOW_ROOM:
        if placed := _fill(state, models, spots, room):
            return placed
    raise Refusal(rule, f"The zone has no room for all of {warband(state, state.active)}.")


def _fill(state: State, models: list[Model], spots: list[Point], room: float) -> tuple[Model, ...]:
    facing, placed = _forward(state), []
    for model in models:
        ground, clearance = surface(state, model), model.shape.radius + room
        bases = (ground.posed(spot, facing) for spot in spots)
        roomy = (base for base in bases if not ground.in_the_way(replace(base, radius=clearance)))
        base = next((base for base in roomy if ground.fits(base) and _is_allowed(state, model, base)), None)
        if base is None:
            return ()
        placed.append(model.standing_on(base))
        state = state.put(placed[-1])
        spots = [spot for spot in spots if base.distance_to(spot) >= clearance]
    return tuple(placed)


def _is_allowed(state: State, model: Model, base: Base) -> bool:
    return _in_zone(state, base) and not opponents(state, model, base)


@lru_cache(maxsize=16)
def _spots(zone: Polygon, ahead: Point) -> list[Point]:
    """Points of a grid with room for a base inside the zone, the foremost first."""
    left, top, right, bottom = bounds(zone)
    columns, rows = range(int((right - left) / GRID) + 1), range(int((bottom - top) / GRID) + 1)
    grid = ((left + column * GRID, top + row * GRID) for column in columns for row in rows)
    inside = (
        spot for spot in grid if contains(zone, spot) and distance_to_outline(spot, zone) >= ON_FOOT.radius
    )
    return sorted(inside, key=lambda spot: math.dist(spot, ahead))
