"""What sets both kinds of giant apart."""

import pytest

from game.engine.requests import Choose
from game.rules.common.scores import Score
from game.rules.titan import catalogue
from game.rules.titan.evidence import Fire, Journey
from game.rules.titan.units import apart
from game.table.bases import gap
from tests.rules.titan.bench import FAIL, PASS, ROW, Bench, belt, ours, theirs

either_kind = pytest.mark.parametrize("giant", ["wraithknight", "knight-paladin"])
FAR = theirs("horror", 78, 38)
LANE = [{"kind": "wall", "box": box, "height": 9} for box in ([0, 0, 80, 16.5], [0, 23.5, 80, 40])]


def held(giant, by="horror", *others, **keys):
    """In melee, with the giant at 20 inches."""
    sheets = catalogue.datasheets()
    x = 20.01 + sum(sheets[id].radius + sheets[id].spine for id in (giant, by))
    return Bench(ours(giant, 20), theirs(by, x, fights=giant), *others, **keys)


@either_kind
@pytest.mark.parametrize("lesser", [theirs("guardsman", 16, count=5), theirs("tank", 16)])
def test_it_strides_through_lesser_enemies_and_does_them_no_harm(giant, lesser):
    bench = Bench(ours(giant, 10), lesser, terrain=LANE)
    before = bench[lesser["name"]]
    assert bench.move(giant, 22)[giant].centre == (22, ROW)
    assert bench.shown(Journey)[0].underfoot and bench[lesser["name"]] == before


@either_kind
@pytest.mark.parametrize("other", ["stormsurge", "armiger"])
def test_another_giant_bars_its_way(giant, other):
    bench = Bench(ours(giant, 8), theirs(other, 16), terrain=LANE).move(giant, 20)
    assert bench[giant].centre[0] < 16


def test_a_lesser_monster_strides_through_nobody():
    bench = Bench(ours("horror", 10), theirs("tank", 14, facing=90), terrain=LANE).move("horror", 18)
    assert bench["horror"].centre[0] < 14


@either_kind
@pytest.mark.parametrize("side", [0, 1])
def test_a_stride_never_ends_on_a_model(giant, side):
    bench = Bench(ours(giant, 10), ours("guardsman", 20, count=20, side=side), FAR).move(giant, 20)
    assert min(gap(bench[giant].base, base) for base in bench["guardsman"].bases.values()) > side - 0.01


@either_kind
@pytest.mark.parametrize("kind", ["rough", "wood", "water"])
def test_bad_ground_neither_slows_nor_harms_it(giant, kind):
    bench = Bench(ours(giant, 10), FAR, terrain=[belt(kind, 13, 18)]).move(giant, 22)
    assert (bench[giant].centre, bench.rolls) == ((22, ROW), []) and "giant.terrain" in bench.fired


@pytest.mark.parametrize(
    ("model", "height", "crosses"), [("stompa", 3, True), ("stompa", 3.1, False), ("tank", 3, False)]
)
def test_it_steps_over_a_barrier_of_3_inches(model, height, crosses):
    bench = Bench(ours(model, 10), FAR, terrain=[belt("wall", 15, 16, height=height)]).move(model, 22)
    assert (bench[model].centre[0] > 16) == crosses


def charged(giant, by):
    return Bench(theirs(by, 30), ours(giant, 20), side=1).charge(by, giant)


@either_kind
def test_it_may_ignore_a_lesser_charger_and_keep_its_activation(giant):
    bench = charged(giant, "horror")
    assert (bench.pending.rule, bench.pending.side) == ("giant.aloof", 0)
    bench.answer("hold-fire").answer("ignore", 1, 1, 1, 1, *PASS)
    assert [each.unit for each in bench.shown(Fire)] == [0]
    assert not bench[giant].has_acted and bench.pending.side == 0


