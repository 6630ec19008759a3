"""The battle ruleset, as the engine and the floors above see it."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step
from game.rules.battle import (
    challenges,
    charging,
    magic,
    masterless,
    melee,
    mustering,
    nerve,
    pausing,
    pursuit,
    results,
    terror,
    turns,
    victory,
)
from game.rules.battle.catalogue import Trait
from game.rules.battle.pieces import Piece
from game.rules.battle.state import Do, Phase, Setting, State, Task, task
from game.rules.ruleset import SIDES, Moment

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
    Do.PAUSE: pausing.pause,
    Do.RESUME: pausing.resume,
}


class Battle:
    key = "battle"
    state_type = State

    def next_rule(self, state: State) -> Step[State] | None:
        return _perform(replace(state, agenda=state.agenda[1:]), state.agenda[0]) if state.agenda else None

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def name(self, state: State, piece: int) -> str:
        return state.pieces[piece].name

    def sides(self, state: State) -> tuple[str, str]:
        return state.setting.armies

    def pieces(self, state: State) -> range:
        return range(len(state.pieces))

    def side_of(self, state: State, piece: int) -> int:
        return state.pieces[piece].side

    def as_seen(self, before: State) -> State:
        """A rule that hands the table to a side is shown as that side's from its first word."""
        match before.agenda:
            case [Task(Do.BEGIN_TURN, [side, *_]), *_]:
                return replace(before, turn=before.turn + 1, active=int(side), phase=Phase.START)
            case [Task(Do.DEPLOY, [side]), *_]:
                return replace(before, active=int(side))
        return before

    def showing(self, state: State, evidence: Iterable[object]) -> State:
        return state.showing(evidence)

    def moment(self, state: State) -> Moment:
        return Moment(state.round, state.active if state.turn else None, state.phase.value)

    def strength(self, state: State, side: int) -> float:
        own = [piece for piece in state.pieces if piece.side == side]
        left = sum(piece.points * piece.count / piece.mustered for piece in own if not victory.is_lost(piece))
        return left / max(1, sum(piece.points for piece in own))

    def progress(self, state: State) -> str:
        first, second = (victory.score(state, side).total for side in SIDES)
        return f"Victory points {first} to {second}"


BATTLE = Battle()


def opening(setting: Setting, pieces: tuple[Piece, ...]) -> State:
    """Before the first die, with both armies on the table."""
    musters, deployments = ([task(do, side) for side in SIDES] for do in (Do.MUSTER, Do.DEPLOY))
    return State(setting, pieces, (*musters, *schooling(pieces), *deployments, task(Do.FIRST_TURN)))


def schooling(pieces: Iterable[Piece]) -> list[Task]:
    return [task(Do.LEARN_SPELL, each.id) for each in pieces if each.kit.has(Trait.WIZARD) and not each.spell]


def _perform(before: State, job: Task) -> Step[State]:
    state = yield from RULES[job.do](before, *job.args)
    if state.fight or state.phase in (Phase.DEPLOYMENT, Phase.OVER):
        return state
    return (yield from victory.end_if_swept_away(challenges.lapse(state)))
