"""What a piece wears: gauges under its base, and badges and the pointer of one yet to act over it."""

import math
from collections.abc import Sequence

import pygame

from game.ui.kit import palette, scale
from game.ui.kit.labels import badge
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.oblongs import box_round
from game.ui.table.page import Page, Slip
from game.ui.table.pieces import Piece, gauge_drop, is_worded

BADGE_RISE, BADGE_PITCH, POINTER_ROOM = 15, 25, 14  # interface units
REACH = 60  # farther off, it could be taken for another piece's


def lay_gauges(page: Page, pieces: Sequence[Piece]) -> None:
    camera = page.camera
    for piece in (each for each in pieces if each.gauges):
        x, y = foot = camera.in_pixels(box_round(piece.base)).midbottom
        if page.shows(foot):
            rows = (
                Slip(each.picture(camera.zoom), (x, y + scale.px(gauge_drop(number))))
                for number, each in enumerate(piece.gauges)
            )
            page.fit(*rows, about=foot, reach=REACH)


def lay_badges(page: Page, pieces: Sequence[Piece]) -> None:
    """One with no open ground for its word, over the piece or under it, shows its icon alone."""
    camera = page.camera
    for piece in (each for each in pieces if each.badges):
        box = camera.in_pixels(box_round(piece.base))
        for number, (word, icon, colour) in enumerate(piece.badges if page.shows(box.center) else ()):
            away = BADGE_RISE + number * BADGE_PITCH
            over = box.centerx, box.top - scale.px(away + POINTER_ROOM * piece.ready)
            under = box.centerx, box.bottom + scale.px(away)
            worded = [Slip(badge(word, icon, colour), at) for at in (over, under)]
            offers = worded if is_worded(camera.zoom) else ()
            if in_the_open := next((each for each in offers if page.is_open(each.ink)), None):
                page.put(in_the_open)
            else:
                brief = Slip(badge("", icon, colour), over) if icon else worded[0]
                page.fit(brief, about=box.midtop, reach=REACH)


def draw_pointers(surface: pygame.Surface, camera: Camera, pieces: Sequence[Piece], clock: float) -> None:
    unit = scale.factor()
    bobbing = (4 + 1.5 * math.sin(4 * clock)) * unit
    for piece in (each for each in pieces if each.ready):
        x, y = camera.to_screen(box_round(piece.base).midtop)
        strokes.pointer(surface, (x, y - bobbing), 90, palette.BRASS, 13 * unit)
