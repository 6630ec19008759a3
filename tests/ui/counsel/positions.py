from pathlib import Path

from game.engine.game import Game
from game.files.typed import convert
from game.rules.battle.ruleset import BATTLE
from game.scenarios.battle.lesson import BattleLesson, staged
from game.scenarios.match import PERSON, Match
from game.table.tiled import TableMap
from tests.ui.driver import LoadedDice

ONE_OF_EACH_RULESET = ("finders-keepers", "the-lists", "griffon-and-wyvern", "escalation")


def regiments(*units, players=(PERSON, PERSON), **keys):
    """A match and its game."""
    written = {"title": "", "shows": ["battle.turn"], "steps": [{"caption": ""}], "size": [36, 28]}
    state = staged(convert(written | keys | {"units": list(units)}, BattleLesson), Path())
    match = Match("Staged", TableMap(state.setting.battlefield), players, ruleset="battle")
    return match, Game(BATTLE, state, LoadedDice(()))


def story_of(game):
    """All that a game has come to, with how far its dice have got."""
    return game.state, game.end, game.dice.drawn
