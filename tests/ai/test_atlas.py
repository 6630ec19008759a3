import math

import pytest

from game.ai.atlas import MOST_CELLS, atlas_for
from game.rules.common.ground import COSTS
from game.rules.skirmish.ground import LEAP, LOW_BARRIER
from game.rules.skirmish.model import ON_FOOT
from game.table.surfaces import Mover
from game.table.terrain import Battlefield, Going, Kind, Terrain

WEST, EAST = (2.5, 2.5), (12.5, 2.5)


def strip(kind, bottom, **more):
    return Terrain(kind, ((7, 0), (8, 0), (8, bottom), (7, bottom)), **more)


def inches_across(terrain, clears=LOW_BARRIER):
    atlas = atlas_for(Battlefield((15, 15), (terrain,)), Mover(ON_FOOT, clears, COSTS))
    return atlas.field((atlas.cell(EAST),))[atlas.cell(WEST)]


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
