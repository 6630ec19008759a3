"""Setting a warband up."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Refusal, Step
from game.rules.common.words import inches
from game.rules.skirmish import hitching
from game.rules.skirmish.areas import Area, Marshal, whole_table, zone_area
from game.rules.skirmish.ground import surface
from game.rules.skirmish.lining_up import line_up
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.orders import EndPhase, Order, Place, PlaceAll
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import Do, State, task
from game.table.geometry import Polygon, contains


class Placing(Struct, frozen=True):
    """`placed` holds every model that changes. If one was placed `by_hand`, it is the first."""

    rule: str
    placed: tuple[Model, ...]
    finished: bool = False
    by_hand: bool = False

    def carry_out(self, state: State) -> Step[State]:
        side = state.active
        if self.by_hand:
            first = self.placed[0]
            text = "{who} takes his place."
            if first.is_mount:
                text = "{who} stands loose." if first.drover is None else "{who} starts led by {whom}."
            state = yield from state.after(self.rule, first.id, text, *self.placed, whom=first.drover)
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


def waiting(state: State, side: int) -> list[Model]:
    """Those that a side has still to set up, any laden animals among them."""
    return [model for model in state.models if model.side == side and model.where is Where.WAITING]


def area(state: State, side: int) -> Area:
    """Where a side may set up, as things stand."""
    for objective in state.setting.objectives:
        if isinstance(objective, Marshal):
            return objective.area(state, side)
    return zone_area(state, state.homes[side])


def home(state: State, side: int) -> Polygon:
    """A side's deployment zone, or the whole table if it has none."""
    zone = state.homes[side]
    return state.setting.battlefield.zone(zone).outline if zone else whole_table(state)


def lined_up(state: State, side: int, where: Area) -> State | None:
    """With all of a side who are waiting placed automatically. None if they have no room."""
    return line_up(replace(state, active=side), where, waiting(state, side))


def _vet(state: State, rule: str, order: Order) -> Placing:
    if isinstance(order, EndPhase | PlaceAll):
        return Placing(rule, _place_the_rest(state, rule), finished=isinstance(order, EndPhase))
    if not isinstance(order, Place):
        raise Refusal(rule, "The battle has not begun.")
    own = [*waiting(state, state.active), *state.on_table(state.active)]
    if (model := next((model for model in own if model.id == order.model), None)) is None:
        raise Refusal(rule, "That is not one of the models to set up.")
    loosed = hitching.cast_off(state, model)
    placed = _place(state, rule, model.unled(), order, loosed)
    return Placing(rule, placed, by_hand=True)


def _place(state: State, rule: str, model: Model, order: Place, loosed: list[Model]) -> tuple[Model, ...]:
    where, state = area(state, model.side), state.put(model, *loosed)
    facing = where.facing if order.facing is None else order.facing
    ground = surface(state, model)
    bases = list(ground.stands(order.at, facing))
    if not contains(where.outline, order.at) or (bases and not any(map(where.encloses, bases))):
        raise Refusal(rule, "{who} must set up wholly inside his warband's zone.", model.id)
    if bases and not any(map(where.is_far_enough, bases)):
        reason = f"{{who}} must set up more than {inches(where.keep_away)} from every enemy."
        raise Refusal(rule, reason, model.id)
    is_drover = bool(loosed) and not model.is_mount
    if not is_drover and (pair := hitching.hitched(state, where, model, ground.posed(order.at, facing))):
        return tuple({each.id: each for each in (pair[0], *loosed, *pair[1:])}.values())
    if (base := next((base for base in bases if where.admits(state, model, base)), None)) is None:
        raise Refusal(rule, "There is no room there for {who}.", model.id)
    model = model.standing_on(base)
    return (model, *(hitching.brought_along(state, where, model, loosed) if is_drover else loosed))


def _place_the_rest(state: State, rule: str) -> tuple[Model, ...]:
    side = state.active
    if not waiting(state, side):
        return ()
    if (after := lined_up(state, side, area(state, side))) is None:
        raise Refusal(rule, f"The zone has no room for all of {warband(state, side)}.")
    return tuple(model for model in after.on_table(side) if model != state.models[model.id])
