"""Charges: declared, unseen, failed, diving and compulsory."""

import math
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal, Step
from game.rules.common.words import inches
from game.rules.skirmish import fear, heights, mules
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import initiative_test
from game.rules.skirmish.ground import (
    LOW_BARRIER,
    is_indoors,
    mover,
    nearest_first,
    opponents,
    sight,
    standing_opponents,
    surface,
    those_within,
)
from game.rules.skirmish.intercepting import Interception, choose_interceptor, interceptions
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.moving import DETOUR
from game.rules.skirmish.orders import Charge
from game.rules.skirmish.plans import covered, on_table
from game.rules.skirmish.readiness import check_free_to_move, check_marks, check_not_held_back
from game.rules.skirmish.standing import charge_reach, fighter, is_fit_to_fight, is_frenzied, speed, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import hop, out_of_contact, travel, with_room
from game.table import ledges
from game.table.bases import gap
from game.table.contact import approach, places_round, scope_of_approach, ways_into_contact
from game.table.evidence import Manner, Trail
from game.table.geometry import Point
from game.table.paths import Arrival, Route, find_route, go_along

SENSED = 4.0  # how near an unseen enemy can be charged
DIVE = 2.0  # how far from the landing a diving charge reaches
NOT_AFTER = {
    Mark.STOOD: ("turn.recovery", "{who} has just stood up, and cannot charge."),
    Mark.BALKED: ("charge.unseen", "{who} has already tried to charge this turn."),
    Mark.CHANGED_SEAT: ("mount.mounting", "Nobody charges in the turn of mounting or dismounting."),
}


class Dive(Struct, frozen=True):
    to_brink: Arrival
    jump: heights.Feat


class ChargePlan(Struct, frozen=True):
    """`arrival` is where the charger ends. `needed` is the whole way to the target, in reach or not."""

    model: Model
    target: Model
    arrival: Arrival
    needed: Route
    reach: float
    reaches: bool = True
    unseen: bool = False
    interceptions: tuple[Interception, ...] = ()
    dive: Dive | None = None

    def carry_out(self, state: State) -> Step[State]:
        model, target = self.model, self.target
        if self.unseen and not (
            yield from initiative_test(fighter(state, model), "charge.unseen", "to sense the enemy")
        ):
            text = "{who} cannot find {whom}, but may still move and shoot."
            return (
                yield from state.after(
                    "charge.unseen", model.id, text, model.marked(Mark.BALKED), whom=target.id
                )
            )
        if not (yield from fear.dares(state, model, target, "to charge a horror")):
            return (yield from daunted(state, model, target))
        model = model.unmarked(Mark.HIDDEN)
        if not self.reaches:
            text = f"{{whom}} is {inches(self.needed.cost)} off, and {{who}} falls short."
            model = model.marked(Mark.FAILED_CHARGE)
            return (
                yield from travel(state, model, self.arrival, Manner.CHARGE, "charge.failed", text, target.id)
            )
        if self.dive:
            return (yield from self._dive(state, model, self.dive))
        line = Trail(model.id, self.arrival.route.points, Manner.CHARGE)
        if chosen := (yield from choose_interceptor(state, model, target, line, self.interceptions)):
            return (yield from _intercepted(state, model, chosen))
        if mules.will_not_wait(target):
            return (yield from self._scare_off(state, model))
        return (yield from close_with(state, model, target, self.arrival))

    def _scare_off(self, state: State, model: Model) -> Step[State]:
        state = yield from mules.bolt_from_charge(state, self.target, model)
        short = go_along(
            surface(state, model), self.arrival.route, speed(state, model), out_of_contact(state, model)
        )
        model, text = model.marked(Mark.FAILED_CHARGE), "The charge of {who} has failed."
        return (yield from travel(state, model, short, Manner.CHARGE, "charge.failed", text))

    def _dive(self, state: State, model: Model, dive: Dive) -> Step[State]:
        text = "{who} goes to the brink above {whom}."
        state = yield from travel(
            state, model, dive.to_brink, Manner.RUN, "charge.diving", text, self.target.id
        )
        state, landed = yield from replace(dive.jump, model=state.models[model.id]).attempted(state)
        model = state.models[model.id]
        if not landed:
            return state.put(model.marked(Mark.FAILED_CHARGE))
        if mules.will_not_wait(self.target):
            state = yield from mules.bolt_from_charge(state, state.models[self.target.id], model)
            text, model = "The charge of {who} has failed.", model.marked(Mark.FAILED_CHARGE)
            return (yield from state.after("charge.failed", model.id, text, model))
        text = "{who} dives on {whom}: +1 S and +1 to hit."
        return (
            yield from close_with(
                state, model.marked(Mark.DIVED), self.target, self.arrival, "charge.diving", text
            )
        )


