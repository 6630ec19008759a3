"""Defensive fire, blows, the score and flight."""

import pytest

from game.rules.common.scores import Score
from game.rules.titan.evidence import Fire
from game.rules.titan.units import Where, apart
from tests.rules.titan.bench import FAIL, PASS, ROW, WE_START, Bench, belt, ours, theirs


def locked(*others, x=20, **keys):
    """A Marine with two blows at I 4, and a Guardsman with one at I 3."""
    return Bench(ours("marine", x), theirs("guardsman", x + 1.11, fights="marine"), *others, **keys)


def totals(bench):
    return [score.total for score in bench.shown(Score)]


def test_defensive_fire_is_at_minus_1_and_is_the_units_activation():
    bench = Bench(ours("horror", 10), theirs("guardsman", 22, count=10)).charge(
        "horror", "guardsman", *[4] * 10
    )
    assert bench.needed("to hit") == ["5+", "5+"] and bench["guardsman"].has_acted


def test_a_unit_that_has_acted_or_is_in_melee_has_no_defensive_fire():
    acted = Bench(ours("horror", 10), theirs("marine", 20, acted=True)).charge("horror", "marine")
    busy = locked(ours("horror", 30)).charge("horror", "guardsman")
    assert "titan.defensive-fire" not in acted.fired | busy.fired


def test_a_charge_falters_if_the_fire_leaves_it_out_of_reach():
    bench = Bench(ours("gorkanaut", 10), theirs("horror", 25.5)).charge("gorkanaut", "horror", 6, 1, 6, 3, 1)
    assert (bench["gorkanaut"].centre, bench.fighting("gorkanaut")) == ((10, ROW), [])


def test_the_higher_initiative_strikes_first_and_the_slain_do_not_strike_back():
    bench = locked(side=1).order("strike", "guardsman", 3, 1, 3, 1)
    assert (bench["guardsman"].where, bench.fighting("marine"), totals(bench)) == (Where.SLAIN, [], [])


def test_equals_in_initiative_strike_at_once():
    bench = Bench(ours("marine", 20, lost=1), theirs("marine", 21.21, name="rival", lost=1, fights="marine"))
    assert bench.order("strike", "marine", 3, 1, 4, 1, 3, 1, 4, 1).state.in_play == []


def test_each_melee_weapon_strikes_with_all_attacks_and_bare_hands_at_the_models_strength():
    def blows(*lost):
        knight = ours("knight-rampager", 20, lost_weapons=lost)
        bench = Bench(knight, theirs("baneblade", 26.71, fights="knight-rampager"))
        bench.order("strike", "knight-rampager", *[1] * (3 if lost else 6))
        return [(each.weapon.strength, each.shots) for each in bench.shown(Fire)]

    assert (blows(), blows("left-blade")) == ([("D", 3), ("D", 3)], [("D", 3)])
    bare = Bench(ours("gorkanaut", 20, lost_weapons=["klaw"]), theirs("tank", 24.71, fights="gorkanaut"))
    assert bare.order("strike", "gorkanaut").shown(Fire)[0].weapon.strength == 7


@pytest.mark.parametrize(
    ("dice", "result"), [((3, 3), "No effect"), ((3, 4), "1 glancing"), ((4, 4), "1 penetrating")]
)
def test_a_monstrous_creature_penetrates_with_2d6(dice, result):
    bench = Bench(ours("horror", 20), theirs("tank", 23.31, fights="horror"))
    assert bench.order("strike", "horror", 3, 1, 1, 1, *dice).results("titan.vehicle") == [result]


def test_a_save_against_shots_is_none_against_blows():
    bench = Bench(ours("wraithknight", 20), theirs("knight-paladin", 25.01, fights="wraithknight"))
    assert bench.order("strike", "wraithknight", 3, 1, 1, 1, 2).pending.rule == "super-heavy.chart"


def test_the_score_is_wounds_caused_and_1_for_more_left():
    bench = Bench(ours("horror", 20), theirs("marine", 23.5, count=4, fights="horror"))
    bench.order("strike", "horror", 3, 1, 1, 1, 3, 1).roll(*[1] * 8)
    assert totals(bench) == [2, 1] and bench.pending.reading.limit == 7 - 1


@pytest.mark.parametrize(("lost", "score"), [(0, [1, 1]), (2, [1, 0])])
def test_penetrating_hits_score_and_a_hull_point_counts_as_five_wounds(lost, score):
    bench = Bench(ours("horror", 20), theirs("tank", 23.31, fights="horror", lost=lost))
    assert totals(bench.order("strike", "horror", 3, 3, 1, 1, 6, 6, 3, 4).roll(1, 1, 1, 1, 1, 1)) == score


def test_after_a_draw_nobody_tests_and_both_are_bound():
    bench = Bench(ours("marine", 20), theirs("marine", 21.21, name="rival", fights="marine"))
    bench.order("strike", "marine", 1, 1, 1, 1).roll(*WE_START)
    assert bench.needed("to hold") == [] and bench.fighting("marine") == ["rival"]
    for order in ({"do": "move", "to": [15, ROW]}, {"do": "advance"}, {"do": "shoot", "target": "rival"}):
        assert bench.refuses("titan.melee", unit="marine", **order)


