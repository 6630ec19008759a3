"""character.who, equipment, hand-weapon, strength, join and second-rank."""

import pytest

from game.rules.battle.pieces import Mark
from game.table.blocks import gap
from tests.rules.battle.bench import Bench
from tests.rules.battle.heroes import blows, hero, melee, men, needed, orcs, question, rider, up_to, warboss

GOLEM = {"model": "obsidian-golem", "name": "Golem", "side": 1, "at": (32, 20)}
CANNON = {"model": "cannon", "name": "Gun", "at": (24, 20)}


def mustered(*units):
    return Bench(*units, phase="deployment", lists=["empire", "greenskins"]).until("deployment")


def gear(bench, name):
    return [each.id for each in bench.piece(name).kit.gear]


def strength_of(attacker, *marks):
    """That of its own blows, as told by what it needs to wound Toughness 6."""
    bench = melee(
        {"model": "dragon", "side": 1, "at": (32, 20)}, attacker | {"fights": "Dragon", "marks": marks}
    )
    while not bench.rolls("battle.wound"):
        roll = up_to(bench, "battle.melee").pending
        is_his = bench.state.pieces[roll.who].name == "Hero"
        bench.roll(*[6] * is_his, *[1] * (roll.dice.count - is_his), *[1] * is_his)
    return int(bench.rolls("battle.wound")[0].roll.modifiers[-1].label[1])


def test_generals_standard_bearers_heroes_champions_and_wizards_are_characters():
    bench = mustered(
        men(champion="Champion"),
        hero(joins="Men"),
        hero(name="Bearer", office="battle-standard", joins="Men"),
        hero(name="Mage", model="wizard", spell="fires-of-uzhul", joins="Men"),
        rider(at=(10, 10), office="general"),
        CANNON | {"at": (10, 30)},
    )
    characters = [piece.name for piece in bench.state.pieces if piece.is_character]
    assert characters == ["Champion", "Hero", "Bearer", "Mage", "Rider"]


def test_a_character_keeps_what_is_unstarred_on_his_list_and_nothing_else():
    bench = mustered(hero(at=(10, 10), gear=["halberd", "full-plate", "handgun", "magic-war-paint"]))
    assert (gear(bench, "Hero"), bench.piece("Hero").points) == (["halberd", "full-plate", "hand-weapon"], 57)


def test_he_keeps_hold_of_his_weapon_when_another_is_left_in_camp():
    bench = mustered(warboss(at=(40, 10), mount="boar", gear=["lance", "flail"], wielding="hand-weapon"))
    assert (gear(bench, "Warboss"), bench.piece("Warboss").weapon.id) == (
        ["flail", "hand-weapon"],
        "hand-weapon",
    )


def test_a_champion_carries_what_his_unit_does_and_pays_for_it():
    bench = mustered(men(champion="Champion", gear=["handgun", "light-armour"]))
    assert gear(bench, "Champion") == gear(bench, "Men") == ["handgun", "light-armour", "hand-weapon"]
    assert (bench.piece("Champion").points, bench.piece("Men").points) == (6 + 2 + 1 + 10, 9 * (6 + 2 + 1))


def test_every_character_has_a_free_mundane_hand_weapon():
    piece = mustered(hero(at=(10, 10))).piece("Hero")
    assert (piece.weapon.id, piece.weapon.magic, piece.points) == ("hand-weapon", False, 50)


@pytest.mark.parametrize(("weapon", "to_wound", "left"), [("ogre-blade", (), 3), ("hand-weapon", (6,), 2)])
def test_he_changes_weapons_in_a_combat_against_a_foe_immune_to_magic(weapon, to_wound, left):
    bench = melee(GOLEM, hero(gear=["ogre-blade"], fights="Golem"))
    assert question(bench) == ("character.hand-weapon", 0, ["ogre-blade", "hand-weapon"])
    assert not bench.pending.needless
    assert bench.answer(weapon, 6, 1, 1, *to_wound).piece("Golem").wounds == left


def test_he_may_change_back_in_the_next_round():
    bench = melee(orcs(1), hero(gear=["halberd"], fights="Orcs"))
    blows(bench.answer("hand-weapon"))
    bench.answer("halberd", 6, 1, 1, 1)
    assert needed(bench, "battle.wound") == ["3+"]


