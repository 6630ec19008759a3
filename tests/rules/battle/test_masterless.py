"""monster.masterless, its three reactions, and monster.bad-tempered."""

import math

import pytest

from game.rules.battle.evidence import March
from game.rules.battle.pieces import Mark, Reaction, Where
from game.table.blocks import gap
from tests.rules.battle.bench import Bench
from tests.rules.battle.heroes import (
    beast,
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
)

GENERAL = {"model": "lord", "name": "General", "office": "general", "at": (20, 20)}
FAIL, PASS = (6, 6), (1, 1)


def shot_from_the_saddle(*others, mount="griffon"):
    return volley(under_fire(rider(mount, lost=2), *others, shots=1), "Rider", 6, 5, 6)


def fighting(bench, name="Beast"):
    return [each.lead.name for each in bench.state.opponents(bench.unit(name))]


def poses(bench):
    events = (entry for entry in bench.entries if hasattr(entry, "evidence"))
    return [
        pose for event in events for each in event.evidence if isinstance(each, March) for pose in each.poses
    ]


def test_it_tests_at_once_on_its_own_leadership_and_never_the_generals():
    bench = shot_from_the_saddle(GENERAL).roll(4, 4, 5)
    assert needed(bench, "monster.masterless")[0] == "7 or less"
    assert bench.piece("Beast").is_wild


def test_one_that_passes_obeys_and_never_tests_again():
    bench = shot_from_the_saddle().roll(3, 4).order("go", "Beast", to=[10, 20])
    bench.until("shooting").until("charges").order("go", "Beast", to=[10, 10])
    assert (bench.piece("Beast").reaction, bench.unit("Beast").block.centre) == (Reaction.OBEYS, (10, 10))
    assert len(bench.rolls("monster.masterless")) == 1


@pytest.mark.parametrize(
    ("face", "reaction"), list(enumerate(["flees"] * 2 + ["rampages"] * 2 + ["guards"] * 2, 1))
)
def test_one_that_fails_rolls_for_its_reaction(face, reaction):
    assert shot_from_the_saddle().roll(*FAIL, face).piece("Beast").reaction == reaction


def test_a_monster_whose_rider_dies_in_a_melee_plays_that_combat_out():
    bench = melee(rider(lost=2), warboss(fights="Beast", marks=["charged"]), side=1).roll(6, 1, 1, 1, 6)
    assert blows(bench) == [("Beast", "Warboss", 4)]
    assert blows(up_to(bench, "battle.melee")) == [("Beast", "Warboss", 4), ("Warboss", "Beast", 4)]
    assert not bench.rolls("monster.masterless")


def test_a_victorious_monster_tests_in_the_first_turn_that_it_is_free():
    bench = melee(rider(lost=2), warboss(fights="Beast", marks=["charged"], lost=2), side=1)
    bench.roll(6, 1, 1, 1, 6).roll(6, 1, 1, 1, 6)
    assert (bench.pending.rule, bench.state.active, bench.state.phase) == ("monster.masterless", 0, "start")


@pytest.mark.parametrize(("face", "charges"), [(1, False), (3, True), (5, False)])
def test_one_that_is_freed_while_charges_are_declared_tests_before_it_takes_an_order(face, charges):
    held = orcs(2, name="Goblins", model="goblin") | {"fights": "Beast"}
    del held["at"]
    ogres = men(2, (25, 14), name="Ogres", model="ogre", facing=90)
    bench = Bench(beast("pegasus", reaction="untested"), held, ogres, orcs(5, (20, 23)))
    bench.order("charge", "Ogres", *FAIL, 6, 6, target="Goblins")
    assert bench.pending.rule == "monster.masterless"
    bench.roll(*FAIL, face)
    assert (bench.pending.rule == "battle.charge") is charges


def test_until_it_has_tested_it_has_no_help_from_the_general():
    bench = melee(beast(reaction="untested"), GENERAL, orcs(20, fights="Beast"))
    blows(bench)
    assert needed(bench.roll(*PASS), "battle.break") == ["3 or less"]


def test_it_leaves_the_unit_that_its_rider_had_joined():
    bench = under_fire(men(), rider(at=None, joins="Men", lost=2), shots=1)
    volley(bench, "Rider", 6, 5, 6, *PASS)
    assert [unit.lead.name for unit in bench.state.army(0)] == ["Men", "Beast"]


