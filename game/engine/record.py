"""A game's answers by value, and their replay through the rules."""

from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.engine.dice import Faces, ScriptError
from game.engine.game import Game, Ruleset
from game.engine.journal import Chosen, Entry, Rolled
from game.engine.requests import Choose, Refusal, Roll

S = TypeVar("S")


class Thrown(Struct, frozen=True, array_like=True, tag="roll"):
    rule: str
    faces: Faces


class Decided(Struct, frozen=True, array_like=True, tag="choice"):
    rule: str
    answer: Any  # plain lists and tables, until the request says what type it is
    automatic: bool = False


Answer = Thrown | Decided


def answers_in(entries: Iterable[Entry]) -> list[Answer]:
    answers: list[Answer] = []
    for entry in entries:
        if isinstance(entry, Rolled):
            answers.append(Thrown(entry.rule, entry.faces))
        elif isinstance(entry, Chosen):
            answers.append(Decided(entry.rule, msgspec.to_builtins(entry.answer), entry.automatic))
    return answers


def replay(ruleset: Ruleset[S], start: S, answers: Iterable[Answer]) -> Game[S]:
    """The game that these answers make, paused after the last. It has no dice until it is given some."""
    game = Game(ruleset, start, dice=None)
    for number, answer in enumerate(answers, 1):
        try:
            _give(game, answer)
        except (ScriptError, Refusal, msgspec.ValidationError) as error:
            raise ScriptError(f"answer {number} ({answer.rule}) does not fit the rules: {error}") from error
    return game


def _give(game: Game[S], answer: Answer) -> None:
    match game.pending, answer:
        case Roll() as roll, Thrown() if roll.rule == answer.rule:
            game.repeat(Rolled(roll, answer.faces))
        case Choose() as choose, Decided() if choose.rule == answer.rule:
            game.answer(msgspec.convert(answer.answer, choose.shape), answer.automatic)
        case None, _:
            raise ScriptError("the game is already over")
        case request, _:
            raise ScriptError(f"they ask about {request.rule}")
