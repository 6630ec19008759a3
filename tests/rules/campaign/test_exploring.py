"""after.explore and after.slaughtered-warband."""

from collections import Counter

import pytest

from game.rules.campaign import tables
from game.rules.campaign.exploring import find_for
from game.rules.campaign.season import Do
from tests.rules.campaign.bench import (
    FAIL,
    PASS,
    Bench,
    mercenaries,
    one,
    orcs,
    possessed,
    skaven,
    skinner,
    undead,
    witch_hunters,
    zombies,
)

KARL = "1"
SIX_HEROES = mercenaries(*(one(name, "warrior", rank="hero") for name in "ABCD"))


def dice_for(bench):
    return bench.start(Do.EXPLORE).pending.dice.count


def finding(face, alike, *script, band=None):
    return Bench(band, mercenaries() if band else None).run(
        Do.FIND, *script, args=[find_for((face,) * alike)]
    )


def haul(bench):
    return {
        key: amount for key, amount in {"gc": bench.gained, "shard": bench.ours.shards}.items() if amount
    } | Counter(bench.ours.store)


def test_a_die_for_each_hero_who_fought_and_did_not_go_out_and_one_for_winning():
    assert dice_for(Bench(mercenaries(skinner()))) == dice_for(Bench().after(winner=1)) == 2
    assert dice_for(Bench().out("Karl")) == dice_for(Bench().absent("Karl")) == 1
    assert dice_for(Bench().after(winner=0)) == 3
    assert dice_for(Bench().out("Ulf", "Karl").after(winner=0)) == 1


def test_with_no_dice_there_is_no_shard():
    assert Bench().out("Ulf", "Karl").run(Do.EXPLORE).ours.shards == 0


def test_six_are_kept_at_most():
    bench = Bench(SIX_HEROES).after(winner=0).run(Do.EXPLORE, 1, 2, 3, 4, 5, 6, 6, "6")
    assert (bench.ours.shards, bench.ours.renown, bench.gained) == (4, 4, 0)


def test_the_sum_gives_shards():
    sums = {1: 1, 5: 1, 6: 2, 11: 2, 12: 3, 17: 3, 18: 4, 24: 4, 25: 5, 30: 5, 31: 6, 35: 6, 36: 7}
    assert {total: tables.wyrdstone().found_by(total) for total in sums} == sums


@pytest.mark.parametrize(
    ("faces", "found"), [((1, 2, 3), None), ((1, 1, 1, 6, 6), "tavern"), ((2, 2, 5, 5, 6), "cart")]
)
def test_the_best_set_is_the_largest_and_then_the_highest(faces, found):
    assert find_for(faces) == found


def test_a_set_gives_its_find_as_well_as_the_shards():
    assert haul(Bench().run(Do.EXPLORE, 6, 6, 4)) == {"shard": 3, "gc": 4}


def test_a_guide_gives_one_more_die_once_and_one_is_dropped():
    assert haul(Bench(store=("extra-die",)).run(Do.EXPLORE, 1, 5, 6, "1")) == {"shard": 2}


def test_a_map_is_used_up_by_its_reroll_and_not_otherwise():
    assert haul(Bench(store=("map",)).run(Do.EXPLORE, 1, 2, "1", 6)) == {"shard": 2}
    assert haul(Bench(store=("map",)).run(Do.EXPLORE, 1, 2, "keep")) == {"shard": 1, "map": 1}


def test_the_catacombs_give_one_reroll_for_good_and_no_die_is_rerolled_twice():
    bench = Bench(store=("map", "way-below", "way-below")).start(Do.EXPLORE, 1, 2, "1", 6)
    assert bench.keys == ["keep", "2"]
    assert haul(bench.then("keep")) == {"shard": 2, "map": 1, "way-below": 2}


