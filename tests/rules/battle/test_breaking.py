import pytest

from game.rules.battle.pieces import Where
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    all_miss,
    asked,
    fighting,
    is_fleeing,
    knights,
    men,
    options,
    orcs,
    place,
    rider,
    takes_orders,
    unit,
)

FAIL, PASS = (6, 6), (1, 1)


def beaten(*others, loser=None, winner=None, **keys):
    """Five men lose by 2, for a rank and unit strength, to ten orcs."""
    bench = Bench(loser or men((20, 20), count=5), winner or orcs(), *others, phase="melee", **keys)
    all_miss(bench)
    return bench


def runaways(*others, **more):
    return Bench(men((20, 10), marks=["fleeing"]) | more, orcs((20, 35)), *others, phase="movement")


def officer(office, inches, **more):
    """So far behind the beaten men."""
    return unit(office, "lord", (19 - inches, 20), office=office) | more


@pytest.mark.parametrize(("dice", "holds"), [((2, 3), True), ((3, 3), False)])
def test_the_loser_tests_its_leadership_less_the_margin(dice, holds):
    bench = beaten()
    assert asked(bench) == ("battle.break", "5 or less")
    assert takes_orders(bench.roll(*dice)) == holds


def test_it_flees_2d6_straight_away_and_the_winner_may_stand():
    bench = beaten().roll(*FAIL)
    assert (bench.pending.side, options(bench)) == (1, ["pursue", "stay"])
    bench.answer("stay", 3, 4)
    assert is_fleeing(bench, "Men")
    assert (place(bench, "Men"), place(bench, "Orcs")) == ((12, 20, 180), (20, 20, 180))


@pytest.mark.parametrize(
    ("pursuit", "where"), [((1, 3), "table"), ((2, 4), "table"), ((3, 4), "slain"), ((4, 4), "slain")]
)
def test_a_pursuer_who_equals_the_roll_destroys_it(pursuit, where):
    bench = beaten().roll(*FAIL).answer("pursue", 4, 3, *pursuit)
    assert (bench.piece("Men").where, place(bench, "Orcs")) == (where, (20 - sum(pursuit), 20, 180))


@pytest.mark.parametrize(
    ("fugitive", "dice"),
    [
        (men(), 2),
        (men(model="ogre", count=2), 2),
        (men(model="boar-chariot", count=1), 3),
        (knights(name="Men"), 3),
        (rider("wyvern", (10, 20), name="Men"), 3),
    ],
)
def test_flight_is_3d6_with_m_over_six_or_wings(fugitive, dice):
    bench = Bench(fugitive | {"marks": ["fleeing"]}, phase="movement").roll(*FAIL)
    assert (bench.pending.purpose, bench.pending.dice.count) == ("to flee", dice)


def test_and_so_is_pursuit():
    bench = beaten(winner=orcs(mount="boar")).roll(*FAIL).answer("pursue", 6, 6)
    assert (bench.pending.purpose, bench.pending.dice.count) == ("to pursue", 3)


def test_nobody_pursues_while_another_enemy_holds():
    bench = beaten(
        men(None, name="Others", count=1, fights="Orcs", face="left"), winner=orcs(count=20, standard=True)
    )
    bench.roll(*FAIL, *PASS)
    assert bench.pending.purpose == "to flee"
    assert fighting(bench.roll(3, 3), "Orcs") == ["Others"]


def test_it_runs_through_friends_and_a_pursuer_stops_short_of_them():
    bench = beaten(men((14, 20), name="Others")).roll(*FAIL).answer("pursue", 3, 4, 3, 3)
    assert bench.unit("Men").block.centre[0] < 11.5
    assert 15 <= bench.unit("Orcs").block.at[0] < 15.3
    assert fighting(bench, "Orcs") == []


def test_a_unit_that_flees_off_the_table_is_gone():
    assert (
        beaten(loser=men((5, 20), count=5)).roll(*FAIL).answer("stay", 3, 3).piece("Men").where is Where.GONE
    )


def test_a_broken_crew_abandons_its_machine():
    bench = beaten(loser=unit("Men", "cannon", (20, 20))).roll(*FAIL)
    assert (bench.piece("Men").where, place(bench, "Orcs")) == (Where.GONE, (20, 20, 180))


def test_a_unit_that_rallies_faces_the_enemy_and_does_no_more():
    bench = runaways(gear=["bow"])
    assert asked(bench) == ("battle.break", "7 or less")
    bench.roll(3, 4).order("advance", "Men", ahead=1, refused="battle.turn")
    bench.order("shoot", "Men", target="Orcs", refused="battle.shoot")
    assert (is_fleeing(bench, "Men"), bench.unit("Men").block.facing) == (False, pytest.approx(85.4, abs=0.1))


def test_one_that_fails_flees_toward_the_nearest_edge_and_takes_no_orders():
    bench = runaways().roll(4, 4, 2, 3).order("advance", "Men", ahead=1, refused="battle.break")
    assert place(bench, "Men") == (19, 4, 270)


@pytest.mark.parametrize(
    ("lost", "champion", "purpose"),
    [(15, False, "to rally"), (16, False, "to flee"), (15, True, "to rally"), (16, True, "to flee")],
)
def test_it_takes_a_quarter_of_its_models_to_rally(lost, champion, purpose):
    assert runaways(count=20, lost=lost, champion=champion).pending.purpose == purpose


@pytest.mark.parametrize(("inches", "need"), [(12, 7), (12.1, 5)])
def test_units_within_twelve_inches_use_the_generals_leadership(inches, need):
    assert asked(beaten(officer("general", inches))) == ("battle.break", f"{need} or less")


@pytest.mark.parametrize(
    "general", [{"model": "wizard", "spell": "fires-of-uzhul"}, {"marks": ["fleeing"]}, {"side": 1}]
)
def test_but_not_a_worse_or_a_fleeing_or_an_enemy_generals(general):
    assert (
        asked(beaten(officer("general", 5, **general), loser=knights((20, 20), name="Men", count=4)))[1]
        == "6 or less"
    )


def test_his_leadership_serves_to_rally():
    assert asked(runaways(unit("Lord", "lord", (25, 10), office="general")))[1] == "9 or less"


@pytest.mark.parametrize(("inches", "again"), [(12, True), (12.1, False)])
def test_a_failed_break_test_is_rolled_again_near_the_battle_standard(inches, again):
    bench = beaten(officer("battle-standard", inches, model="hero")).roll(*FAIL)
    if again:
        assert asked(bench) == ("battle.break", "5 or less")
        bench.roll(*FAIL)
    assert options(bench) == ["pursue", "stay"]


def test_the_battle_standard_rerolls_neither_a_pass_nor_a_rally():
    assert takes_orders(beaten(officer("battle-standard", 5, model="hero")).roll(*PASS))
    bearer = unit("Bearer", "hero", (25, 10), office="battle-standard")
    assert runaways(bearer).roll(*FAIL).pending.purpose == "to flee"
