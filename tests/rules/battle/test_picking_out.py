"""character.size, near-unit, troops-first, look-out-sir, boulder and cannon-aim."""

import pytest

from game.rules.battle.catalogue import Size
from tests.rules.battle.bench import Bench
from tests.rules.battle.heroes import WEST, hero, men, needed, orcs, under_fire, volley, wounds

MM = 1 / 25.4
LORD = hero(model="lord")
# The dice that bring each machine's shot down on the model that it is aimed at.
ON_TARGET = {"cannon": (4, 6), "stone-thrower": (6, 1), "bolt-thrower": (6,)}


def bombarded(machine, *units):
    gun = {"model": machine, "name": "Gun", "side": 1, "at": (40, 20)}
    return Bench(*units, gun, side=1, phase="shooting")


def aimed(bench, machine, *dice):
    do = "shoot" if machine == "bolt-thrower" else "bombard"
    return bench.order(do, "Gun", *ON_TARGET[machine], *dice, target="Hero")


@pytest.mark.parametrize(
    ("base", "size"),
    [
        ((20, 20), "small"),
        ((25, 25), "small"),
        ((25, 50), "medium"),
        ((40, 40), "large"),
        ((50, 100), "large"),
    ],
)
def test_a_base_gives_the_size(base, size):
    assert Size.of((base[0] * MM, base[1] * MM)).word == size


SIZES = [
    ("soldier", "", False),
    ("soldier", "warhorse", True),
    ("soldier", "pegasus", True),
    ("knight", "", False),
    ("knight", "warhorse", False),
    ("knight", "pegasus", True),
    ("ogre", "warhorse", False),
    ("ogre", "griffon", False),
]


@pytest.mark.parametrize(("troops", "mount", "exposed"), SIZES)
def test_in_a_unit_he_is_singled_out_only_if_he_is_of_a_bigger_class(troops, mount, exposed):
    bench = under_fire(men(3, model=troops), hero(joins="Men", mount=mount), shots=1)
    volley(bench, "Hero", *[1] * exposed, refused="" if exposed else "character.size")
    assert len(bench.rolls("battle.shoot")) == exposed


@pytest.mark.parametrize(("troops", "mount", "exposed"), SIZES)
def test_within_five_inches_of_a_unit_the_same_test_holds(troops, mount, exposed):
    bench = under_fire(men(3, (18, 20), model=troops), hero(at=WEST, mount=mount), shots=1)
    volley(bench, "Hero", *[1] * exposed, refused="" if exposed else "character.near-unit")
    assert len(bench.rolls("battle.shoot")) == exposed


@pytest.mark.parametrize(("mount", "front", "need"), [("", 17.9, "5+"), ("warhorse", 16.9, "4+")])
def test_farther_off_he_is_a_target_and_harder_to_hit_on_foot(mount, front, need):
    bench = under_fire(men(3, (front, 20), model="knight"), hero(at=WEST, mount=mount), shots=1)
    assert needed(volley(bench, "Hero", 1), "battle.shoot") == [need]


@pytest.mark.parametrize("near", [men(at=(20, 20), side=1, facing=0), hero(name="Friend", at=(20, 20))])
def test_neither_an_enemy_nor_another_character_shelters_him(near):
    assert wounds(volley(under_fire(near, hero(at=WEST), shots=1), "Hero", 6, 6), "Hero") == [1]


def test_with_five_troops_every_hit_falls_on_them():
    bench = volley(under_fire(men(5), hero(joins="Men")), "Men", 6, 6, 6, 6, 6, 6)
    assert (wounds(bench, "Men", "Hero"), bench.rolls("character.troops-first")) == ([2, 2], [])


def test_a_hit_that_fails_to_wound_leaves_a_trooper_to_take_the_next():
    bench = volley(under_fire(men(5), hero(joins="Men"), shots=6), "Men", *[6] * 6, 6, 6, 6, 6, 1, 6)
    assert wounds(bench, "Men", "Hero") == [0, 2]


@pytest.mark.parametrize(("face", "left"), [(1, [0, 1, 2]), (2, [0, 2, 1])])
def test_when_no_trooper_is_left_the_rest_fall_at_random_on_characters(face, left):
    bench = under_fire(men(5), hero(joins="Men"), hero(name="Other", joins="Men"), shots=6)
    assert wounds(volley(bench, "Men", *[6] * 11, face, 6), "Men", "Hero", "Other") == left


def test_it_is_the_start_of_the_phase_that_counts():
    second = orcs(1, (32, 24), name="More", gear=["crossbow"])
    bench = volley(under_fire(men(5), hero(joins="Men"), second), "Men", *[6] * 6)
    assert wounds(bench.order("shoot", "More", 6, 6, target="Men"), "Men", "Hero") == [1, 2]
    bench.until("charges").until("shooting").until("charges").order("shoot", "More", 6, 2, 6, target="Men")
    assert wounds(bench, "Men", "Hero") == [1, 1]