def test_the_loser_tests_on_ld_less_the_margin():
    assert locked().order("strike", "marine", 1, 1, 1, 2, 3).fighting("marine") == ["guardsman"]
    fled = locked().order("strike", "marine", 1, 1, 1, 3, 3, 4)
    assert fled.fighting("marine") == [] and fled["guardsman"].centre == pytest.approx((31.11, ROW), abs=0.01)


def test_a_unit_that_fled_acts_again_in_the_next_round():
    bench = locked().order("strike", "marine", 1, 1, 1, *FAIL, 1).roll(*WE_START).move("guardsman", 30, 24)
    assert bench["guardsman"].centre == (30, 24)


def test_a_unit_is_shown_out_of_the_melee_as_soon_as_it_flees():
    bench = locked()
    before = bench.state
    flight = bench.order("strike", "marine", 1, 1, 1, *FAIL, 1).entries[-1]
    assert before.bonds and not before.showing(flight.evidence).bonds


def test_a_flight_off_the_table_is_the_end_of_a_unit():
    bench = locked(x=74, in_earnest=True).order("strike", "marine", 1, 1, 1, *FAIL, 1)
    assert (bench["guardsman"].where, bench.state.outcome.winner) == (Where.GONE, 0)


def test_a_flight_stops_at_a_wall_and_short_of_an_enemy():
    walled = locked(terrain=[belt("wall", 24, 25)]).order("strike", "marine", 1, 1, 1, *FAIL, 6)
    assert 22 < walled["guardsman"].centre[0] <= 23.51
    met = locked(ours("stompa", 31)).order("strike", "marine", 1, 1, 1, *FAIL, 4)
    assert apart(met["guardsman"], met["stompa"]) > 1


def test_a_vehicle_that_loses_takes_no_test():
    bench = Bench(ours("horror", 20), theirs("tank", 23.31, fights="horror", lost=2))
    bench.order("strike", "horror", 3, 1, 1, 1, 6, 6, 1, 1, 1, 1)
    assert (totals(bench), bench.needed("to hold"), bench.fighting("tank")) == ([1, 0], [], ["horror"])


def test_a_whole_melee_fights_and_its_player_picks_each_units_target():
    bench = locked(theirs("guardsman", 18.89, name="second", fights="marine")).order("strike", "marine")
    bench.answer("second", 3, 1, 3, 1).roll(1, *PASS)
    assert bench.fighting("marine") == ["guardsman"] and bench["guardsman"].has_acted


def test_nobody_shoots_into_a_melee():
    assert locked(ours("tank", 10, 30)).refuses("titan.melee", "shoot", "tank", target="guardsman")


def test_a_wreck_in_melee_strikes_its_last_blows_and_leaves_no_bond():
    knights = (
        ours("knight-paladin", 20, lost=3),
        theirs("knight-destructor", 25.21, lost=3, fights="knight-paladin"),
    )
    bench = Bench(*knights).order("strike", "knight-paladin", 3, 1, 1, 2, 4).roll(4, 1, 1, 1)
    bench.roll(3, 1, 1, 2, 4, 1)
    assert (bench.state.in_play, bench.state.bonds, bench.state.fight) == ([], (), None)
    assert "knight-destructor had I 4 too, and struck in the same moment." in bench.said


def test_blows_that_cannot_harm_are_dismissed_before_their_striker_falls():
    war_dog = theirs("war-dog", 24.51, lost=2, lost_weapons=["klaw"], fights="knight-paladin")
    bench = Bench(ours("knight-paladin", 20), war_dog).order("strike", "knight-paladin", 3, 1, 1, 2, 4, 1)
    assert bench.said.index("war-dog: S6 cannot harm front armour 13.") < bench.said.index(
        "war-dog is wrecked."
    )
    assert not any("same moment" in each for each in bench.said)


@pytest.mark.parametrize(
    ("terrain", "die", "where"),
    [
        (belt("wall", 77, 78), 6, Where.TABLE),
        (belt("wall", 77, 78, height=1), 1, Where.GONE),
        (belt("rough", 74, 78), 1, Where.TABLE),
        (belt("rough", 74, 78), 3, Where.GONE),
    ],
)
def test_walls_and_bad_going_hold_back_a_flight_off_the_table(terrain, die, where):
    bench = locked(x=72.5, terrain=[terrain]).order("strike", "marine", 1, 1, 1, *FAIL, die)
    assert bench["guardsman"].where is where


def test_a_flight_that_is_barred_swerves():
    bench = locked(terrain=[belt("wall", 21.7, 23)]).order("strike", "marine", 1, 1, 1, *FAIL, 1)
    assert apart(bench["guardsman"], bench["marine"]) > 1


def test_a_unit_that_is_hemmed_in_stays_where_it_is():
    boxes = [21.7, 0, 23, 40], [15, 0, 21.7, 19.3], [15, 20.7, 21.7, 40]
    bench = locked(terrain=[{"kind": "wall", "box": box} for box in boxes])
    bench.order("strike", "marine", 1, 1, 1, *FAIL, 1)
    assert (bench["guardsman"].centre, bench.fighting("marine")) == ((21.11, ROW), [])
    assert "guardsman breaks, but has no room to flee." in bench.said
