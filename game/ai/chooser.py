"""The one chooser. An evaluator offers scored answers, and the best that the rules allow is given."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from game.engine.requests import Choose, refusal_of

S = TypeVar("S")


class Candidate(Struct, frozen=True):
    """A possible answer. Scores compare only among the candidates for one request.

    An answer that orders several pieces at once may list its `parts`, one for each, and a part some others
    that were `passed_over` for it. These only explain, and play no role in the choice.
    """

    answer: object
    score: float
    reason: str
    parts: tuple["Candidate", ...] = ()
    passed_over: tuple["Candidate", ...] = ()


class Prospect(Struct, frozen=True):
    """A plan for a whole phase, and the `chance` of winning that it led to in its `trials`, if it had any."""

    name: str
    chance: float
    trials: int


Evaluator = Callable[[S, Choose], Iterable[Candidate]]


class Chooser(Generic[S]):
    """A player of any ruleset. It remembers nothing between requests."""

    def __init__(self, evaluator: Evaluator[S]) -> None:
        self._evaluator = evaluator

    def ranked(self, state: S, choose: Choose) -> list[Candidate]:
        """The best first, and of equals the first offered. Some may yet prove illegal."""
        return sorted(self._evaluator(state, choose), key=lambda candidate: -candidate.score)

    def prospects(self, state: S, choose: Choose) -> Sequence[Prospect]:
        """Of the plans that it tried, if it looks ahead. The first is the one that it follows."""
        return ()

    def best(self, state: S, choose: Choose) -> Candidate:
        return self.first_legal(self.ranked(state, choose), choose)

    @staticmethod
    def first_legal(ranked: Iterable[Candidate], choose: Choose) -> Candidate:
        legal = (each for each in ranked if is_legal(choose, each.answer))
        return next(legal, Candidate(choose.default, 0.0, "nothing better to do"))

    def answer(self, state: S, choose: Choose) -> object:
        return self.best(state, choose).answer


def is_legal(choose: Choose, answer: object) -> bool:
    return not refusal_of(choose.plan, answer)
