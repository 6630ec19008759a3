"""Carrying a charge out: it arrives, dives, falls short or is intercepted."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.common.words import inches
from game.rules.skirmish import fear, heights, mules
from game.rules.skirmish.fighter import initiative_test
from game.rules.skirmish.ground import opponents, surface
from game.rules.skirmish.intercepting import Interception, choose_interceptor
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.plans import covered
from game.rules.skirmish.standing import fighter, speed
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import out_of_contact, travel
from game.table.evidence import Manner, Trail
from game.table.paths import Arrival, Route, go_along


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


def _intercepted(state: State, model: Model, chosen: Interception) -> Step[State]:
    enemy, text = chosen.enemy.unmarked(Mark.HIDDEN), "{who} steps into the path of {whom}."
    state = yield from travel(state, enemy, chosen.step, Manner.WALK, "charge.intercept", text, model.id)
    state = yield from close_with(state, model, state.models[enemy.id], chosen.charge, intercepted=True)
    return (yield from fear.face(state, state.models[model.id], state.models[enemy.id]))
