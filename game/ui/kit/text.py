"""Lettering. Small hinted text spaces unevenly, so it is set large and averaged down."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.kit import palette, scale
from game.ui.kit.store import kept

# The package that supplies each face, and the file in it.
FACES = {
    "regular": ("pygame_gui", "data/NotoSans-Regular.ttf"),
    "bold": ("pygame_gui", "data/NotoSans-Bold.ttf"),
    "italic": ("pygame_gui", "data/NotoSans-Italic.ttf"),
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf"),
    "book": ("font_source_serif_pro", "files/SourceSerifPro-Regular.ttf"),
    "book-bold": ("font_source_serif_pro", "files/SourceSerifPro-Semibold.ttf"),
    "book-italic": ("font_source_serif_pro", "files/SourceSerifPro-It.ttf"),
    "black": ("font_source_serif_pro", "files/SourceSerifPro-Black.ttf"),
}
SETTING_SIZE = 56  # pixels: smaller text is set at a multiple of its size that reaches this
HALF_CAPITAL = 0.35  # of the size: from the middle of a capital down to the baseline
HALF_HEIGHT = 0.8  # of the size: from the middle of a capital to the top or bottom of the picture
LEADING = 1.38
MOST_LETTERS = 300  # in one line; no window shows more
SQUEEZES = (0.95, 0.9, 0.85, 0.8)  # of its size, that a line tries before it is shortened
SMALLEST = 10
ELLIPSIS = "…"
TIE = "\u00a0"  # a space at which a line breaks only if it must
# The minus sign of these faces is as short as a hyphen, and easily missed.
_STAND_INS = str.maketrans("\0\n\t−", "   –")
# The serif faces give these too short an advance, so the next letter must start a run of its own.
_AFTER_OVERHANGS = re.compile("(?<=[%½…`″])(?=.)")
_FOLDERS = re.compile(r".+[/\\]")
# Averaging greys the strokes, and this puts the contrast back.
_CONTRAST = (np.arange(256) * 1.2 - 8).clip(0, 255).astype(np.uint8)


class Style(NamedTuple):
    size: float = 14
    colour: str = palette.TEXT
    face: str = "regular"
    tracking: float = 0  # added between letters

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    @property
    def line_height(self) -> int:
        return round(self.size * LEADING)


BODY = Style(14)
STRONG = Style(14, face="bold")
SMALL = Style(13)
SMALL_STRONG = Style(13, face="bold")
NOTE = Style(12, palette.QUIET)
CAPITALS = Style(11, palette.BRASS, "bold", tracking=1)
HEADING = Style(18, face="serif")
TITLE = Style(27, face="black")


@kept
def lettering(words: str, style: Style) -> pygame.Surface:
    """One line. Its capitals are centred in the picture's height, so centring the picture looks right."""
    font, fineness = _font_for(style)
    runs = _runs(words, style)
    size = style.size * scale.factor()
    middle = math.ceil(size * HALF_HEIGHT)
    reduced = (scale.px(width(words, style)) + 1, 2 * middle)
    large = pygame.Surface((reduced[0] * fineness, reduced[1] * fineness), pygame.SRCALPHA)
    left, top = 0.0, (middle + round(size * HALF_CAPITAL)) * fineness - font.get_ascent()
    for run in runs:
        if advance := font.size(run)[0]:
            large.blit(font.render(run, True, "white"), (left, top))
        left += advance + style.tracking * scale.factor() * fineness
    cover = pygame.surfarray.array_alpha(pygame.transform.smoothscale(large, reduced))
    picture = pygame.Surface(reduced, pygame.SRCALPHA)
    picture.fill(style.colour)
    pygame.surfarray.pixels_alpha(picture)[:] = _CONTRAST[cover]
    return picture


def width(words: str, style: Style) -> float:
    """In units."""
    font, fineness = _font_for(style)
    runs = _runs(words, style)
    letters = sum(_advance(font, run) for run in runs) / fineness / scale.factor()
    return letters + style.tracking * max(0, len(runs) - 1)


