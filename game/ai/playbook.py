"""What a ruleset tells the champion: the plans that are worth trying, and how to judge where they lead."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from game.ai.chooser import Candidate, Evaluator
from game.engine.requests import Choose
from game.rules.ruleset import Rules

S = TypeVar("S")


def _all_in_view(state: S, side: int) -> S:
    return state


@dataclass(frozen=True)
class Plan(Generic[S]):
    """A way to play one phase. Its `name` completes "The plan is to"."""

    name: str
    evaluator: Evaluator[S]


@dataclass(frozen=True)
class Playbook(Generic[S]):
    """A ruleset's `levels.playbook` should give the same one each time for a stream: plans are kept by it.

    `plans` are a side's for the phase that a state is in. The first is its usual play.
    `sequel` is how both sides are imagined to answer every other question.
    `is_far_enough` says, of the state that a trial began in and one that it has reached, whether to stop.
    `chance` is a side's of winning from there, as well as that can be guessed.
    `work` is how many rules the trials of one phase may run in all.
    `doubt` is taken off the summed chances of every plan but the usual one, which few trials seldom unseat.
    `guesses` are for orders that both sides give in secret. Trial by trial, the enemy gives his by the next.
    `known_to` is a state without what is hidden from a side. Its plans and trials are given no other.

    A phase is a stint of the rules: with giants, one activation.
    """

    rules: Rules[S]
    plans: Callable[[S, int], Sequence[Plan[S]]]
    sequel: Evaluator[S]
    is_far_enough: Callable[[S, S], bool]
    chance: Callable[[S, int], float]
    work: int
    doubt: float = 0.0
    guesses: tuple[Evaluator[S], ...] = ()
    known_to: Callable[[S, int], S] = _all_in_view

    def following(self, plan: Plan[S], side: int, state: S, choose: Choose) -> Iterable[Candidate]:
        """A plan gives the orders. Questions with options get the usual answers, as they do in a game."""
        return (self.plans(state, side)[0] if choose.options else plan).evaluator(state, choose)


class TakenInTurns(Protocol):
    """The state of a game in which each side has a whole turn, phase by phase."""

    @property
    def turn(self) -> int: ...

    @property
    def phase(self) -> str: ...


def until_answered(movement: str) -> Callable[[TakenInTurns, TakenInTurns], bool]:
    """A trial goes on until the enemy has had his turn. Moves are judged by the side's next charges too."""
    return lambda start, now: now.turn > start.turn + 1 + (start.phase == movement)
