import pytest

from game.rules.battle.pieces import Where
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    all_miss,
    asked,
    fighting,
    men,
    orcs,
    place,
    sums,
)


def melee(*units):
    return Bench(*units, phase="melee")


def test_models_in_contact_strike_in_order_of_initiative_and_corners_count():
    assert all_miss(melee(men(count=20, files=10), orcs(count=8, files=4))) == [("Men", 6), ("Orcs", 4)]


def test_chargers_strike_first_but_only_in_that_round():
    bench = Bench(men(), orcs((16, 20)), side=1).order("charge", "Orcs", target="Men").until("melee")
    assert all_miss(bench) == [("Orcs", 5), ("Men", 5)]
    assert all_miss(bench.until("melee")) == [("Men", 5), ("Orcs", 5)]


def test_the_slain_do_not_strike_back():
    assert all_miss(melee(men(), orcs()).roll(4, 4, 1, 1, 1, 5, 5)) == [("Orcs", 3)]


def test_equals_in_initiative_strike_at_once():
    bench = melee(men(), orcs(model="soldier")).roll(4, 4, 1, 1, 1, 5, 5)
    assert all_miss(bench) == [("Orcs", 5)]


def test_a_great_weapon_strikes_last():
    assert all_miss(melee(men(gear=["great-weapon"]), orcs())) == [("Orcs", 5), ("Men", 5)]


@pytest.mark.parametrize(("count", "attacks"), [(7, 7), (10, 10), (15, 10)])
def test_spears_on_foot_add_the_second_rank(count, attacks):
    assert all_miss(melee(men(count=count, gear=["spear"]), orcs()))[0] == ("Men", attacks)


def test_mounted_spears_do_not_and_steeds_strike_for_themselves():
    blows = all_miss(melee(men(gear=["spear"], mount="warhorse"), orcs()))
    assert blows == [("Men", 5), ("Men", 5), ("Orcs", 5)]


def test_a_flank_strikes_back_with_no_second_rank():
    assert all_miss(melee(men(count=15, gear=["spear"]), orcs(face="left")))[0] == ("Men", 3)


@pytest.mark.parametrize(("enemy", "need"), [("goblin", "3+"), ("orc", "4+"), ("vermin-lord", "5+")])
def test_weapon_skills_give_the_roll_to_hit(enemy, need):
    bench = melee(men(marks=["charged"]), orcs(model=enemy, count=1))
    assert asked(bench) == ("battle.melee", need)


def test_a_charger_closes_up_on_a_rear_rank_that_has_gone():
    bench = melee(men(count=6), orcs(face="rear", marks=["charged"])).roll(4, 1, 1, 1, 1, 4)
    all_miss(bench)
    assert (place(bench.roll(1, 1), "Orcs"), fighting(bench, "Men")) == ((9, 20, 0), ["Orcs"])


def test_a_winner_who_has_wiped_out_its_enemy_is_free():
    bench = melee(men(), orcs(count=1)).roll(4, 4, 4, 5, 5, 5)
    assert (bench.piece("Orcs").where, fighting(bench, "Men"), sums(bench)) == (Where.SLAIN, [], [])
