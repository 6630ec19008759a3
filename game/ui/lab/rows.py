"""The rows of which the details are made. Each knows its height, so only those in view are painted."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface

from game.lab.statistics import Rate
from game.table.geometry import Point
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.lab import charts
from game.ui.lab.layout import row_width

HEIGHT, BAR_HEIGHT = 28, 14
LABEL_SHARE, FIGURE_WIDTH, PORTRAIT_WIDTH = 0.38, 116, 42
WATCH_SIZE = (84, 32)
ASIDE = Style(13, palette.QUIET)


class Row(NamedTuple):
    height: float
    paint: Callable[[Pen, FRect], object]


def heading(words: str, note: str = "", colour: str = palette.BRASS) -> Row:
    def paint(pen: Pen, area: FRect) -> None:
        middle = area.bottom - 13
        right = area.right - pen.text(note, (area.right, middle), text.NOTE, RIGHT) - 8 * bool(note)
        style = text.CAPITALS.coloured(colour)
        left = area.x + 8 + pen.text(words.upper(), (area.x, middle), style, room=right - area.x - 8)
        pen.rule((left, middle), right - left)

    return Row(38, paint)


def aside(words: str) -> Row:
    height = _height_of(words, ASIDE, row_width()) + 8
    return Row(height, lambda pen, area: pen.paragraph(words, (area.x, area.y + 4), ASIDE, area.width))


def rated(label: str, rate: Rate, colour: str, against_even: bool = False) -> Row:
    def paint(pen: Pen, area: FRect) -> None:
        charts.rate_bar(pen, _labelled(pen, area, label), rate, colour, against_even)
        if rate.rate is not None:
            pen.text(f"{rate.rate:.0%}", (area.right - 64, area.centery), text.STRONG, RIGHT)
        pen.text("no games" if rate.rate is None else rate.interval, area.midright, text.NOTE, RIGHT)

    return _fitting(label, _label_room(), paint)


def measured(label: str, share: float, colour: str, figure: str, key: str = "") -> Row:
    """With a `key`, it answers to the mouse."""

    def paint(pen: Pen, area: FRect) -> None:
        if key and pen.spot(key, area):
            pen.plate(area.inflate(8, 0), plates.STRIPE)
        charts.bar(pen, _labelled(pen, area, label), share, colour)
        _paint_figures(pen, area, share, figure)

    return _fitting(label, _label_room(), paint)


def career(name: str, picture: Callable[[], Surface], survival: Rate, kills: float, colour: str) -> Row:
    def paint(pen: Pen, area: FRect) -> None:
        pen.picture(picture(), (area.x + 16, area.centery))
        charts.rate_bar(pen, _labelled(pen, area, name, PORTRAIT_WIDTH), survival, colour)
        _paint_figures(pen, area, survival.rate or 0, f"{kills:.2f}")

    return _fitting(name, _label_room(PORTRAIT_WIDTH), paint, least=38)


def link(label: str, note: str, key: str) -> Row:
    room = row_width() - text.width(note, text.NOTE) - 12

    def paint(pen: Pen, area: FRect) -> None:
        if pen.spot(key, area):
            pen.plate(area.inflate(8, 0), plates.STRIPE)
        pen.text(note, area.midright, text.NOTE, RIGHT)
        _paint_label(pen, label, area.midleft, room)

    return _fitting(label, room, paint)


def game(title: str, note: str, account: str, key: str) -> Row:
    """With no `key`, it cannot be watched yet."""
    room = row_width() - WATCH_SIZE[0] - 36
    lines = len(text.wrapped(account, ASIDE, room, most_lines=6))

    def paint(pen: Pen, area: FRect) -> None:
        card = area.inflate(0, -6)
        pen.plate(card, plates.STRIPE._replace(line=palette.LINE, radius=6))
        taken = 10 + pen.text(title, (card.x + 12, card.y + 18), Style(16, face="serif"))
        pen.text(note, (card.x + 12 + taken, card.y + 19), text.NOTE, room=room - taken)
        pen.paragraph(account, (card.x + 12, card.y + 31), ASIDE, room, most_lines=6)
        place = FRect((0, 0), WATCH_SIZE).move_to(midright=(card.right - 12, card.centery))
        Button(key, "Watch", finish=buttons.PLAIN if key else buttons.DIMMED).paint(pen, place)

    return Row(45 + lines * ASIDE.line_height, paint)


def _height_of(words: str, style: Style, room: float) -> float:
    return len(text.wrapped(words, style, room)) * style.line_height


def _label_room(indent: float = 0) -> float:
    return round(row_width() * LABEL_SHARE) - indent - 8


def _fitting(label: str, room: float, paint: Callable[[Pen, FRect], object], least: float = HEIGHT) -> Row:
    """As tall as its label needs, which runs on to more lines rather than be cut short."""
    return Row(max(least, _height_of(label, text.SMALL, room) + 6), paint)


def _paint_label(pen: Pen, label: str, midleft: Point, room: float) -> None:
    top = midleft[1] - _height_of(label, text.SMALL, room) / 2
    pen.paragraph(label, (midleft[0], top), text.SMALL, room)


def _labelled(pen: Pen, area: FRect, label: str, indent: float = 0) -> FRect:
    """Returns the place for its bar."""
    taken = round(area.width * LABEL_SHARE)
    _paint_label(pen, label, (area.x + indent, area.centery), _label_room(indent))
    return FRect(
        area.x + taken, area.centery - BAR_HEIGHT / 2, round(area.width - taken - FIGURE_WIDTH), BAR_HEIGHT
    )


def _paint_figures(pen: Pen, area: FRect, share: float, figure: str) -> None:
    percent = "<1%" if 0 < share <= 0.005 else f"{share:.0%}"
    pen.text(percent, (area.right - 64, area.centery), text.STRONG, RIGHT)
    pen.text(figure, area.midright, text.SMALL.coloured(palette.SOFT), RIGHT, 60)
