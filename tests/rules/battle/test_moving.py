import pytest

from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    fighting,
    knights,
    men,
    orcs,
    place,
    terrain,
    unit,
)


def moving(*units, **keys):
    return Bench(*units, orcs((55, 35), name="Far"), phase="movement", **keys)


def test_a_regiment_is_a_block_of_ranks_that_loses_its_rear():
    whole, worn = (moving(men(count=12, files=4, lost=lost)).unit("Men") for lost in (0, 5))
    assert (whole.formation.ranks, whole.block.width, whole.block.depth) == ((4, 4, 4), 4, 3)
    assert (worn.formation.ranks, worn.block.depth, worn.block.at) == ((4, 3), 2, whole.block.at)


@pytest.mark.parametrize(("y", "refused"), [(27.5, ""), (29.5, "battle.move")])
def test_it_sees_45_degrees_out_from_each_front_corner(y, refused):
    bench = Bench(men(), unit("Boss", "hero", (15, y), side=1))
    bench.order("charge", "Men", target="Boss", refused=refused)
    assert ("battle.charge" in bench.fired) == (not refused)


@pytest.mark.parametrize(("enemy_at", "most"), [(18, 4), (18.1, 8)])
def test_it_moves_its_m_or_marches_twice_that_with_no_enemy_within_eight(enemy_at, most):
    bench = moving(men(facing=180, at=(8, 20)), orcs((enemy_at, 20)))
    bench.order("advance", "Men", ahead=most + 0.1, refused="battle.move").order("advance", "Men", ahead=most)
    assert place(bench, "Men") == (8 - most, 20, 180)


def test_a_fleeing_enemy_stops_no_march():
    bench = moving(men(), orcs((12, 27), marks=["fleeing"])).order("advance", "Men", ahead=8)
    assert place(bench, "Men") == (18, 20, 0)


def test_the_eight_inches_are_measured_before_anybody_moves():
    bench = moving(men(), orcs((20, 20))).order("advance", "Men", ahead=4).order("advance", "Men", ahead=4)
    assert place(bench, "Men") == (18, 20, 0)


@pytest.mark.parametrize(("wheel", "end"), [(90, (12.5, 22.5, 90)), (-90, (12.5, 17.5, 270))])
def test_a_wheel_pivots_on_a_corner_and_costs_the_outer_edge(wheel, end):
    bench = moving(men()).order("advance", "Men", wheel=wheel)
    assert place(bench, "Men") == end
    assert bench.piece("Men").spent == pytest.approx(7.854)
    bench.order("advance", "Men", ahead=0.5, refused="battle.move")


@pytest.mark.parametrize("side", [1, -1])
def test_a_wheel_cannot_sweep_through_a_friend(side):
    bench = moving(men(), unit("Hero", "hero", (13, 20 - side)))
    assert place(bench.order("advance", "Men", wheel=90 * side, refused="battle.move"), "Men") == (10, 20, 0)


@pytest.mark.parametrize("order", [{"ahead": -1}, {}, {"wheel": 200}])
def test_a_block_only_wheels_and_goes_forward(order):
    bench = moving(men()).order("advance", "Men", refused="battle.move", **order)
    assert place(bench.order("go", "Men", to=[9, 22], refused="battle.move"), "Men") == (10, 20, 0)


@pytest.mark.parametrize("model", ["hero", "vermin-lord"])
def test_lone_characters_and_monsters_turn_freely(model):
    bench = moving(unit("One", model, (20, 20)))
    x, y = bench.unit("One").block.centre
    bench.order("go", "One", to=[x - 8, y], facing=90)
    block = bench.unit("One").block
    assert (*block.centre, block.facing, bench.piece("One").spent) == pytest.approx((x - 8, y, 90, 8))


def test_a_unit_goes_at_the_pace_of_its_slowest_and_a_rider_at_his_mounts():
    assert moving(knights()).unit("Knights").movement == 8
    assert moving(knights(), unit("Hero", "hero", joins="Knights")).unit("Knights").movement == 4


def test_a_reform_takes_the_whole_move():
    bench = moving(men()).order("reform", "Men", facing=180, files=2)
    assert (place(bench, "Men"), bench.unit("Men").formation.ranks) == ((6.5, 20, 180), (2,) * 5)
    bench.order("advance", "Men", ahead=1, refused="battle.turn")
    moving(men()).order("advance", "Men", ahead=1).order("reform", "Men", facing=90, refused="battle.move")
    moving(men()).order("reform", "Men", files=11, refused="battle.move")


def test_only_a_charge_comes_within_an_inch_of_an_enemy():
    bench = moving(men(), orcs((14, 20))).order("advance", "Men", ahead=3.2, refused="battle.move")
    assert place(bench.order("advance", "Men", ahead=3), "Men") == (13, 20, 0)


@pytest.mark.parametrize(("kind", "cost"), [("rough", 5), ("water", 7), ("hedge", 4)])
def test_bad_going_costs_more_and_a_low_barrier_nothing(kind, cost):
    bench = moving(men(), terrain=terrain(kind, 11, 10, 12, 30)).order("advance", "Men", ahead=4)
    assert bench.piece("Men").spent == pytest.approx(cost, abs=0.02)


@pytest.mark.parametrize("kind", ["wall", "building"])
def test_high_scenery_blocks_the_way(kind):
    bench = moving(men(), terrain=terrain(kind, 11, 22, 13, 30))
    assert place(bench.order("advance", "Men", ahead=8, refused="battle.move"), "Men") == (10, 20, 0)


def test_friends_and_the_tables_edge_block_the_way():
    moving(men(), men((14, 22), name="Others")).order("advance", "Men", ahead=8, refused="battle.move")
    bench = moving(men((3, 20), facing=180)).order("advance", "Men", ahead=3.5, refused="battle.move")
    assert place(bench.order("advance", "Men", ahead=3), "Men") == (0, 20, 180)


def test_a_war_machine_neither_marches_nor_fires_after_moving():
    bench = moving(unit("Gun", "cannon", (11.5, 20))).order("go", "Gun", to=[15, 20], refused="battle.move")
    bench.order("go", "Gun", to=[14, 20]).order("bombard", "Gun", at=[30, 20], refused="battle.cannon")
    assert bench.piece("Gun").spent == 4


def test_a_unit_in_combat_cannot_move():
    assert fighting(moving(men(), orcs()).order("reform", "Men", refused="battle.melee"), "Men") == ["Orcs"]
