"""Sees what a screen draws: where it answers to the mouse, and whether its words can be read."""

import math
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest.mock import patch
from weakref import WeakKeyDictionary, WeakSet

import pygame

from game.ui.kit import plates, scale, text
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import Pen
from game.ui.kit.press import Press
from game.ui.kit.prose import HIGHLIGHT
from game.ui.kit.scrolling import Scroll
from game.ui.kit.widget import Widget
from game.ui.rulebook.contents import FOUND_ON_CHOSEN
from game.ui.umpire.rule_page import THERE_IS_MORE
from tests.ui.reading import ink_of, run_together

SHADOW_DROP = 7  # units, at most
HIGHLIGHTS = (HIGHLIGHT, FOUND_ON_CHOSEN)  # they lie under part of a line, and are no panels
OPAQUE = 200  # of 255: a plate through which words no longer disturb those on top
OVERHANG = 2  # units by which ink may pass an edge
ENDLESS = 10**8  # pixels
SHORTEST_NAME = 4  # letters: fewer, when typed, are found in too many of the game's own words
TELLING_LETTERS = 16  # of a name, since a file keeps only the start of a long one


class Line(NamedTuple):
    words: str
    ink: pygame.Rect
    layer: int
    first: int  # the first layer of its pen
    bounds: pygame.Rect  # of its widget


