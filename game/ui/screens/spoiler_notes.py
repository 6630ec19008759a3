"""What would spoil a game, as a numbered list and as marks on a small map."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.table.geometry import Point, between, bounds
from game.table.spoilers import Spoiler
from game.ui.kit import palette, scale
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

BADGE, INDENT, SPACING = 20, 28, 8
MOST_SHOWN = 20
RING = 8  # the radius of the mark on a point or a gap
TINT = 70
SMOOTHING = 2
WORDS = Style(13, palette.SOFT)
NUMBER = Style(12, palette.INK, "bold")


def paint_list(sheet: Pen, fault: str, spoilers: Sequence[Spoiler], left: float, width: float) -> float:
    """From a height of 0. A `fault` of the file comes first. Returns the height that it takes."""
    notes = [("!", palette.BAD, fault)] if fault else []
    notes += [(str(number), _colour(each), each.text) for number, each in enumerate(spoilers[:MOST_SHOWN], 1)]
    if len(spoilers) > MOST_SHOWN:
        notes.append(("+", palette.BRASS, f"And {len(spoilers) - MOST_SHOWN} more, which `check` lists."))
    top = 0.0
    for label, colour, words in notes:
        _paint_badge(sheet, (left + BADGE / 2, top + BADGE / 2 + 1), label, colour)
        style = WORDS.coloured(colour) if colour == palette.BAD else WORDS
        top += max(BADGE, sheet.paragraph(words, (left + INDENT, top + 1), style, width - INDENT)) + SPACING
    return top


def paint_marks(pen: Pen, spoilers: Sequence[Spoiler], size: Point, picture: FRect) -> None:
    """Over the `picture` of a table of this size. What lies off the table is marked at its edge."""
    marked = [(number, each) for number, each in enumerate(spoilers[:MOST_SHOWN], 1) if each.outline]
    if not marked:
        return
    pixels = scale.in_pixels(picture).size
    layer = Surface((pixels[0] * SMOOTHING, pixels[1] * SMOOTHING), pygame.SRCALPHA)
    for _, spoiler in marked:
        _draw_mark(layer, spoiler, layer.width / size[0])
    pen.fill(pygame.transform.smoothscale(layer, pixels), picture)
    taken: list[FRect] = []
    for number, spoiler in marked:
        left, top, right, _ = (side * picture.width / size[0] for side in bounds(spoiler.outline))
        badge = FRect(0, 0, BADGE, BADGE).move_to(center=((left + right) / 2, top - RING - BADGE / 2))
        badge = badge.move(picture.topleft).clamp(picture)
        while badge.collidelist(taken) >= 0:
            badge.x += BADGE if badge.centerx < picture.right - 2 * BADGE else 0
            badge.y += BADGE / 2
        taken.append(badge := badge.clamp(picture))
        _paint_badge(pen, badge.center, str(number), _colour(spoiler))


def _draw_mark(layer: Surface, spoiler: Spoiler, pixels_per_inch: float) -> None:
    points = [(x * pixels_per_inch, y * pixels_per_inch) for x, y in spoiler.outline]
    colour, stroke = pygame.Color(_colour(spoiler)), scale.px(2) * SMOOTHING
    ring = scale.px(RING) * SMOOTHING
    if len(points) > 2:
        pygame.draw.polygon(layer, (*colour[:3], TINT), points)
    for ink, width in ((pygame.Color(palette.OUTLINE), 2 * stroke), (colour, stroke)):
        if math.dist(points[0], points[-1]) > 2 * ring or len(points) > 2:
            pygame.draw.lines(layer, ink, True, points, width)
        else:
            pygame.draw.circle(layer, ink, between(points[0], points[-1], 0.5), ring + width / 2, width)


def _paint_badge(pen: Pen, at: Point, label: str, colour: str) -> None:
    pen.plate(FRect(0, 0, BADGE, BADGE).move_to(center=at), Plate(colour, palette.OUTLINE, BADGE // 2))
    pen.text(label, at, NUMBER, CENTRE)


def _colour(spoiler: Spoiler) -> str:
    return palette.BAD if spoiler.fatal else palette.BRASS