def daunted(state: State, model: Model, target: Model) -> Step[State]:
    text, halted = (
        "{who} dares not charge {whom}, and does not move.",
        model.marked(Mark.DAUNTED, Mark.HALTED),
    )
    return (yield from state.after("nerve.fear", model.id, text, halted, whom=target.id))


def close_with(
    state: State,
    model: Model,
    target: Model,
    arrival: Arrival,
    rule: str = "charge.declare",
    text: str = "",
    manner: Manner = Manner.CHARGE,
    intercepted: bool = False,
) -> Step[State]:
    """The charger arrives, and those whom he meets must face him. An interceptor has done so already."""
    charger = replace(model, quarry=target.id if target.is_mount else None).marked(Mark.CHARGED)
    text = text or f"{{who}} charges {{whom}}, {covered(arrival.route)}."
    state = yield from travel(state, charger, arrival, manner, rule, text, target.id)
    for enemy in opponents(state, state.models[model.id]):
        if not (intercepted and enemy.id == target.id):
            state = yield from fear.face(state, enemy, charger)
    return (yield from mules.panic_under_rider(state, state.models[target.id]))


def check_can_charge(state: State, model: Model) -> None:
    check_free_to_move(state, model)
    check_marks(model, NOT_AFTER)
    check_not_held_back(state, model)
    if meek := trait(model, On.NON_COMBATANT):
        raise Refusal(meek.rule, "The mount of {who} refuses to charge.", model.id)


def could_charge_next_turn(state: State, model: Model) -> bool:
    """Unless something befalls it before then."""
    return is_fit_to_fight(model) and not standing_opponents(state, model)


def prospects(state: State, model: Model) -> list[Model]:
    """Enemies near enough, as the crow flies, for a charge to be worth measuring; nearest first."""
    reach = charge_reach(state, model) + (DIVE if model.placed.aloft else 0)
    return _prospects(model, reach, state.census.sides[1 - model.side]).copy()


@lru_cache(maxsize=512)
def _prospects(model: Model, reach: float, enemies: tuple[Model, ...]) -> list[Model]:
    """Remembered, for the enemy seldom changes between one charge and the next."""
    near = those_within(model, reach, enemies)
    return nearest_first(model, (other for other in near if not other.has(Mark.HIDDEN)))


def charge_in_reach(state: State, model: Model, mounts_too: bool = True) -> ChargePlan | None:
    """A charge that would arrive, at the nearest enemy that allows one."""
    for target in prospects(state, model):
        if mounts_too or not target.is_mount:
            try:
                return plan_charge(state, model, Charge(model.id, target.id), must_reach=True)
            except Refusal:
                continue
    return None


def can_reach(state: State, model: Model, target: Model) -> bool:
    """Whether a charge would be allowed, and would arrive."""
    try:
        if not (model.placed.aloft or (target.is_mount and is_compelled(model))):  # any way in will do
            check_target(state, model, target)
            ground, reach = surface(state, model), charge_reach(state, model)
            return any(ways_into_contact(ground, target.id, reach, LOW_BARRIER, with_room(state, model)))
        plan_charge(state, model, Charge(model.id, target.id), must_reach=True)
    except Refusal:
        return False
    return True


def plan_charge(state: State, model: Model, order: Charge, must_reach: bool = False) -> ChargePlan:
    """With `must_reach`, a charge that would fall short is refused, which is much quicker to find."""
    plan = _measure(state, model, order, must_reach)
    if order.contact and not plan.reaches and _approach(state, model, plan.target, plan.reach):
        reason = f"That side of {{whom}} is {inches(plan.needed.cost)} off. A nearer one is in reach."
        raise Refusal("charge.declare", reason, model.id, plan.target.id)
    dodges = not plan.reaches or plan.target.is_mount
    if dodges and is_compelled(model) and (due := charge_in_reach(state, model, mounts_too=False)):
        raise Refusal(_compulsion(model), "{who} must charge, and can reach {whom}.", model.id, due.target.id)
    return plan


def _measure(state: State, model: Model, order: Charge, must_reach: bool) -> ChargePlan:
    target = on_table(state, order.target)
    check_target(state, model, target)
    unseen = not sight(state, model, target).seen
    reach = charge_reach(state, model)
    if model.placed.aloft and not target.placed.aloft:
        return replace(_plan_dive(state, model, target, reach), unseen=unseen)
    if arrival := _approach(state, model, target, reach, order.contact):
        stepping_in = interceptions(state, model, target, arrival)
        return ChargePlan(model, target, arrival, arrival.route, reach, True, unseen, stepping_in)
    if model.mount and model.placed.aloft and (pounce := _plan_pounce(state, model, target, reach)):
        return replace(pounce, unseen=unseen)
    beyond = None if must_reach else _approach(state, model, target, reach + DETOUR * 2, order.contact)
    if beyond is None:
        if not mover(state, model).indoors and is_indoors(state, target.placed):
            raise Refusal("mount.indoors", "{whom} is indoors, where nobody rides.", model.id, target.id)
        raise Refusal("charge.declare", "{who} has no way into contact with {whom}.", model.id, target.id)
    short = go_along(surface(state, model), beyond.route, speed(state, model), out_of_contact(state, model))
    return ChargePlan(model, target, short, beyond.route, reach, False, unseen)


