"""The recruit's mistakes with giants."""

from game.ai import player_for
from game.rules.titan.orders import Done, Shoot
from tests.ai.titan.test_titan_veteran import position


def targets(level, game):
    choose = game.advance()
    ranked = player_for(level, 0, 0, "titan").ranked(game.state, choose)
    return {each.answer.target for each in ranked if isinstance(each.answer, Shoot)}


def test_it_fires_at_the_biggest_thing_that_it_can_hurt():
    game = position(
        {"model": "tank", "at": [10, 24], "lamed": 6},
        {"model": "knight-rampager", "side": 1, "at": [40, 14], "facing": 180},
        {"model": "tank", "side": 1, "at": [30, 34], "facing": 0},
    )
    assert (targets("recruit", game), targets("veteran", game)) == ({1}, {2})


def test_it_waits_for_a_runner_that_is_out_of_range():
    runner = {"model": "wraithknight", "name": "Runner", "side": 1, "at": [4, 4]}
    game = position({"model": "tank", "at": [68, 44], "facing": 180}, runner, runner="Runner")
    assert player_for("recruit", 0, 0, "titan").answer(game.state, game.advance()) == Done(0)
