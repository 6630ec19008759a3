"""Plays a plan out in the imagination: the real rules and resolver, with dice of its own."""

from collections import Counter
from collections.abc import Callable, Hashable
from random import Random
from typing import Generic, NamedTuple, TypeVar

from game.ai.chooser import Chooser
from game.ai.playbook import Plan, Playbook
from game.engine.dice import Faces
from game.engine.game import Game
from game.engine.requests import Choose, Roll

S = TypeVar("S")

DRAW = 0.5


class Luck:
    """The dice of one trial. A piece's like roll falls alike under every plan, so luck favours none."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._thrown: Counter[Hashable] = Counter()

    def throw(self, roll: Roll, when: Hashable) -> Faces:
        self._thrown[kind := (when, roll.rule, roll.who)] += 1
        stream = Random(f"{self._name}:{kind}:{self._thrown[kind]}")
        return tuple(stream.choice(roll.dice.faces) for _ in range(roll.dice.count))


class Stretch(NamedTuple, Generic[S]):
    """Some play, and where it ended. If it was `certain`, no die was rolled."""

    end: S
    certain: bool


class Trials(Generic[S]):
    """Of one side's plans for one phase. `work` counts the rules that have been run."""

    def __init__(self, playbook: Playbook[S], side: int, stream: str, opening: S) -> None:
        self._playbook, self._rules, self._side, self._opening = playbook, playbook.rules, side, opening
        self._stream, self._sequel = stream, Chooser(playbook.sequel)
        self._ends: dict[tuple[Plan[S], int | None], S] = {}
        self._chances: dict[tuple[S, int], float] = {}
        self.work = 0

    def end_of_phase(self, plan: Plan[S], trial: int) -> S:
        """A phase with no dice in it is played only once."""
        for known in ((plan, None), (plan, trial)):
            if known in self._ends:
                return self._ends[known]
        moment, own = self._rules.moment(self._opening), Chooser(plan.evaluator)
        end, certain = self._play(self._opening, trial, own, lambda now: self._rules.moment(now) != moment)
        self._ends[plan, None if certain else trial] = end
        return end

    def chance_after(self, end: S, trial: int) -> float:
        """Of winning, from the end of the phase. Plans that came to the same thing share it."""
        if (end, trial) not in self._chances:
            playbook = self._playbook
            last, _ = self._play(
                end, trial, self._sequel, lambda now: playbook.is_far_enough(self._opening, now)
            )
            self._chances[end, trial] = self._chance(last)
        return self._chances[end, trial]

    def _chance(self, state: S) -> float:
        if (outcome := self._rules.outcome(state)) is None:
            return self._playbook.chance(state, self._side)
        return DRAW if outcome.winner is None else float(outcome.winner == self._side)

    def _play(self, start: S, trial: int, own: Chooser[S], is_over: Callable[[S], bool]) -> Stretch[S]:
        game, luck, certain = Game(self._rules, start, dice=None), Luck(f"{self._stream}:{trial}"), True
        while (request := game.pending) and not is_over(game.state):
            if isinstance(request, Roll):
                game.roll(luck.throw(request, self._rules.moment(game.state)))
                certain = False
            else:
                game.answer(
                    self._answer(own if request.side == self._side else self._sequel, game.state, request)
                )
        self.work += max(1, len(game.actions))
        return Stretch(game.state, certain)

    @staticmethod
    def _answer(player: Chooser[S], state: S, choose: Choose) -> object:
        return choose.default if choose.needless else player.answer(state, choose)
