"""Every ruleset joins this test: random games stay legal, end, and replay from their records."""

import math

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.ai import player_for
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.scenario import load_scenario, shipped_scenarios
from game.scenarios.warbands import shipped_warbands
from game.table.bases import gap
from game.table.geometry import bounds, distance_to_polygon
from game.table.space import SLACK

TOLERANCE = 2 * SLACK
MOST_DECISIONS = 5000


def is_near(piece, base):
    (left, top, right, bottom), (x, y) = bounds(piece.outline), base.at
    return max(left - x, x - right, top - y, y - bottom) <= base.extent


def check_skirmish(state, before):
    """Worked out by plain geometry, so as not to trust the space that the rules ask."""
    standing = list(state.on_table())
    moved = [model for model in standing if model.base != before.models[model.id].base]
    for model in moved:
        for other in standing:
            assert other is model or gap(model.base, other.base) > -TOLERANCE, (
                f"{model.name} is on {other.name}"
            )
        base, (width, depth) = model.base, state.setting.battlefield.size
        solids = [
            piece for piece in state.setting.battlefield.terrain if piece.solid and is_near(piece, base)
        ]
        for x, y in (*base.ends, base.at):
            assert min(x, y, width - x, depth - y) > base.radius - TOLERANCE, f"{model.name} is over the edge"
            nearest = min((distance_to_polygon((x, y), piece.outline) for piece in solids), default=math.inf)
            assert nearest < 0.1 if base.aloft else nearest > base.radius - TOLERANCE, (
                f"{model.name} is in a wall"
            )
    for animal in standing:
        if animal.drover is not None:
            string = [other for other in (state.models[animal.drover], *standing) if other is not animal]
            links = [other for other in string if animal.drover in (other.id, other.drover)]
            assert min(gap(animal.base, link.base) for link in links) < 1.5, (
                f"{animal.name} has lost its drover"
            )


INVARIANTS = {"skirmish": check_skirmish}


def play_at_random(setup, seed):
    game, players = setup.game(seed), [player_for("random", side, seed) for side in (0, 1)]
    checked, before = 0, game.state
    for _ in range(MOST_DECISIONS):
        choose = game.advance()
        for action in game.actions[checked:]:
            INVARIANTS[setup.scenario.ruleset](action.before, before)
            checked, before = checked + 1, action.before
        if choose is None:
            return game
        choose.plan(choose.default)  # each request has a legal answer
        game.answer(players[choose.side].answer(game.state, choose))
    pytest.fail("the game does not end")


def any_choices(scenario):
    """A value for each option that has a few. How many mules are allowed depends on the warbands."""
    offers = [offer for offer in scenario.offers() if offer.values and offer.name != "mules"]
    return st.fixed_dictionaries({offer.name: st.sampled_from(offer.values) for offer in offers})


@pytest.mark.parametrize("name", shipped_scenarios())
@settings(max_examples=2, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32), data=st.data())
def test_random_games_are_legal_and_replay(name, seed, data):
    scenario = load_scenario(name)
    warbands = data.draw(st.permutations(shipped_warbands()))[:2]
    setup = scenario.setup(warbands, data.draw(any_choices(scenario)))
    game = play_at_random(setup, seed)
    assert game.outcome is not None
    record = decode(
        RecordWriter().encode(Record.of(scenario.match(setup.chosen, ("random",) * 2, seed), game))
    )
    assert (record.state, record.outcome, record.first_difference()) == (game.state, game.outcome, None)
