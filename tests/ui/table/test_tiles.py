"""The land, seen larger than it was painted."""

from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.ui.table.camera import Camera
from game.ui.table.tiles import Tiles

INCHES, PAINTED, ZOOM = 4, 48, 144
DARK, LIGHT = 60, 180


@pytest.fixture
def land():
    size = (INCHES * PAINTED,) * 2
    ground, props = pygame.Surface(size, depth=32), pygame.Surface(size, pygame.SRCALPHA)
    ground.fill([LIGHT] * 3)
    return SimpleNamespace(ground=ground, props=props, pixels_per_inch=PAINTED, is_all_ours=False)


def greys(land, grid=False):
    surface = pygame.Surface((INCHES * ZOOM,) * 2)
    camera, tiles = Camera((INCHES, INCHES), surface.get_rect()), Tiles(land, None, ZOOM, grid)
    camera.zoom, camera.centre = ZOOM, (INCHES / 2, INCHES / 2)
    while tiles.make_some(camera):
        pass
    tiles.draw(surface, camera)
    return pygame.surfarray.array_green(surface).astype(int)


def across_an_edge(land, at):
    """It is blended over one pixel, as a painted one is. Returns the screen's pixels about it."""
    land.ground.fill([LIGHT] * 3)
    land.ground.fill([DARK] * 3, (0, 0, at, land.ground.height))
    land.ground.fill([DARK + 30] * 3, (at, 0, 1, land.ground.height))
    middle = at * ZOOM // PAINTED
    return greys(land)[middle - 12 : middle + 12, 100]


def test_an_edge_is_steeper_than_filtering_leaves_it_and_has_no_halo(land):
    edge = across_an_edge(land, 40)
    assert np.diff(edge).max() > 1.15 * (LIGHT - DARK - 30) * PAINTED / ZOOM
    assert (edge.min(), edge.max()) == pytest.approx((DARK, LIGHT), abs=2)


def test_an_edge_is_the_same_where_two_tiles_meet(land):
    assert across_an_edge(land, 2 * PAINTED) == pytest.approx(across_an_edge(land, 40), abs=2)


def test_only_our_own_painting_is_given_a_grain_and_it_is_no_darker_for_it(land):
    plain = greys(land)
    land.is_all_ours = True
    grained = greys(land)
    assert plain.std() < 1 < grained.std() < 4 and grained.mean() == pytest.approx(plain.mean(), abs=0.5)


def test_the_grid_lies_under_the_props(land):
    land.props.fill([LIGHT] * 3, (0, 0, land.props.width, PAINTED))
    line = (greys(land) - greys(land, grid=True))[ZOOM]
    assert not line[: ZOOM - 3].any() and line[ZOOM + 3 :].min() > 10
