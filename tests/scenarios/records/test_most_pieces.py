"""A record has room for the largest game of every ruleset."""

from game.scenarios.battle import roster as battle
from game.scenarios.hex import roster as hexes
from game.scenarios.records.sense import MOST_PIECES
from game.scenarios.skirmish import warbands
from game.scenarios.titan import roster as titan


def test_a_record_holds_the_largest_game():
    two_mounted_warbands = 4 * warbands.MOST_MODELS
    assert max(two_mounted_warbands, hexes.MOST_PIECES, battle.MOST_MODELS, titan.MOST_MODELS) < MOST_PIECES