FINDS = [
    (1, 2, [KARL, 3], {"shard": 1}),
    (2, 2, [5], {"gc": 5}),
    *[(3, 2, [die, 4], {"gc": 4}) for die in (1, 2)],
    *[(3, 2, [die], {item: 1}) for die, item in enumerate(["dagger", "axe", "sword", "light-armour"], 3)],
    (4, 2, [], {"extra-die": 1}),
    *[(5, 2, [die], {"map": 1}) for die in (1, 2)],
    *[(5, 2, [die, 3, 4], {"gc": 7}) for die in (3, 4)],
    *[(5, 2, [die], {"sword": 1, "dagger": 1, "gc": 12}) for die in (5, 6)],
    (6, 2, [2], {"gc": 2}),
    (1, 3, [4, 4, 1, 2, 3, 4], {"gc": 10}),
    (1, 3, [4, 5, 3], {"gc": 3}),
    *[
        (2, 3, [die], {item: 1})
        for die, item in {1: "sword", 2: "great-weapon", 3: "flail", 5: "lance"}.items()
    ],
    (2, 3, [4, 3], {"halberd": 3}),
    (2, 3, [6, 5, 6], {"gc": 11}),
    (3, 3, [2, 3], {"gc": 5}),
    *[
        (4, 3, [die, 2], {item: 2})
        for die, item in {2: "short-bow", 4: "bow", 5: "long-bow", 6: "crossbow"}.items()
    ],
    (5, 3, [6, 6], {"gc": 12}),
    (6, 3, [], {"favour": 1}),
    (1, 4, [2], {"pistol": 1}),
    (1, 4, [4], {"pistol": 2}),
    (1, 4, [5], {"handgun": 1}),
    (2, 4, [1, 2, 3], {"gc": 6}),
    (3, 4, [4, 5, 6], {"gc": 15}),
    *[
        (4, 4, [die, 3], {item: 3})
        for die, item in {2: "shield", 3: "helmet", 5: "light-armour", 6: "heavy-armour"}.items()
    ],
    (5, 4, [4], {"gc": 40}),
    (6, 4, [], {"gc": 30}),
    (1, 5, [6], {"gc": 60}),
    (2, 5, [1, 2, 4, KARL], {"gc": 7}),
    *[
        (3, 5, dice, {"gc": gold})
        for dice, gold in [([2, 3], 15), ([3], 20), ([4], 20), ([5], 50), ([6, 3], 45)]
    ],
    (4, 5, [2, 5], {"gc": 35}),
    (5, 5, [3, *FAIL], {"shard": 3}),
    (6, 5, [], {"way-below": 1}),
    (1, 6, ["0"], {}),
    (1, 6, ["1", KARL, 2, 4], {"shard": 5}),
    (2, 6, [1, 2, 3, 4, 5, 3, 3, 4], {"gc": 75}),
    (2, 6, [1, 1, 1, 1, 1, 4, 2, 4, 3, 5], {"gc": 25 + 30 + 50, "shard": 2}),
    (3, 6, [2], {"gc": 40}),
    (4, 6, [1, 2, 3, 4, 3, 4, 3, 4, 2, 1, 3, 1], {"gc": 30, "dagger": 4}),
    (
        4,
        6,
        [6, 6, 6, 1, 4, 1, 5, 4, 5, 2, 3, 3, 2, 1, 4, 2, 2, 3],
        {"gc": 90, "dagger": 1, "light-armour": 1, "heavy-armour": 1, "map": 1}
        | {"halberd": 2, "sword": 3, "shield": 1, "bow": 2, "helmet": 3},
    ),
    (5, 6, ["0"], {"gc": 100}),
    *[(6, 6, dice, {"gc": gold}) for dice, gold in [([2, 3], 30), ([3, 2], 30), ([4, 4], 60), ([5], 150)]],
]


@pytest.mark.parametrize(("face", "alike", "script", "gained"), FINDS)
def test_what_each_find_gives(face, alike, script, gained):
    assert haul(finding(face, alike, *script)) == gained


def test_all_thirty_are_tried():
    assert len({each[:2] for each in FINDS}) == len(tables.finds()) == 30


def test_a_hero_who_fails_at_the_well_misses_a_game():
    bench = finding(1, 2, KARL, 4)
    assert (bench["Karl"].misses, haul(bench)) == (1, {})


def test_only_one_who_explored_can_be_picked():
    assert Bench().out("Ulf").run(Do.FIND, 6, args=["well"])["Karl"].misses == 1


def test_prisoners_give_the_cheapest_henchman():
    for band, type in ((witch_hunters(), "zealot"), (orcs(), "goblin")):
        assert finding(3, 3, 1, 1, band=band).season.serving(0)[-1].hire.type == type


def test_a_recruit_with_no_room_is_worth_half_his_fee():
    bench = finding(4, 2, band=undead(*zombies(12)))
    assert (len(bench.serving()), bench.gained) == (15, 7)


def test_some_finds_vary_by_list():
    assert (
        haul(finding(4, 2, 3, 4, band=skaven())) == haul(finding(3, 3, 1, 2, 4, band=skaven())) == {"gc": 7}
    )
    assert finding(4, 2, band=possessed()).career("Magus").experience == 1
    assert finding(3, 3, 3, band=possessed()).career("Magus").experience == 3
    assert len(finding(4, 2, band=undead()).serving()) == 4
    assert len(finding(3, 3, 3, band=undead()).serving()) == 6
    assert finding(5, 4, 5, band=witch_hunters()).career("Jorg").experience == 5
    assert all(haul(finding(6, 3, band=band)) == {"gc": 35} for band in (skaven(), possessed(), undead()))


def test_the_alchemist_opens_academic_skills():
    assert "sorcery" in finding(2, 5, 1, 1, 1, KARL).set("Karl", owed=1).start(Do.ADVANCE, 1, 1).keys


def test_a_double_at_the_merchants_gives_haggle_instead():
    bench = finding(4, 5, 3, 3, KARL)
    assert (bench["Karl"].hire.skills, bench.gained, bench.breaches()) == (("haggle",), 0, [])


def test_a_brave_leader_gets_a_wardog_unless_he_is_skaven():
    dog = finding(5, 5, 1, *PASS).season.people[-1]
    assert (dog.hire.type, dog.hire.master, dog.side) == ("wardog", 0, 0)
    assert haul(finding(5, 5, 1, *PASS, band=skaven())) == {"shard": 1, "gc": 16}


def test_the_crater_kills_on_a_1():
    bench = finding(1, 6, "1", KARL, 1)
    assert (bench["Karl"].gone, haul(bench)) == ("dead", {})


def test_the_fighting_school_opens_combat_skills_and_raises_the_maximum_ws():
    career = finding(5, 6, "1", KARL).career("Karl")
    assert (career.learns, career.gifted) == (("combat",), ("ws",))
