import pytest

from game.table.geometry import distance_to_polygon, length
from game.table.veering import rush
from tests.table.tables import box, horse, man, surface_of, table_of


def test_it_runs_straight_in_the_open_and_over_low_barriers():
    table = table_of(box("fence", 8, 0, 8.2, 20, height=0.75), bases=[horse(5, 10)])
    route, left = rush(surface_of(table), 0, 11)
    assert (route.end, left) == (pytest.approx((16, 10)), False)


def test_it_veers_along_a_wall_by_the_easier_hand():
    wall = box("wall", 10, 0, 10.5, 20, height=3)
    route, _ = rush(surface_of(table_of(wall, bases=[horse(5, 5)])), 30, 12)
    assert length(route.points) == pytest.approx(12, abs=0.01)
    assert route.end[1] > 14
    assert all(distance_to_polygon(point, wall.outline) > 0.49 for point in route.points)


def test_it_takes_up_its_heading_again_beyond_a_model():
    route, _ = rush(surface_of(table_of(bases=[horse(5, 10), man(9, 10.2)])), 0, 12)
    assert route.end[0] > 16
    assert route.end[1] == pytest.approx(route.points[-2][1]) == pytest.approx(9.1, abs=0.2)


def test_it_finds_its_way_out_of_a_dead_end():
    sides = ((10, 8, 14, 8.5), (13.5, 8, 14, 12), (10, 11.5, 14, 12))
    table = table_of(*(box("wall", *side, height=3) for side in sides), bases=[horse(11, 10)])
    assert rush(surface_of(table), 0, 18).route.end[0] > 15


def test_it_is_gone_at_the_edge():
    route, left = rush(surface_of(table_of(bases=[horse(25, 10)])), 0, 11)
    assert (route.end, left) == (pytest.approx((30, 10)), True)
