"""Staged positions for a computer player to play from."""

from game.ai import player_for
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.journal import rules_named
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.skirmish.lesson import Actor, Ending, Lesson
from tests.staging import staged

STASH = (24, 8)
FINDERS = {"scenario": "finders-keepers", "ending": Ending("objective")}
FOUND = {**FINDERS, "notes": {"searched": 1}}
FAR_ORC = Actor("Orc", 1, at=(45, 45))
WEAKLING, BRUTE = "4 2 2 2 2 1 2 1 5", "4 6 3 5 5 3 5 3 9"


def position(*actors, **lesson):
    state = staged(Lesson(title="A position", shows=(), steps=(), models=actors, **lesson))
    return Game(SKIRMISH, state, SeededDice(0))


def play(game, turns=1, level="veteran", seed=0):
    """Side 0 plays for some turns, while side 1 does nothing. Returns side 0's answers."""
    player, answers, last_turn = player_for(level, 0, seed), [], game.state.turn + 2 * (turns - 1)
    while (choose := game.advance()) and game.state.turn <= last_turn:
        answer = player.answer(game.state, choose) if choose.side == 0 else choose.default
        game.answer(answer)
        answers += [answer] * (choose.side == 0)
    return answers


def fired(game):
    return {rule for entry in game.entries() for rule in rules_named(entry)}


def of_kind(kind, answers):
    return [answer for answer in answers if isinstance(answer, kind)]