def is_compelled(model: Model) -> bool:
    return is_frenzied(model) or model.has(Mark.GOADED)


def charge_if_compelled(state: State, id: int) -> Step[State]:
    """When his side has declared its charges, one who must charge and has not goes for the nearest enemy."""
    model = state.models[id]
    if model.base is None:
        return state
    try:
        check_can_charge(state, model)
    except Refusal:
        return state
    if (plan := charge_in_reach(state, model, mounts_too=False)) is None:
        return state
    state = yield from state.after(_compulsion(model), id, "{who} must charge.")
    return (yield from plan.carry_out(state))


def _compulsion(model: Model) -> str:
    return "nerve.frenzy" if is_frenzied(model) else "warband.animosity"


def check_target(state: State, model: Model, target: Model) -> None:
    if target.side == model.side or target.drover == model.id:
        raise Refusal("charge.declare", "{whom} is no enemy of {who}.", model.id, target.id)
    if target.kit.has(On.LADEN) and model.placed.aloft:
        raise Refusal("train.laden", "Nobody dives on a laden mule.", model.id, target.id)
    if target.has(Mark.HIDDEN):
        raise Refusal("move.hide", "{whom} is hidden, and cannot be charged.", model.id, target.id)
    if target in opponents(state, model):
        raise Refusal("charge.declare", "{who} is already in contact with {whom}.", model.id, target.id)
    if gap(model.placed, target.placed) > SENSED and not (view := sight(state, model, target)).seen:
        reason = f"{{who}} cannot see {{whom}}, who is more than {inches(SENSED)} off."
        raise Refusal("charge.declare", reason, model.id, target.id, (view.line,))


def _approach(
    state: State, model: Model, target: Model, limit: float, side: Point | None = None
) -> Arrival | None:
    """Remembered: the umpire, the screen and the AI all ask about the same charges.

    A drover's animals need room as well, and his string may be of any length.
    """
    ground = surface(state, model)
    walker = ground.mover
    scope = scope_of_approach(walker, target.placed, math.inf if state.led_by(model) else limit)
    key = walker.base, walker.clears, walker.ignoring, walker.indoors, target.id, target.base, limit, side
    return ground.table.recall(
        key, scope, lambda: approach(ground, target.id, limit, LOW_BARRIER, with_room(state, model), side)
    )


def _intercepted(state: State, model: Model, chosen: Interception) -> Step[State]:
    enemy, text = chosen.enemy.unmarked(Mark.HIDDEN), "{who} steps into the path of {whom}."
    state = yield from travel(state, enemy, chosen.step, Manner.WALK, "charge.intercept", text, model.id)
    state = yield from close_with(state, model, state.models[enemy.id], chosen.charge, intercepted=True)
    return (yield from fear.face(state, state.models[model.id], state.models[enemy.id]))


def _plan_dive(state: State, model: Model, target: Model, reach: float) -> ChargePlan:
    near = ledges.landings(
        state.table, mover(state, model), reach, lambda below: gap(below, target.placed) <= DIVE
    )
    for brink, below in sorted(near, key=lambda landing: math.dist(landing[0], model.at)):
        tops = surface(state, model)
        if (route := find_route(tops, brink, reach)) is None:
            continue
        to_brink = go_along(tops, route, reach, lambda base: not opponents(state, model, base))
        landed = state.put(model.standing_on(below))
        if arrival := _approach(landed, landed.models[model.id], target, DIVE):
            dive = Dive(to_brink, heights.jump_down(model.standing_on(to_brink.base), below))
            whole = Route(
                (*route.points, *arrival.route.points),
                (*route.costs, *(route.cost + c for c in arrival.route.costs)),
            )
            return ChargePlan(model, target, arrival, whole, reach, dive=dive)
    reason = f"{{who}} has nowhere to land within {inches(DIVE)} of {{whom}}."
    raise Refusal("charge.diving", reason, model.id, target.id)


def _plan_pounce(state: State, model: Model, target: Model, reach: float) -> ChargePlan | None:
    """A spider's jump across a gap, into contact. It counts as a diving charge."""
    for landing in places_round(surface(state, model), target.placed, model.at):
        try:
            jump = heights.jump_gap(state, model, landing, reach)
        except Refusal:
            continue
        landed, stay = model.standing_on(landing), hop(model, model.placed)
        return ChargePlan(
            model, target, hop(landed, landing), hop(model, landing).route, reach, dive=Dive(stay, jump)
        )
    return None
