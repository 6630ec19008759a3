"""The ropes by which animals are led."""

import math
from itertools import pairwise

import pygame

from game.table.bases import Base
from game.table.geometry import Point, between, heading, offset
from game.ui.table import strokes
from game.ui.table.camera import Camera

HEMP, BETWEEN_STRANDS = "#e2c48a", "#96733f"
SLACK = 0.42  # inches
THICKNESS = 1 / 13  # inches
THINNEST_TWISTED = 5  # pixels
FEWEST_LENGTHS, MOST_LENGTHS = 12, 90
TWIST = 50  # degrees between a strand and the rope


def draw_rope(surface: pygame.Surface, camera: Camera, ahead: Base, animal: Base, opacity: float) -> None:
    """From its halter to a drover's hand, or to the pack of the animal ahead. From near by it is twisted."""
    halter = offset(animal.at, animal.facing, animal.extent * 0.7)
    knot = offset(ahead.at, heading(ahead.at, halter), ahead.radius * 0.6)
    width = max(2, camera.zoom * THICKNESS) * opacity
    course = camera.all_to_screen(_sagging(knot, halter, FEWEST_LENGTHS))
    strokes.inked(surface, [course], HEMP, width, width / 2.5)
    if width >= THINNEST_TWISTED:
        turns = min(MOST_LENGTHS, round(math.dist(knot, halter) / THICKNESS))
        twists = camera.all_to_screen(_sagging(knot, halter, max(FEWEST_LENGTHS, turns)))
        strands = [
            [offset(point, heading(point, onward) + TWIST, reach * width) for reach in (-0.55, 0.55)]
            for point, onward in pairwise(twists[1:])
        ]
        strokes.lines(surface, strands, BETWEEN_STRANDS, width / 5)


def _sagging(start: Point, end: Point, lengths: int) -> list[Point]:
    shares, aside = (step / lengths for step in range(lengths + 1)), heading(start, end) - 90
    return [offset(between(start, end, share), aside, SLACK * math.sin(math.pi * share)) for share in shares]
