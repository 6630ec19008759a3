import math
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.table.geometry import between, contains, distance_to_polygon, length
from game.table.paths import find_route, go_along, simple_way
from game.table.reach import reach
from game.table.terrain import Going
from tests.table.tables import box, horse, man, surface_of, table_of

WALL = box("wall", 10, 5, 10.5, 15, height=3)
ROOM = [box("wall", *side, height=3) for side in ((10, 6, 16, 6.5), (15.5, 6, 16, 14), (10, 13.5, 16, 14))]


def anywhere(base):
    return True


def test_an_open_path_is_straight():
    route = find_route(surface_of(table_of(bases=[man(2, 2)])), (5, 6))
    assert route.points == ((2, 2), (5, 6))
    assert route.cost == 5


def test_a_path_round_a_wall_is_within_a_hair_of_the_taut_string():
    route = find_route(surface_of(table_of(WALL, bases=[man(5, 10)])), (15.5, 10))
    to_corner = math.hypot(5, 5)
    turn = math.pi / 4 + math.asin(0.5 / to_corner)
    taut = 2 * (math.sqrt(to_corner**2 - 0.25) + 0.5 * turn) + 0.5
    assert taut <= route.cost <= taut + 0.05


def test_a_path_finds_its_way_out_of_a_room():
    route = find_route(surface_of(table_of(*ROOM, bases=[man(14, 10)])), (20, 10))
    assert min(x for x, _ in route.points) < 10
    assert route.end == (20, 10)


@pytest.mark.parametrize(("width", "passes"), [(0.95, False), (1.05, True)])
def test_a_gap_must_be_as_wide_as_the_base(width, passes):
    walls = box("wall", 10, 0, 11, 10, height=3), box("wall", 10, 10 + width, 11, 20, height=3)
    assert bool(find_route(surface_of(table_of(*walls, bases=[man(5, 4)])), (15, 4))) == passes


def test_a_path_never_goes_round_by_leaving_the_table():
    wall = box("wall", 10, 0.5, 11, 19.5, height=3)
    assert find_route(surface_of(table_of(wall, bases=[man(5, 4)])), (15, 4)) is None


def test_a_base_in_contact_can_go_round_the_other():
    route = find_route(surface_of(table_of(bases=[man(5, 5), man(6.004, 5)])), (7.01, 5))
    assert route.cost == pytest.approx(math.pi, abs=0.15)


@pytest.mark.parametrize(("clears", "cost"), [(0.999, None), (2, 10)])
def test_a_barrier_stops_only_those_who_cannot_clear_it(clears, cost):
    table = table_of(box("wall", 10, 0, 10.5, 20, height=1.5), bases=[man(5, 10)])
    route = find_route(surface_of(table, clears=clears), (15, 10))
    assert (route and route.cost) == cost


def test_bad_going_is_paid_for_by_the_inch():
    marsh = box("rough", 8, 0, 11, 20, going=Going.DIFFICULT)
    pool = box("water", 10, 0, 12, 20, going=Going.VERY_DIFFICULT)
    route = find_route(surface_of(table_of(marsh, pool, bases=[man(5, 10)])), (15, 10))
    assert route.cost == pytest.approx(3 + 2 * 2 + 2 * 4 + 3)
    assert route.cut(5).end == pytest.approx((9, 10))


def test_a_path_skirts_bad_going_when_that_is_cheaper():
    pool = box("water", 8, 9, 12, 11, going=Going.VERY_DIFFICULT)
    route = find_route(surface_of(table_of(pool, bases=[man(5, 10)])), (15, 10))
    assert (
        route.cost == pytest.approx(length(route.points)) == pytest.approx(4 + 2 * math.hypot(3, 1), abs=0.02)
    )


def test_waypoints_are_passed_and_the_limit_holds_for_the_whole():
    surface = surface_of(table_of(bases=[man(2, 2)]))
    assert find_route(surface, (5, 6), 7, via=[(5, 2)]).points == ((2, 2), (5, 2), (5, 6))
    assert find_route(surface, (5, 6), 6.9, via=[(5, 2)]) is None


def test_a_long_base_turns_to_fit_and_a_round_one_stops_short_of_a_hedge():
    surface = surface_of(table_of(WALL, bases=[horse(5, 10)]))
    assert go_along(surface, find_route(surface, (9.49, 10)), 9, anywhere).base.facing == 90
    surface = surface_of(table_of(box("hedge", 10, 5, 10.6, 15, height=0.9), bases=[man(5, 10)]))
    assert go_along(surface, find_route(surface, (10.3, 10)), 9, anywhere).base.at == (9.5, 10)


def test_a_way_along_wall_tops_keeps_to_them():
    table = table_of(*ROOM, bases=[man(10.5, 6.25, level=3, aloft=True)])
    assert find_route(surface_of(table), (15.75, 12)).cost == pytest.approx(11, abs=0.4)
    assert find_route(surface_of(table), (13, 10)) is None


@given(st.floats(1, 29), st.floats(1, 19))
def test_no_path_cuts_through_a_wall_or_a_base(x, y):
    others = [man(8, 9), horse(7, 12, 40)]
    surface = surface_of(table_of(*ROOM, bases=[man(13, 10), *others]))
    assume(surface.fits(surface.posed((x, y), 0)))
    for leg in pairwise(find_route(surface, (x, y)).points):
        for point in (between(*leg, n / 20) for n in range(21)):
            assert all(distance_to_polygon(point, wall.outline) > 0.49 for wall in ROOM)
            assert all(other.distance_to(point) > 0.49 for other in others)


def test_the_area_within_reach_agrees_with_the_paths():
    surface = surface_of(table_of(*ROOM, box("rough", 5, 3, 8, 8, going=Going.DIFFICULT), bases=[man(12, 9)]))
    (fans,) = reach(surface, [10])
    for point in ((x + 0.1, y + 0.2) for x in range(1, 22) for y in range(1, 19)):
        if (
            surface.fits(surface.posed(point, 0))
            and abs((cost := find_route(surface, point).cost) - 10) > 0.5
        ):
            assert any(contains(fan, point) for fan in fans) == (cost < 10), point


def test_the_area_within_reach_ends_at_the_edges():
    (fans,) = reach(surface_of(table_of(bases=[man(2, 3)])), [8])
    assert [min(axis) for axis in zip(*fans[0], strict=True)] == pytest.approx([0.5, 0.5])


def test_a_short_search_finds_the_cheapest_way_round_a_wall_or_gives_up():
    surface, goal = surface_of(table_of(WALL, bases=[man(5, 9)])), (15, 9)
    assert tuple(simple_way(surface, goal, 20, corners_tried=20)) == find_route(surface, goal).points
    assert simple_way(surface, goal, 20, corners_tried=1) is None
