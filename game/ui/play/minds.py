"""The AI's players, kept in a process of their own.

The window stays live while they think, and two threads may not share a pymunk space.
"""

import multiprocessing
import os
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from threading import Thread
from typing import Any, NamedTuple

from game.ai import CHAMPION, player_for
from game.ai.champion import opening_of
from game.ai.deliberation import Deliberation, deliberate
from game.engine.dice import ScriptError
from game.engine.game import Action, Game
from game.engine.journal import Answer, answers_in
from game.engine.requests import Choose
from game.scenarios.match import PERSON, Match
from game.scenarios.systems import system
from game.ui.play.singling import Focus, deliberate_on


class Query(NamedTuple):
    """For the request that `answers` lead to from `before`. A champion needs what it has `remembered`."""

    level: str
    before: Any
    answers: list[Answer]
    opening: Any = None
    focus: Focus | None = None


def remembered(ruleset: str, level: str, actions: Sequence[Action[Any]], side: int) -> Any:
    """What a player who had played all these actions would have in mind. Only a champion has anything."""
    return opening_of(system(ruleset).rules, actions, side) if level == CHAMPION else None


class Minds:
    """With `in_process` they answer at once, in the caller's own thread."""

    def __init__(self, match: Match, in_process: bool = False) -> None:
        self._levels, self._seed, self._ruleset = match.players, match.seed, match.ruleset
        self._pool: ProcessPoolExecutor | None = None
        self._in_process = in_process
        if not in_process and any(level != PERSON for level in match.players):
            self._pool = thinking_process()

    def ask(self, game: Game[Any], choose: Choose) -> Future[object]:
        level, action = self._levels[choose.side], game.actions[-1]
        opening = remembered(self._ruleset, level, game.actions, choose.side)
        if self._pool:
            query = Query(level, action.before, answers_in(action.entries), opening)
            return self._pool.submit(_answer, self._ruleset, self._seed, query)
        answered: Future[object] = Future()
        answered.set_result(
            player_for(level, choose.side, self._seed, self._ruleset, opening).answer(game.state, choose)
        )
        return answered

    def weigh(self, query: Query) -> Future[Deliberation]:
        """A game between people has no process until it is wanted for this."""
        if not self._in_process:
            self._pool = self._pool or thinking_process()
            with suppress(BrokenExecutor):
                return self._pool.submit(_weigh, self._ruleset, self._seed, query)
        weighed: Future[Deliberation] = Future()
        weighed.set_result(_weigh(self._ruleset, self._seed, query))
        return weighed

    def close(self) -> None:
        """From now on they answer in this process."""
        self._in_process = True
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def thinking_process() -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    pool.submit(_wake)
    return pool


def _wake() -> None:
    """Has the process start before the first question, and end if the game is killed."""
    Thread(target=_outlive_nobody, daemon=True).start()


def _outlive_nobody() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def request_after(ruleset: str, before: object, answers: list[Answer]) -> Choose:
    """A question cannot be sent to another process, so the rule in progress is run again up to it."""
    game = Game(system(ruleset).rules, before, dice=None)
    for answer in answers:
        game.repeat(answer)
    if not isinstance(game.pending, Choose):
        raise ScriptError("no choice is due")
    return game.pending


def _answer(ruleset: str, seed: int, query: Query) -> object:
    choose = request_after(ruleset, query.before, query.answers)
    return player_for(query.level, choose.side, seed, ruleset, query.opening).answer(query.before, choose)


def _weigh(ruleset: str, seed: int, query: Query) -> Deliberation:
    choose = request_after(ruleset, query.before, query.answers)
    player = player_for(query.level, choose.side, seed, ruleset, query.opening)
    if query.focus:
        return deliberate_on(query.focus, player, query.before, choose)
    return deliberate(player, query.before, choose)
