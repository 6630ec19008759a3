import math

import pytest

from game.ai.atlas import MOST_CELLS, atlas_for
from game.rules.common.ground import COSTS
from game.rules.skirmish.ground import LEAP, LOW_BARRIER
from game.rules.skirmish.model import ON_FOOT
from game.rules.skirmish.orders import Move
from game.scenarios.skirmish.lesson import Actor
from game.table.surfaces import Mover
from game.table.terrain import Battlefield, Going, Kind, Terrain
from tests.ai.positions import of_kind, play, position

WEST, EAST = (2.5, 2.5), (12.5, 2.5)


def strip(kind, bottom, **more):
    return Terrain(kind, ((7, 0), (8, 0), (8, bottom), (7, bottom)), **more)


def inches_across(terrain, clears=LOW_BARRIER):
    atlas = atlas_for(Battlefield((15, 15), (terrain,)), Mover(ON_FOOT, clears, COSTS))
    return atlas.read(atlas.field(atlas.cells(EAST)), WEST)


def test_a_wall_is_walked_round_or_leapt():
    wall = strip(Kind.WALL, 10, height=1.5)
    assert inches_across(wall) == pytest.approx(19.5, abs=1)
    assert inches_across(wall, LEAP) == pytest.approx(10)


def test_there_is_no_way_past_a_wall_from_edge_to_edge():
    assert inches_across(strip(Kind.WALL, 15, height=3)) == math.inf


def test_bad_going_costs_more():
    assert inches_across(strip(Kind.ROUGH, 15, going=Going.DIFFICULT)) == pytest.approx(11, abs=0.01)


def test_a_huge_table_gets_bigger_cells():
    assert len(atlas_for(Battlefield((500, 500)), Mover(ON_FOOT, LOW_BARRIER, COSTS)).points) <= MOST_CELLS


@pytest.mark.parametrize("width", [16, 15, 15.6, 150])
def test_the_middle_is_as_far_from_either_side(width):
    atlas = atlas_for(Battlefield((width, 40)), Mover(ON_FOOT, LOW_BARRIER, COSTS))
    field = atlas.field(atlas.cells((width / 2, 20)))
    for across, down in ((6, 0), (5.5, 3), (4.2, 7.5)):
        corners = [(width / 2 + x, 20 + y) for x in (across, -across) for y in (down, -down)]
        assert len({round(atlas.read(field, corner), 6) for corner in corners}) == 1


@pytest.mark.parametrize("seed", range(3))
def test_veterans_play_alike_on_a_table_that_is_turned_about(seed):
    """Every goal lies on a border between cells, and many spots are as good as each other."""

    def after_two_turns(turned):
        def at(x, y):
            return (48 - x, 48 - y) if turned else (x, y)

        facing, spots = 180 * turned, [(4 + seed, 9), (6, 30 - seed), (3.5, 17.5)]
        men = [Actor(f"Man {n}", 0, at=at(*spot), facing=facing) for n, spot in enumerate(spots)]
        game = position(*men, Actor("Orc", 1, at=at(42, 22 + seed), facing=180 - facing), size=(48, 48))
        play(game, turns=2, seed=seed)
        return [at(*model.at) for model in game.state.models]

    assert list(map(math.dist, after_two_turns(False), after_two_turns(True))) == pytest.approx(
        [0] * 4, abs=0.01
    )


def test_the_seed_decides_between_left_and_right():
    def first_step(seed):
        game = position(Actor("Ann", 0, at=(4, 24)), Actor("Orc", 1, at=(44, 24)), size=(48, 48))
        return of_kind(Move, play(game, seed=seed))[0].to[1]

    assert set(map(first_step, range(8))) == {23.5, 24.5}