class Sight:
    """It sees all that goes through a pen. Labels on the table itself do not."""

    def __init__(self):
        self._pens = []
        self._words, self._bounds, self._plates = WeakKeyDictionary(), WeakKeyDictionary(), WeakSet()
        self._wholes = {}  # of words that were shortened, by what was left of them
        self._cut = WeakKeyDictionary()  # the words that each pen has lost to a clip
        self._typed = set()
        self._sliding = None  # the sheet of the last text box, which slides its words along
        self._scrolling = None  # the corner of the list that was last laid out, if it has more to show

    @contextmanager
    def watching(self):
        spies = [
            (text, "lettering", self._note_lettering),
            (text, "shortened", self._note_shortened),
            (text, "wrapped", self._note_wrapped),
            (plates, "plate", self._note_plate),
            (plates, "parchment", self._note_plate),
            (TextEntry, "handle", self._note_typing),
            (TextEntry, "_line", self._note_box),
            (Scroll, "fit", self._note_scroll),
            (Pen, "paste", self._note_paste),
            (Widget, "_repaint", self._note_bounds),
            (Pen, "draw", self._note_drawing),
        ]
        with ExitStack() as stack:
            for owner, name, note in spies:
                stack.enter_context(patch.object(owner, name, spied_on(getattr(owner, name), note)))
            stack.enter_context(patch.object(Press, "draw", unflattened))
            yield self

    def blink(self):
        self._pens = []

    @property
    def spots(self):
        return [(key, spot) for pen, _ in self._pens for key, spot in pen.spots.items()]

    def blemishes(self):
        """Each way in which a line of words cannot be read, as a sentence."""
        window, blits, lines = pygame.display.get_surface().get_rect(), [], []
        for pen, clip in self._pens:
            home = len(blits), self._bounds.get(pen, window)
            for blit in (each for each in pen._blits if clip == window or clip.colliderect(each[1])):
                if blit[0] in self._words and (ink := ink_of(*blit)):
                    lines.append(Line(self._words[blit[0]], ink, len(blits), *home))
                blits.append(blit)
        cut = [f"{words!r} is cut off" for pen, _ in self._pens for words in self._lost_by(pen)]
        return cut + [
            f"{line.words!r} {flaw}"
            for number, line in enumerate(lines)
            for flaw in (
                *self._shortening(line),
                *self._straying(line, blits, window),
                *self._collisions(line, lines[:number], blits),
            )
        ]

    def _lost_by(self, pen):
        """A page that says that there is more may leave out whole lines."""
        owns_up = pen in self._cut and any(self._words.get(blit[0]) == THERE_IS_MORE for blit in pen._blits)
        return [words for words, is_half_seen in self._cut.get(pen, ()) if is_half_seen or not owns_up]

    def _shortening(self, line):
        """What was typed may be too long for any room."""
        if line.words.endswith(text.ELLIPSIS):
            wholes = [whole for left, whole in self._wholes.items() if left.endswith(line.words)]
            if wholes and not any(name in letters_of(whole) for whole in wholes for name in self._typed):
                yield f"is shortened from {wholes[-1]!r}"

    def _straying(self, line, blits, window):
        """A line belongs to the topmost plate that lies under any of it, or else to its widget.

        A rule or a caret is too thin to be one.
        """
        core = core_of(line.ink)
        beneath = (
            place
            for picture, place, _ in reversed(blits[line.first : line.layer])
            if picture in self._plates and min(place.size) >= line.ink.height and place.colliderect(core)
        )
        if not window.contains(line.ink):
            yield "leaves the window"
        elif not next(beneath, line.bounds).contains(core):
            yield "strays off its panel"

    def _collisions(self, upper, earlier, blits):
        """Words with a panel between them, or over both, are covered on purpose."""
        for lower in earlier:
            if run_together(upper.ink, lower.ink) and not is_shadow(lower, upper):
                covers = (blit for blit in blits[lower.layer :] if blit[0] not in self._words)
                if not any(hides(*cover, upper.ink.clip(lower.ink).center) for cover in covers):
                    yield f"runs into {lower.words!r}"

    def _note_lettering(self, picture, words, style):
        self._words[picture] = words

    def _note_shortened(self, left, words, style, room):
        if left != words:
            self._wholes[left] = words

    def _note_wrapped(self, lines, words, *_, **__):
        if lines[-1] in self._wholes:
            self._wholes[lines[-1]] = words

    def _note_plate(self, picture, size, look=None):
        if look not in HIGHLIGHTS:
            self._plates.add(picture)

    def _note_typing(self, was_taken, entry, event):
        if was_taken and len(name := letters_of(entry.text)) >= SHORTEST_NAME:
            self._typed.add(name[:TELLING_LETTERS])

    def _note_box(self, sheet, *_):
        self._sliding = sheet

    def _note_scroll(self, _, scroll, area, height):
        self._scrolling = area.topleft if height > area.height else None

    def _note_paste(self, _, pen, sheet, offset=(0, 0), clip=None):
        cut = list(self._cut.get(sheet, ()))
        if clip and sheet is not self._sliding:
            room = scale.in_pixels(clip).move(-scale.px(offset[0]), -scale.px(offset[1]))
            if clip.topleft == self._scrolling:
                room.inflate_ip(0, ENDLESS)
            outside = (blit for blit in sheet._blits if blit[0] in self._words and not room.contains(blit[1]))
            cores = ((self._words[blit[0]], core_of(ink)) for blit in outside if (ink := ink_of(*blit)))
            cut += [(words, room.colliderect(core)) for words, core in cores if not room.contains(core)]
        if cut:
            self._cut.setdefault(pen, []).extend(cut)

    def _note_bounds(self, _, widget, hovered):
        self._bounds[widget._pen] = widget._rect

    def _note_drawing(self, _, pen, surface):
        if surface is pygame.display.get_surface():
            self._pens.append((pen, surface.get_clip()))


def spied_on(function, note):
    """`note` is given the result of each call, and then its arguments."""

    def spy(*given, **named):
        note(result := function(*given, **named), *given, **named)
        return result

    return spy


def unflattened(press, surface, *pens):
    for pen in pens:
        pen.draw(surface)


def core_of(ink):
    return ink.inflate(*(-min(2 * scale.px(OVERHANG), side - 1) for side in ink.size))


def letters_of(words):
    """So that a name is known again in a heading, or as the name of a file."""
    return "".join(filter(str.isalnum, words.casefold()))


def is_shadow(lower, upper):
    drop = math.dist(lower.ink.center, upper.ink.center)
    return lower.words == upper.words and drop < scale.px(SHADOW_DROP)


def hides(picture, place, part, pixel):
    within = pixel[0] - place.x + part.x, pixel[1] - place.y + part.y
    return place.collidepoint(pixel) and picture.get_at(within).a > OPAQUE
