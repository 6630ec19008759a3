"""A map's zones, outlined and named over a picture of it."""

import pygame
from pygame import FRect, Surface

from game.table.geometry import bounds
from game.table.terrain import Battlefield
from game.ui.kit import palette, scale, text
from game.ui.kit.labels import BADGE_HEIGHT, badge
from game.ui.kit.pen import Pen

COLOUR = palette.SOFT
STROKES = ((palette.OUTLINE, 3.5), (COLOUR, 1.5))
OPACITY = 190
SMOOTHING = 2
MARGIN = 3


def draw_outlines(picture: Surface, field: Battlefield) -> None:
    layer = Surface((picture.width * SMOOTHING, picture.height * SMOOTHING), pygame.SRCALPHA)
    pixels_per_inch = layer.width / field.size[0]
    for ink, width in STROKES:
        for zone in field.zones:
            points = [(x * pixels_per_inch, y * pixels_per_inch) for x, y in zone.outline]
            pygame.draw.lines(layer, ink, True, points, scale.px(width * SMOOTHING))
    outlines = pygame.transform.smoothscale(layer, picture.size)
    outlines.set_alpha(OPACITY)
    picture.blit(outlines)


def name_places(field: Battlefield, picture: FRect) -> dict[str, FRect]:
    """The smallest zones choose first. A name that finds no room is left out."""
    per_inch, room = picture.width / field.size[0], picture.inflate(-2 * MARGIN, -2 * MARGIN)
    boxes = {}
    for zone in field.zones:
        left, top, right, bottom = (side * per_inch for side in bounds(zone.outline))
        boxes[text.plain(zone.name)] = FRect(left, top, right - left, bottom - top).move(picture.topleft)
    places: dict[str, FRect] = {}
    for name, box in sorted(boxes.items(), key=lambda named: named[1].width * named[1].height):
        label = FRect(0, 0, badge(name, colour=COLOUR).width / scale.factor(), BADGE_HEIGHT)
        for place in (each.clamp(room) for each in _choices(label, box, picture)):
            if place.width <= room.width and place.collidelist(list(places.values())) < 0:
                places.setdefault(name, place)
    return places


def _choices(label: FRect, zone: FRect, picture: FRect) -> list[FRect]:
    """Off the heat: beside a small zone, and in a large one at the end that is nearer the table's edge."""
    if zone.width < label.width or zone.height < 2 * label.height:
        around = zone.inflate(0, 2 * MARGIN)
        return [label.move_to(midbottom=around.midtop), label.move_to(midtop=around.midbottom)]
    within = zone.inflate(0, -2 * MARGIN)
    ends = [label.move_to(midtop=within.midtop), label.move_to(midbottom=within.midbottom)]
    return ends[::-1] if zone.centery > picture.centery + MARGIN else ends


def paint_names(pen: Pen, field: Battlefield, picture: FRect) -> None:
    for name, place in name_places(field, picture).items():
        pen.picture(badge(name, colour=COLOUR), place.center)
