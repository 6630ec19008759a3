"""The `random` level: any legal order or option, but never giving up the game for nothing."""

from collections.abc import Callable, Iterator
from random import Random

from game.ai.chooser import Candidate
from game.engine.requests import Choose, refusal_of
from game.rules.skirmish import cavalry, charging, deploying, moving, orders, routing, vetting
from game.rules.skirmish.catalogue import Slot, Working
from game.rules.skirmish.ground import those_within, touching
from game.rules.skirmish.kit import grips
from game.rules.skirmish.missiles import range_of
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.orders import ModelOrder
from game.rules.skirmish.standing import fighter
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.carrying import got_home
from game.scenarios.skirmish.parts.escorting import escort_of, in_play
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.table.geometry import Point, bounds, offset

POINTS_TRIED = 4  # for an order that names a point, of which there is no end
JUMP = 3.0  # how far off a jump is aimed, at most
REASON = "a whim"

Offers = Iterator[ModelOrder]


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    """Each model's each kind of order is as likely as any other, and as the end of the phase."""
    luck = Random(f"{stream}:{choose.rule}:{choose.prompt}:{choose.who}:{_moment(state)}")
    if choose.options:
        keys = [option.key for option in choose.options if option.key != routing.WITHDRAW]
        yield Candidate(luck.choice(keys), 1.0, REASON)
        return
    if choose.shape is PlacePiece:
        yield from _landscapings(state, luck)
        return
    yield Candidate(orders.EndPhase(), luck.random(), REASON)
    if state.phase is Phase.DEPLOYMENT:
        yield from _placings(state, choose.side, luck)
        return
    for model in state.warriors(choose.side):
        if model.held_in != state.phase.value:
            yield from _orders_for(stream, state, model, luck)


def _moment(state: State) -> str:
    """Tells one moment of a game from another, in the same words in every process."""
    models = [(model.at, len(model.marks), model.held_in, model.drover) for model in state.on_table()]
    pieces = len(state.setting.battlefield.terrain)
    return f"{state.turn}:{state.phase}:{len(state.agenda)}:{pieces}:{models}"


def _landscapings(state: State, luck: Random) -> Iterator[Candidate]:
    field = state.setting.battlefield
    for piece in field.lifted * POINTS_TRIED:
        at = luck.uniform(0, field.size[0]), luck.uniform(0, field.size[1])
        yield Candidate(PlacePiece(piece.name, at, luck.uniform(0, 360)), luck.random(), REASON)


def _placings(state: State, side: int, luck: Random) -> Iterator[Candidate]:
    left, top, right, bottom = bounds(deploying.home(state, side))
    for model in deploying.waiting(state, side):
        at = luck.uniform(left, right), luck.uniform(top, bottom)
        yield Candidate(orders.Place(model.id, at, luck.uniform(0, 360)), luck.random(), REASON)
        yield Candidate(orders.PlaceAll(), luck.random() * luck.random(), REASON)


def _orders_for(stream: str, state: State, model: Model, luck: Random) -> Iterator[Candidate]:
    for kind, offers in _OFFERS.items():
        if state.phase in vetting.VERBS[kind].phases and _may_give(state, model, kind):
            score, offered = luck.random(), list(offers(state, model, luck))
            luck.shuffle(offered)
            yield from (Candidate(order, score, REASON) for order in offered)
    # Drawn once a turn, or he could change weapons for ever.
    grip = Random(f"{stream}:{state.turn}:{model.id}").choice(grips(model.kit, model.mount is not None))
    if grip != model.grip:
        yield Candidate(orders.Wield(model.id, *(item.id for item in grip.items)), luck.random(), REASON)


def _may_give(state: State, model: Model, kind: type[ModelOrder]) -> bool:
    return not refusal_of(vetting.check, state, model, kind)


def _points(model: Model, radius: float, luck: Random) -> list[Point]:
    """Spread evenly over a disc."""
    return [
        offset(model.at, luck.uniform(0, 360), radius * luck.random() ** 0.5) for _ in range(POINTS_TRIED)
    ]


def _coin(luck: Random) -> bool:
    return luck.choice((True, False))


