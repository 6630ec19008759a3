"""Armour, the two damage charts, fire on the move, and explosions."""

import pytest

from game.engine.requests import Roll
from game.rules.titan.evidence import Explosion, Quadrant
from game.rules.titan.units import Where
from tests.rules.titan.bench import ROW, THEY_START, WE_START, Bench, ours, theirs

MOVEMENT, WEAPONS = 3, 4  # where damage falls
GLANCES, PENETRATES = 5, 6  # a gatling, against armour 13
TARGET = theirs("horror", 40)


def gatling_at(model, *hits, **damage):
    """So many hits, each with its roll against the front armour. The rolls on the chart are next."""
    bench = Bench(ours("lord-of-skulls", 10), theirs(model, 30, **damage))
    return bench.shoot("lord-of-skulls", model, "gatling", *[6] * len(hits), *[1] * (12 - len(hits)), *hits)


def lascannon_at(model, *dice, others=(), **damage):
    """It hits and penetrates."""
    bench = Bench(ours("guardsman", 5, name="squad", count=10), theirs(model, 30, **damage), *others)
    return bench.shoot("squad", model, "lascannon", 6, 6, *dice)


@pytest.mark.parametrize(
    ("at", "armour"),
    [((10, 20), 14), ((30, 5), 13), ((30, 35), 13), ((50, 20), 12), ((20, 12), 14), ((20, 11), 13)],
)
def test_armour_is_that_of_the_attackers_quadrant(at, armour):
    bench = Bench(ours("tank", *at), theirs("baneblade", 30)).shoot("tank", "baneblade", "left-lascannon", 1)
    assert bench.shown(Quadrant)[0].armour == armour


@pytest.mark.parametrize(("die", "result"), [(4, "No effect"), (5, "1 glancing"), (6, "1 penetrating")])
def test_equal_to_the_armour_glances_and_more_penetrates(die, result):
    assert gatling_at("tank", die).results("titan.vehicle") == [result]


def test_a_gun_that_cannot_glance_is_not_fired():
    bench = Bench(ours("marine", 10), theirs("tank", 30))
    assert bench.refuses("titan.vehicle", "shoot", "marine", target="tank")


def test_a_hit_rolls_on_the_chart_d_times_and_stops_at_the_wreck():
    assert lascannon_at("tank", 5, 6, 5, 1)["tank"].where is Where.SLAIN
    assert lascannon_at("tank", 5, 1, lost=2).results("titan.damage") == ["Structural", "It burns out"]


def test_a_vehicles_invulnerable_save_stops_a_whole_hit():
    assert lascannon_at("knight-paladin", 4)["knight-paladin"].wounds == 4


@pytest.mark.parametrize(
    ("model", "hit", "results"),
    [
        ("tank", GLANCES, "Nothing Nothing Temporary Temporary Permanent Permanent"),
        ("tank", PENETRATES, "Temporary Temporary Permanent Permanent Structural Structural"),
        ("stompa", GLANCES, "Nothing Nothing Temporary Temporary Permanent Permanent"),
        ("stompa", PENETRATES, "Temporary Temporary Permanent Permanent Structural Structural"),
    ],
)
def test_each_face_on_the_charts(model, hit, results):
    bench = gatling_at(model, *[hit] * 6).roll(1, 2, 3, 4, 5, 6)
    assert bench.results("titan.damage" if model == "tank" else "super-heavy.chart") == results.split()


def test_ap_4_adds_1_on_the_super_heavys_chart_alone():
    assert lascannon_at("stompa", 1, 3, 4).results("super-heavy.chart") == [
        "Temporary",
        "Permanent",
        "Structural",
    ]
    assert lascannon_at("tank", 2, 4, 4).results("titan.damage") == ["Temporary", "Permanent", "Permanent"]


@pytest.mark.parametrize(
    ("die", "second", "hull"),
    [(1, "Nothing", 5), (2, "Temporary", 5), (5, "Permanent", 5), (6, "Structural", 4)],
)
def test_heavy_damage_takes_a_hull_point_and_rolls_again_without_the_2(die, second, hull):
    bench = lascannon_at("stompa", 6, die, 5, 5, *[MOVEMENT] * (die in (2, 5)))
    assert bench.results("super-heavy.chart")[:2] == ["Heavy", second] and bench["stompa"].wounds == hull


def test_heavy_damage_that_wrecks_has_no_second_roll():
    assert lascannon_at("stompa", 6, 3, lost=7)["stompa"].where is Where.SLAIN


