"""A tiny ruleset to look ahead in. In its turn a side lays two wagers, and the fuller purse wins."""

from msgspec import Struct
from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.playbook import Plan, Playbook
from game.engine.dice import D6
from game.engine.game import Outcome
from game.engine.readings import AtLeast
from game.engine.requests import Choose, Option, Roll
from game.rules.ruleset import Moment

WAGERS_A_TURN = 2


class Wager(Struct, frozen=True):
    """It pays if a die shows what it `needs`. One that needs 1 is not rolled for."""

    pays: int
    needs: int = 1


class Purses(Struct, frozen=True):
    gold: tuple[int, int] = (0, 0)
    laid: int = 0
    turns: int = 4
    asks: bool = False  # whether a winner is asked if he wants his winnings

    @property
    def turn(self):
        return self.laid // WAGERS_A_TURN


class Wagers:
    def __init__(self):
        self.begun = 0

    def next_rule(self, state):
        return self._lay(state) if state.turn < state.turns else None

    def _lay(self, state):
        self.begun += 1
        side, gold = state.turn % 2, list(state.gold)
        wager = yield Choose("wager", side, "Lay a wager.", Wager(0), vet=lambda it: it, shape=Wager)
        wins = wager.needs == 1 or (yield Roll("wager", side, "to win", D6, AtLeast(wager.needs)))
        if wins and state.asks:
            wins = (yield Choose("take", side, "Take?", "no", (Option("yes", ""), Option("no", "")))) == "yes"
        gold[side] += wager.pays * wins
        return replace(state, gold=tuple(gold), laid=state.laid + 1)

    def outcome(self, state):
        first, second = state.gold
        ending = Outcome(None if first == second else int(second > first), "gold")
        return ending if state.turn >= state.turns else None

    def moment(self, state):
        return Moment(state.turn // 2 + 1, state.turn % 2, "wagers")

    stint = moment


def always(pays, needs=1, takes="yes"):
    return lambda state, choose: [Candidate(takes if choose.options else Wager(pays, needs), 1.0, "")]


def playbook(plans, sequel=always(0), turns_ahead=1, work=1000, **more):  # noqa: B008
    """Each gold piece of a lead is one chance in a hundred."""
    listed = [Plan(name, evaluator) for name, evaluator in plans.items()]
    return Playbook(
        Wagers(),
        lambda state, side: listed,
        sequel,
        lambda start, now: now.turn >= start.turn + turns_ahead,
        lambda state, side: 0.5 + (state.gold[side] - state.gold[1 - side]) / 100,
        work,
        **more,
    )
