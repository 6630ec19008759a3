"""The round, the four ways to act, the ground, and how a game is won."""

import pytest

from game.rules.titan.evidence import Claim
from game.rules.titan.units import Where, apart
from tests.rules.titan.bench import FAIL, ROW, THEY_START, WE_START, Bench, belt, ours, theirs

FAR = theirs("horror", 78, 38)


def test_the_higher_2d6_starts_and_a_tie_is_rolled_again():
    bench = Bench(ours("marine", 10), FAR, phase="initiative").roll(3, 4, 5, 2, 6, 1, 4, 4)
    assert bench.pending.side == 1


def test_the_sides_take_turns_until_one_has_no_unit_left():
    bench = Bench(ours("marine", 10), ours("tank", 20), ours("guardsman", 30), FAR)
    sides = [bench.order("done", name).pending.side for name in ("tank", "horror", "marine")]
    assert sides == [1, 0, 0]
    assert bench.refuses("titan.round", "move", "tank", to=[22, ROW])
    assert bench.order("done", "guardsman").roll(*THEY_START).state.round == 2
    assert not any(unit.has_acted for unit in bench.state.units)


def test_one_unit_acts_at_a_time_and_only_its_own_side_orders_it():
    bench = Bench(ours("marine", 10), ours("tank", 20, 30), theirs("horror", 30))
    assert bench.refuses("titan.round", "advance", "horror")
    assert bench.move("marine", 12).refuses("titan.round", "advance", "tank")


def test_a_unit_moves_its_m_once_and_may_then_shoot_but_not_charge():
    bench = Bench(ours("marine", 10), theirs("guardsman", 25))
    assert bench.refuses("titan.round", "move", "marine", to=[16.1, ROW])
    assert bench.move("marine", 16).refuses("titan.round", "move", "marine", to=[17, ROW])
    assert bench.refuses("titan.round", "charge", "marine", target="guardsman")
    assert bench.shoot("marine", "guardsman", "", 2).needed("to hit") == ["3+"]


def test_a_unit_that_has_shot_cannot_move():
    bench = Bench(ours("tank", 10), theirs("horror", 30)).shoot("tank", "horror", "left-lascannon", 1)
    assert bench.refuses("titan.round", "move", "tank", to=[12, ROW])
    assert bench.refuses("titan.attack", "shoot", "tank", target="horror", weapons=["left-lascannon"])


def test_an_advance_adds_a_d6_and_gives_up_the_shot():
    bench = Bench(ours("marine", 10), theirs("guardsman", 25)).order("advance", "marine", 4)
    assert bench.refuses("titan.round", "shoot", "marine", target="guardsman")
    assert bench.refuses("titan.round", "move", "marine", to=[20.1, ROW])
    assert bench.move("marine", 20)["marine"].centre == (20, ROW) and bench.pending.side == 1


def test_a_charge_reaches_m_and_6_inches():
    def apart_by(inches):
        return Bench(ours("marine", 10), theirs("guardsman", 11.1 + inches, acted=True))

    assert apart_by(12.1).refuses("titan.round", "charge", "marine", target="guardsman")
    assert apart_by(11.95).charge("marine", "guardsman").pending.purpose == "to hit, close combat"


def test_a_charger_needs_a_weapon_skill_and_a_sight_of_its_target():
    bench = Bench(
        ours("tank", 10), ours("marine", 20), theirs("horror", 26), terrain=[belt("wall", 22, 23, height=9)]
    )
    assert bench.refuses("titan.melee", "charge", "tank", target="horror")
    assert bench.refuses("titan.round", "charge", "marine", target="horror")


def test_a_move_ends_more_than_an_inch_from_the_enemy():
    bench = Bench(ours("marine", 10), theirs("guardsman", 15)).move("marine", 13.8)
    assert 1 < apart(bench["marine"], bench["guardsman"]) < 1.2


def test_a_way_round_an_enemy_is_not_lost_for_want_of_a_place_to_stop():
    bench = Bench(ours("wraithknight", 25), theirs("stompa", 32)).move("wraithknight", 37)
    assert bench["wraithknight"].centre[0] > 32 and apart(bench["wraithknight"], bench["stompa"]) > 1


@pytest.mark.parametrize("ground", [belt("rough", 12, 13), belt("wood", 5, 30), belt("rough", 5, 10.5)])
def test_difficult_ground_costs_a_third_of_m_however_much_is_crossed(ground):
    bench = Bench(ours("marine", 10), FAR, terrain=[ground]).move("marine", 16)
    assert bench["marine"].centre == pytest.approx((14, ROW), abs=0.01)


def test_difficult_ground_shortens_a_charge():
    bench = Bench(ours("marine", 10), theirs("guardsman", 22), terrain=[belt("rough", 12, 13)])
    assert bench.refuses("titan.round", "charge", "marine", target="guardsman")


@pytest.mark.parametrize(("die", "wounds"), [(1, 1), (2, 2)])
def test_dangerous_ground_wounds_on_a_1_with_no_save(die, wounds):
    bench = Bench(ours("marine", 10), FAR, terrain=[belt("water", 12, 13)]).move("marine", 14, ROW, die)
    assert bench["marine"].wounds == wounds