@pytest.mark.parametrize(("model", "left"), [("tank", 8), ("stompa", 10)])
@pytest.mark.parametrize(("die", "passes"), [(3, True), (5, False)])
def test_damage_takes_a_third_of_m_or_a_super_heavys_sixth(model, left, die, passes):
    bench = gatling_at(model, GLANCES).roll(die, MOVEMENT).order("done", "lord-of-skulls")
    assert bench[model].movement == left
    assert bench.refuses("titan.round", "move", model, to=[30 + left + 0.1, ROW])
    assert bench.order("done", model)[model].movement == (12 if passes else left)


def test_temporary_damage_waits_for_the_next_activation():
    bench = gatling_at("stompa", GLANCES, acted=True).roll(3, MOVEMENT, *THEY_START)
    assert bench["stompa"].movement == 10 and bench.order("done", "stompa")["stompa"].movement == 12


def test_damage_from_defensive_fire_lasts_through_the_chargers_next_activation():
    bench = Bench(ours("gorkanaut", 10), theirs("horror", 23.5))
    bench.charge("gorkanaut", "horror", 6, 1, 6, 3, MOVEMENT, *[1] * 7, 1, 1, *WE_START)
    assert bench["gorkanaut"].movement == 5
    assert bench.order("done", "gorkanaut")["gorkanaut"].movement == 6


def test_an_ordinary_vehicles_penalty_is_on_every_weapon():
    tank = gatling_at("tank", GLANCES).roll(3, WEAPONS)["tank"]
    assert [tank.penalty(at) for at in tank.weapons] == [1, 1, 1]


def test_every_weapon_of_a_super_heavy_takes_a_penalty_before_any_takes_a_second():
    bench, offered = gatling_at("stompa", *[GLANCES] * 4).roll(3, 3, 4, 4), []
    for pick in "1021":
        bench.roll(WEAPONS)
        offered.append((bench.pending.side, "".join(option.key for option in bench.pending.options)))
        bench.answer(pick)
    assert offered == [(1, "012"), (1, "02"), (1, "2"), (1, "012")]
    assert [bench["stompa"].penalty(at) for at in range(3)] == [1, 2, 1]


def test_a_penalty_is_on_that_weapon_alone():
    bench = Bench(ours("spartan", 10, penalties=["left-laser-destroyer"]), TARGET).move("spartan", 11)
    assert bench.shoot("spartan", "horror", "", 1, 1).needed("to hit") == ["4+", "3+"]


@pytest.mark.parametrize("model", ["tank", "stompa"])
def test_a_lost_weapon_never_fires_again(model):
    bench = gatling_at(model, GLANCES).roll(5, WEAPONS, 2).order("done", "lord-of-skulls")
    assert bench[model].lost_weapons == {1}
    lost = bench[model].sheet.arms[1].name
    assert bench.refuses("titan.attack", "shoot", model, target="lord-of-skulls", weapons=[lost])


def test_damage_falls_on_what_is_left_with_no_roll():
    guns = ["mega-bolter", "klaw"]
    assert gatling_at("gorkanaut", GLANCES, lost_weapons=guns).roll(5)["gorkanaut"].movement == 5
    assert gatling_at("gorkanaut", GLANCES, lamed=6).roll(5, 1)["gorkanaut"].lost_weapons == {0}


def test_a_hulk_takes_no_more_lesser_damage_and_can_only_stand():
    bench = gatling_at("gorkanaut", GLANCES, GLANCES, lamed=6, lost_weapons=["mega-bolter", "klaw"])
    hulk = bench.roll(3, 5).order("done", "lord-of-skulls")["gorkanaut"]
    assert (hulk.wounds, hulk.lamed, hulk.shocks) == (5, 6, ())
    assert bench.refuses("titan.vehicle", "move", "gorkanaut", to=[30, ROW], facing=90)
    assert bench.refuses("titan.vehicle", "advance", "gorkanaut")
    assert bench.refuses("titan.vehicle", "charge", "gorkanaut", target="lord-of-skulls")
    assert bench.refuses("titan.attack", "shoot", "gorkanaut", target="lord-of-skulls")
    assert bench.order("done", "gorkanaut").roll(*WE_START).state.round == 2


@pytest.mark.parametrize(
    ("model", "inches", "dash", "weapons"),
    [
        ("tank", 5.9, 0, 3),
        ("tank", 6, 0, 1),
        ("tank", 12, 0, 1),
        ("tank", 13, 1, 0),
        ("baneblade", 5.9, 0, 4),
        ("baneblade", 6, 0, 2),
        ("baneblade", 7, 1, 1),
        ("spartan", 12, 0, 2),
        ("spartan", 18, 6, 1),
        ("wraithknight", 13, 1, 0),
    ],
)
def test_the_weapons_that_a_move_allows(model, inches, dash, weapons):
    bench = Bench(ours(model, 10), TARGET)
    if dash:
        bench.order("advance", model, dash)
    if bench.move(model, 10 + inches).pending.side == 0:
        bench.shoot(model, "horror", "")
        while isinstance(bench.pending, Roll):
            bench.roll(*[1] * bench.pending.dice.count)
    assert (
        len({each.roll.purpose.removesuffix(", again") for each in bench.rolls if each.roll.whom}) == weapons
    )


