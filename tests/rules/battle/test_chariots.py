import pytest

from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    all_miss,
    asked,
    men,
    orcs,
    place,
    sums,
    unit,
)


def chariot(at=None, **more):
    return orcs(at, name="Chariot", model="boar-chariot", count=1) | more


def test_a_charge_does_d6_impact_hits_at_its_strength_before_any_blow():
    bench = Bench(men(count=20), chariot((24, 20)), side=1).order("charge", "Chariot", target="Men")
    bench.answer("hold", 3)
    assert (bench.pending.dice.count, asked(bench)) == (3, ("battle.wound", "2+"))
    assert all_miss(bench.roll(2, 2, 1))[:2] == [("Chariot", 2), ("Chariot", 2)]
    assert (bench.piece("Men").count, sums(bench)[1]["Wounds caused"]) == (18, 2)


def test_there_are_none_without_a_charge():
    bench = Bench(men(), chariot(), phase="melee")
    assert all_miss(bench) == [("Men", 3), ("Chariot", 2), ("Chariot", 2)]


def test_it_has_one_pool_of_wounds():
    bench = Bench(men(), chariot(), phase="melee").roll(4, 4, 4, 6, 6, 5)
    assert ([each.name for each in bench.unit("Chariot").members], bench.piece("Chariot").wounds) == (
        ["Chariot"],
        2,
    )


def test_it_cannot_march():
    bench = Bench(chariot((40, 20)), side=1, phase="movement")
    bench.order("advance", "Chariot", ahead=7.1, refused="battle.chariot").order(
        "advance", "Chariot", ahead=7
    )
    assert place(bench, "Chariot") == (33, 20, 180)


@pytest.mark.parametrize(("weapon", "left"), [("hand-weapon", 3), ("halberd", 0)], ids=["S6", "S7"])
def test_a_wound_at_strength_seven_wrecks_it(weapon, left):
    bench = Bench(unit("Men", "vermin-lord", (10, 20), gear=[weapon]), chariot(), phase="melee")
    assert bench.roll(6, 1, 1, 1, 1, 6).piece("Chariot").wounds == left
