"""The champion's plans in a battle: how readily to charge, and how boldly to move."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

from game.ai.battle import veteran
from game.ai.battle.charges import at_a_glance, declarations
from game.ai.battle.manoeuvres import Ground, next_move
from game.ai.battle.prospects import turns_left
from game.ai.chooser import Candidate
from game.ai.leads import chance_from
from game.ai.playbook import Plan, Playbook, until_answered
from game.engine.requests import Choose
from game.rules.battle import victory
from game.rules.battle.disguises import known_to
from game.rules.battle.orders import EndPhase
from game.rules.battle.pieces import Piece
from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import Phase, State

WORK, DOUBT = 190, 0.12
A_GAMBLE = 50.0  # victory points
SWING, LAST_SWING = 0.08, 0.02  # the share of an army's points that a turn may well move, and the very last
RALLIES = 0.5  # the chance that one who flees comes back
TABLES_REMEMBERED = 32


class Wary(Ground):
    wariness = 2.5


class Waiting(Ground):
    def _would_wait(self) -> bool:
        return True


def _moving(ground: type[Ground], state: State, choose: Choose) -> Iterable[Candidate]:
    return next_move(state, choose, ground)


def _charging(least_gain: float, state: State, choose: Choose) -> Iterable[Candidate]:
    if choose.options:
        return veteran.candidates(state, choose)
    return [Candidate(EndPhase(), least_gain, "no other charge is worth it"), *_declared(state)]


@lru_cache(TABLES_REMEMBERED)
def _declared(state: State) -> list[Candidate]:
    """Every plan and every trial begins at the same table."""
    return list(declarations(state))


def _holding(state: State, choose: Choose) -> Iterable[Candidate]:
    return [Candidate(EndPhase(), 0.0, "the plan is to make no charge")]


USUAL = Plan("take the best odds", veteran.candidates)
PLANS = {
    Phase.CHARGES: [
        Plan("charge where the odds are good", partial(_charging, 0.0)),
        Plan("charge at poor odds too", partial(_charging, -A_GAMBLE)),
        Plan("charge only where it is sure", partial(_charging, A_GAMBLE)),
        Plan("hold every charge", _holding),
    ],
    Phase.MOVEMENT: [
        Plan("advance in good order", veteran.candidates),
        Plan("keep out of the enemy's reach", partial(_moving, Wary)),
        Plan("let the enemy come", partial(_moving, Waiting)),
    ],
}


def chance(state: State, side: int) -> float:
    """By the lead in victory points, which counts for more as the turns run out."""
    lead = sum(_given_up(state, piece) * (-1 if piece.side == side else 1) for piece in state.pieces)
    army = max(1, sum(piece.points for piece in state.pieces)) / 2
    return chance_from(lead / army / (LAST_SWING + SWING * math.sqrt(max(0, turns_left(state)))))


def _given_up(state: State, piece: Piece) -> float:
    """What it gives now, moved toward what its wounds or its flight may come to while there is time."""
    whole = piece.points + victory.bounty_on(piece)
    if not piece.is_in_play:
        return whole
    if victory.is_lost(piece):
        return whole * (1 - RALLIES * (turns_left(state) > 0))
    hurt = 1 - piece.wounds / (piece.mustered * piece.profile.wounds)
    to_come = turns_left(state) / (turns_left(state) + 2)
    return (1 - to_come) * victory.points_for(piece) + to_come * whole * hurt


def _plans(state: State, side: int) -> list[Plan[State]]:
    return PLANS.get(state.phase, [USUAL])


def _fighting_on(state: State, choose: Choose) -> Iterable[Candidate]:
    """Both sides charge and fight. Their other moves and their shots would take too long to imagine."""
    if choose.options:
        return veteran.candidates(state, choose)
    return [*_holding(state, choose), *_glanced(state)] if state.phase is Phase.CHARGES else []


@lru_cache(TABLES_REMEMBERED)
def _glanced(state: State) -> list[Candidate]:
    """Many trials come to the same table."""
    return list(at_a_glance(state))


PLAYBOOK = Playbook(
    BATTLE, _plans, _fighting_on, until_answered(Phase.MOVEMENT), chance, WORK, DOUBT, known_to=known_to
)
