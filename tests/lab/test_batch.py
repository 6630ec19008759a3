import pytest
from msgspec.structs import replace

from game.engine.game import Outcome
from game.lab.batch import Batch, Result, results
from game.lab.summary import summarise
from game.scenarios.scenario import load_scenario


@pytest.fixture(scope="module")
def batch():
    return Batch(load_scenario("finders-keepers").setup(), ("veteran", "random"), games=2, swap=True)


def test_no_two_games_share_a_seed_even_across_batches(batch):
    seeds = {replace(batch, seed=seed).seed_of(number) for seed in range(10) for number in range(10)}
    assert len(seeds) == 100


def test_players_change_sides_only_with_swap(batch):
    assert [batch.players_in(number) for number in range(3)] == [(0, 1), (1, 0), (0, 1)]
    assert replace(batch, swap=False).players_in(1) == (0, 1)


def test_a_win_goes_to_the_player_who_had_that_side(batch):
    first, second = results(batch)
    assert first.winning_player == first.outcome.winner
    assert second.winning_player == 1 - second.outcome.winner


def test_the_summary_keeps_unfinished_games_apart_from_draws(batch):
    endings = [
        (Outcome(1, "rout"), 0),
        (Outcome(1, "rout"), 1),
        (Outcome(0, "rout"), 0),
        (Outcome(None, "nobody-left"), None),
        (Outcome(None, "round-limit", unfinished=True), None),
    ]
    played = [Result(outcome, player, 4, 10, {"move.walk": 3}, 0.1) for outcome, player in endings]
    summary = summarise(batch, played, 1.0)
    assert (summary.wins, summary.wins_by_side, summary.draws, summary.unfinished) == ([2, 1], [1, 2], 1, 1)
    assert summary.endings == {"objective": 0, "rout": 3, "nobody-left": 1, "round-limit": 1}
    assert (summary.rules_fired, summary.decisions) == ({"move.walk": 15}, 50)