@pytest.mark.parametrize("y", [16, 17, 18.5, 19])
def test_a_full_move_round_a_corner_is_never_more_than_12_inches(y):
    bench = Bench(ours("tank", 10), TARGET, terrain=[{"kind": "wall", "box": [14, y, 15, 24]}])
    assert bench.move("tank", 22).state.acting.inches == 12


def test_the_allowance_holds_when_fire_is_split():
    bench = Bench(ours("baneblade", 10), TARGET, theirs("marine", 35, 30)).move("baneblade", 16)
    bench.shoot("baneblade", "horror", "autocannon", 1, 1)
    assert bench.refuses(
        "super-heavy.weapons", "shoot", "baneblade", target="marine", weapons=["demolisher", "heavy-bolters"]
    )
    assert bench.shoot("baneblade", "marine", "demolisher", 1, 1).pending.side == 1


@pytest.mark.parametrize(("model", "lost", "die"), [("tank", 2, 5), ("stompa", 7, 3)])
def test_a_wreck_may_only_burn_out(model, lost, die):
    assert lascannon_at(model, 5, die, lost=lost).shown(Explosion) == []


def test_an_ordinary_wreck_explodes_on_6_over_d6_inches_at_s4():
    near, far = theirs("marine", 30, 24.8), ours("guardsman", 30, 15)
    bench = lascannon_at("tank", 5, 6, 3, 4, 2, lost=2, others=[near, far])
    assert (bench.needed("to wound"), bench.needed("to save")) == (["4+"], ["3+"])
    assert (bench["marine"].wounds, bench["guardsman"].wounds) == (1, 1)


def test_a_super_heavy_explodes_on_4_over_2d6_inches_at_s7_ap_2_d2():
    near, far = ours("wraithknight", 30, 32.7), theirs("marine", 41.1)
    bench = lascannon_at("stompa", 5, 4, 3, 4, 5, 3, lost=7, others=[near, far])
    assert (bench.needed("to wound"), bench.needed("to save")) == (["5+"], ["4+"])
    assert (bench["wraithknight"].wounds, bench["marine"].wounds) == (7, 2)
    assert lascannon_at("stompa", 5, 4, 4, 4, 3, 4, lost=7, others=[far])["marine"].where is Where.SLAIN


def test_an_explosion_kills_those_in_its_reach_even_a_gunner():
    bench = lascannon_at("stompa", 5, 4, 2, 2, lost=7, others=[theirs("guardsman", 37.5, count=10)])
    caught = bench.shown(Explosion)[0].caught
    left = bench.roll(*[6] * len(caught))["guardsman"]
    assert left.count == 10 - len(caught) > 0 and not set(caught) & set(left.bases.values())
    assert not left.bearers(1)


def test_one_explosion_sets_off_another_and_the_dead_are_not_hit_again():
    others = [theirs("armiger", 38, lost=2), theirs("guardsman", 35, 23), theirs("marine", 44)]
    bench = lascannon_at("stompa", 5, 4, 2, 2, lost=7, others=others)
    bench.roll(6, 5).roll(4, 3, 3).roll(6).roll(6, 1)
    assert [each.unit for each in bench.shown(Explosion)] == [1, 2]
    assert [unit.name for unit in bench.state.in_play] == ["squad"]


def test_a_wreck_that_takes_its_killer_with_it_ends_in_a_draw():
    bench = Bench(ours("tank", 22, lost=2, facing=90), theirs("stompa", 30, lost=7), in_earnest=True)
    bench.shoot("tank", "stompa", "", 6, 6, 5).roll(4, 6, 6).roll(6, 5, 1)
    assert (bench.state.in_play, bench.state.outcome.winner) == ([], None)


@pytest.mark.parametrize(("gone", "told"), [(5.97, "5.9"), (6, "6"), (4.97, "5")])
def test_a_move_that_lets_everything_fire_is_not_told_as_6_inches(gone, told):
    assert f"tank moves {told} in." in Bench(ours("tank", 10), TARGET).move("tank", 10 + gone).said


def test_an_explosion_may_hit_nobody():
    assert "stompa explodes over 2 in, and hits nobody." in lascannon_at("stompa", 5, 4, 1, 1, lost=7).said
