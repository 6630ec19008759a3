import pytest

from game.ai import player_for
from game.engine.requests import Event
from game.lab.heat import square_of, squares_along
from game.lab.observing import Observer
from game.rules.hex.pieces import Standing
from game.rules.skirmish.model import Where
from game.scenarios.scenario import load_scenario
from game.table.evidence import Manner, Trail


def first_with_a_kill(name):
    setup = load_scenario(name).setup()
    for seed in range(10):
        game = setup.game(seed)
        game.play([player_for("veteran", side, seed, setup.ruleset) for side in (0, 1)])
        seen = Observer(setup.ruleset, game).observation()
        if any(model.kills for model in seen.models):
            return game, seen
    pytest.fail("no kill was noted in ten games")


@pytest.fixture(scope="module")
def skirmish():
    return first_with_a_kill("mule-train")


def test_a_move_counts_in_each_square_that_it_crosses():
    assert squares_along([(0.5, 0.5), (2.5, 0.5), (2.5, 1.5), (2.5, 1.5)]) == {(0, 0), (1, 0), (2, 0), (2, 1)}


def test_a_skirmish_is_noted_as_it_was_played(skirmish):
    game, seen = skirmish
    models = game.state.models
    fallen = [model for model in models if model.where is Where.OUT]
    slain = [
        each for each in fallen if each.put_out_by is not None and models[each.put_out_by].side != each.side
    ]
    assert slain and sum(each.kills for each in seen.models) == len(slain)
    assert [each.piece for each in seen.models if not each.survived] == [model.id for model in fallen]
    assert [layer.total() for layer in seen.heat.fell] == [
        sum(each.side == side for each in fallen) for side in (0, 1)
    ]
    assert seen.result.first == next(action.before.active for action in game.actions if action.before.turn)
    assert seen.result.zones == ("start", "")


def test_each_move_is_on_its_own_side_s_heat_map(skirmish):
    game, seen = skirmish
    evidence = [each for entry in game.entries() if isinstance(entry, Event) for each in entry.evidence]
    trails = [each for each in evidence if isinstance(each, Trail) and each.points[0] != each.points[-1]]
    assert trails
    for trail in trails:
        side = game.actions[0].before.models[trail.piece].side
        assert (seen.heat.bolted if trail.manner is Manner.BOLT else seen.heat.went[side])[
            square_of(trail.points[0])
        ]


def test_a_hex_game_credits_the_knockout_and_has_no_first_turn():
    game, seen = first_with_a_kill("the-lists")
    for side in (0, 1):
        fallen = sum(each.side == side and each.standing is Standing.OUT for each in game.state.pieces)
        assert seen.heat.fell[side].total() == fallen and seen.heat.went[side]
        assert sum(each.kills for each in seen.models if each.side != side) <= fallen
    assert seen.result.first is None