def shortened(words: str, style: Style, room: float) -> str:
    """`words`, or as much of them as fits with an ellipsis."""
    if width(words, style) <= room:
        return words
    return words[: _letters_fitting(words, style, room - width(ELLIPSIS, style))].rstrip(" ,") + ELLIPSIS


def fitted(words: str, style: Style, room: float, smallest: float = 13) -> Style:
    """The style, made as much smaller as lets the words fit in one line."""
    while style.size > smallest and width(words, style) > room:
        style = style._replace(size=style.size - 1)
    return style


def squeezed(words: str, style: Style, room: float, most_lines: int = 1) -> Style:
    """The style, made a little smaller if that spares the words from being shortened."""

    def fits(smaller: Style) -> bool:
        if most_lines == 1:
            return width(words, smaller) <= room
        return len(wrapped(words, smaller, room)) <= most_lines

    if fits(style):
        return style
    sizes = (round(2 * style.size * share) / 2 for share in SQUEEZES)
    return next(filter(fits, (style._replace(size=size) for size in sizes if size >= SMALLEST)), style)


def wrapped(words: str, style: Style, room: float, most_lines: int | None = None) -> list[str]:
    """Lines no wider than `room`. A word that is wider by itself, is broken: a path, after a slash."""
    lines = [line for paragraph in words.split("\n") for line in _lines(paragraph, style, room)]
    if most_lines is None or len(lines) <= most_lines:
        return lines
    return [*lines[: most_lines - 1], shortened(" ".join(lines[most_lines - 1 :]), style, room)]


def sentence(words: str) -> str:
    """With a capital first, and the rest as it is."""
    return words[:1].upper() + words[1:]


def plain(name: str) -> str:
    """An id as words: "Heavy armour" for "heavy-armour"."""
    return sentence(name.replace("-", " ").replace("_", " "))


def _lines(paragraph: str, style: Style, room: float) -> list[str]:
    lines = [""]
    for word in _words(paragraph, style, room):
        if width(longer := f"{lines[-1]} {word}".lstrip(), style) <= room:
            lines[-1] = longer
            continue
        rest = word
        while rest:
            fitting = max(1, _letters_fitting(rest, style, room))
            if fitting < len(rest) and (folders := _FOLDERS.match(rest, 0, fitting)):
                fitting = folders.end()
            lines.append(rest[:fitting])
            rest = rest[fitting:]
    return lines if lines[0] or len(lines) == 1 else lines[1:]


def _words(paragraph: str, style: Style, room: float) -> Iterator[str]:
    for tied in filter(None, paragraph.split(" ")):
        yield from [tied] if width(tied, style) <= room else tied.split()


def _letters_fitting(words: str, style: Style, room: float) -> int:
    counts = range(1, min(len(words), MOST_LETTERS) + 1)
    return bisect_right(counts, room, key=lambda count: width(words[:count], style))


def _runs(words: str, style: Style) -> list[str]:
    line = words[:MOST_LETTERS].translate(_STAND_INS).encode(errors="replace").decode()
    return list(line) if style.tracking else _AFTER_OVERHANGS.split(line)


def _font_for(style: Style) -> tuple[pygame.Font, int]:
    size = style.size * scale.factor()
    fineness = math.ceil(SETTING_SIZE / size)
    return _font(style.face, round(size * fineness)), fineness


@lru_cache(maxsize=20_000)
def _advance(font: pygame.Font, run: str) -> int:
    return font.size(run)[0]


@lru_cache(maxsize=64)
def _font(face: str, size: int) -> pygame.Font:
    package, file = FACES[face]
    found = find_spec(package)  # importing pygame_gui would take longer than drawing the title screen
    assert found and found.origin, f"{package} is not installed"
    pygame.font.init()
    return pygame.Font(Path(found.origin).parent / file, size)
