"""after.injuries and after.mounts."""

import pytest

from game.rules.campaign.battles import Mishap
from game.rules.campaign.pit import PIT_FIGHTER
from game.rules.campaign.season import Do
from tests.rules.campaign.bench import Bench, group, mercenaries, one, orcs, skinner

CHAMPION = "4 4 3 3 3 1 3 1 7"
D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
DOG = one("Rex", "wardog", master="Karl")


def karl(*script, **of_karl):
    return Bench(mercenaries(**of_karl)).injure("Karl", *script)


def between(lowest, highest):
    return [divmod(roll, 10) for roll in D66 if lowest <= roll <= highest]


@pytest.mark.parametrize("name", ["Hans", "Rex", "Jed"])
def test_a_henchman_an_animal_or_a_hired_sword_is_gone_on_1_or_2(name):
    fates = [Bench(mercenaries(DOG, skinner())).injure(name, die)[name].gone for die in range(1, 7)]
    assert fates == ["dead", "dead", "", "", "", ""]


def test_a_troll_takes_no_roll():
    assert not Bench(orcs(one("Glug", "troll", group="Troll")), mercenaries()).injure("Glug")["Glug"].gone


@pytest.mark.parametrize("dice", between(11, 15))
def test_11_to_15_is_dead(dice):
    assert karl(*dice)["Karl"].gone == "dead"


def test_the_dead_take_their_gear_and_dogs_but_leave_their_mount():
    bench = Bench(mercenaries(DOG, mount="warhorse", gear="sword barding")).injure("Karl", 1, 1)
    assert (bench.ours.store, bench["Rex"].gone) == (("warhorse",), "lost")
    assert bench.injure("Rex").rolls == []


@pytest.mark.parametrize("dice", between(16, 21))
def test_16_to_21_is_d6_more_rolls(dice):
    assert karl(*dice, 3, 2, 2, 3, 3, 4, 4).profile("Karl") == "3 4 3 3 3 1 2 1 7"


def test_among_several_dead_captured_and_multiple_are_rolled_again():
    bench = karl(1, 6, 1, 1, 1, 6, 1, 2, 1, 2, 6)
    assert (bench.career("Karl").injuries, bench["Karl"].is_captive) == (("chest-wound",), False)


def test_one_who_retires_among_several_rolls_no_more():
    assert karl(1, 6, 6, 3, 1, 1, 3, 1, 4)["Karl"].gone == "retired"


@pytest.mark.parametrize(
    ("dice", "profile"),
    [
        ((2, 2), "3 4 3 3 3 1 3 1 7"),
        ((2, 6), "4 4 3 3 2 1 3 1 7"),
        ((3, 1, 3), "4 4 2 3 3 1 3 1 7"),
        ((3, 1, 4), "4 4 2 3 3 1 3 1 7"),
        ((3, 3), "4 4 3 3 3 1 2 1 7"),
        ((3, 4), "4 3 3 3 3 1 3 1 7"),
    ],
)
def test_a_wound_lowers_one_characteristic(dice, profile):
    assert karl(*dice).profile("Karl") == profile


def test_a_characteristic_goes_no_lower_than_1_and_the_next_advance_counts():
    bench = karl(3, 3, injuries="bad-nerves bad-nerves").set("Karl", owed=1)
    assert bench.profile("Karl") == "4 4 3 3 3 1 1 1 7"
    assert bench.run(Do.ADVANCE, 4, 4, 1).profile("Karl") == "4 4 3 3 3 1 2 1 7"


@pytest.mark.parametrize(
    ("dice", "injury"),
    [
        ((2, 3, 1), "lost-arm"),
        ((2, 4, 1), "stupidity"),
        ((2, 4, 3), "stupidity"),
        ((2, 4, 4), "frenzy"),
        ((2, 4, 6), "frenzy"),
        ((2, 5, 1), "smashed-leg"),
        ((3, 2), "old-wound"),
        ((6, 2), "hardened"),
        ((6, 3), "hardened"),
        ((6, 4), "scars"),
    ],
)
def test_some_injuries_last_and_are_had_only_once(dice, injury):
    bench = karl(*dice)
    assert (bench.career("Karl").injuries, bench["Karl"].misses) == ((injury,), 0)
    assert karl(*dice, injuries=injury).career("Karl").injuries == (injury,)


@pytest.mark.parametrize(
    ("dice", "games"),
    [((2, 3, 2), 1), ((2, 3, 6), 1), ((2, 5, 2), 1), ((2, 5, 6), 1), ((3, 5, 1), 1), ((3, 5, 3), 3)],
)
def test_others_cost_him_games(dice, games):
    bench = karl(*dice)
    assert (bench["Karl"].misses, bench.career("Karl").injuries) == (games, ())


def test_one_arm_keeps_one_one_handed_weapon_and_the_store_has_the_rest():
    bench = karl(2, 3, 1, gear="halberd sword bow shield helmet")
    assert (bench["Karl"].hire.gear, bench.ours.store) == (("sword", "helmet"), ("bow", "halberd", "shield"))
    assert not bench.breaches()


def test_the_same_eye_does_no_more_but_the_other_retires_him():
    assert karl(3, 1, 2, injuries="left-eye").profile("Karl") == "4 4 2 3 3 1 3 1 7"
    assert karl(3, 1, 5, injuries="left-eye")["Karl"].gone == "retired"


def test_the_robbed_lose_gear_and_dogs_but_keep_their_mount():
    bench = Bench(mercenaries(DOG, mount="warhorse", gear="sword barding")).injure("Karl", 3, 6)
    assert (bench["Karl"].hire.belongings, bench["Rex"].gone, bench.ours.store) == (("warhorse",), "lost", ())


