import pytest

from game.table.hexes import (
    HEXSIDES,
    HexBoard,
    Pose,
    Stagger,
    around,
    lines_between,
    neighbour,
    steps_between,
)

CENTRE = (0, 0)


def turned(at):
    """A sixth of a turn clockwise."""
    return -at[1], at[0] + at[1]


@pytest.mark.parametrize("stagger", Stagger)
def test_tiles_hexes_and_points_agree_and_the_table_holds_every_hex(stagger):
    board = HexBoard(5, 4, stagger)
    assert [board.tile_of(at) for at in board.hexes()] == [(x, y) for y in range(4) for x in range(5)]
    assert all(board.hex_at(board.centre(at)) == at for at in board.hexes())
    xs, ys = zip(*(corner for at in board.hexes() for corner in board.outline(at)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *board.size), abs=0.003)
    assert [board.direction(board.heading(side) + 29) for side in HEXSIDES] == list(HEXSIDES)


@pytest.mark.parametrize("facing", HEXSIDES)
def test_the_front_is_three_hexsides_and_their_corners(facing):
    pose = Pose(CENTRE, facing)
    faced = {(side - facing) % 6 for side in HEXSIDES if pose.faces(neighbour(CENTRE, side))}
    assert faced == {5, 0, 1}
    assert sum(pose.faces(at) for at in around(CENTRE, 2) if steps_between(CENTRE, at) == 2) == 7


def test_a_line_is_the_same_from_either_end_and_in_every_direction():
    def lines(one, other):
        return {frozenset(line) for line in lines_between(one, other)}

    assert lines(CENTRE, (1, 1)) == {frozenset({(1, 0)}), frozenset({(0, 1)})}
    for at in around(CENTRE, 5):
        assert lines(CENTRE, at) == lines(at, CENTRE)
        assert lines(CENTRE, turned(at)) == {frozenset(map(turned, line)) for line in lines(CENTRE, at)}
