"""The skirmish ruleset, as the engine and the floors above see it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.common.adapter import AgendaRules
from game.rules.common.agenda import AgendaEntry
from game.rules.ruleset import SIDES, Moment
from game.rules.skirmish import (
    animosity,
    casting,
    casualties,
    charging,
    deploying,
    fleeing,
    hiding,
    leading,
    melee,
    recovery,
    routing,
    saddle,
    turns,
)
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.kit import Warrior
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.state import Do, Phase, Setting, State, Task, task

RULES: dict[Do, Callable[..., Step[State]]] = {
    Do.LIMIT_MOUNTS: saddle.limit_mounts,
    Do.LEARN_SPELL: casting.learn_spell,
    Do.SET_UP: lambda state, index: state.setting.objectives[index].set_up(state),
    Do.OBJECTIVE: lambda state, index, *args: state.setting.objectives[index].step(state, *args),
    Do.DEPLOY: deploying.deploy,
    Do.FIRST_TURN: turns.roll_for_first_turn,
    Do.BEGIN_TURN: turns.begin_turn,
    Do.ENTER: turns.enter,
    Do.ROUT_TEST: routing.rout_test,
    Do.RECOVER: recovery.recover,
    Do.ANIMOSITY: animosity.check_tempers,
    Do.SQUABBLE: animosity.squabble,
    Do.ORDERS: turns.take_order,
    Do.MUST_CHARGE: charging.charge_if_compelled,
    Do.COMPULSORY_MOVE: recovery.compulsory_move,
    Do.CONTROL_TEST: melee.control_test,
    Do.ORDER_BLOWS: melee.order_blows,
    Do.LASH: melee.lash,
    Do.STRIKE: melee.strike_now,
    Do.ALL_ALONE: fleeing.face_odds_alone,
    Do.END_TURN: turns.end_turn,
    Do.SETTLE: lambda state, index: state.setting.objectives[index].settle(state),
    Do.COUNT_THE_COST: casualties.count_the_cost,
}


class Skirmish(AgendaRules[State]):
    key = "skirmish"
    state_type = State

    def cast(self, state: State) -> tuple[Model, ...]:
        return state.models

    def perform(self, before: State, job: AgendaEntry[Any]) -> Step[State]:
        state = yield from super().perform(before, job)
        if state.models is before.models or state.phase in (Phase.DEPLOYMENT, Phase.OVER):
            return state
        return (yield from _aftermath(state))

    def sides(self, state: State) -> tuple[str, str]:
        return state.setting.warbands

    def as_seen(self, before: State) -> State:
        """A rule that hands the table to a side is shown as that side's from its first word."""
        match before.agenda:
            case [Task(Do.BEGIN_TURN, [side, *_]), *_]:
                return replace(before, turn=before.turn + 1, active=int(side), phase=Phase.RECOVERY)
            case [Task(Do.DEPLOY, [side, *_]), *_]:
                return replace(before, active=int(side))
        return before

    def moment(self, state: State) -> Moment:
        return Moment(state.round, state.active if state.turn else None, state.phase.value)

    def strength(self, state: State, side: int) -> float:
        out, size = routing.losses(state, side)
        return 1 - out / size if size else 0.0

    def progress(self, state: State) -> str:
        return "; ".join(filter(None, (part.progress(state) for part in state.setting.objectives)))


SKIRMISH = Skirmish(RULES)


def muster(warbands: Sequence[Sequence[Warrior]]) -> tuple[Model, ...]:
    """A model for every warrior, each followed by one for his mount."""
    models: list[Model] = []
    for side, warriors in enumerate(warbands):
        for warrior in warriors:
            model = Model.of(warrior, len(models), side)
            if warrior.mount is None:
                models.append(model)
            else:
                animal = Model.of(warrior.mount, model.id + 1, side).taken_off(Where.RIDDEN)
                models += [model.astride(animal), animal]
    return tuple(models)


def opening(setting: Setting, models: tuple[Model, ...]) -> State:
    """Before the first die. It is for one of the objectives to deploy the sides and begin the first turn."""
    setting_up = (task(Do.SET_UP, index) for index in range(len(setting.objectives)))
    return State(setting, models, (*preparations(setting, models), *setting_up))


def preparations(setting: Setting, models: tuple[Model, ...]) -> list[Task]:
    """What the warbands must see to before any battle."""
    unschooled = [model for model in models if model.kit.has(On.WIZARD) and not model.spells]
    limits = [task(Do.LIMIT_MOUNTS, side) for side in SIDES if setting.dense]
    return limits + [task(Do.LEARN_SPELL, model.id) for model in unschooled]


def _aftermath(state: State) -> Step[State]:
    """What may follow from any change on the table."""
    if parted := [model for model in state.having(Mark.LOCKED) if not is_engaged(state, model)]:
        state = state.put(*(model.unmarked(Mark.LOCKED) for model in parted))
    state = yield from leading.mend_strings(state)
    state = yield from hiding.reveal(state)
    for objective in state.setting.objectives:
        state = yield from objective.review(state)
        if state.outcome:
            return state
    return (yield from routing.end_if_deserted(state))
