"""The panel on which weighed answers are listed, each with its reason and a bar for its score."""

from enum import Enum
from typing import NamedTuple

from pygame import FRect

from game.ai.chooser import Prospect
from game.ui.kit import palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.layout import beside_tools
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.play.counsel.prospects import paint_prospects

WIDTH = 372
PADDING = 14
GAP = 6
INDENT = 30
BUTTON_HEIGHT = 32
BAR_HEIGHT = 6
FIGURE_WIDTH = 122  # for the score and the standing, beside a bar
ROW = "row:"
REASON = text.SMALL.coloured(palette.SOFT)


class Standing(Enum):
    """Its word, icon and colour."""

    CHOSEN = "Chosen", "tick", palette.BRASS
    WEIGHED = "", "", palette.QUIET
    IDLE = "No order", "", palette.QUIET
    REFUSED = "Refused", "cross", palette.BAD
    PLAYED = "Played", "play", palette.MOVE


class Row(NamedTuple):
    """`share` is the length of its bar. With no `score` it has none."""

    answer: object
    words: str
    standing: Standing
    reason: str = ""
    objection: str = ""
    score: float | None = None
    share: float = 0.0
    starts_group: bool = False


class Listing(NamedTuple):
    """`lit` is the row that is drawn on the table. `room_below` is left for the panels at the foot."""

    topic: str
    title: str
    side: int
    buttons: tuple[Button, ...]
    rows: tuple[Row, ...] = ()
    lit: int | None = None
    question: str = ""
    warning: str = ""
    note: str = ""
    room_below: float = 0
    prospects: tuple[Prospect, ...] = ()


class CounselPanel(ScrollingWidget[Listing]):
    """At the top right of the table. It reports a button's key, or "row:N"."""

    @property
    def pointed_at(self) -> int | None:
        spot = self.hovered or ""
        return int(spot.removeprefix(ROW)) if spot.startswith(ROW) else None

    def paint(self, pen: Pen, values: Listing) -> FRect:
        free, head, rows, foot = beside_tools(), pen.sheet(), pen.sheet(), pen.sheet()
        area = FRect(free.right - WIDTH, free.top, WIDTH, 0)
        inner = area.inflate(-2 * PADDING, 0)
        top, below = _paint_head(head, values, inner), _paint_foot(foot, values, inner)
        height, wanted = 0.0, (0.0, 0.0)
        for number, row in enumerate(values.rows):
            if row.starts_group and number:
                rows.rule((inner.x, height + 3), inner.width, palette.TRIM)
                height += 9
            place = FRect(inner.x - GAP, height, inner.width + 2 * GAP, 0)
            height += _paint_row(rows, row, f"{ROW}{number}", place, number == values.lit)
            wanted = (place.top, height) if number == values.lit else wanted
        most = max(2 * BUTTON_HEIGHT, free.bottom - values.room_below - top - below)
        room = FRect(inner.x - GAP, top, inner.width + 2 * GAP, min(height, most))
        area.height = room.bottom + below - area.top
        pen.panel(area, plates.PANEL._replace(line=palette.BRASS))
        pen.paste(head)
        pen.paste(foot, (0, room.bottom))
        self.scroll.fit(room, height)
        if values.lit is not None and not (pen.hovered or "").startswith(ROW):
            self.settle(room, height, wanted)
        self.scroll.show(pen, rows, room, height)
        return area


def _paint_head(pen: Pen, listing: Listing, inner: FRect) -> float:
    """Returns where it ends."""
    pen.text(listing.topic.upper(), (inner.x, inner.y + 20), text.CAPITALS, room=inner.width)
    pen.picture(side_mark(listing.side), (inner.x + 7, inner.y + 43))
    pen.text(listing.title, (inner.x + 22, inner.y + 43), text.HEADING, room=inner.width - 22)
    top = inner.y + 60
    for words, style in ((listing.question, text.SMALL), (listing.warning, REASON.coloured(palette.MOVE))):
        if words:
            top += pen.paragraph(words, (inner.x, top), style, inner.width, most_lines=4) + GAP
    if listing.prospects:
        top += paint_prospects(pen, listing.prospects, inner.move_to(y=top))
    return top


def _paint_foot(pen: Pen, listing: Listing, inner: FRect) -> float:
    """From a height of 0. Returns its own."""
    top, right = float(GAP), inner.right
    if listing.note:
        top += pen.paragraph(listing.note, (inner.x, top), text.NOTE, inner.width) + GAP
    for button in reversed(listing.buttons):
        button.paint(pen, FRect(right - button.width, top, button.width, BUTTON_HEIGHT))
        right -= button.width + GAP
    return top + BUTTON_HEIGHT + PADDING


def _paint_row(pen: Pen, row: Row, key: str, place: FRect, is_lit: bool) -> float:
    """Returns its height."""
    sheet, (word, mark, colour) = pen.sheet(), row.standing.value
    left, room, top = place.x + INDENT, place.width - INDENT - 8, place.y + 5
    if mark:
        sheet.picture(icon(mark, 13, colour), (place.x + 16, top + 10))
    for words, style in (
        (row.words, text.STRONG if row.standing is Standing.CHOSEN else text.BODY),
        (row.reason, REASON if row.standing is Standing.CHOSEN else REASON.coloured(palette.QUIET)),
        (row.objection, text.SMALL.coloured(palette.BAD)),
    ):
        if words:
            top += sheet.paragraph(words, (left, top), style, room, most_lines=5)
    if row.score is not None:
        track = FRect(left, top + 5, room - FIGURE_WIDTH, BAR_HEIGHT)
        sheet.plate(track, Plate(palette.GROUND, radius=3))
        sheet.plate(track.move_to(width=round(track.width * row.share)), Plate(colour, radius=3))
        sheet.text(_figure(row.score), (track.right + 8, track.centery), text.NOTE)
        sheet.text(word.upper(), (left + room, track.centery), text.CAPITALS.coloured(colour), RIGHT)
        top += 16
    area = place.move_to(height=top + 5 - place.y)
    if pen.spot(key, area) or is_lit:
        pen.plate(area, Plate(palette.RAISED, palette.TRIM, radius=5))
    pen.paste(sheet)
    return area.height


def _figure(score: float) -> str:
    """To three figures, or as many as four decimal places give."""
    return (f"{score:.0f}" if abs(score) >= 100 else f"{round(score, 4) + 0.0:.3g}").replace("-", "−")
