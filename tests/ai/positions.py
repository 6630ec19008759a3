"""Staged positions for a computer player to play from."""

from pathlib import Path

from game.ai import player_for
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.lessons.file import Lesson
from game.scenarios.lessons.staging import stage


def position(*actors, **lesson):
    state = stage(Lesson("A position", (), (), actors, **lesson), Path())
    return Game(SKIRMISH, state, SeededDice(0))


def play(game, turns=1, level="veteran", seed=0):
    """Side 0 plays for some turns, while side 1 does nothing. Returns side 0's answers."""
    player, answers, last_turn = player_for(level, 0, seed), [], game.state.turn + 2 * (turns - 1)
    while (choose := game.advance()) and game.state.turn <= last_turn:
        answer = player.answer(game.state, choose) if choose.side == 0 else choose.default
        game.answer(answer)
        answers += [answer] * (choose.side == 0)
    return answers


def of_kind(kind, answers):
    return [answer for answer in answers if isinstance(answer, kind)]
