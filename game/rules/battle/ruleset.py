"""The battle ruleset, as the engine and the floors above see it."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.battle import (
    challenges,
    charging,
    magic,
    masterless,
    melee,
    mustering,
    nerve,
    pursuit,
    results,
    terror,
    turns,
    victory,
)
from game.rules.battle.catalogue import Trait
from game.rules.battle.pieces import Piece
from game.rules.battle.state import Do, Phase, Setting, State, Task, task
from game.rules.common.adapter import AgendaRules
from game.rules.common.agenda import AgendaEntry
from game.rules.common.pause import Pausing
from game.rules.ruleset import SIDES, Moment

PAUSING = Pausing(task(Do.PAUSE), task(Do.RESUME))
RULES: dict[Do, Callable[..., Step[State]]] = {
    Do.MUSTER: mustering.muster,
    Do.LEARN_SPELL: magic.learn_spell,
    Do.DEPLOY: turns.deploy,
    Do.FIRST_TURN: turns.choose_first_turn,
    Do.BEGIN_TURN: turns.begin_turn,
    Do.ENTER: turns.enter,
    Do.KEEP_SPELL: magic.keep_up,
    Do.TEST_MASTERLESS: masterless.take_test,
    Do.TERROR_NEAR: terror.feel_terror_near,
    Do.MUST_CHARGE: masterless.charge_if_compelled,
    Do.ORDERS: turns.take_order,
    Do.RALLY: nerve.rally,
    Do.COMPULSORY_MOVE: masterless.compulsory_move,
    Do.MOVE_CHARGER: charging.move_charger,
    Do.WILD_BREATH: masterless.breathe,
    Do.OPEN_COMBAT: melee.open_combat,
    Do.CHALLENGE: challenges.challenge,
    Do.REVEAL: challenges.reveal_assassins,
    Do.TAKE_UP_ARMS: melee.take_up_arms,
    Do.LINE_UP: melee.line_up,
    Do.IMPACT: melee.impact,
    Do.STRIKE: melee.strike,
    Do.RESULT: results.reckon,
    Do.BREAK_TEST: results.take_break_test,
    Do.ROUT: pursuit.rout,
    Do.CLOSE_COMBAT: melee.close_combat,
    Do.END_TURN: turns.end_turn,
    Do.PAUSE: lambda state: PAUSING.ask(state, state.active),
    Do.RESUME: turns.resume,
}


class Battle(AgendaRules[State]):
    key = "battle"
    state_type = State

    def cast(self, state: State) -> tuple[Piece, ...]:
        return state.pieces

    def perform(self, before: State, job: AgendaEntry[Any]) -> Step[State]:
        state = yield from super().perform(before, job)
        if state.fight or state.phase in (Phase.DEPLOYMENT, Phase.OVER):
            return state
        return (yield from victory.end_if_swept_away(challenges.lapse(state)))

    def sides(self, state: State) -> tuple[str, str]:
        return state.setting.armies

    def as_seen(self, before: State) -> State:
        """A rule that hands the table to a side is shown as that side's from its first word."""
        match before.agenda:
            case [Task(Do.BEGIN_TURN, [side, *_]), *_]:
                return replace(before, turn=before.turn + 1, active=int(side), phase=Phase.START)
            case [Task(Do.DEPLOY, [side]), *_]:
                return replace(before, active=int(side))
        return before

    def moment(self, state: State) -> Moment:
        return Moment(state.round, state.active if state.turn else None, state.phase.value)

    def strength(self, state: State, side: int) -> float:
        own = [piece for piece in state.pieces if piece.side == side]
        left = sum(piece.points * piece.count / piece.mustered for piece in own if not victory.is_lost(piece))
        return left / max(1, sum(piece.points for piece in own))

    def progress(self, state: State) -> str:
        first, second = (victory.score(state, side).total for side in SIDES)
        return f"Victory points {first} to {second}"


BATTLE = Battle(RULES)


def opening(setting: Setting, pieces: tuple[Piece, ...]) -> State:
    """Before the first die, with both armies on the table."""
    musters, deployments = ([task(do, side) for side in SIDES] for do in (Do.MUSTER, Do.DEPLOY))
    return State(setting, pieces, (*musters, *schooling(pieces), *deployments, task(Do.FIRST_TURN)))


def schooling(pieces: Iterable[Piece]) -> list[Task]:
    return [task(Do.LEARN_SPELL, each.id) for each in pieces if each.kit.has(Trait.WIZARD) and not each.spell]
