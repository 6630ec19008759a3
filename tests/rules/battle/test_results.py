import pytest

from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    all_miss,
    asked,
    fighting,
    knights,
    men,
    ogres,
    orcs,
    rider,
    sums,
    takes_orders,
    terrain,
    unit,
)


def bonuses(*units, **keys):
    """Of each side, after a round in which every blow misses."""
    bench = Bench(*units, phase="melee", **keys)
    all_miss(bench)
    return [{label: value for label, value in side.items() if value} for side in sums(bench)]


def test_wounds_caused_decide_the_round_and_its_margin():
    bench = Bench(men(count=20, gear=["halberd"]), ogres(count=6, files=3), phase="melee").roll(
        4, 4, 1, 1, 1, 4, 4
    )
    all_miss(bench)
    assert [sum(side.values()) for side in sums(bench)] == [2 + 3 + 1, 0]
    assert asked(bench) == ("battle.break", "1 or less")


def test_after_a_draw_nobody_tests():
    bench = Bench(men(), orcs(), phase="melee")
    all_miss(bench)
    assert (takes_orders(bench), fighting(bench, "Men")) == (True, ["Orcs"])


@pytest.mark.parametrize(
    ("count", "files", "ranks"), [(8, 5, 0), (9, 5, 1), (12, 4, 2), (20, 5, 3), (30, 5, 3), (12, 3, 0)]
)
def test_each_rear_rank_of_four_scores_up_to_three(count, files, ranks):
    own, _ = bonuses(men(count=count, files=files), orcs(count=count))
    assert sum(own.values()) == ranks


def test_ranks_are_counted_after_losses():
    bench = Bench(men(), orcs(count=9), phase="melee").roll(4, 1, 1, 1, 1, 5)
    all_miss(bench)
    assert sums(bench)[1] == {"Wounds caused": 0}


@pytest.mark.parametrize(
    ("face", "bonus"),
    [
        ("left", {"In the enemy's flank": 1}),
        ("right", {"In the enemy's flank": 1}),
        ("rear", {"In the enemy's rear": 2}),
    ],
)
def test_a_flank_or_the_rear_scores_and_takes_the_enemys_ranks(face, bonus):
    assert bonuses(men(), orcs(face=face)) == [{}, {"1 rear rank": 1} | bonus]


def test_a_side_scores_each_bonus_once_and_pools_its_strength():
    gang = (orcs(name=face, face=face, count=2, standard=True) for face in ("left", "right", "rear"))
    assert bonuses(men(count=5), *gang)[1] == {
        "Unit strength 6 to 5": 1,
        "A standard": 1,
        "In the enemy's flank": 1,
        "In the enemy's rear": 2,
    }


def test_the_battle_standard_is_a_standard():
    bearer = unit("Bearer", "hero", joins="Men", office="battle-standard")
    assert bonuses(men(count=4), bearer, orcs(count=5)) == [{"A standard": 1}, {}]


def test_high_ground_scores():
    hill = terrain("hill", 2, 10, 10, 30)
    assert bonuses(men(count=5), orcs(count=5), terrain=hill) == [{"High ground": 1}, {}]


@pytest.mark.parametrize(
    ("entry", "strength"),
    [
        (men(), 10),
        (knights(), 10),
        (ogres((10, 20)), 6),
        (unit("One", "boar-chariot", (10, 20)), 4),
        (unit("One", "scraplauncher", (10, 20)), 4),
        (unit("One", "cannon", (10, 20)), 3),
        (unit("One", "lord", (10, 20)), 1),
        (unit("One", "lord", (10, 20), mount="warhorse"), 2),
        (unit("One", "griffon", (10, 20), reaction="obeys"), 4),
        (rider("pegasus", (10, 20)), 4),
        (rider("dragon", (10, 20), **{"mount-lost": 4}), 7),
        (rider("iron-rhinox", (10, 20), model="ogre", count=2), 7),
    ],
)
def test_unit_strength(entry, strength):
    assert Bench(entry).unit(entry["name"]).strength == strength
