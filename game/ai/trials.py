"""Plays a plan out in the imagination: the real rules and resolver, with dice of its own."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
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
    """Some play, and where it ended. If it was `certain`, no die was rolled. `answers` are one side's."""

    end: S
    certain: bool
    answers: tuple[object, ...]


class Trials(Generic[S]):
    """Of one side's plans for one phase. `work` counts the rules that have been run."""

    def __init__(self, playbook: Playbook[S], side: int, stream: str, opening: S) -> None:
        self._playbook, self._rules, self._side, self._opening = playbook, playbook.rules, side, opening
        self._stream, self._sequel = stream, Chooser(playbook.sequel)
        self._ends: dict[tuple[Plan[S], int | None], Stretch[S]] = {}
        self._chances: dict[tuple[S, int], float] = {}
        self.work = 0

    def phase(self, plan: Plan[S], trial: int) -> Stretch[S]:
        """One with no dice in it, and no secret order to guess at, is played only once."""
        for known in ((plan, None), (plan, trial)):
            if known in self._ends:
                return self._ends[known]
        stint, guesses = self._rules.stint(self._opening), self._playbook.guesses
        own = Chooser(partial(self._playbook.following, plan, self._side))
        enemy = Chooser(guesses[trial % len(guesses)]) if guesses else self._sequel
        played = self._play(self._opening, trial, own, enemy, lambda now: self._rules.stint(now) != stint)
        played = played._replace(certain=played.certain and not guesses)
        self._ends[plan, None if played.certain else trial] = played
        return played

    def chance_of(self, plan: Plan[S], trial: int) -> float:
        """Of winning, as one trial has it. Plans whose phases came to the same thing share the sequel."""
        end = self.phase(plan, trial).end
        if (end, trial) not in self._chances:
            is_over = partial(self._playbook.is_far_enough, self._opening)
            last = self._play(end, trial, self._sequel, self._sequel, is_over).end
            self._chances[end, trial] = self._chance(last)
        return self._chances[end, trial]

    def _chance(self, state: S) -> float:
        if (outcome := self._rules.outcome(state)) is None:
            return self._playbook.chance(state, self._side)
        return DRAW if outcome.winner is None else float(outcome.winner == self._side)

    def _play(
        self, start: S, trial: int, own: Chooser[S], enemy: Chooser[S], is_over: Callable[[S], bool]
    ) -> Stretch[S]:
        """Play that would take all the work by itself is cut short."""
        game, luck, certain = Game(self._rules, start, dice=None), Luck(f"{self._stream}:{trial}"), True
        answers = []
        while (
            (request := game.pending) and len(game.actions) <= self._playbook.work and not is_over(game.state)
        ):
            if isinstance(request, Roll):
                game.roll(luck.throw(request, self._rules.moment(game.state)))
                certain = False
            elif request.side == self._side:
                answers.append(self._answer(own, game.state, request))
                game.answer(answers[-1])
            else:
                game.answer(self._answer(enemy, game.state, request))
        self.work += max(1, len(game.actions))
        return Stretch(game.state, certain, tuple(answers))

    @staticmethod
    def _answer(player: Chooser[S], state: S, choose: Choose) -> object:
        return choose.default if choose.needless else player.answer(state, choose)
