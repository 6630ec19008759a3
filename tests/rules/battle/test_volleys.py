from fractions import Fraction

import pytest

from game.engine.odds import odds_of
from game.engine.requests import Modifier
from game.rules.battle.catalogue import Source
from game.rules.battle.missiles import Volley, roll_to_hit
from game.rules.battle.wounding import Hit
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    asked,
    knights,
    men,
    ogres,
    orcs,
    takes_orders,
    terrain,
)


def archers(**more):
    return men(gear=["bow"]) | more


def shot(*units, target="Orcs", refused="", **keys):
    return Bench(*units, phase="shooting", **keys).order("shoot", "Men", target=target, refused=refused)


def screen(kind):
    return terrain(kind, 19, 10, 19.5, 30, height=0.9)


def test_only_the_front_rank_fires_and_only_once():
    bench = shot(archers(count=12, files=4), orcs((20, 20)))
    assert bench.pending.dice.count == 4
    bench.roll(3, 4, 5, 6, 4, 5, 6).order("shoot", "Men", target="Orcs", refused="battle.shoot")
    assert bench.piece("Orcs").count == 8


@pytest.mark.parametrize(
    ("target", "scenery", "need"),
    [
        (orcs((22, 20)), [], "4+"),
        (orcs((22.1, 20)), [], "5+"),
        (orcs((20, 20)), screen("hedge"), "5+"),
        (orcs((20, 20)), screen("wall"), "6+"),
        (orcs((20, 20), model="vermin-lord", count=1), [], "3+"),
    ],
)
def test_range_cover_and_size_modify_the_roll(target, scenery, need):
    assert asked(shot(archers(), target, terrain=scenery)) == ("battle.shoot", need)


def test_moving_costs_one_and_marching_the_shot():
    def after(inches, refused=""):
        bench = Bench(archers(), orcs((22, 20)), phase="movement").order("advance", "Men", ahead=inches)
        return bench.order("shoot", "Men", target="Orcs", refused=refused)

    assert asked(after(4)) == ("battle.shoot", "5+")
    assert takes_orders(after(4.5, refused="battle.shoot"))


@pytest.mark.parametrize(("need", "second"), [(7, 4), (8, 5), (9, 6)])
def test_beyond_six_takes_a_six_and_another_roll(need, second):
    hard = (Modifier("battle.shoot", 4 - need, "Hard"),)
    volley = Volley("bow", 3, 3, Hit("battle.shoot", 0, 3, Source.MISSILE), hard)
    odds = odds_of(lambda: roll_to_hit(volley))
    assert [(roll.reading.needs(roll.bonus)) for roll in dict.fromkeys(odds.rolls)][:2] == [
        "6+",
        f"{second}+",
    ]
    assert odds.chance(3) == Fraction(7 - second, 36) ** 3


def test_only_the_sixes_are_rolled_again():
    bench = shot(archers(), orcs((23, 20)), terrain=terrain("wall", 22, 10, 22.5, 30, height=0.9))
    assert bench.roll(6, 6, 5, 5, 5).roll(3, 4).roll(5).piece("Orcs").count == 9


def test_a_natural_one_misses_and_ten_cannot_be_rolled():
    def volley(skill, bonus):
        return Volley("bow", 1, skill, Hit("battle.shoot", 0, 3, Source.MISSILE), (Modifier("", bonus, ""),))

    assert odds_of(lambda: roll_to_hit(volley(6, 1))).chance(0) == Fraction(1, 6)
    assert (volley(3, -5).can_hit, volley(3, -6).can_hit) == (True, False)


@pytest.mark.parametrize(
    ("others", "scenery", "rule"),
    [
        ([orcs((34.1, 20))], [], "battle.shoot"),
        ([orcs((10, 30))], [], "battle.move"),
        ([orcs((25, 20))], terrain("wood", 14, 5, 17, 35), "battle.shoot"),
        ([orcs((25, 20)), men((15, 20), name="Screen", files=10)], [], "battle.shoot"),
        ([men((20, 26), name="Others"), orcs(fights="Others")], [], "battle.shoot"),
        ([orcs()], [], "battle.shoot"),
    ],
    ids=["range", "arc", "wood", "friends", "into a melee", "out of a melee"],
)
def test_what_forbids_a_shot(others, scenery, rule):
    assert takes_orders(shot(archers(), *others, terrain=scenery, refused=rule))


def test_a_hill_sees_over_friends():
    hill = terrain("hill", 5, 15, 11, 25, height=2)
    bench = shot(archers(), men((15, 20), name="Screen", files=10), orcs((25, 20)), terrain=hill)
    assert asked(bench) == ("battle.shoot", "5+")


@pytest.mark.parametrize(
    ("weapon", "armour", "need"),
    [
        ("bow", ["light-armour"], "6+"),
        ("bow", ["heavy-armour", "shield"], "4+"),
        ("crossbow", ["heavy-armour", "shield"], "5+"),
        ("handgun", ["heavy-armour", "shield"], "6+"),
    ],
)
def test_armour_adds_up_and_strength_worsens_it(weapon, armour, need):
    bench = shot(archers(gear=[weapon], count=1), orcs((20, 20), gear=armour)).roll(6, 6)
    assert asked(bench) == ("battle.save", need)
    assert bench.roll(6).piece("Orcs").count == 10


@pytest.mark.parametrize(("save", "left"), [(1, 4), (2, 5)])
def test_a_natural_one_fails_even_a_save_of_one(save, left):
    bench = shot(archers(count=1), knights((20, 20), side=1), target="Knights").roll(6, 6, save)
    assert bench.piece("Knights").count == left


def test_there_are_no_criticals_or_injuries_and_one_model_takes_wounds_until_it_dies():
    bench = shot(archers(), ogres((20, 20)), target="Ogres").roll(6, 6, 6, 6, 1, 6, 6, 6, 6)
    assert (bench.piece("Ogres").count, bench.piece("Ogres").wounds, takes_orders(bench)) == (1, 2, True)
