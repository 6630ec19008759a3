import pytest

from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    all_miss,
    asked,
    fighting,
    is_fleeing,
    men,
    ogres,
    options,
    orcs,
    place,
    takes_orders,
    unit,
)

PASS, FAIL = (3, 4), (4, 4)


def charged(target, *others):
    """By two ogres, of unit strength 6."""
    return Bench(target, ogres((18, 20)), *others, side=1).order("charge", "Ogres", target=target["name"])


def test_a_unit_that_passes_when_charged_fights_as_usual():
    bench = charged(men())
    assert asked(bench) == ("fear.test", "7 or less")
    assert asked(bench.roll(*PASS).answer("hold", *[1] * 6)) == ("battle.melee", "4+")


def test_one_that_fails_and_is_weaker_flees():
    bench = charged(men(count=5)).roll(*FAIL, 3, 3)
    assert (is_fleeing(bench, "Men"), place(bench, "Men")) == (True, (3, 20, 180))


@pytest.mark.parametrize("count", [6, 10])
def test_one_that_fails_and_is_no_weaker_hits_only_on_sixes_that_round(count):
    bench = charged(men(count=count)).roll(*FAIL).answer("hold", *[1] * 6)
    assert asked(bench) == ("battle.melee", "6+")
    all_miss(bench)
    if not takes_orders(bench):
        bench.roll(1, 1)
    assert asked(bench.until("melee")) == ("battle.melee", "4+")


def test_a_unit_in_combat_tests_too():
    bench = Bench(men(), orcs(), ogres((9, 30), facing=270), side=1).order("charge", "Ogres", target="Men")
    assert asked(bench) == ("fear.test", "7 or less")


def test_the_general_lends_his_leadership():
    assert asked(charged(men(), unit("Lord", "lord", (5, 10), office="general")))[1] == "9 or less"


def test_a_unit_that_passes_may_charge_a_fear_causer():
    bench = Bench(men(), ogres((16, 20))).order("charge", "Men", *PASS, target="Ogres")
    assert fighting(bench.until("movement"), "Men") == ["Ogres"]


def test_one_that_fails_neither_moves_nor_shoots():
    bench = Bench(men(gear=["bow"]), ogres((16, 20))).order("charge", "Men", *FAIL, target="Ogres")
    bench.order("charge", "Men", target="Ogres", refused="battle.turn")
    bench.order("advance", "Men", ahead=1, refused="battle.turn")
    bench.order("shoot", "Men", target="Ogres", refused="battle.shoot")
    assert (place(bench, "Men"), is_fleeing(bench, "Men")) == ((10, 20, 0), False)


def test_fear_close_by_asks_for_no_test():
    assert takes_orders(Bench(men(), ogres((12, 20)), phase="start"))


def test_a_unit_beaten_by_a_stronger_feared_enemy_breaks_untested():
    bearer = unit("Bearer", "hero", (5, 10), office="battle-standard")
    bench = Bench(men(count=5), ogres(), bearer, phase="melee")
    all_miss(bench)
    assert (options(bench), bench.rolls("battle.break")) == (["pursue", "stay"], [])


@pytest.mark.parametrize(
    "units",
    [(men(count=6), ogres(standard=True)), (men(model="ogre", count=1), ogres()), (men(count=5), orcs())],
    ids=["no stronger", "not feared", "causes no fear"],
)
def test_any_other_loser_has_its_break_test(units):
    bench = Bench(*units, phase="melee")
    all_miss(bench)
    assert bench.pending.purpose == "break test"


def test_a_weaker_unit_that_wins_does_not_break():
    bench = Bench(men(count=5, standard=True), ogres(), phase="melee").roll(4, 1, 1, 1, 1, 5)
    all_miss(bench)
    assert (bench.pending.purpose, bench.pending.who) == ("break test", bench.piece("Ogres").id)
