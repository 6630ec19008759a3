"""monster.definition, one-target, randomise, excess, attacks, allocate, slain and points."""

import pytest
from msgspec.structs import replace

from game.rules.battle import catalogue, victory
from game.rules.battle.pieces import Mark
from tests.rules.battle.bench import Bench
from tests.rules.battle.heroes import (
    WEST,
    blows,
    hero,
    melee,
    men,
    needed,
    orcs,
    question,
    rider,
    under_fire,
    up_to,
    volley,
    warboss,
    wounds,
)

TWO_RIDERS = rider("iron-rhinox", model="soldier", count=2)


def asked_to_allocate(bench):
    return up_to(bench, "monster.allocate")


def test_wounds_alone_tell_a_monster_from_a_steed():
    horse = catalogue.breeds()["warhorse"]
    hardy = replace(horse, profile="8 3 0 3 3 2 3 1 5")
    assert (horse.is_steed, horse.is_monster, hardy.is_steed, hardy.is_monster) == (True, False, False, True)


@pytest.mark.parametrize(
    ("mount", "who_is_hit", "save"), [("warhorse", (), "4+"), ("pegasus", (5,), "5+"), ("dragon", (5,), "5+")]
)
def test_only_a_steed_improves_its_riders_save(mount, who_is_hit, save):
    bench = under_fire(rider(mount, gear=["full-plate"]), shots=1)
    assert needed(volley(bench, "Rider", 6, *who_is_hit, 6, 1), "battle.save") == [save]


@pytest.mark.parametrize("named", ["Rider", "Beast"])
def test_whichever_is_named_the_shot_is_at_the_whole_model(named):
    bench = volley(under_fire(rider(), shots=2), named, 6, 6, 1, 6, 6, 6)
    assert wounds(bench, "Beast", "Rider") == [3, 2]


@pytest.mark.parametrize(
    ("mount", "need"),
    [("griffon", "3+"), ("pegasus", "4+"), ("warhorse", "4+"), ("boar-chariot", "4+"), ("", "5+")],
)
def test_a_large_model_is_easier_to_hit_and_no_rider_is_a_lone_man(mount, need):
    assert needed(volley(under_fire(rider(mount), shots=1), "Rider", 1), "battle.shoot") == [need]


@pytest.mark.parametrize(("face", "left"), [(1, [3, 3]), (4, [3, 3]), (5, [4, 2]), (6, [4, 2])])
def test_one_to_four_hits_the_monster_and_five_or_six_the_rider(face, left):
    assert wounds(volley(under_fire(rider(), shots=1), "Beast", 6, face, 6), "Beast", "Rider") == left


@pytest.mark.parametrize(("face", "left"), [(1, [5, 0, 1]), (2, [5, 1, 0])])
def test_a_die_picks_among_riders_and_one_who_is_left_keeps_control(face, left):
    bench = volley(under_fire(TWO_RIDERS, shots=1), "Beast", 6, 5, face, 6)
    assert wounds(bench, "Beast", "Rider", "Rider 2") == left
    assert bench.piece("Beast").reaction is None


def test_each_has_its_own_toughness_and_save():
    bench = volley(
        under_fire(rider("dragon", gear=["heavy-armour"]), shots=2), "Beast", 6, 6, 1, 5, 6, 4, 4, 4
    )
    assert (needed(bench, "battle.wound"), needed(bench, "battle.save")) == (["6+", "4+"], ["4+", "6+"])
    assert wounds(bench, "Beast", "Rider") == [6, 2]


def test_excess_on_the_monster_does_not_pass_to_its_rider():
    bench = volley(under_fire(rider(**{"mount-lost": 3})), "Beast", 6, 6, 6, 1, 1, 1, 6, 6, 6)
    assert wounds(bench, "Beast", "Rider") == [0, 3]
    assert "monster.excess" in bench.fired


def test_excess_on_the_rider_does_not_pass_to_his_monster():
    bench = volley(under_fire(rider(lost=2)), "Beast", 6, 6, 6, 5, 5, 5, 6, 6, 6)
    assert wounds(bench, "Beast", "Rider") == [4, 0]


def test_excess_on_one_rider_does_not_pass_to_the_second():
    bench = volley(under_fire(TWO_RIDERS, shots=2), "Beast", 6, 6, 5, 5, 1, 1, 6, 6)
    assert wounds(bench, "Beast", "Rider", "Rider 2") == [5, 0, 1]


def test_excess_in_a_melee_is_lost_and_scores_nothing():
    bench = melee(rider("pegasus", **{"mount-lost": 2}), warboss(fights="Beast", marks=["charged"]))
    asked_to_allocate(bench).answer("Beast", *[6] * 8)
    assert (wounds(bench, "Beast", "Rider"), bench.state.combat.wounds) == ([0, 3], (0, 1))


def test_rider_and_monster_each_strike_at_their_own_initiative():
    bench = melee(rider("dragon"), warboss(fights="Beast"))
    assert blows(bench) == [("Rider", "Warboss", 3), ("Warboss", "Rider", 4), ("Beast", "Warboss", 5)]