def test_only_those_who_cross_dangerous_ground_roll_and_fall():
    bench = Bench(ours("guardsman", 10, count=10), FAR, terrain=[belt("water", 13.2, 20)]).move(
        "guardsman", 12
    )
    crossed = bench.pending.dice.count
    bench.roll(*[1] * crossed)
    assert 0 < crossed < 10 and bench["guardsman"].count == 10 - crossed
    assert all(base.at[0] < 13.2 for base in bench["guardsman"].bases.values())


def test_dangerous_ground_does_a_vehicle_permanent_damage():
    bench = Bench(ours("tank", 10), FAR, terrain=[belt("water", 12, 13)]).move("tank", 16, ROW, 1, 3)
    assert (bench["tank"].movement, bench["tank"].wounds) == (8, 3)


def test_a_unit_is_placed_only_in_deployment_and_only_where_it_has_room():
    bench = Bench(ours("marine", 10), ours("stompa", 20), FAR, phase="deployment")
    assert bench.refuses("titan.deploy", "place", "marine", to=[22, ROW])
    assert bench.refuses("titan.deploy", "place", "stompa", to=[2, ROW])
    assert bench.refuses("titan.deploy", "move", "marine", to=[12, ROW])
    assert bench.order("place", "marine", to=[40, 5]).roll(*WE_START)["marine"].centre == (40, 5)
    assert bench.refuses("titan.deploy", "place", "marine", to=[10, ROW])


def end_round(*units, **keys):
    return Bench(*units, objectives=[[30, ROW]], **keys).order("done", units[0]["name"])


@pytest.mark.parametrize(("x", "points", "holder"), [(26.41, (36, 8), 0), (26.3, (0, 8), 1)])
def test_an_objective_goes_to_more_points_within_3_inches(x, points, holder):
    bench = end_round(ours("marine", x), theirs("guardsman", 32, acted=True))
    assert (bench.shown(Claim), bench.state.holding.holders) == ([Claim(0, points)], (holder,))


def test_an_objective_stays_held_when_it_is_left_or_tied():
    rival = theirs("marine", 32, name="rival", acted=True)
    assert end_round(ours("marine", 28), rival, held=[[], [1]]).state.holding.holders == (1,)
    assert end_round(ours("marine", 5), FAR | {"acted": True}, held=[[1], []]).state.holding.holders == (0,)


@pytest.mark.parametrize(("x", "winner"), [(28, 0), (5, None)])
def test_most_objectives_after_the_fifth_round_win(x, winner):
    units = ours("marine", x), FAR | {"acted": True}
    assert end_round(*units, round=4).state.outcome is None
    assert end_round(*units, round=5).state.outcome.winner == winner


@pytest.mark.parametrize(("scoring", "winner"), [("held-at-the-end", 0), ("every-round", 1)])
def test_the_scoring_option(scoring, winner):
    units = ours("marine", 23), theirs("guardsman", 32, acted=True)
    bench = end_round(*units, rounds=3, options={"scoring": scoring}).roll(*WE_START, *WE_START)
    bench.move("marine", 28).order("done", "guardsman")
    assert bench.state.outcome.winner == winner


@pytest.mark.parametrize(("x", "winner"), [(40.1, 0), (39.9, 1)])
def test_a_runner_must_end_the_game_in_the_enemys_half(x, winner):
    bench = Bench(ours("squiggoth", x), FAR | {"acted": True}, runner="squiggoth", round=5)
    assert bench.order("done", "squiggoth").state.outcome.winner == winner


def test_a_runner_wins_at_the_far_edge_and_at_no_other():
    assert (
        Bench(ours("wraithknight", 70), FAR, runner="wraithknight")
        .move("wraithknight", 80)
        .state.outcome.winner
        == 0
    )
    assert (
        not Bench(ours("wraithknight", 70, 5), FAR, runner="wraithknight")
        .move("wraithknight", 70, 0)
        .state.outcome
    )


def test_a_runner_loses_when_it_is_slain_or_has_fled():
    shot = Bench(ours("squiggoth", 50, lost=5), theirs("tank", 70), runner="squiggoth", side=1)
    assert shot.shoot("tank", "squiggoth", "left-lascannon", 6, 6, 1).state.outcome.winner == 1
    beaten = Bench(ours("squiggoth", 4), theirs("stompa", 10.81, fights="squiggoth"), runner="squiggoth")
    beaten.order("strike", "squiggoth", *[1] * 7, *FAIL, 1)
    assert (beaten["squiggoth"].where, beaten.state.outcome.winner) == (Where.GONE, 1)
    assert "has fled" in beaten.entries[-1].text


def test_a_side_with_nothing_left_loses_at_once():
    bench = Bench(ours("marine", 10), theirs("guardsman", 20), in_earnest=True)
    assert bench.shoot("marine", "guardsman", "", 3, 3, 1).state.outcome.winner == 0


def test_an_objective_that_nobody_has_reached_is_unclaimed():
    bench = Bench(ours("marine", 10), theirs("marine", 70, name="rival", acted=True), objectives=[[40, 20]])
    assert "Objective 1 is unclaimed: nobody is near." in bench.order("done", "marine").said
