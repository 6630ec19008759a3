"""What it means to repeat an order: the same target, or the same way and distance."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from game.engine.requests import refusal_of
from game.rules.skirmish import orders, vetting
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.model import Model
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.orders import ModelOrder, Order
from game.rules.skirmish.plans import on_table
from game.rules.skirmish.state import State
from game.table.geometry import Point
from game.ui.play.repeating import NOBODY_SELECTED, Precedent, impossible, way_in_words
from game.ui.skirmish import aims, marching
from game.ui.skirmish.aims import Aim
from game.ui.skirmish.commander import Commander
from game.ui.table.evidence import inches

PLAIN_DEEDS = {orders.Hide: "hide", orders.Dismount: "dismount", orders.TrickRide: "trick riding"}

Likeness = Callable[[State, Model], Order]


@dataclass(frozen=True)
class Way(Precedent[Commander]):
    """The precedent of a move, which a group can follow as well as one model."""

    shift: Point
    may_run: bool


def precedent_of(commander: Commander, order: object) -> Precedent[Commander] | None:
    """Of an order that is about to be given. None for one that makes sense for nobody else."""
    state = commander.state
    match order:
        case orders.Move(leave=True):
            return _precedent("leave the table", partial(_leaving, at=order.to))
        case orders.Move():
            plan = commander.choose.plan(order)
            assert isinstance(plan, MovePlan)
            (x, y), (to_x, to_y) = plan.model.at, plan.arrival.base.at
            return of_a_move((to_x - x, to_y - y)) if (x, y) != (to_x, to_y) else None
        case orders.Charge(target=target) | orders.LeapingCharge(target=target):
            return _precedent(f"charge {on_table(state, target).name}", partial(_charge, target=target))
        case orders.Shoot(target=target) | orders.Cast(target=int(target)):
            victim = on_table(state, target)
            is_hostile = victim.side != commander.choose.side
            return (
                _precedent(f"aim at {victim.name}", partial(_aimed, last=order, target=target))
                if is_hostile
                else None
            )
        case orders.Hide() | orders.Dismount() | orders.TrickRide():
            return _precedent(PLAIN_DEEDS[type(order)], lambda state, model: type(order)(model.id))
    return None


def of_a_move(shift: Point, may_run: bool = True) -> Way:
    like = _for_the_selected(lambda state, model: marching.leg_of(state, model, shift, may_run).order)
    return Way(way_in_words(shift), like, shift, may_run)


def _precedent(words: str, likeness: Likeness) -> Precedent[Commander]:
    return Precedent(words, _for_the_selected(likeness))


def _for_the_selected(likeness: Likeness) -> Callable[[Commander], Order]:
    def like(commander: Commander) -> Order:
        if commander.own is None:
            raise impossible(NOBODY_SELECTED)
        return likeness(commander.state, commander.own)

    return like


def _leaving(state: State, model: Model, at: Point) -> Order:
    return aims.leave(state, model, partial(vetting.vet, state), Aim(at))


def _charge(state: State, model: Model, target: int) -> Order:
    """A charge that would fail is allowed, but nobody means it who has not seen it drawn."""
    plan = vetting.vet(state, order := orders.Charge(model.id, target))
    assert isinstance(plan, ChargePlan)
    if not plan.reaches:
        reason = f"{{whom}} is {inches(plan.needed.cost)} away, and {{who}} can charge {inches(plan.reach)}."
        raise impossible(reason, model.id, target)
    return order


def _aimed(state: State, model: Model, last: ModelOrder, target: int) -> Order:
    """With the same weapon or spell if he can, and else with whatever a click on the target would use."""
    vet, victim = partial(vetting.vet, state), on_table(state, target)
    same = replace(last, model=model.id)
    assert isinstance(same, orders.Shoot | orders.Cast)
    if refusal_of(vet, same) is None:
        return same
    return aims.obvious_order(state, model, vet, Aim(victim.at, victim)) or same