@pytest.mark.parametrize(("fire", "fight", "dice"), [("fire", "ignore", 4), ("hold-fire", "fight", 8)])
def test_either_firing_or_fighting_is_its_activation(fire, fight, dice):
    bench = charged("wraithknight", "horror").answer(fire, *[1, 1] * (fire == "fire"))
    assert bench.answer(fight, *[1] * dice)["wraithknight"].has_acted


@either_kind
def test_charged_by_a_giant_it_fires_and_fights_unasked(giant):
    bench = charged(giant, "stormsurge")
    while not isinstance(bench.pending, Choose) and not bench.shown(Score):
        bench.roll(*[1] * bench.pending.dice.count)
    assert "giant.aloof" not in bench.fired
    assert [each.weapon.is_gun for each in bench.shown(Fire) if each.unit == 1] == [True, False]


@either_kind
def test_lesser_units_do_not_bind_it(giant):
    assert held(giant).move(giant, 10).fighting("horror") == []
    assert held(giant).shoot(giant, "horror", "").pending.purpose.startswith("to hit")
    charging = held(giant, "horror", theirs("tank", 10, acted=True)).charge(giant, "tank")
    assert charging.fighting(giant) == ["tank"]


@either_kind
def test_it_binds_a_lesser_unit_and_may_be_shot_at_meanwhile(giant):
    bench = held(giant, "horror", theirs("tank", 20, 5), side=1)
    assert bench.refuses("titan.melee", "move", "horror", to=[28, ROW])
    assert bench.shoot("tank", giant, "left-lascannon", 1).needed("to hit") == ["4+"]


@either_kind
@pytest.mark.parametrize("other", ["squiggoth", "war-dog"])
def test_another_giant_binds_it(giant, other):
    bench = held(giant, other)
    assert bench.refuses("giant.unbound", "move", giant, to=[10, ROW])
    assert bench.refuses("giant.unbound", "shoot", giant, target=other)


@pytest.mark.parametrize(
    ("horrors_blows", "giants_blows", "scores", "leadership"),
    [
        ((3, 1, 1, 1, 5, 1), (1, 1, 1, 1), [0, 3], 7),
        ((3, 1, 1, 1, 5, 1), (3, 1, 1, 1, 3, 1), [3, 2], 7),
        ((1, 1, 1, 1), (1, 1, 1, 1), [1, 0], 7),
        ((1, 1, 1, 1), (3, 3, 1, 1, 3, 3, 1, 1), [5, 0], 3),
    ],
)
def test_it_beats_lesser_units_by_1_unless_it_did_better(horrors_blows, giants_blows, scores, leadership):
    bench = held("squiggoth").order("strike", "squiggoth", *horrors_blows, *giants_blows)
    assert [each.total for each in bench.shown(Score)] == scores
    assert (bench.pending.who, bench.pending.reading.limit) == (bench["horror"].id, leadership)


def test_it_wins_a_drawn_melee():
    bench = Bench(ours("squiggoth", 20, lost=1), theirs("horror", 24.61, fights="squiggoth"))
    bench.order("strike", "squiggoth", *[1] * 8, *FAIL, 1)
    assert "giant.wins" in bench.fired and apart(bench["squiggoth"], bench["horror"]) > 6.9


def test_a_super_heavy_with_no_weapon_skill_wins_too():
    bench = held("baneblade", side=1).order("strike", "horror", 3, 1, 1, 1, 6, 6, 1, 1, 1, 1)
    assert "giant.wins" in bench.fired and bench.pending.reading.limit == 7


def test_between_giants_the_result_stands():
    bench = held("squiggoth", "wraithknight").order("strike", "squiggoth", 3, 1, 1, 1, 2, 1, *[1] * 4)
    assert "giant.wins" not in bench.fired
    assert (bench.pending.who, bench.pending.reading.limit) == (bench["squiggoth"].id, 7 - 4)


def test_a_gargantuan_creature_is_monstrous_and_penetrates_with_2d6():
    bench = held("squiggoth", "spartan").order("strike", "squiggoth", 1, 3, 1, 1, 1, 2, 3)
    assert bench.results("titan.vehicle") == ["1 penetrating"]
