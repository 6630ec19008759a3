import math
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.blocks import Block, cover_of
from game.table.geometry import bounds, contains
from game.table.templates import disc, teardrop

DROP = teardrop((0, 0), 0, 8, 3)


def test_a_disc_is_round():
    assert [math.dist(point, (5, 5)) for point in disc((5, 5), 3)] == pytest.approx([1.5] * 36, abs=0.001)


def test_a_teardrop_runs_from_its_tip_to_a_round_end():
    assert bounds(DROP) == (0, -1.5, 8, 1.5)
    assert bounds(teardrop((2, 2), 90, 8, 3)) == (0.5, 2, 3.5, 10)
    assert contains(DROP, (6.5, 1.4)) and not contains(DROP, (2, 1))


@pytest.mark.parametrize(
    ("block", "cover"),
    [
        (Block((7, 0), 0, 1, 1), 1),
        (Block((7, 1.5), 0, 1, 1), 0.5),
        (Block((2, 0), 0, 4, 1), 0.5),
        (Block((20, 0), 0, 30, 30), 0.5),
        (Block((9, 0), 0, 1, 1), 0),
        (Block((0, 0), 0, 1, 1), 0),
    ],
    ids=["wholly", "a corner", "across it", "all round it", "touching its end", "touching its tip"],
)
def test_how_much_of_a_base_it_covers(block, cover):
    assert cover_of(DROP, block) == cover


tenths = st.integers(-20, 60).map(lambda count: count / 10)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.builds(Block, st.tuples(tenths, tenths), st.integers(0, 359), st.just(2), st.just(4)))
def test_no_base_with_a_point_under_it_is_missed(block):
    samples = (
        block.point(-back / 2, right / 2) for back, right in product(range(1, 8), (-1.8, -1, 0, 1, 1.8))
    )
    assert cover_of(DROP, block) or not any(contains(DROP, point) for point in samples)