def test_a_charge_is_forgotten_if_its_rider_is_shot_and_it_fails():
    bench = Bench(rider(lost=2), orcs(1, gear=["crossbow"])).order("charge", "Beast", *PASS, target="Orcs")
    bench.answer("stand-and-shoot", 6, 5, 6, *FAIL, 5).until("shooting")
    assert (bench.unit("Beast").block.at, fighting(bench)) == ((24, 20), [])


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize(("face", "rule"), [(1, "flees"), (3, "rampages"), (5, "guards")])
def test_its_reaction_moves_it_whoever_owned_it(owner, face, rule):
    monster = beast("pegasus", (30, 10), side=owner, facing=0, reaction="untested")
    bench = Bench(monster, men(at=(40, 10), facing=180, side=owner), side=owner, phase="start")
    bench.roll(*FAIL, face).until("movement")
    if rule == "flees":
        assert bench.piece("Beast").where is Where.GONE
        return
    bench.order("go", "Beast", to=[25, 25], refused=f"monster.{rule}")
    assert bench.unit("Beast").block.at == pytest.approx((40 if rule == "rampages" else 30, 10), abs=0.6)
    assert fighting(bench) == ["Men"] * (rule == "rampages")


@pytest.mark.parametrize(
    ("at", "end"), [((31.5, 16), (30, 2)), ((31.5, 24), (30, 38)), ((18.5, 20), (3, 20))]
)
def test_one_that_flees_goes_at_full_speed_for_the_nearest_edge(at, end):
    bench = Bench(beast("iron-rhinox", at, reaction="flees")).until("movement")
    assert bench.unit("Beast").block.centre == pytest.approx(end, abs=0.01)
    bench.until("charges").until("movement").until("charges").until("movement")
    assert bench.piece("Beast").where is Where.GONE


def test_a_flier_flees_twenty_inches():
    bench = Bench(beast(at=(41, 25), reaction="flees"), size=[80, 60]).until("movement")
    assert bench.unit("Beast").block.centre == (40, 5)


@pytest.mark.parametrize("obstacle", ["troops", "scenery"])
def test_one_that_flees_goes_round_what_is_in_its_way_without_slowing(obstacle):
    monster = beast("iron-rhinox", (31.5, 16), reaction="flees")
    if obstacle == "troops":
        bench = Bench(monster, men(20, (30, 12), facing=90, files=10))
    else:
        bench = Bench(monster, terrain=[{"kind": "wall", "box": [25, 10, 35, 12], "height": 3}])
    way = [pose.centre for pose in poses(bench.until("movement"))]
    assert sum(map(math.dist, way, way[1:])) == pytest.approx(14, abs=0.05)
    assert way[-1][1] < 7
    assert not any(25 < x < 35 and 10 <= y <= 12 for x, y in way)


def test_one_that_flees_fights_back_but_does_not_pursue():
    bench = melee(beast(reaction="flees"), orcs(2, files=1, fights="Beast")).roll(6, 1, 1, 1, 6).roll(3, 3)
    assert (bench.piece("Orcs").count, bench.piece("Orcs").has(Mark.FLEEING)) == (1, True)
    assert bench.unit("Beast").block.at == (24, 20)


def test_one_that_flees_does_not_breathe():
    bench = Bench(beast("dragon", reaction="flees"), orcs(at=(28, 20)), phase="shooting")
    bench.order("breathe", "Beast", target="Orcs", refused="monster.flees")
    assert "battle.breath" not in bench.fired


def test_one_that_flees_charges_only_if_its_temper_forces_it():
    calm = Bench(beast(reaction="flees"), orcs())
    calm.order("charge", "Beast", target="Orcs", refused="monster.flees").until("movement")
    assert calm.piece("Beast").where is Where.GONE
    forced = Bench(beast("iron-rhinox", reaction="flees"), orcs()).roll(*FAIL, *PASS).until("movement")
    assert fighting(forced) == ["Orcs"]


@pytest.mark.parametrize(("men_at", "prey"), [(15, "Men"), (14, "Orcs"), (13, "Orcs")])
def test_a_rampage_goes_for_the_nearest_of_either_side_and_an_enemy_on_a_tie(men_at, prey):
    bench = Bench(beast("pegasus", reaction="rampages"), men(at=(men_at, 20)), orcs())
    assert fighting(bench.until("movement")) == [prey]


def test_a_rampage_passes_over_a_unit_that_it_cannot_see():
    wall = {"kind": "wall", "box": [19, 10, 20, 30], "height": 6}
    bench = Bench(beast("pegasus", reaction="rampages"), men(at=(18, 20)), orcs(), terrain=[wall])
    assert fighting(bench.until("movement")) == ["Orcs"]


@pytest.mark.parametrize(("model", "speed"), [("griffon", 20), ("iron-rhinox", 14)])
def test_a_rampage_that_cannot_charge_closes_at_full_speed(model, speed):
    bench = Bench(beast(model, (10, 20), reaction="rampages"), orcs(at=(40, 20))).until("movement")
    assert gap(bench.unit("Beast").block, bench.unit("Orcs").block) == pytest.approx(30 - speed, abs=0.01)


