import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.table.bases import gap
from game.table.geometry import between, signed_area
from game.table.polygons import convex_parts
from game.table.space import Layer
from game.table.terrain import Kind, Terrain
from tests.table.tables import Piece, box, horse, man, table_of

places = st.floats(8, 12)
facings = st.floats(0, 360)
L_SHAPE = ((1, 1), (5, 1), (5, 2), (2, 2), (2, 5), (1, 5))


@given(facings, places, places, places, places)
def test_a_sweep_meets_a_pill_exactly_when_it_comes_near_enough(facing, x0, y0, x1, y1):
    pill = horse(10, 10, facing)
    nearest = min(pill.distance_to(between((x0, y0), (x1, y1), n / 400)) for n in range(401))
    hits = table_of(bases=[pill]).sweep((x0, y0), (x1, y1), 0.5, Layer.MODELS)
    assert bool(hits) == (nearest < 0.5) or math.isclose(nearest, 0.5, abs_tol=0.01)


def test_a_pill_that_clips_the_rounded_end_of_another_overlaps_it():
    standing, arriving = horse(22.414, 12.002, 310.027), horse(22.071, 13.32, 339)
    assert gap(standing, arriving) < 0
    assert [thing.piece for thing in table_of(bases=[standing]).under(arriving, Layer.MODELS)] == [0]


def test_the_table_follows_the_pieces_it_is_shown():
    table = table_of(bases=[man(2, 2), man(6, 6)])
    table.sync([Piece(horse(9, 9)), Piece(None)])
    assert [table.near(at, 0, Layer.MODELS) for at in ((2, 2), (6, 6))] == [[], []]
    assert [thing.piece for thing in table.near((9.9, 9), 0, Layer.MODELS)] == [0]
    table.sync([])
    assert table.near((9, 9), 5, Layer.MODELS) == []


def test_a_concave_piece_is_not_taken_for_its_hull():
    table = table_of(Terrain(Kind.WALL, L_SHAPE, 3))
    assert table.near((1.5, 4), 0, Layer.SOLIDS)
    assert not table.near((3, 3), 0, Layer.SOLIDS)


@pytest.mark.parametrize("outline", [L_SHAPE, L_SHAPE[::-1]])
def test_convex_parts_are_few_and_tile_the_outline(outline):
    parts = convex_parts(outline)
    assert len(parts) == 2
    assert sum(map(signed_area, parts)) == pytest.approx(7)


def test_terrain_stands_on_the_hill_beneath_it():
    table = table_of(box("wall", 4, 4, 5, 5, height=2), box("hill", 2, 2, 8, 8, height=1.5))
    assert table.ground_level((3, 3)) == 1.5
    assert table.near((4.5, 4.5), 0, Layer.SOLIDS)[0].top == 3.5


@pytest.mark.parametrize(
    ("one", "other", "inches"),
    [
        (man(0, 0), man(3, 4), 4),
        (horse(0, 0), man(4, 0), 2.5),
        (horse(0, 0), man(0, 4), 3),
        (horse(0, 0), horse(4, 0, 90), 2.5),
        (horse(0, 0), horse(0.3, 2), 1),
    ],
)
def test_distances_run_from_edge_to_edge(one, other, inches):
    assert gap(one, other) == gap(other, one) == pytest.approx(inches)


def test_a_sweep_that_is_tried_again_sees_who_has_moved():
    table = table_of(bases=[man(10, 10)])
    assert table.sweep((5, 10), (15, 10), 0.5, Layer.MODELS)
    table.sync([Piece(man(10, 15))])
    assert not table.sweep((5, 10), (15, 10), 0.5, Layer.MODELS)
