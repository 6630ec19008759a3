"""The giants' ruleset, as the engine and the floors above see it."""

from collections.abc import Callable, Hashable
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.common.adapter import AgendaRules
from game.rules.common.agenda import AgendaEntry
from game.rules.common.pause import Pausing
from game.rules.common.words import inches, plural
from game.rules.ruleset import SIDES, Moment
from game.rules.titan import charging, melee, missions, results, turns
from game.rules.titan.state import Do, Phase, Setting, State, Task, task
from game.rules.titan.units import Unit

PAUSING = Pausing(task(Do.PAUSE), task(Do.RESUME))
RULES: dict[Do, Callable[..., Step[State]]] = {
    Do.DEPLOY: turns.deploy,
    Do.BEGIN_ROUND: turns.begin_round,
    Do.HAND_TO: turns.hand_to,
    Do.ORDERS: turns.take_order,
    Do.END_ACTIVATION: turns.end_activation,
    Do.DEFEND: charging.defend,
    Do.CLOSE: charging.close,
    Do.OPEN_MELEE: melee.open_melee,
    Do.STRIKE: melee.strike,
    Do.RESULT: results.reckon,
    Do.HOLD_NERVE: results.hold_nerve,
    Do.END_ROUND: turns.end_round,
    Do.PAUSE: lambda state: PAUSING.ask(state, state.active),
    Do.RESUME: lambda state: state.after(turns.RULE, None, _whereabouts(state)),
}


class Titan(AgendaRules[State]):
    key = "titan"
    state_type = State

    def cast(self, state: State) -> tuple[Unit, ...]:
        return state.units

    def perform(self, before: State, job: AgendaEntry[Any]) -> Step[State]:
        state = yield from super().perform(before, job)
        if state.fight or state.phase in (Phase.DEPLOYMENT, Phase.OVER) or job in PAUSING:
            return state
        return (yield from missions.end_if_decided(state))

    def sides(self, state: State) -> tuple[str, str]:
        return state.setting.armies

    def as_seen(self, before: State) -> State:
        """A rule that begins a round or a deployment is shown as that from its first word."""
        match before.agenda:
            case [Task(Do.BEGIN_ROUND), *rest]:
                return turns.new_round(replace(before, agenda=tuple(rest)))
            case [Task(Do.DEPLOY, [side]), *_]:
                return replace(before, active=int(side))
        return before

    def moment(self, state: State) -> Moment:
        """One that waits for its initiative is already in the round that this will count."""
        is_to_begin = state.phase is Phase.INITIATIVE and task(Do.BEGIN_ROUND) in state.agenda
        side = state.active if state.phase is Phase.ACTIVATIONS else None
        return Moment(state.round + is_to_begin, side, state.phase.value)

    def stint(self, state: State) -> Hashable:
        """Each activation is one."""
        acted = sum(unit.has_acted for unit in state.units if unit.side == state.active)
        return self.moment(state), acted - (state.acting is not None)

    def strength(self, state: State, side: int) -> float:
        left = sum(unit.sheet.points * unit.wounds / unit.sheet.wounds for unit in state.army(side))
        return left / max(1, sum(unit.cost for unit in state.units if unit.side == side))

    def progress(self, state: State) -> str:
        if state.setting.runner is None:
            noun = plural(missions.what_counts(state)).capitalize()
            return "{} {} to {}".format(noun, *missions.standing(state)) if state.setting.objectives else ""
        runner = state.units[state.setting.runner]
        if not runner.is_in_play:
            return f"{runner.name} is down"
        return (
            f"{inches(max(0.0, missions.to_the_far_edge(state, runner.side, runner.base)))} to the far edge"
        )


TITAN = Titan(RULES)


def opening(setting: Setting, units: tuple[Unit, ...]) -> State:
    """Before the first die, with both forces on the table."""
    return State(setting, units, (*(task(Do.DEPLOY, side) for side in SIDES), task(Do.BEGIN_ROUND)))


def _whereabouts(state: State) -> str:
    """Of a game that is taken up from a written position."""
    if state.phase is Phase.INITIATIVE:
        return "A round is about to begin."
    return f"Round {state.round} of {state.setting.rounds}."
