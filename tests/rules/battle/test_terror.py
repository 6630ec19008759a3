import pytest
from msgspec.structs import replace

from game.rules.battle import catalogue
from game.rules.battle.catalogue import Trait
from game.rules.battle.evidence import Aura
from game.rules.battle.pieces import Mark, Where
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    all_miss,
    asked,
    evidence,
    fighting,
    is_fleeing,
    men,
    ogres,
    options,
    orcs,
    place,
    rider,
    takes_orders,
    unit,
)

PASS, FAIL = (3, 4), (4, 4)
TERROR, FEAR = ("terror.charge", "7 or less"), ("fear.test", "7 or less")


def wyvern(x=25, y=20, **more):
    return rider("wyvern", (x, y), side=1) | more


def charged(target, *others, by="Wyvern"):
    return Bench(target, *(others or [wyvern()]), side=1).order("charge", by, target=target["name"])


def start(*units):
    return Bench(*units, phase="start")


def test_a_unit_that_is_charged_by_a_terror_and_fails_flees_however_strong():
    bench = charged(men((20, 20), count=30), wyvern(35))
    assert asked(bench) == TERROR
    assert (is_fleeing(bench.roll(*FAIL, 3, 4), "Men"), place(bench, "Men")) == (True, (7, 20, 180))


def test_it_is_destroyed_if_the_charge_still_reaches_it():
    assert charged(men()).roll(*FAIL, 1, 1).until("movement").piece("Men").where is Where.SLAIN


def test_a_unit_that_wants_to_charge_a_terror_and_fails_flees():
    bench = Bench(men(), wyvern(17)).order("charge", "Men", target="Wyvern")
    assert asked(bench) == TERROR
    bench.roll(*FAIL, 1, 2).until("movement")
    assert (is_fleeing(bench, "Men"), place(bench, "Men"), bench.state.charges) == (True, (5, 20, 180), ())


def test_one_that_passes_charges_with_no_test_for_fear():
    bench = Bench(men(), wyvern(17)).order("charge", "Men", *PASS, target="Wyvern").until("movement")
    assert fighting(bench, "Men") == ["Wyvern"]


def test_one_that_passes_when_charged_picks_its_reaction_with_no_test_for_fear():
    bench = charged(men()).roll(*PASS)
    assert (options(bench), bench.piece("Men").has(Mark.AFRAID)) == (["hold", "flee"], False)


@pytest.mark.parametrize(("x", "tests"), [(16, True), (16.1, False)])
def test_a_unit_tests_at_the_start_of_its_turn_within_six_inches(x, tests):
    bench = start(men(), wyvern(x))
    assert [aura.inches for aura in evidence(bench, Aura)] == [6] * tests
    assert takes_orders(bench) != tests


def test_if_it_fails_it_flees_and_cannot_rally_in_that_turn():
    bench = start(men(), wyvern(15))
    assert asked(bench) == ("terror.near", "7 or less")
    bench.roll(*FAIL, 1, 2).until("shooting")
    assert (is_fleeing(bench, "Men"), place(bench, "Men")) == (True, (5, 20, 180))


def test_it_need_not_see_the_terror_and_tests_once_for_two():
    bench = start(men(), wyvern(5, facing=0), rider("dragon", (9, 27), side=1))
    assert takes_orders(bench.roll(*PASS))


def test_a_unit_in_combat_tests_and_flees_out_of_it():
    bench = start(men(), orcs(), wyvern(16)).roll(*FAIL, 1, 2)
    assert (is_fleeing(bench, "Men"), fighting(bench, "Orcs"), takes_orders(bench)) == (True, [], True)


def test_no_test_in_the_enemys_turn_or_for_a_friend_or_a_fleeing_terror():
    assert takes_orders(Bench(men(), wyvern(15), phase="start", side=1))
    assert takes_orders(start(men(), wyvern(15, side=0)))
    assert takes_orders(start(men(), wyvern(15, marks=["fleeing"])))


def test_after_its_one_test_terror_is_only_fear():
    bench = start(men(), wyvern(15), rider("dragon", (25, 30), side=1)).roll(*PASS)
    bench.order("charge", "Dragon", target="Men")
    assert asked(bench) == FEAR
    assert "terror.once" in bench.roll(*FAIL).fired
    assert not is_fleeing(bench.answer("hold"), "Men")


