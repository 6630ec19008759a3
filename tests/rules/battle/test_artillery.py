import pytest

from game.rules.battle.evidence import Flight, Template
from game.rules.battle.pieces import Where
from game.table.geometry import bounds
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    asked,
    evidence,
    men,
    ogres,
    orcs,
    takes_orders,
    terrain,
    unit,
)

HIT, SCATTERS, MISFIRE = 5, 4, 6


def battery(model, *others, **keys):
    """The machine's centre is at 5, 20."""
    return Bench(unit("Gun", model, (6.5, 20)), *others, phase="shooting", size=[80, 40], **keys)


def bombard(model, x, *others, dice=(), refused="", **keys):
    return battery(model, *others, **keys).order("bombard", "Gun", *dice, at=[x, 20], refused=refused)


@pytest.mark.parametrize(("inches", "allowed"), [(11.9, False), (12, True), (60, True), (60.1, False)])
def test_a_stone_is_thrown_from_12_to_60_inches(inches, allowed):
    bench = bombard("stone-thrower", 5 + inches, refused="" if allowed else "battle.stone-thrower")
    assert takes_orders(bench) != allowed


@pytest.mark.parametrize("face", range(1, 7))
def test_the_scatter_die_hits_on_two_faces(face):
    bench = bombard("stone-thrower", 30, dice=(face, 3))
    assert takes_orders(bench) == (face >= HIT)
    if face >= HIT:
        assert evidence(bench, Flight)[-1].lands == (30, 20)


@pytest.mark.parametrize(("face", "inches"), [(1, 2), (2, 4), (3, 6), (4, 8), (5, 10)])
def test_the_artillery_die_moves_a_three_inch_template(face, inches):
    bench = bombard("stone-thrower", 30, dice=(SCATTERS, face, 90))
    assert bounds(evidence(bench, Template)[0].outline) == (28.5, 18.5 + inches, 31.5, 21.5 + inches)


def test_a_stone_is_s8_in_the_centre_and_s4_round_it_with_no_save():
    bench = bombard("stone-thrower", 31.5, orcs((30, 20), count=15, gear=["heavy-armour"]), dice=(HIT, 1))
    assert asked(bench) == ("battle.wound", "2+")
    assert (asked(bench.roll(2)), bench.pending.dice.count) == (("battle.stone-thrower", "4+"), 8)
    assert asked(bench.roll(4, 4, 3, 3, 3, 3, 3, 3)) == ("battle.wound", "4+")
    assert (bench.roll(4, 3).piece("Orcs").count, takes_orders(bench)) == (13, True)


@pytest.mark.parametrize(("d6", "left"), [(1, 4), (4, 1), (6, 0)])
def test_a_stones_wound_is_d6_wounds(d6, left):
    bench = bombard("stone-thrower", 31, unit("Rat", "vermin-lord", (30, 20), side=1), dice=(HIT, 1, 2, d6))
    assert bench.piece("Rat").wounds == left


def test_a_stone_needs_no_sight_and_may_stray_onto_friends():
    wall = terrain("wall", 15, 5, 16, 35)
    bench = bombard("stone-thrower", 30, men((26.5, 20), count=1), terrain=wall, dice=(SCATTERS, 2, 180, 2))
    assert bench.piece("Men").where is Where.SLAIN


def test_the_scraplauncher_throws_48_inches_at_s3_and_allows_saves():
    bench = battery("scraplauncher", orcs((30, 20), count=1, gear=["heavy-armour"]))
    bench.order("bombard", "Gun", at=[53, 20], refused="battle.stone-thrower")
    assert asked(bench.order("bombard", "Gun", HIT, 1, target="Orcs")) == ("battle.wound", "5+")
    assert asked(bench.roll(5)) == ("battle.save", "5+")


def test_a_ball_lands_one_artillery_die_beyond_the_spot_and_bounces_another():
    flight = evidence(bombard("cannon", 20, dice=(2, 5)), Flight)[-1]
    assert (flight.aim, flight.lands, flight.bounce) == ((20, 20), (24, 20), (34, 20))


def test_all_on_the_bounce_are_hit_at_s10_with_no_save_and_those_flown_over_are_not():
    armoured = orcs((24.5, 20), count=20, gear=["heavy-armour"])
    bench = bombard("cannon", 20, orcs((21, 20), name="Ducking"), armoured, dice=(2, 1))
    assert (bench.pending.dice.count, asked(bench)) == (2, ("battle.wound", "2+"))
    bench.roll(2, 2)
    assert (bench.piece("Orcs").count, bench.piece("Ducking").count) == (18, 10)