def test_rider_and_monster_each_strike_with_their_own_skill_and_strength():
    bench = melee(rider("dragon", model="wizard", spell="luck-of-shemtek"), orcs(1, fights="Beast"))
    bench.roll(6, 1, 1, 1, 1, 1, 6, 1)
    assert (needed(bench, "battle.melee"), needed(bench, "battle.wound")) == (["4+", "3+"], ["5+", "2+"])


def test_a_monster_slain_before_its_turn_does_not_strike():
    bench = melee(rider("wyvern", **{"mount-lost": 4}), warboss(fights="Beast")).roll(1, 1, 1)
    assert blows(bench.answer("Beast", 6, 1, 1, 1, 6, 1)) == []
    assert wounds(bench, "Beast", "Warboss") == [0, 3]


@pytest.mark.parametrize("at_the_beast", range(5))
def test_an_enemy_splits_his_attacks_as_he_likes(at_the_beast):
    bench = asked_to_allocate(melee(rider("pegasus"), warboss(fights="Beast", marks=["charged"])))
    assert question(bench) == ("monster.allocate", 1, ["Rider", "Beast", "split"])
    struck = blows(bench.answer("split").answer(str(at_the_beast)))
    shares = {"Beast": at_the_beast, "Rider": 4 - at_the_beast}
    assert {whom: count for who, whom, count in struck if who == "Warboss"} == {
        name: count for name, count in shares.items() if count
    }


def test_each_attack_is_rolled_against_the_skill_of_its_own_mark():
    bench = melee(rider("pegasus"), hero(side=1, fights="Beast", marks=["charged"]))
    asked_to_allocate(bench).answer("split").answer("2", 3, 3, 1, 1, 3)
    assert needed(bench, "battle.melee") == ["3+", "4+"]


def test_attacks_declared_on_one_who_then_falls_do_not_change_their_mark():
    ogres = orcs(2, model="ogre", champion="Bull", fights="Beast", marks=["charged"], at=None)
    bench = melee(rider("pegasus", **{"mount-lost": 2}), ogres)
    asked_to_allocate(bench).answer("Beast").answer("Beast", 6, 1, 1, 1, 6)
    assert [who for who, _, _ in blows(bench)] == ["Rider"]


def test_undeclared_attacks_go_at_the_rider():
    assert ("Orcs", "Rider", 4) in blows(melee(orcs(), rider(fights="Orcs", at=(32, 20.5))))


def test_a_rider_whose_mount_is_shot_walks_on():
    bench = volley(under_fire(rider(**{"mount-lost": 3}), shots=1), "Beast", 6, 1, 6)
    unit = bench.unit("Rider")
    assert (unit.lead.name, unit.lead.wounds, unit.movement, unit.flies) == ("Rider", 3, 4, False)
    assert unit.block.at == WEST
    assert "monster.slain" in bench.fired


def test_a_rider_whose_mount_is_cut_down_strikes_back_and_stays_in_the_fight():
    bench = melee(rider(**{"mount-lost": 3}), warboss(fights="Beast", marks=["charged"]))
    assert blows(asked_to_allocate(bench).answer("Beast", 6, 1, 1, 1, 6)) == [("Rider", "Warboss", 3)]
    bench.roll(1, 1)
    assert [each.lead.name for each in bench.state.opponents(bench.unit("Rider"))] == ["Warboss"]


def test_an_unhorsed_rider_stays_in_the_unit_that_he_had_joined():
    bench = under_fire(men(), rider(at=None, joins="Men", **{"mount-lost": 3}), shots=1)
    unit = volley(bench, "Rider", 6, 1, 6).unit("Rider")
    assert (unit.lead.name, unit.block.width) == ("Men", 5)


def test_two_unhorsed_riders_both_fight_on():
    bench = volley(under_fire(TWO_RIDERS | {"mount-lost": 4}, shots=1), "Beast", 6, 1, 6, 1)
    assert [unit.lead.name for unit in bench.state.army(0)] == ["Rider", "Rider 2"]


@pytest.mark.parametrize(
    ("hurt", "dice", "points"),
    [
        ({"mount-lost": 3}, (6, 1, 1, 6), 200),
        ({"lost": 2}, (6, 1, 5, 6, 1, 1), 80),
        ({"lost": 2, "mount-lost": 3}, (6, 6, 1, 5, 6, 6), 280),
        ({"mount-lost": 2}, (6, 1, 1, 6), 100),
    ],
)
def test_rider_and_monster_give_their_points_separately(hurt, dice, points):
    bench = volley(under_fire(rider(**hurt), shots=2), "Beast", *dice)
    assert victory.score(bench.state, 1).total == points


def test_a_rider_and_his_monster_both_strike_first_on_the_charge():
    bench = Bench(rider("wyvern"), hero(side=1, at=(32, 20), marks=[Mark.TERROR_TESTED]))
    bench.order("charge", "Beast", 1, 1, target="Hero").until("melee")
    assert [who for who, _, _ in blows(bench)] == ["Rider", "Beast", "Hero"]