def test_it_never_tests_again_for_a_terror_close_by():
    bench = start(men(), wyvern(15)).roll(*PASS).until("shooting").order("advance", "Men", ahead=1)
    assert (bench.state.round, len(bench.rolls("terror.near"))) == (2, 1)


def test_a_failed_test_is_its_one_test_too():
    assert start(men(), wyvern(15)).roll(*FAIL, 1, 2).piece("Men").has(Mark.TERROR_TESTED)


def test_a_character_who_leaves_a_unit_has_had_its_test():
    bench = start(men(), unit("Hero", "hero", joins="Men"), wyvern(15)).roll(*PASS)
    bench.order("go", "Hero", to=[10, 16.5])
    assert bench.unit("Hero").id != bench.unit("Men").id and bench.unit("Hero").has(Mark.TERROR_TESTED)


def test_passing_for_terror_passes_for_fear_of_that_enemy_in_that_turn():
    bench = start(men(), wyvern(15)).roll(*PASS).order("charge", "Men", target="Wyvern")
    assert options(bench) == ["hold", "flee"]


def test_but_not_of_another():
    bench = start(men(), wyvern(15), ogres((15, 25))).roll(*PASS)
    assert asked(bench.order("charge", "Men", target="Ogres")) == FEAR


def test_terror_includes_fear_so_a_weaker_loser_breaks_untested():
    bench = Bench(men(count=5, marks=["terror-tested"]), rider("wyvern", side=1, fights="Men"), phase="melee")
    all_miss(bench)
    assert options(bench) == ["pursue", "stay"]


TERRORS = pytest.mark.parametrize(
    "terror", [rider("griffon", (10, 20)), unit("Rat", "vermin-lord", (10, 20))], ids=["rider", "creature"]
)


@TERRORS
@pytest.mark.parametrize(
    ("enemy", "its_test"), [(wyvern(15, name="Enemy"), ()), (ogres((15, 20), name="Enemy"), PASS)]
)
def test_a_terror_and_its_rider_ignore_fear_and_terror(terror, enemy, its_test):
    charging = start(terror, enemy).order("charge", terror["name"], *its_test, target="Enemy")
    for bench in (charging, charged(terror, enemy, by="Enemy").roll(*its_test)):
        assert options(bench) == ["hold", "flee"]
        assert {each.roll.who for each in bench.rolls("fear.test")} <= {bench.unit("Enemy").id}


FEARSOME = pytest.mark.parametrize(
    "fearsome", [men(model="ogre", count=3), men(model="obsidian-golem", count=1)]
)


@FEARSOME
def test_a_fear_causer_ignores_fear(fearsome):
    assert options(charged(fearsome, ogres((15, 20)), by="Ogres")) == ["hold", "flee"]


@FEARSOME
def test_and_treats_terror_as_fear(fearsome):
    assert takes_orders(start(fearsome, wyvern(15)))
    assert charged(fearsome).pending.rule == "fear.test"


def test_so_does_the_rider_of_a_fear_causer(monkeypatch):
    breeds = catalogue.breeds()
    monkeypatch.setitem(breeds, "pegasus", replace(breeds["pegasus"], traits=frozenset({Trait.FEAR})))
    horseman = rider("pegasus", (10, 20))
    assert options(charged(horseman, ogres((15, 20)), by="Ogres")) == ["hold", "flee"]
    assert asked(charged(horseman)) == ("fear.test", "9 or less")


def test_the_rider_of_a_harmless_monster_is_not_spared():
    assert asked(charged(rider("pegasus", (10, 20)))) == ("terror.charge", "9 or less")


def test_a_rider_whose_mount_is_slain_feels_terror_again():
    archer = orcs((20, 20), count=1, gear=["crossbow"])
    bench = Bench(
        rider("griffon", (10, 20), **{"mount-lost": 3}), archer, wyvern(12, 25), side=1, phase="shooting"
    )
    bench.order("shoot", "Orcs", 6, 1, 6, target="Griffon").until("start")
    assert asked(bench) == ("terror.near", "9 or less")
