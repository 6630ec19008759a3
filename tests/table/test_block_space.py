import gc
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.block_space import BlockTable, Body, table_of_blocks
from game.table.blocks import Block
from game.table.terrain import Battlefield, Going
from tests.table.tables import box

MOVER = Block((10, 10), 0, 4, 2)


def table_of(*terrain, blocks=()):
    table = BlockTable(Battlefield((40.0, 20.0), terrain))
    table.show({id: Body(block, 1.3) for id, block in enumerate(blocks)})
    return table


def test_its_probe_outlives_a_collection():
    table = table_of()
    gc.collect(0)
    assert table._probe.body is not None


def test_blocks_may_touch_but_not_overlap():
    table = table_of(blocks=[MOVER])
    touching, overlapping = (Block((x, 10), 180, 4, 2) for x in (10, 9.9))
    assert table.fits(touching, ()) and table.fits(overlapping, (0,))
    assert table.in_the_way(overlapping, ()).piece == 0


def test_the_points_of_a_query_may_come_in_any_order():
    table = table_of(blocks=[Block((10, 10), 0, 1, 1)])
    for outline in permutations(MOVER.grown(2).corners):
        assert [thing.piece for thing in table.obstacles(outline, ())] == [0]


def test_a_block_must_be_wholly_on_the_table():
    assert [table_of().fits(Block((x, 10), 0, 4, 2), ()) for x in (1.9, 2, 40, 40.1)] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("terrain", "run"),
    [
        (box("wall", 15, 0, 16, 20, 1.25), 8),
        (box("wood", 15, 0, 16, 20, 4), 8),
        (box("wall", 15, 0, 16, 20, 1.3), 5),
        (box("building", 15, 11, 20, 20, 3), 5),
        (box("building", 15, 12, 20, 20, 3), 8),
        (box("water", 15, 0, 16, 20, going=Going.IMPASSABLE), 5),
    ],
)
def test_what_stops_a_run(terrain, run):
    length, thing = table_of(terrain).run_ahead(MOVER, 8, ())
    assert (length, thing is None) == (pytest.approx(run), run == 8)


def test_only_the_front_needs_room_to_wheel():
    table = table_of(blocks=[MOVER, Block((12, 8.5), 180, 1, 1), Block((7, 10), 180, 1, 1)])
    assert table.bars_wheel(MOVER, 90, (0,)).piece == 1
    assert table.bars_wheel(MOVER, 10, (0,)) is None
    assert table.bars_wheel(MOVER, -90, (0, 1)) is None


def test_the_shared_table_shows_the_blocks_last_asked_for():
    field = Battlefield((40.0, 20.0), ())
    for bodies, is_free in (
        ({0: Body(MOVER, 1)}, False),
        ({}, True),
        ({0: Body(MOVER.advanced(5), 1)}, True),
    ):
        assert table_of_blocks(field, bodies).fits(MOVER, ()) == is_free


places = st.builds(
    Block, st.tuples(st.integers(14, 24), st.integers(5, 15)), st.integers(0, 359), st.just(3), st.just(2)
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(places, st.integers(-30, 30))
def test_a_run_ends_clear_and_hard_against_what_stopped_it(other, facing):
    table, mover = table_of(blocks=[other]), MOVER.centred((5, 10), facing)
    run, thing = table.run_ahead(mover, 20, ())
    assert not table.in_the_way(mover.advanced(run - 0.05), ())
    assert not thing or table.in_the_way(mover.advanced(run + 0.3).grown(0.02), ())


@settings(max_examples=15, derandomize=True, deadline=None)
@given(places)
def test_room_is_found_nearby_and_a_block_that_fits_is_left_alone(block):
    table = table_of(blocks=[Block((20, 10), 0, 4, 2)])
    room = table.room_near(block, ())
    assert table.fits(room, ()) and (room == block) == table.fits(block, ())
