"""Sees what a screen draws: where it answers to the mouse, and whether its words can be read."""

import math
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch
from weakref import WeakKeyDictionary

import pygame

from game.ui.kit import scale, text
from game.ui.kit.pen import Pen
from game.ui.kit.press import Press
from tests.ui.reading import ink_of, run_together

SHADOW_DROP = 7  # units, at most
OPAQUE = 200  # of 255: a plate through which words no longer disturb those on top


class Line(NamedTuple):
    words: str
    ink: pygame.Rect
    layer: int


class Sight:
    """It sees all that goes through a pen. Labels on the table itself do not."""

    def __init__(self):
        self._pens, self._words = [], WeakKeyDictionary()

    @contextmanager
    def watching(self):
        lettering, draw = text.lettering, Pen.draw

        def noted_lettering(words, style):
            self._words[picture := lettering(words, style)] = words
            return picture

        def noted_draw(pen, surface):
            if surface is pygame.display.get_surface():
                self._pens.append((pen, surface.get_clip()))
            draw(pen, surface)

        def unflattened(press, surface, *pens):
            for pen in pens:
                pen.draw(surface)

        with (
            patch.object(text, "lettering", noted_lettering),
            patch.object(Pen, "draw", noted_draw),
            patch.object(Press, "draw", unflattened),
        ):
            yield self

    def blink(self):
        self._pens = []

    @property
    def spots(self):
        return [(key, spot) for pen, _ in self._pens for key, spot in pen.spots.items()]

    def blemishes(self):
        """Words that leave the window, or run into others with no panel between them or over both."""
        window, blits = pygame.display.get_surface().get_rect(), []
        for pen, clip in self._pens:
            blits += [blit for blit in pen._blits if clip == window or clip.colliderect(blit[1])]
        lines = [
            Line(self._words[blit[0]], ink, layer)
            for layer, blit in enumerate(blits)
            if blit[0] in self._words and (ink := ink_of(*blit))
        ]
        found = [f"{line.words!r} leaves the window" for line in lines if not window.contains(line.ink)]
        for number, upper in enumerate(lines):
            for lower in lines[:number]:
                if run_together(upper.ink, lower.ink) and not is_shadow(lower, upper):
                    plates = (blit for blit in blits[lower.layer :] if blit[0] not in self._words)
                    if not any(hides(*plate, upper.ink.clip(lower.ink).center) for plate in plates):
                        found.append(f"{upper.words!r} runs into {lower.words!r} at {upper.ink.topleft}")
        return found


def is_shadow(lower, upper):
    drop = math.dist(lower.ink.center, upper.ink.center)
    return lower.words == upper.words and drop < scale.px(SHADOW_DROP)


def hides(picture, place, part, pixel):
    within = pixel[0] - place.x + part.x, pixel[1] - place.y + part.y
    return place.collidepoint(pixel) and picture.get_at(within).a > OPAQUE