def _moves(state: State, model: Model, luck: Random) -> Offers:
    for run in (False, True):
        for point in _points(model, moving.allowance(state, model, run), luck):
            facing = luck.uniform(0, 360) if model.mount and _coin(luck) else None
            yield orders.Move(model.id, point, facing=facing, run=run)
            if _scores_by_leaving(state, model, point):
                yield orders.Move(model.id, point, run=run, leave=True)


def _scores_by_leaving(state: State, model: Model, point: Point) -> bool:
    if (escort := escort_of(state)) and any(animal.drover == model.id for animal in in_play(state)):
        return escort.scores_at(state, model.side, point)
    return bool(state.carried_by(model)) and got_home(state, model.taken_off(Where.LEFT), point)


def _charges(state: State, model: Model, luck: Random) -> Offers:
    for target in charging.prospects(state, model):
        side = offset(target.at, luck.uniform(0, 360), target.placed.extent) if _coin(luck) else None
        yield orders.Charge(model.id, target.id, side)


def _leads(state: State, model: Model, luck: Random) -> Offers:
    for other in those_within(model, moving.allowance(state, model, run=True), state.on_table()):
        if other.is_mount:
            yield from (orders.TakeLead(model.id, other.id, run) for run in (False, True))


def _shots(state: State, model: Model, luck: Random) -> Offers:
    for weapon in model.kit.carried(Slot.MISSILE):
        for target in those_within(
            model, range_of(fighter(state, model), weapon), state.on_table(1 - model.side)
        ):
            yield from (orders.Shoot(model.id, target.id, weapon.id, twice) for twice in (False, True))


def _casts(state: State, model: Model, luck: Random) -> Offers:
    for spell in model.spells:
        yield orders.Cast(model.id, spell.id)
        for target in those_within(model, spell.range, state.on_table(1 - model.side)):
            yield orders.Cast(model.id, spell.id, target.id)
        if spell.working is Working.CALL:
            for friend in those_within(model, spell.range, state.warriors(model.side)):
                for to in (None, *_points(friend, spell.range, luck)):
                    yield orders.Cast(model.id, spell.id, friend.id, to)
        if spell.working in (Working.FLIGHT, Working.RAISING):
            yield from (orders.Cast(model.id, spell.id, to=to) for to in _points(model, spell.range, luck))


def _aimed(kind: Callable[[int, Point], ModelOrder]) -> Callable[[State, Model, Random], Offers]:
    return lambda state, model, luck: (kind(model.id, point) for point in _points(model, JUMP, luck))


def _plain(kind: type[ModelOrder]) -> Callable[[State, Model, Random], Offers]:
    return lambda state, model, luck: iter([kind(model.id)])


def _mountings(state: State, model: Model, luck: Random) -> Offers:
    return (orders.Mount(model.id, other.id) for other in touching(state, model) if other.is_mount)


def _vaults(state: State, model: Model, luck: Random) -> Offers:
    return (orders.Vault(model.id, animal.id) for animal in cavalry.vaults(state, model))


def _running_dismounts(state: State, model: Model, luck: Random) -> Offers:
    points = _points(model, moving.allowance(state, model), luck)
    return (orders.RunningDismount(model.id, point) for point in points)


def _leaps(state: State, model: Model, luck: Random) -> Offers:
    return (orders.LeapingCharge(model.id, target.id) for target in charging.prospects(state, model))


_OFFERS: dict[type[ModelOrder], Callable[[State, Model, Random], Offers]] = {
    orders.Move: _moves,
    orders.Charge: _charges,
    orders.Hide: _plain(orders.Hide),
    orders.Hold: _plain(orders.Hold),
    orders.Climb: _aimed(orders.Climb),
    orders.JumpDown: _aimed(orders.JumpDown),
    orders.JumpGap: _aimed(orders.JumpGap),
    orders.Mount: _mountings,
    orders.Dismount: _aimed(orders.Dismount),
    orders.TakeLead: _leads,
    orders.DropLead: _plain(orders.DropLead),
    orders.TrickRide: _plain(orders.TrickRide),
    orders.Vault: _vaults,
    orders.RunningDismount: _running_dismounts,
    orders.LeapingCharge: _leaps,
    orders.Shoot: _shots,
    orders.Cast: _casts,
}
