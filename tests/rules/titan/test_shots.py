"""Hitting, wounding and saving, with blasts and Strength D."""

import pytest

from game.rules.titan.evidence import Blast, Fire
from game.rules.titan.wounding import to_wound
from tests.rules.titan.bench import Bench, belt, ours, theirs

CRATER = [belt("rough", 27, 33)]


@pytest.mark.parametrize(
    ("strength", "toughness", "needs"),
    [(8, 4, 2), (9, 4, 2), (7, 4, 3), (5, 4, 3), (4, 4, 4), (3, 4, 5), (4, 7, 5), (4, 8, 6), (3, 10, 6)],
)
def test_to_wound(strength, toughness, needs):
    assert to_wound(strength, toughness) == needs


def test_cover_is_1_off_the_hit_and_1_on_the_save():
    bench = Bench(ours("marine", 10), theirs("guardsman", 30), terrain=CRATER).move("marine", 11)
    bench.shoot("marine", "guardsman", "", 4, 3, 5)
    assert (bench.needed("to"), bench["guardsman"].count) == (["4+", "3+", "5+"], 1)


@pytest.mark.parametrize(
    ("terrain", "penalties", "needs"), [([], 0, "4+"), (CRATER, 0, "4+"), (CRATER, 1, "5+")]
)
def test_standing_takes_1_off_the_penalties_and_is_never_a_bonus(terrain, penalties, needs):
    tank = ours("tank", 10, penalties=["left-lascannon"] * penalties)
    bench = Bench(tank, theirs("guardsman", 30), terrain=terrain)
    assert bench.shoot("tank", "guardsman", "left-lascannon", 1).needed("to hit") == [needs]


def test_a_6_always_hits():
    bench = Bench(ours("tank", 10, penalties=["left-lascannon"] * 5), theirs("guardsman", 30))
    assert bench.shoot("tank", "guardsman", "left-lascannon", 6, 2)["guardsman"].count == 0


def test_a_save_of_1_fails():
    wall = belt("wall", 26.5, 27, height=3.6)
    bench = Bench(ours("guardsman", 10), theirs("dynasty-phaeron", 30), terrain=[wall])
    bench.shoot("guardsman", "dynasty-phaeron", "", 6, 6, 1)
    assert (bench.rolls[-1].roll.bonus, bench.needed("to save")) == (1, ["2+"])
    assert bench["dynasty-phaeron"].wounds == 7


def test_a_large_model_has_no_cover_from_the_ground_or_a_low_wall():
    bench = Bench(
        ours("tank", 10), theirs("stormsurge", 30), terrain=[*CRATER, belt("wall", 25, 26, height=1)]
    )
    assert bench.move("tank", 11).shoot("tank", "stormsurge", "left-lascannon", 1).needed("to hit") == ["4+"]


def test_a_failed_save_costs_d_wounds_and_none_spill_over():
    bench = Bench(ours("knight-destructor", 10), theirs("marine", 30, count=5, lost=1))
    marines = bench.shoot("knight-destructor", "marine", "", 3, 3, 2, 2)["marine"]
    assert (marines.count, marines.wounds) == (3, 6)


def test_the_gunner_falls_last_and_has_no_lasgun():
    bench = Bench(ours("stormlord", 10), theirs("guardsman", 30, count=10))
    bench.shoot("stormlord", "guardsman", "mega-bolter", *[4] * 9, *[1] * 6, *[2] * 9)
    assert [each.id for each in bench["guardsman"].weapons.values()] == ["lascannon"]


def test_only_those_in_range_fire_and_only_at_what_they_see():
    bench = Bench(ours("marine", 10, count=10), theirs("guardsman", 35)).shoot("marine", "guardsman", "")
    assert 0 < bench.shown(Fire)[0].shots < 10
    assert Bench(ours("marine", 10), theirs("guardsman", 35.2)).refuses(
        "titan.attack", "shoot", "marine", target="guardsman"
    )
    hidden = Bench(ours("marine", 10), theirs("guardsman", 20), terrain=[belt("wall", 15, 16)])
    assert hidden.refuses("titan.attack", "shoot", "marine", target="guardsman")