@pytest.mark.parametrize(("d3", "left"), [(1, 5), (2, 4), (3, 3)])
def test_a_balls_wound_is_d3_wounds(d3, left):
    bench = bombard("cannon", 20, ogres((25, 20), files=1), dice=(2, 1, 2))
    assert bench.pending.dice.sides == 3
    assert bench.roll(d3).piece("Ogres").wounds == left


def test_a_misfire_on_the_bounce_only_sticks_the_ball():
    bench = bombard("cannon", 20, orcs((23.5, 20)), dice=(2, MISFIRE, 2))
    assert (bench.piece("Orcs").count, bench.piece("Gun").silent) == (9, 0)


@pytest.mark.parametrize("overshoot", [(5,), (1, 5)], ids=["in flight", "on the bounce"])
def test_a_high_wall_stops_the_ball(overshoot):
    bench = bombard("cannon", 20, orcs((29, 20)), terrain=terrain("wall", 25, 5, 26, 35), dice=overshoot)
    assert (bench.piece("Orcs").count, takes_orders(bench)) == (10, True)


def test_gunners_must_see_their_spot():
    assert takes_orders(
        bombard("cannon", 30, terrain=terrain("wall", 15, 5, 16, 35), refused="battle.cannon")
    )


def test_grapeshot_is_a_teardrop_at_s4_with_no_save():
    bench = battery("cannon", orcs((12, 20), count=1, gear=["heavy-armour"]))
    assert asked(bench.order("breathe", "Gun", 1, target="Orcs")) == ("battle.wound", "4+")
    assert bench.roll(4).piece("Orcs").where is Where.SLAIN


MISFIRES = pytest.mark.parametrize(
    ("model", "rule", "dice"),
    [("cannon", "battle.cannon", (MISFIRE,)), ("stone-thrower", "battle.stone-thrower", (HIT, MISFIRE))],
)


@MISFIRES
def test_a_misfire_of_one_wrecks_the_machine(model, rule, dice):
    bench = bombard(model, 30, dice=(*dice, 1))
    assert (bench.piece("Gun").where, bench.state.army(0), rule in bench.fired) == (Where.SLAIN, [], True)


@MISFIRES
@pytest.mark.parametrize(("d6", "turns_more"), [(2, 1), (3, 1), (4, 0), (6, 0)])
def test_any_other_silences_it(model, rule, dice, d6, turns_more):
    bench = bombard(model, 30, dice=(*dice, d6))
    for _ in range(1 + turns_more):
        bench.order("bombard", "Gun", at=[30, 20], refused=rule).until("charges")
    assert bench.order("bombard", "Gun", at=[30, 20]).pending.rule == rule
    assert bench.state.round == 2 + turns_more


def bolt(target, *dice, refused=""):
    return battery("bolt-thrower", target).order(
        "shoot", "Gun", *dice, target=target["name"], refused=refused
    )


def test_a_bolt_goes_48_inches_on_the_crews_bs():
    assert [asked(bolt(orcs((x, 20))))[1] for x in (30.5, 54.5)] == ["4+", "5+"]
    assert takes_orders(bolt(orcs((54.6, 20)), refused="battle.bolt-thrower"))


def test_a_bolt_goes_on_after_each_kill_at_one_less_strength_with_no_save():
    bench = bolt(orcs((20, 20), count=20, gear=["heavy-armour"]), 4)
    for need in (2, 3, 4, 5):
        assert asked(bench) == ("battle.wound", f"{need}+")
        bench.roll(need)
    assert (bench.piece("Orcs").count, takes_orders(bench)) == (16, True)


@pytest.mark.parametrize(("dice", "left"), [((1,), 6), ((2, 2), 4), ((2, 3, 3, 1), 2)])
def test_a_bolt_does_d3_wounds_and_stops_at_a_survivor(dice, left):
    bench = bolt(ogres((20, 20), files=1), 4, *dice)
    assert (bench.piece("Ogres").wounds, takes_orders(bench)) == (left, True)


def test_from_the_flank_a_bolt_goes_along_the_rank():
    assert bolt(orcs((20, 20), count=3, facing=90), 4, 6, 6, 6).piece("Orcs").where is Where.SLAIN
