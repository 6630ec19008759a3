"""With no colour at all, the sides can still be told apart."""

import math

import numpy as np
import pygame
import pytest

from game.table.bases import Base
from game.table.terrain import Battlefield
from game.table.tiled import TableMap
from game.ui.art.miniatures import TRAY, Look
from game.ui.art.miniatures.composing import compose
from game.ui.art.raster import alpha_of, colours_of
from game.ui.art.sculpt import sculpt
from game.ui.kit import palette, scale
from game.ui.kit.icons import SIDE_MARKS
from game.ui.kit.labels import badge
from game.ui.table.backdrop import Backdrop
from game.ui.table.camera import Camera
from game.ui.table.labelling import page_of
from game.ui.table.marks import Line, Ring, Signpost, Wash
from game.ui.table.regions import deployment_zone
from game.ui.titan.markings import Marker

VIEW = pygame.Rect(0, 0, 400, 300)
ZONE = (2, 2), (10, 2), (10, 6), (2, 6)
FOOTINGS = {
    "foot": {"people": "human"},
    "loose mount": {"mount": "warhorse"},
    "large": {"people": "orc", "large": True},
    "character": {"people": "man", "role": "hero", "base": (1, 1)},
    "machine": {"mount": "cannon", "base": (2, 3)},
    "monster": {"mount": "griffon", "base": (2, 2)},
    "regiment": {"role": TRAY, "base": (5, 2)},
    "trooper": {"titan": "guardsman", "base": (1, 1)},
    "vehicle": {"titan": "baneblade", "base": (4, 6)},
}


@pytest.fixture(autouse=True)
def usual_scale():
    scale.follow((1600, 900))


def teeth(greys):
    """How many times a row of greys goes from light to dark."""
    if np.ptp(greys) < 50:
        return 0
    is_light = greys > (greys.max() + greys.min()) / 2
    return int((is_light[:-1] & ~is_light[1:]).sum())


def round_the_rim(picture, inset):
    """Greys at an even depth inside the outline of a shape."""
    greys, solid = colours_of(picture).mean(axis=-1), alpha_of(picture) > 0.5
    outline = np.array(pygame.mask.from_surface(picture).outline())
    middle = np.argwhere(solid).mean(axis=0)
    inward = (middle - outline) / np.hypot(*(middle - outline).T)[:, None]
    return greys[tuple(np.round(outline + inset * inward).astype(int).T)]


@pytest.mark.parametrize("footing", FOOTINGS)
def test_every_kind_of_base_is_smooth_or_cogged(footing):
    def notches(side):
        rim, *_ = compose(Look(side, **FOOTINGS[footing]))
        flat = type(rim)(rim.svg, puff=0, ink=0, grain=0)
        return teeth(round_the_rim(sculpt([flat], (260, 310), 60, supersample=1).figure, 2.5))

    assert notches(0) == 0 and notches(1) >= 8


def test_an_objective_has_the_rim_of_its_holder():
    def notches(holder):
        surface = pygame.Surface(VIEW.size, pygame.SRCALPHA)
        Marker((6, 4), holder).draw(surface, Camera((12, 8), VIEW))
        return teeth(round_the_rim(surface, 5))

    assert notches(1) >= 8 > max(notches(0), notches(None))


@pytest.mark.parametrize(
    "mark",
    [
        lambda colour: Line(ZONE[:2], colour, 7),
        lambda colour: Wash(ZONE, colour),
        lambda colour: Ring(Base((6, 4), 1, 1), colour),
    ],
)
@pytest.mark.parametrize("colours", [palette.SIDE, palette.SIDE_TEXT])
def test_a_mark_in_the_second_colour_has_teeth(mark, colours):
    def length_of_edge(colour):
        surface = pygame.Surface(VIEW.size, pygame.SRCALPHA)
        mark(colour).draw(surface, Camera((12, 8), VIEW))
        return sum(np.abs(np.diff(alpha_of(surface), axis=axis)).sum() for axis in (0, 1))

    assert math.isclose(length_of_edge(colours[0]), length_of_edge(palette.BRASS))
    assert length_of_edge(colours[1]) > 1.15 * length_of_edge(colours[0])


def test_the_second_zone_has_teeth_on_its_inside():
    surface, camera = pygame.Surface(VIEW.size), Camera((12, 8), VIEW)
    backdrop = Backdrop(TableMap(Battlefield((12, 8))))
    backdrop.close()

    def along_its_top(side):
        backdrop.draw(surface, camera, False, [deployment_zone(ZONE, side)])
        (left, top), (right, _) = camera.all_to_screen(ZONE[:2])
        return teeth(colours_of(surface)[int(left) + 9 : int(right) - 9, int(top) + 5].mean(axis=-1))

    assert along_its_top(0) == 0 and along_its_top(1) >= 10


@pytest.mark.parametrize("side", [0, 1])
def test_a_signpost_has_the_mark_of_its_side(side):
    colour = palette.SIDE_TEXT[side]
    [slip] = page_of([Signpost((6, 4), "Home edge", colour, "leave")], (), Camera((12, 8), VIEW)).slips
    assert slip.picture is badge("Home edge", SIDE_MARKS[side], colour)