@pytest.mark.parametrize(
    ("model", "weapon", "dice", "save"),
    [
        ("marine", "bolter", (6, 6), ("titan.attack", "3+")),
        ("tank", "left-lascannon", (6, 6), ("titan.invulnerable", "4+")),
    ],
)
def test_a_model_takes_the_better_of_its_saves_and_ap_spares_the_invulnerable(model, weapon, dice, save):
    bench = Bench(ours(model, 10), theirs("dynasty-phaeron", 30)).shoot(
        model, "dynasty-phaeron", weapon, *dice, 2
    )
    assert (bench.rolls[-1].rule, bench.rolls[-1].needs) == save
    assert bench["dynasty-phaeron"].wounds < 8


def test_infantry_cannot_move_and_fire_a_heavy_weapon_but_creatures_can():
    bench = Bench(ours("guardsman", 10, count=10), theirs("horror", 30), ours("squiggoth", 10, 30))
    bench.move("guardsman", 12)
    assert bench.refuses("titan.monstrous", "shoot", "guardsman", target="horror", weapons=["lascannon"])
    bench.move("horror", 28).shoot("horror", "guardsman", "autocannon", 1, 1)
    bench.move("squiggoth", 20, 30).shoot("squiggoth", "horror", "autocannon", 1, 1)
    assert bench.needed("to hit") == ["4+", "5+"]


@pytest.mark.parametrize(
    ("weapon", "models", "to_hit", "rolls"),
    [
        ("baneblade-cannon", 10, (4,), 8),
        ("baneblade-cannon", 5, (4,), 5),
        ("baneblade-cannon", 10, (3, 4), 4),
        ("baneblade-cannon", 3, (3, 4), 3),
        ("baneblade-cannon", 10, (3, 3), 0),
        ("demolisher", 10, (4,), 6),
        ("demolisher", 10, (1, 6), 3),
    ],
)
def test_a_blasts_wound_rolls(weapon, models, to_hit, rolls):
    bench = Bench(ours("baneblade", 10), theirs("guardsman", 30, count=models))
    bench.shoot("baneblade", "guardsman", weapon, *to_hit, *[2] * rolls)
    assert (bench.shown(Blast)[0].rolls, bench["guardsman"].count) == (rolls, models - rolls)


def test_a_blast_counts_the_models_that_the_last_gun_left():
    bench = Bench(ours("baneblade", 10), theirs("guardsman", 30, count=10))
    bench.shoot("baneblade", "guardsman", "", 4, *[2] * 8, 4, 2, 2)
    assert [each.rolls for each in bench.shown(Blast)] == [8, 2] and not bench["guardsman"].is_in_play


@pytest.mark.parametrize(("target", "dice"), [("wraithknight", (1,)), ("horror", ()), ("guardsman", ())])
def test_strength_d_wounds_any_creature_on_2(target, dice):
    bench = Bench(ours("stormsurge", 10), theirs(target, 20))
    whole = bench[target].wounds
    bench.shoot("stormsurge", target, "blastcannon", 4, 4, 1, 2, *dice)
    assert bench[target].wounds == max(0, whole - 3)


@pytest.mark.parametrize("target", ["spartan", "tank"])
def test_strength_d_penetrates_any_vehicle_on_2_and_never_glances(target):
    bench = Bench(ours("stormsurge", 10), theirs(target, 20)).shoot(
        "stormsurge", target, "blastcannon", 4, 4, 1, 2
    )
    assert bench.results("strength-d.wound") == ["1 penetrating"]


@pytest.mark.parametrize("target", ["wraithknight", "knight-paladin"])
def test_both_kinds_of_giant_keep_an_invulnerable_save_against_strength_d(target):
    bench = Bench(ours("stormsurge", 10), theirs(target, 20))
    whole = bench[target].wounds
    assert bench.shoot("stormsurge", target, "blastcannon", 4, 1, 2, 4)[target].wounds == whole


def test_a_lesser_model_loses_its_invulnerable_save_only_to_strength_d():
    def shot_by(weapon, *dice):
        return Bench(ours("stormsurge", 10), theirs("horror", 20)).shoot(
            "stormsurge", "horror", weapon, *dice
        )

    assert shot_by("blastcannon", 4, 1, 6)["horror"].wounds == 2
    assert shot_by("left-missile-racks", 4, 1, 1, 1, 6, 5)["horror"].wounds == 5
