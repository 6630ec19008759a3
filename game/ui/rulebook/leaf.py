"""The right page: one entry, under its title and "Show me"."""

from typing import NamedTuple

from pygame import FRect

from game.ui.kit import buttons, palette, prose, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.ornaments import TAILPIECE_ROOM, tailpiece
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.rulebook import inks, layout
from game.ui.rulebook.browsing import Place
from game.ui.rulebook.contents import HEAD_HEIGHT
from game.ui.rulebook.cover import KEYS
from game.ui.rulebook.scribe import Scribe

WIDEST_COLUMN, LEAST_MARGIN = 800, 42
TEXT_SIZE = 17.5
TITLE = Style(32, palette.INK, "black")
SHOW_ME = (190, 44)
RED = buttons.Finish(Plate("#b23a2f", "#5e1813", foot="#86251e"), inks.ON_INK, inks.ON_INK, "#5e1813")
ADVICE = "Try fewer words, or another name for it. Escape clears the search."


class Open(NamedTuple):
    place: Place
    focus: str = ""  # the related rule that Enter would open


class Leaf(ScrollingWidget[Open]):
    """Its spots are "show", and links that come to "rule:ID". It opens at the first word that was found."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: tuple[object, Scribe] | None = None

    def refresh(self) -> None:
        self._kept = None
        super().refresh()

    def paint(self, pen: Pen, values: Open) -> FRect:
        page, (place, focus) = layout.right_page(), values
        column = page.inflate(min(WIDEST_COLUMN - page.width, -2 * LEAST_MARGIN), 0)
        if not place.listed:
            _paint_nothing(pen, column, place.query)
            return page
        _paint_head(pen, column, values)
        body = column.move_to(y=column.y + HEAD_HEIGHT + 6, height=column.height - HEAD_HEIGHT - 24)
        scribe = self._written(values, body.width, pen.hovered)
        wanted = (scribe.height,) * 2 if focus else _opening(scribe, place, body.height)
        sheet = pen.sheet()
        sheet.paste(scribe.sheet, (body.x, 0))
        if body.height - scribe.height > TAILPIECE_ROOM:
            tailpiece(sheet, (body.centerx, scribe.height + TAILPIECE_ROOM / 2 + 10), place.chapter.icon)
        self.settle(body, scribe.height, wanted)
        self.scroll.show(pen, sheet, body.inflate(24, 0), scribe.height, palette.QUIET_INK)
        return page

    def _written(self, values: Open, width: float, hovered: str | None) -> Scribe:
        """Kept, so that scrolling does not set it all again."""
        wanted = (values, width, hovered, scale.factor())
        if self._kept is None or self._kept[0] != wanted:
            scribe = Scribe(Pen(hovered), values.place.rule, width, TEXT_SIZE, values.place.found)
            scribe.height = 12
            scribe.write()
            scribe.related(values.focus)
            self._kept = wanted, scribe
        return self._kept[1]


def _opening(scribe: Scribe, place: Place, room: float) -> tuple[float, float]:
    """The part of the sheet to show first: its top, unless all that was found lies far down."""
    find = 0 if place.found.spans(place.rule.title) else scribe.first_find or 0
    top = find - room / 2 if find > room - 60 else 0
    return top, top + room


def _paint_head(pen: Pen, column: FRect, values: Open) -> None:
    place = values.place
    button = FRect((0, 0), SHOW_ME).move_to(midright=(column.right, column.y + 54))
    key = "" if values.focus else KEYS.key("open")
    buttons.Button("show", "Show me", key, RED, Style(19, face="serif")).paint(pen, button)
    pen.picture(icon("show", 14, inks.ON_INK), (button.x + 22, button.centery))
    taken = pen.text(place.chapter.title.upper(), (column.x, column.y + 30), inks.RUBRIC)
    pen.text(place.rule.id, (column.x + taken + 14, column.y + 30), Style(12, palette.QUIET_INK))
    style = text.fitted(place.rule.title, TITLE, column.width - button.width - 16)
    prose.write_line(pen, inks.inked(place.rule.title, style, place.found), (column.x, column.y + 61))
    pen.rule((column.x, column.y + HEAD_HEIGHT - 3), column.width, palette.RED_INK)
    pen.rule((column.x, column.y + HEAD_HEIGHT), column.width, palette.PAPER_LINE)


def _paint_nothing(pen: Pen, column: FRect, query: str) -> None:
    across, middle = column.center
    pen.picture(icon("search", 72, palette.PAPER_LINE), (across, middle - 90))
    words = f"No rule mentions “{query}”"
    pen.text(words, (across, middle - 10), Style(24, palette.INK, "serif"), CENTRE, column.width)
    pen.text(ADVICE, (across, middle + 26), inks.ASIDE._replace(size=17), CENTRE)