@pytest.mark.parametrize(("face", "left"), [(1, [3, 2]), (4, [3, 2]), (5, [4, 1])])
def test_with_four_troops_each_model_is_as_likely_as_another(face, left):
    bench = volley(under_fire(men(4), hero(joins="Men"), shots=1), "Men", 6, face, 6)
    assert (wounds(bench, "Men", "Hero"), bench.rolls("character.troops-first")[0].roll.dice.sides) == (
        left,
        5,
    )


def test_one_who_can_be_singled_out_has_no_shelter_among_troops():
    bench = volley(under_fire(men(), hero(joins="Men", mount="warhorse"), shots=1), "Hero", 6, 6)
    assert wounds(bench, "Men", "Hero") == [10, 1]


@pytest.mark.parametrize(("face", "left"), [(1, [3, 3]), (5, [3, 3]), (6, [4, 2])])
def test_a_trooper_takes_a_cannonball_for_him_on_one_to_five(face, left):
    bench = bombarded("cannon", men(4, files=5), LORD | {"joins": "Men"})
    assert wounds(aimed(bench, "cannon", face, 6, *[1] * (face == 6)), "Men", "Hero") == left


@pytest.mark.parametrize(("face", "left"), [(5, [3, 3]), (6, [4, 2])])
def test_a_trooper_takes_a_stone_for_him(face, left):
    bench = aimed(bombarded("stone-thrower", men(4, files=5), LORD | {"joins": "Men"}), "stone-thrower")
    bench.roll(face, 6)
    while bench.pending.rule in ("battle.stone-thrower", "battle.wound"):
        bench.roll(*[1] * bench.pending.dice.count)
    assert wounds(bench, "Men", "Hero") == left


@pytest.mark.parametrize(("source", "warned"), [("cannon", True), ("dragon", False)])
def test_he_is_warned_of_a_cannons_template_but_not_of_breath(source, warned):
    bench = bombarded(source, men(1, (35.5, 20), files=1), LORD | {"joins": "Men"})
    bench.order("breathe", "Gun", *[1] * warned, target="Hero")
    while bench.pending.rule != "battle.turn":
        bench.roll(*[5] * bench.pending.dice.count)
    assert (bool(bench.rolls("character.look-out-sir")), wounds(bench, "Hero")) == (warned, [2 + warned])


def test_a_cannon_may_aim_at_him_beside_a_unit_where_nobody_warns_him():
    bench = aimed(bombarded("cannon", men(at=(24, 24)), LORD | {"at": WEST}), "cannon", 6, 1)
    assert (wounds(bench, "Men", "Hero"), "character.cannon-aim" in bench.fired) == ([10, 2], True)


def test_a_stone_thrower_may_aim_at_him_beside_a_unit():
    bench = aimed(bombarded("stone-thrower", men(at=(24, 25)), LORD | {"at": WEST}), "stone-thrower", 6, 1)
    assert (wounds(bench, "Men", "Hero"), "character.cannon-aim" in bench.fired) == ([10, 2], True)


SAVES = {  # against a cannon, a stone thrower and a bolt thrower
    "full-plate": (0, 0, 0),
    "armour-of-skaldour": (4, 4, 4),
    "black-armour-of-nagash": (0, 4, 4),
    "black-amulet": (4, 4, 4),
    "golden-helm-of-atrazar": (4, 4, 4),
    "magic-war-paint": (5, 5, 5),
}


@pytest.mark.parametrize(
    ("item", "machine", "need"),
    [(item, *each) for item, needs in SAVES.items() for each in zip(ON_TARGET, needs, strict=True)],
)
def test_only_the_named_items_save_against_a_war_machine(item, machine, need):
    def left_after(*dice):
        lord = LORD | {"at": WEST, "gear": [item, "shield"]}
        return aimed(bombarded(machine, lord), machine, 6, *dice).piece("Hero").wounds

    if need:
        assert (left_after(need), left_after(need - 1, 1)) == (3, 2)
    else:
        assert left_after(1) == 2


def test_the_armour_of_skaldour_saves_against_anything_else_too():
    bench = volley(under_fire(hero(at=WEST, gear=["armour-of-skaldour"]), shots=1), "Hero", 6, 6, 4)
    assert wounds(bench, "Hero") == [2]


@pytest.mark.parametrize("shooter", [{"model": "bolt-thrower"}, {"model": "soldier", "gear": ["handgun"]}])
@pytest.mark.parametrize(("place", "rule"), [({"joins": "Men"}, "size"), ({"at": (26, 20)}, "near-unit")])
def test_guns_and_bolt_throwers_obey_the_limits(shooter, place, rule):
    bench = Bench(men(), hero(**place), orcs(1, **shooter), side=1, phase="shooting")
    assert f"character.{rule}" in volley(bench, "Hero", refused=f"character.{rule}").fired


def test_a_bolt_at_five_troops_kills_only_troops():
    bench = bombarded("bolt-thrower", men(5, files=2), hero(joins="Men"))
    assert wounds(bench.order("shoot", "Gun", 6, 6, 6, 6, target="Men"), "Men", "Hero") == [2, 2]


def test_a_bolt_at_four_troops_may_find_him():
    bench = bombarded("bolt-thrower", men(4), hero(joins="Men"))
    assert wounds(bench.order("shoot", "Gun", 6, 5, 6, 1, target="Men"), "Men", "Hero") == [4, 1]
