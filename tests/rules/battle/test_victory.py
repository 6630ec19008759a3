import pytest

from game.scenarios.battle.system import SYSTEM
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    knights,
    men,
    orcs,
    sums,
    unit,
)


def last_turn(*units):
    return Bench(*units, turn=11, phase="shooting", **{"in-earnest": True})


def ended(bench):
    bench.game.answer(bench.pending.default)
    return bench.state.outcome.winner, [sum(side.values()) for side in sums(bench)]


def boss(**more):
    return unit("Boss", "orc-warboss", (40, 30), side=1) | more


@pytest.mark.parametrize(
    ("enemy", "points"),
    [
        (orcs((40, 20), lost=5), 0),
        (orcs((40, 20), lost=6), 25),
        (orcs((40, 20), marks=["fleeing"]), 50),
        (boss(office="general", lost=1), 0),
        (boss(office="general", lost=2), 55),
        (boss(marks=["fleeing"]), 110),
        (boss(office="general", marks=["fleeing"]), 210),
    ],
)
def test_what_an_enemy_is_worth(enemy, points):
    assert ended(last_turn(men(), enemy)) == (0 if points else None, [points, 0])


def test_the_battle_standard_is_worth_a_hundred_more():
    bench = last_turn(men(), boss(model="hero", office="battle-standard", marks=["fleeing"]))
    assert ended(bench) == (0, [bench.piece("Boss").points + 100, 0])


def test_a_destroyed_unit_is_worth_its_points_and_the_higher_score_wins():
    bench = last_turn(men(gear=["bow"], count=12, lost=7), orcs((20, 20), lost=9, count=10), boss())
    bench.order("shoot", "Men", 6, 1, 1, 1, 1, 6, target="Orcs")
    assert ended(bench) == (0, [50, 48])


def test_a_side_with_nothing_left_on_the_table_loses_at_once():
    bench = Bench(men((3, 20), marks=["fleeing"]), boss(lost=2), phase="movement", **{"in-earnest": True})
    outcome = bench.roll(6, 6, 6, 6).state.outcome
    assert (outcome.winner, outcome.cause, sums(bench)[1]) == (1, "rout", {"Men": 60})


@pytest.mark.parametrize(
    ("model", "word"), [("hero", "is slain"), ("orc", "are wiped out"), ("boar-chariot", "is wrecked")]
)
def test_an_ending_says_how_each_kind_of_piece_fell(model, word):
    fugitive = unit("Foe", model, (16, 20), side=1, count=1 + (model == "orc"), marks=["fleeing"])
    bench = Bench(knights(), fugitive)
    bench.order("charge", "Knights", *[1] * (2 + (model == "boar-chariot")), target="Foe").until("shooting")
    assert SYSTEM.stager.conditions(bench.state)["Foe"] == [word]
