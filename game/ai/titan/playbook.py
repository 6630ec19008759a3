"""The champion's plans with giants: what the unit that is to act cares for most."""

from functools import lru_cache

from game.ai.chooser import Candidate, Evaluator
from game.ai.playbook import Plan, Playbook
from game.ai.titan import veteran
from game.ai.titan.answers import answers
from game.ai.titan.outlook import Outlook
from game.ai.titan.standing import chance
from game.rules.titan.ruleset import TITAN
from game.rules.titan.state import Phase, State

WORK, DOUBT = 45, 0.15
ACTIVATIONS_AHEAD = 2  # its own, and the enemy's answer
LAST_ACTIVATIONS = 4  # of a game. With so few left it plays them all.
ORDERS_REMEMBERED = 32


class Dutiful(Outlook):
    zeal = 3.0


class Bloodthirsty(Outlook):
    """It is as wary as ever, since a trial is too short to show what rashness costs."""

    zeal = 0.3


class Wary(Outlook):
    wariness = 3.0


def _seeing(outlook: type[Outlook]) -> Evaluator[State]:
    @lru_cache(ORDERS_REMEMBERED)
    def orders(state: State, side: int) -> list[Candidate]:
        """Every trial of a plan begins alike, and many go on alike."""
        return list(veteran.orders(state, side, outlook))

    return lambda state, choose: answers(state, choose) if choose.options else orders(state, choose.side)


PLANS = [
    Plan(name, _seeing(outlook))
    for name, outlook in {
        "weigh the mission against the fighting": Outlook,
        "put the mission first": Dutiful,
        "do the most harm": Bloodthirsty,
        "keep out of the guns": Wary,
    }.items()
]


def _plans(state: State, side: int) -> list[Plan[State]]:
    return PLANS if state.phase is Phase.ACTIVATIONS else PLANS[:1]


def _has_been_answered(start: State, now: State) -> bool:
    if start.round == start.setting.rounds and _yet_to_act(start) <= LAST_ACTIVATIONS:
        return False
    is_between = now.acting is None
    return now.round > start.round or (
        is_between and _yet_to_act(start) - _yet_to_act(now) >= ACTIVATIONS_AHEAD
    )


def _yet_to_act(state: State) -> int:
    return sum(not unit.has_acted for unit in state.in_play)


PLAYBOOK = Playbook(TITAN, _plans, PLANS[0].evaluator, _has_been_answered, chance, WORK, DOUBT)
