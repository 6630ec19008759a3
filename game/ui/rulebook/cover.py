"""What stands on the cover round the pages: the search box, the buttons, the chapters and the keys."""

from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.rules.rulebook import Chapter
from game.ui import keys
from game.ui.kit import buttons, fields, palette, scale, text
from game.ui.kit.entry import TextEntry
from game.ui.kit.icons import icon
from game.ui.kit.labels import key_cap
from game.ui.kit.pen import LEFT, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.rulebook import layout
from game.ui.rulebook.browsing import Place

CONTROL_HEIGHT = 38
SEARCH_WIDTH = 560
LEAST_ROW, MOST_ROW = 29, 36
TAB_HEIGHT, TABS_IN_A_ROW = 28, 2
CHAPTER = Style(15, palette.SOFT, "book-bold")
POINTED = Plate(palette.BRASS, opacity=0.12)
KEYS = keys.group("rulebook")
KEYS_AT_THE_FOOT = {
    "Rule": ("previous-rule", "next-rule"),
    "Chapter": ("previous-chapter", "next-chapter"),
    "Scroll": ("page-up", "page-down"),
    "Related rules": ("next-link",),
    "Back and forward": ("back", "forward"),
    "Ruleset": ("next-ruleset",),
}


class Controls(NamedTuple):
    can_go_back: bool
    can_go_forward: bool
    typing: tuple[str, int, bool]  # all that changes how the search box looks


class Cover(Widget[Controls]):
    """Its spots are "search", "clear", "back", "forward" and "close"."""

    def __init__(self, entry: TextEntry) -> None:
        super().__init__()
        self._entry = entry

    def paint(self, pen: Pen, values: Controls) -> FRect:
        whole, middle = layout.whole(), layout.HEAD_HEIGHT / 2 - 4
        pen.picture(icon("book", 26, palette.BRASS), (whole.x + 18, middle))
        pen.text("The Rulebook", (whole.x + 44, middle), text.TITLE)
        box = FRect(layout.spread().x - 13, middle - CONTROL_HEIGHT / 2, SEARCH_WIDTH, CONTROL_HEIGHT)
        self._entry.paint(
            pen, "search", box, True, "Type to search: a rule, a weapon, a beast…", Style(16), "search"
        )
        left = box.right + 10
        for key, name, is_live in (
            ("back", "previous", values.can_go_back),
            ("forward", "next", values.can_go_forward),
        ):
            area, finish = box.move_to(x=left, width=44), buttons.PLAIN if is_live else buttons.DIMMED
            pen.plate(area, finish.under_mouse(pen.spot(key, area)))
            pen.picture(icon(name, 16, finish.ink), area.center)
            left += 48
        is_searching, cancel = bool(self._entry.text), KEYS.key("cancel")
        area = FRect(whole.right - 101, box.y, 106, box.height)
        buttons.Button("close", "Close", "" if is_searching else cancel).paint(pen, area)
        if is_searching:
            buttons.Button("clear", "Clear search", cancel).paint(
                pen, area.move_to(x=area.x - 170, width=160)
            )
        _paint_keys(pen, layout.spread().x, whole.bottom - layout.FOOT_HEIGHT / 2 + 5)
        return scale.window()


class Chapters(ScrollingWidget[Place]):
    """Its spots are "ruleset:ID", and "rule:ID" for each chapter's first rule."""

    def paint(self, pen: Pen, values: Place) -> FRect:
        whole = layout.chapters()
        tabs = _paint_tabs(pen, whole, rulebook.rulesets(), values.chapter.ruleset)
        area = whole.move_to(y=whole.y + tabs, height=whole.height - tabs)
        chapters, sheet = rulebook.chapters_of(values.chapter.ruleset), pen.sheet()
        pitch = min(max(LEAST_ROW, area.height // len(chapters)), MOST_ROW)
        for number, chapter in enumerate(chapters):
            _paint_chapter(sheet, FRect(area.x, number * pitch, area.width, pitch - 1), chapter, values)
        top = chapters.index(values.chapter) * pitch
        self.settle(area, len(chapters) * pitch, (top, top + pitch))
        self.scroll.show(pen, sheet, area, len(chapters) * pitch)
        return whole.inflate(16, 0)


def _paint_tabs(pen: Pen, pane: FRect, rulesets: list[str], chosen: str) -> float:
    """In rows, at the top of the pane. Returns the height that they take."""
    rows = [rulesets[first : first + TABS_IN_A_ROW] for first in range(0, len(rulesets), TABS_IN_A_ROW)]
    for number, row in enumerate(rows):
        area = pane.move(0, number * (TAB_HEIGHT + fields.GAP)).move_to(height=TAB_HEIGHT)
        fields.choices(pen, "ruleset", area, {id: keys.group(id).title for id in row}, chosen)
    return len(rows) * (TAB_HEIGHT + fields.GAP) + fields.GAP


def _paint_chapter(pen: Pen, row: FRect, chapter: Chapter, place: Place) -> None:
    finds = sum(rule in chapter.rules for rule in place.found.rules)
    ink, trim = (palette.DIMMED,) * 2 if place.query and not finds else (palette.SOFT, palette.BRASS)
    is_hovered = pen.spot(f"rule:{chapter.rules[0].id}", row)
    if chapter is place.chapter and place.listed:
        pen.plate(row, buttons.BRASS.plate)
        ink = trim = palette.INK
    elif is_hovered:
        pen.plate(row, POINTED)
    pen.picture(icon(chapter.icon, 17, trim), (row.x + 19, row.centery))
    room = row.width - 66
    pen.text(
        chapter.title,
        (row.x + 40, row.centery),
        text.fitted(chapter.title, CHAPTER, room).coloured(ink),
        room=room,
    )
    pen.text(str(finds or ""), (row.right - 8, row.centery), Style(12, trim, "bold"), RIGHT)


def _paint_keys(pen: Pen, left: float, middle: float) -> None:
    for meaning, actions in KEYS_AT_THE_FOOT.items():
        for key in map(KEYS.key, actions):
            left += pen.picture(key_cap(key, palette.SOFT, line=palette.LINE), (left, middle), LEFT) + 3
        left += pen.text(meaning, (left + 3, middle), text.NOTE) + 26