def test_a_rampage_fights_its_own_side_and_runs_it_down_unasked():
    bench = Bench(beast(reaction="rampages"), men(2, (30, 20), facing=180, files=1)).roll(*PASS)
    bench.roll(6, 1, 1, 1, 6).roll(2, 2).roll(2, 1, 1)
    assert bench.piece("Men").where is Where.SLAIN
    assert bench.unit("Beast").block.at[0] == pytest.approx(34, abs=0.1)


@pytest.mark.parametrize(("side", "spared"), [(0, 1), (1, 0)])
def test_a_rampage_breathes_on_the_nearest_troops_of_either_side(side, spared):
    near, far = men(1, (28, 20), facing=180, side=side), orcs(1, (15, 20), facing=0, side=spared)
    bench = Bench(beast("dragon", reaction="rampages"), near, far, phase="shooting").roll(6)
    assert (bench.piece("Men").count, bench.piece("Orcs").count) == (0, 1)


def test_its_old_side_may_shoot_at_a_rampage():
    bench = Bench(beast(at=(32, 20), reaction="rampages"), men(1, gear=["crossbow"]), phase="shooting")
    assert bench.order("shoot", "Men", 6, 6, target="Beast").piece("Beast").wounds == 3


def test_a_guard_stays_for_good_and_breathes_on_no_friend():
    bench = Bench(beast("dragon", reaction="guards"), men(at=(27, 20), facing=180), orcs(at=(40, 20)))
    for _ in range(3):
        bench.until("shooting").until("charges")
    assert (bench.unit("Beast").block.at, bench.piece("Men").count) == ((24, 20), 10)


def test_a_guard_turns_to_breathe_on_an_enemy_behind_it():
    bench = Bench(beast("dragon", reaction="guards"), orcs(1, (17, 20), facing=0), phase="shooting").roll(6)
    block = bench.unit("Beast").block
    assert (bench.piece("Orcs").count, block.centre, block.facing) == (0, (22.5, 20), 180)


def test_a_guard_fights_but_never_pursues():
    bench = melee(beast(reaction="guards"), orcs(2, files=1, fights="Beast")).roll(6, 1, 1, 1, 6).roll(3, 3)
    assert (bench.piece("Orcs").count, bench.piece("Orcs").has(Mark.FLEEING)) == (1, True)
    assert bench.unit("Beast").block.at == (24, 20)


@pytest.mark.parametrize("enemy", [orcs(20), orcs(4, model="ogre", files=2)], ids=["outfought", "overawed"])
def test_a_guard_is_unbreakable(enemy):
    bench = melee(beast("pegasus", reaction="guards"), enemy | {"fights": "Beast"})
    blows(bench)
    assert (bench.state.active, fighting(bench), bench.rolls("battle.break")) == (1, ["Orcs"], [])


def test_a_guard_is_immune_to_psychology():
    terror = rider("wyvern", (28, 20), side=1, **{"mount-name": "Wyvern"})
    bench = Bench(beast("pegasus", reaction="guards"), terror, phase="start")
    assert fighting(bench.order("charge", "Wyvern", target="Beast").until("movement")) == ["Wyvern"]
    assert (
        not Bench(beast("iron-rhinox", reaction="guards"), orcs(at=(36, 20))).until("movement").state.contacts
    )


TEMPERS = [(beast("scraplauncher"), 5), (rider("iron-rhinox", model="soldier", count=2), 9)]


@pytest.mark.parametrize(("model", "leadership"), TEMPERS, ids=["scraplauncher", "iron-rhinox"])
def test_a_bad_tempered_model_passes_a_test_or_must_charge(model, leadership):
    kept = Bench(model, orcs()).roll(leadership // 2, leadership // 2 + 1).until("movement")
    lost = Bench(model, orcs()).roll(leadership // 2 + 1, leadership // 2 + 1).roll(*PASS).until("movement")
    assert (fighting(kept), fighting(lost)) == ([], ["Orcs"])


@pytest.mark.parametrize("at", [(37, 20), (14, 20)], ids=["too far", "behind it"])
def test_it_takes_no_test_without_an_enemy_that_it_could_charge(at):
    assert "monster.bad-tempered" not in Bench(beast("scraplauncher"), orcs(at=at)).until("movement").fired


def test_its_player_picks_among_the_targets():
    bench = Bench(beast("scraplauncher"), orcs(at=(30, 17)), hero(side=1, at=(33, 23))).roll(*FAIL)
    assert question(bench) == ("monster.bad-tempered", 0, ["Orcs", "Hero"])
    assert fighting(bench.answer("Hero", *PASS).until("movement")) == ["Hero"]
