"""Small labelled things: key caps, and the badges and tags that are laid on the table."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import palette, plates, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.store import kept
from game.ui.kit.text import Style

KEY_HEIGHT = 17
KEY_STYLE = Style(11, face="bold")
SPELT_OUT = {",": "Comma", ".": "Dot"}  # as they are, they look like specks of dirt
BADGE_HEIGHT = 22
GAUGE_HEIGHT = 15
PIP_PITCH = 8
GAUGE_NAME = Style(11, palette.TEXT, "bold")
FULL_PIP = Plate(palette.GOOD, radius=2)
DULLED_PIP = Plate("#6b5416", palette.CHARGE, 2)
HOLLOW_PIP = Plate("#4a1812", palette.BAD, 2)
MARGIN = 5  # round a badge or tag, for its shadow


def key_width(key: str) -> float:
    return max(KEY_HEIGHT, text.width(SPELT_OUT.get(key, key), KEY_STYLE) + 9)


@kept
def key_cap(
    key: str, colour: str = palette.TEXT, fill: str = palette.GROUND, line: str = ""
) -> pygame.Surface:
    size = key_width(key), KEY_HEIGHT
    cap = plates.plate(size, Plate(fill, line, radius=4)).copy()
    pen = Pen()
    pen.text(SPELT_OUT.get(key, key), (size[0] / 2, size[1] / 2), KEY_STYLE.coloured(colour), CENTRE)
    pen.draw(cap)
    return cap


@kept
def badge(words: str, icon_name: str = "", colour: str = palette.TEXT) -> pygame.Surface:
    """A dark pill with an icon, a word or both, such as "Stunned". Blit it centred."""
    style = Style(12, colour, "bold")
    indent = 25 if icon_name else 10

    def fill_in(pen: Pen, area: FRect) -> None:
        if icon_name:
            pen.picture(icon(icon_name, 14, colour), (area.x + 13 if words else area.centerx, area.centery))
        pen.text(words, (area.x + indent, area.centery), style)

    width = indent + text.width(words, style) + 10 if words else BADGE_HEIGHT
    look = Plate(palette.GROUND, colour, BADGE_HEIGHT / 2, line_width=1.4)
    return _shadowed((width, BADGE_HEIGHT), look, fill_in)


@kept
def gauge(icon_name: str, amount: int, limit: int) -> pygame.Surface:
    """A small pill that fills with red as an amount nears its limit. Blit it centred."""
    words, style = f"{amount}/{limit}", Style(11, palette.WHITE, "bold")

    def fill_in(pen: Pen, area: FRect) -> None:
        inner = area.inflate(-2, -2)
        pen.plate(
            inner.move_to(width=max(4, inner.width * min(1, amount / limit))), Plate("#b83828", radius=4)
        )
        pen.picture(icon(icon_name, 9, palette.WHITE), (area.x + 9, area.centery))
        pen.text(words, (area.x + 16, area.centery), style)

    size = text.width(words, style) + 21, GAUGE_HEIGHT
    return _shadowed(size, Plate(palette.GROUND, palette.OUTLINE, 5), fill_in)


@kept
def pips(words: str, icon_name: str, left: int, whole: int, for_now: int = 0) -> pygame.Surface:
    """A small pill with a pip for each wound: hollow once it is lost, and yellow if only `for_now`.

    Blit it centred.
    """
    indent = _indent(words)

    def fill_in(pen: Pen, area: FRect) -> None:
        _name_gauge(pen, area, words, icon_name)
        for number in range(whole):
            pip = FRect(area.x + indent + number * PIP_PITCH, area.centery - 4, PIP_PITCH - 2, 8)
            pen.plate(
                pip, FULL_PIP if number < left else DULLED_PIP if number < left + for_now else HOLLOW_PIP
            )

    size = indent + whole * PIP_PITCH + 3, GAUGE_HEIGHT
    return _shadowed(size, Plate(palette.GROUND, palette.OUTLINE, 5), fill_in)


@kept
def chips(icon_name: str, cells: tuple[tuple[str, str], ...]) -> pygame.Surface:
    """A small pill with a row of cells, each a few letters on a colour. Blit it centred."""
    indent, ink = _indent(""), Style(10, palette.INK, "bold")
    widths = [max(PIP_PITCH - 2, text.width(letters, ink) + 5 * bool(letters)) for letters, _ in cells]

    def fill_in(pen: Pen, area: FRect) -> None:
        _name_gauge(pen, area, "", icon_name)
        left = area.x + indent
        for (letters, colour), width in zip(cells, widths, strict=True):
            cell = FRect(left, 0, width, 11 if letters else 8).move_to(centery=area.centery)
            pen.plate(cell, Plate(colour, radius=2))
            pen.text(letters, cell.center, ink, CENTRE)
            left += width + 2

    size = indent + sum(widths) + 2 * len(cells) + 3, GAUGE_HEIGHT
    return _shadowed(size, Plate(palette.GROUND, palette.OUTLINE, 5), fill_in)


@kept
def tag(
    words: str, note: str = "", fill: str = palette.CHARGE, ink: str = palette.INK, size: float = 15
) -> pygame.Surface:
    """A measurement, such as "11.3 in" with the note "of 16". Blit it centred."""
    parts = [(words, Style(size, ink, "bold")), (f"  {note}" if note else "", Style(12, ink, "bold"))]

    def fill_in(pen: Pen, area: FRect) -> None:
        pen.phrase(parts, (area.x + 10, area.centery))

    width = sum(text.width(*part) for part in parts) + 20
    return _shadowed((width, size + 11), Plate(fill, ink, line_width=1.4), fill_in)


def _indent(words: str) -> float:
    return text.width(words, GAUGE_NAME) + 10 if words else 16


def _name_gauge(pen: Pen, area: FRect, words: str, icon_name: str) -> None:
    if words:
        pen.text(words, (area.x + 6, area.centery), GAUGE_NAME)
    else:
        pen.picture(icon(icon_name, 10, palette.TEXT), (area.x + 8, area.centery))


def _shadowed(size: plates.Size, look: Plate, fill_in: Callable[[Pen, FRect], None]) -> pygame.Surface:
    area = FRect((MARGIN, MARGIN - 1), size)
    picture = plates.shadow(size, MARGIN, 0.7).copy()
    pen = Pen()
    pen.plate(area, look)
    fill_in(pen, area)
    pen.draw(picture)
    return picture