@pytest.mark.parametrize(
    ("keys", "marks", "strength"),
    [
        ({}, ["charged"], 4),
        ({"gear": ["halberd"]}, ["locked"], 5),
        ({"gear": ["great-weapon"]}, ["locked"], 6),
        ({"gear": ["spear"], "mount": "warhorse"}, ["charged"], 5),
        ({"gear": ["spear"], "mount": "warhorse"}, [], 4),
        ({"gear": ["spear"]}, ["charged"], 4),
        ({"gear": ["lance"], "mount": "warhorse"}, ["charged"], 6),
        ({"gear": ["lance"], "mount": "pegasus"}, ["charged"], 6),
        ({"gear": ["lance"], "mount": "warhorse"}, [], 4),
        ({"gear": ["flail"]}, [], 6),
        ({"gear": ["flail"]}, ["locked"], 4),
        ({"model": "witch-elf"}, [], 4),
        ({"model": "witch-elf", "gear": ["halberd"]}, [], 5),
    ],
)
def test_weapons_and_poison_add_to_a_bare_profile(keys, marks, strength):
    assert strength_of(hero(**keys), *marks) == strength


def test_a_flail_tires_after_the_first_round_of_a_real_combat():
    bench = melee(orcs(1), hero(gear=["flail"], fights="Orcs")).roll(6, 1, 1, 1, 1).roll(6, 1, 1, 1)
    assert needed(bench, "battle.wound") == ["2+", "4+"]


@pytest.mark.parametrize("mount", ["", "warhorse"])
def test_he_joins_a_unit_in_its_front_rank(mount):
    bench = Bench(men(), hero(at=(18, 20), mount=mount), phase="movement").order("join", "Hero", target="Men")
    unit = bench.unit("Hero")
    assert (unit.lead.name, unit.cell_of(bench.piece("Hero")).rank, unit.block.width) == ("Men", 0, 5)


def test_on_a_monster_he_joins_it_touching_its_side():
    bench = Bench(men(), rider(at=(16, 20)), phase="movement")
    troops = bench.unit("Men").block
    place = bench.order("join", "Rider", target="Men").unit("Men").place_of(bench.piece("Rider"))
    assert gap(place, troops) == pytest.approx(0, abs=0.01)
    assert place.at == (24, 23.5)


def test_he_moves_with_his_unit_and_may_leave_it_but_a_champion_may_not():
    bench = Bench(men(champion="Champion"), hero(joins="Men"), phase="movement")
    bench.order("go", "Champion", to=[27, 20], refused="character.join")
    bench.order("advance", "Men", ahead=2).order("go", "Hero", to=[30, 20])
    assert [unit.lead.name for unit in bench.state.army(0)] == ["Men", "Hero"]
    assert bench.piece("Hero").spent > 6


@pytest.mark.parametrize("unit", [men(at=(40, 20)), men(side=1), men(marks=[Mark.FLEEING, Mark.DONE])])
def test_he_cannot_join_a_unit_that_is_far_off_or_hostile_or_fleeing(unit):
    bench = Bench(unit, hero(at=(18, 20)), phase="movement")
    assert bench.order("join", "Hero", target="Men", refused="character.join").piece("Hero").joined is None


def test_he_may_join_a_war_machine_but_it_shoots_on_its_crews_skill():
    bench = Bench(CANNON | {"model": "bolt-thrower"}, hero(at=(18, 20)), orcs(), phase="movement")
    bench.order("join", "Hero", target="Gun").order("shoot", "Hero", 3, target="Orcs")
    assert (bench.unit("Hero").lead.name, needed(bench, "battle.bolt-thrower")) == ("Gun", ["4+"])


def test_he_cannot_fire_a_machine_whose_crew_are_dead():
    bench = Bench(CANNON, hero(joins="Gun"), orcs(3, gear=["crossbow"]), side=1, phase="shooting")
    bench.order("shoot", "Orcs", 6, 6, 6, 1, 1, 1, 5, 5, 5, 6, 6, 6, target="Gun")
    bench.order("bombard", "Hero", target="Orcs", refused="battle.shoot")
    assert not bench.piece("Gun").is_in_play


@pytest.mark.parametrize(("mount", "spears"), [("", 5), ("warhorse", 4)])
def test_nobody_in_the_second_rank_strikes_past_a_mounted_character(mount, spears):
    bench = melee(
        men(8, files=3, gear=["spear"]), hero(joins="Men", mount=mount), orcs(9, files=3, fights="Men")
    )
    assert ("Men", "Orcs", spears) in blows(bench)
