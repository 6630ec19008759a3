"""Turns a moment of a lesson into a game that can be played on."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.game import Game, Place
from game.engine.journal import Entry, Rolled, answers_in
from game.engine.requests import Event
from game.scenarios.lessons.telling import Performance
from game.scenarios.match import Match
from game.scenarios.systems import system

IN_EARNEST = Event("sandbox", None, "The lesson ends here, and the game goes on in earnest.")


def game_from(performance: Performance, told: Iterable[Entry], match: Match) -> Game[Any]:
    """With the entries `told` so far as its past. But in the sandbox, losses can now end it."""
    ruleset = system(match.ruleset)
    game = Game(ruleset.rules, performance.start, SeededDice(match.seed))
    for answer in answers_in(told):  # the lesson's dice were chosen, and are nobody's luck
        game.repeat(replace(answer, by_hand=True) if isinstance(answer, Rolled) else answer)
    earnest = replace(game.state, setting=replace(game.state.setting, practice=False))
    if game.pending and not match.sandbox and earnest != game.state:
        given = answers_in(game.actions[-1].entries)
        game.rewind(Place(game.end.action))
        game.edit(earnest, IN_EARNEST)
        for answer in given:
            game.repeat(answer)
    return game