@pytest.mark.parametrize("dice", between(41, 55))
def test_41_to_55_is_a_full_recovery(dice):
    bench = karl(*dice)
    assert (bench["Karl"].hire, bench["Karl"].misses) == (Bench()["Karl"].hire, 0)
    assert bench["Karl"].story[-1].text == "Karl makes a full recovery."


@pytest.mark.parametrize(
    ("by", "die", "hated"),
    [
        ("Mog", 1, "Mog"),
        ("Mog", 3, "Mog"),
        ("Ug", 3, "Gor"),
        (None, 3, "Gor"),
        ("Mog", 4, "Gor"),
        ("Mog", 5, "Tusks"),
        ("Mog", 6, "orcs"),
    ],
)
def test_56_is_enmity(by, die, hated):
    assert Bench().injure("Karl", 5, 6, die, by=by).career("Karl").hates == (hated,)


def test_with_their_leader_dead_he_hates_their_warband():
    assert Bench().set("Gor", gone="dead").injure("Karl", 5, 6, 4).career("Karl").hates == ("Tusks",)


def test_61_is_captured():
    assert karl(6, 1)["Karl"].is_captive


def test_66_is_a_point_of_experience():
    bench = karl(6, 6, experience=2)
    assert (bench.member("Karl").warrior.experience, bench["Karl"].owed) == (11, 1)


# Karl charges: sword and dagger to hit, to wound, and the injury. Or the other does: two to hit, and so on.
WINS = (6, 5, 6, 1, 4, 1, 5, 6)
LOSES = (6, 5, 1, 6, 6, 1, 3, 6)


def test_a_win_in_the_pit_is_50_gc_and_2_experience():
    bench = karl(*WINS)
    assert (bench.gained, bench.career("Karl").experience) == (50, 2)
    assert (bench["Karl"].hire.gear, bench.profile("Karl")) == (("sword", "helmet"), CHAMPION)


def test_a_loss_costs_his_arms_and_a_roll_from_11_to_35():
    bench = karl(*LOSES, 3, 6, 6, 6, 3, 5, 2, mount="warhorse", gear="sword helmet barding")
    assert (bench["Karl"].hire.gear, bench["Karl"].misses, bench.gained) == (("barding",), 2, 0)
    assert karl(*LOSES, 1, 1)["Karl"].gone == "dead"


def test_the_pit_fighter_has_two_attacks_at_s4_and_after_the_charge_strikes_first():
    bench = karl(6, 5, 6, 1, 1, 1, 1, 1, 6, 1, 3, 6, 3, 3)
    blows = [(roll.who, roll.dice.count) for roll in bench.rolls if roll.rule == "melee.hit"]
    assert blows == [(1, 1), (1, 1), (PIT_FIGHTER, 2), (PIT_FIGHTER, 2)]
    assert any(line.startswith("The pit fighter, to wound, needing 3+") for line in bench.lines)


def test_his_helmet_may_keep_the_pit_fighter_awake_and_he_strikes_last_on_rising():
    bench = karl(6, 5, 6, 1, 4, 1, 5, 3, 4, 4, 1, 5, 6)
    assert "The pit fighter stands up." in bench.lines and bench.gained == 50


def test_a_crushed_hero_rolls_twice_unless_the_first_kills_him():
    assert Bench().injure("Karl", 2, 2, 2, 2, crushed=True).profile("Karl") == "2 4 3 3 3 1 3 1 7"
    assert Bench().injure("Karl", 1, 1, crushed=True)["Karl"].gone == "dead"


def test_a_crushed_hired_sword_must_pass_both_rolls():
    assert Bench(mercenaries(one("Sir", "freelancer"))).injure("Sir", 6, 2, crushed=True)["Sir"].gone


def mishap(what, *dice, rider="Karl"):
    bench = Bench(
        mercenaries(one("Sir", "freelancer"), mount="warhorse", gear="lance barding", skills="ride")
    )
    return bench.after(mishaps=(Mishap(bench.id(rider), what),)).run(Do.STABLE, *dice, args=[bench.id(rider)])


@pytest.mark.parametrize("what", ["crashed", "out"])
def test_a_fallen_mount_is_struck_off_on_1_or_2(what):
    assert [mishap(what, die)["Karl"].hire.mount for die in (1, 2, 3)] == ["", "", "warhorse"]


def test_its_rider_keeps_his_ride_and_loses_the_barding():
    bench = mishap("crashed", 1)
    assert (bench["Karl"].hire.gear, bench.member("Karl").warrior.kit.rides) == (("lance",), ("warhorse",))
    assert not bench.ours.store and not bench.breaches()


def test_a_mount_that_bolted_comes_home():
    assert mishap("bolted")["Karl"].hire.mount == "warhorse"


def test_a_freelancer_who_loses_his_horse_goes_on_foot():
    assert mishap("crashed", 2, rider="Sir").member("Sir").warrior.mount is None


def test_dropped_weapons_are_lost_for_good():
    bench = Bench(mercenaries(gear="sword axe helmet")).injure("Karl", 4, 4, dropped=("sword", "axe"))
    assert bench["Karl"].hire.gear == ("helmet",)


def test_a_henchman_who_loses_one_leaves_a_group_that_is_armed_alike():
    bench = Bench(mercenaries(*group("Warriors", "warrior", "Fritz"))).injure("Hans", 6, dropped=("axe",))
    assert [(each.hire.group, each.hire.gear) for each in (bench["Hans"], bench["Otto"])] == [
        ("Warriors 2", ()),
        ("Lads", ("axe",)),
    ]


def test_a_hired_sword_replaces_his():
    bench = Bench(mercenaries(skinner())).injure("Jed", 6, dropped=("whip",))
    assert [item.id for item in bench.member("Jed").warrior.kit.gear] == ["whip"]
