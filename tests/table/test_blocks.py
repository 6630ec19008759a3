import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.blocks import Block, Face, crossed_at, gap, nearest_points, within

BLOCK = Block((10, 10), 0, 4, 2)  # from x 8 to 10, and y 8 to 12
QUICK = settings(max_examples=40, derandomize=True, deadline=None)
inches = st.integers(1, 12).map(lambda halves: halves / 2)
points = st.tuples(st.integers(-20, 20), st.integers(-20, 20))
blocks = st.builds(Block, points, st.integers(0, 359), inches, inches)


def flat(points):
    return pytest.approx([each for point in points for each in point], abs=1e-6)


def test_it_hangs_behind_the_middle_of_its_front():
    assert flat(BLOCK.corners) == [10, 8, 10, 12, 8, 12, 8, 8]
    assert BLOCK.centre == (9, 10)


def test_on_the_grain_it_prints_as_it_will_after_being_stored():
    assert repr(Block((1.23456, 2.0), 450, 4.0, 2.0).on_grain()) == repr(Block((1.235, 2.0), 90.0, 4.0, 2.0))


@pytest.mark.parametrize(
    ("point", "face"),
    [((13, 15), "front"), ((13, 15.1), "right"), ((9, 0), "left"), ((5, 14.9), "rear"), ((5, 4.9), "left")],
)
def test_the_quarters_part_at_45_degrees_from_the_corners(point, face):
    assert BLOCK.face_toward(point) == face


def test_its_drawn_arc_is_its_front_quarter():
    assert {BLOCK.face_toward(point) for point in BLOCK.arc(6)} == {Face.FRONT}
    assert max(y for _, y in BLOCK.arc(6)) == pytest.approx(12 + 6 * math.sqrt(0.5))


@QUICK
@given(blocks, st.sampled_from(Face))
def test_fronting_another_face_covers_the_same_ground(block, face):
    turned = block.fronting(face)
    assert all(min(math.dist(corner, each) for each in block.corners) < 1e-6 for corner in turned.corners)
    assert block.face_toward(turned.point(1, 0)) is face


@QUICK
@given(blocks, st.integers(-180, 180))
def test_a_wheel_leaves_the_inner_corner_where_it_was(block, degrees):
    inner = int(degrees >= 0)
    assert block.wheeled(degrees).corners[inner] == pytest.approx(block.corners[inner], abs=1e-6)


@QUICK
@given(blocks, points)
def test_wheeling_toward_a_point_brings_it_dead_ahead(block, point):
    if math.dist(block.at, point) > block.width + 1:
        ahead, right = block.wheeled(block.wheel_toward(point)).local(point)
        assert ahead > 0 and right == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("other", "inches"),
    [(Block((13, 10), 180, 1, 1), 3), (Block((13, 17), 180, 2, 1), 5), (Block((10, 11), 180, 4, 2), 0)],
)
def test_a_gap_is_between_the_nearest_edges(other, inches):
    assert (gap(BLOCK, other), gap(other, BLOCK)) == pytest.approx((inches, inches))
    assert math.dist(*nearest_points(BLOCK, other)) == pytest.approx(inches)
    assert within(BLOCK, other, inches + 0.01) and not within(BLOCK, other, inches - 0.01)


@pytest.mark.parametrize(
    ("other", "run"),
    [
        (Block((15, 10), 180, 1, 1), 5),
        (Block((15, 10), 180, 20, 1), 5),
        (Block((15, 13), 180, 1, 1), math.inf),
        (Block((5, 10), 180, 1, 1), math.inf),
    ],
)
def test_a_free_run_ends_at_what_is_in_its_lane(other, run):
    assert BLOCK.free_run(other.corners) == pytest.approx(run)


@pytest.mark.parametrize(
    ("start", "end", "share"),
    [((0, 10), (16, 10), 0.5), ((9, 10), (9, 10), 0), ((0, 10), (7, 10), None), ((0, 13), (20, 13), None)],
)
def test_where_a_line_enters_it(start, end, share):
    assert crossed_at(BLOCK, start, end) == share


def test_a_line_between_two_files_crosses_only_one():
    files = [Block((10, y), 180, 1, 1) for y in (9.5, 10.5)]
    assert sum(crossed_at(each, (0, 10), (20, 10)) is not None for each in files) == 1
