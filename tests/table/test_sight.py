import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.table.sight import look
from game.table.terrain import Going
from tests.table.tables import box, horse, man, table_of

WOOD_DEPTH = 2


def view(viewer, target, *terrain, others=()):
    table = table_of(*terrain, bases=[viewer, target, *others])
    return look(table, viewer, target, (0, 1), WOOD_DEPTH)


def wall(height, left=10):
    return box("wall", left, 0, left + 0.5, 20, height=height, name="dyke")


def test_the_open_gives_no_cover():
    assert view(man(2, 10), man(12, 10))[:2] == (True, False)


def test_a_high_wall_blocks_and_is_named_where_the_line_meets_it():
    sight = view(man(2, 10), man(12, 10), wall(3))
    assert not sight.seen
    assert (sight.line.blocker, sight.line.blocked_at) == ("dyke", pytest.approx((10, 10)))


def test_a_low_wall_covers_the_one_behind_it_but_not_his_distant_foe():
    assert view(man(2, 10), man(11, 10), wall(0.9))[:2] == (True, True)
    assert view(man(11, 10), man(2, 10), wall(0.9))[:2] == (True, False)


def test_a_rider_is_seen_over_a_wall_that_hides_a_man():
    assert not view(man(2, 10), man(12, 10), wall(1.5)).seen
    assert view(man(2, 10), horse(12, 10), wall(1.5))[:2] == (True, True)


def test_one_who_stands_high_sees_over():
    tower = box("building", 1, 9, 3, 11, height=6, roofed=True)
    assert view(man(2.8, 10, level=6, aloft=True), man(20, 10), wall(2), tower).seen


def test_a_model_blocks_and_is_named():
    sight = view(man(2, 10), man(12, 10), others=[man(7, 10)])
    assert (sight.seen, sight.line.model) == (False, 2)


def test_part_of_a_model_round_a_corner_is_enough():
    assert view(man(2, 10), man(12, 10), box("wall", 10, 0, 10.5, 10.1, height=3))[:2] == (True, True)


def test_a_hill_hides_what_is_behind_it_and_not_what_is_on_it():
    hill = box("hill", 8, 0, 14, 20, height=1.25)
    assert not view(man(2, 10), man(20, 10), hill).seen
    assert view(man(2, 10), man(9, 10, level=1.25), hill).seen


@pytest.mark.parametrize(("x", "seen"), [(11.5, True), (12.5, False)])
def test_sight_goes_only_so_far_into_a_wood(x, seen):
    wood = box("wood", 10, 0, 20, 20, height=4, going=Going.DIFFICULT)
    assert view(man(2, 10), man(x, 10), wood)[:2] == (seen, True)


@given(st.floats(1, 9), st.floats(1, 19), st.floats(12, 29), st.floats(1, 19), st.floats(0, 360))
def test_sight_is_mutual(x0, y0, x1, y1, facing):
    terrain = box("wall", 10, 4, 10.5, 9, height=3), box("wall", 10, 11, 10.5, 16, height=1.5)
    one, other = man(x0, y0), horse(x1, y1, facing)
    assert view(one, other, *terrain).seen == view(other, one, *terrain).seen


@pytest.mark.parametrize(("ridge", "seen"), [(1.0, True), (2.5, False)])
def test_on_a_hill_only_higher_ground_hides(ridge, seen):
    hills = box("hill", 0, 0, 20, 20, height=1.0), box("hill", 6, 0, 8, 20, height=ridge)
    assert view(man(2, 10, level=1.0), man(12, 10, level=1.0), *hills).seen == seen
