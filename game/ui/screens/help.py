"""How to play: what the screen beneath is for, and its controls."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from pygame import FRect

from game.rules import rulebook
from game.scenarios.match import Match
from game.ui import keys
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.labels import key_cap, key_width
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.herald import herald_for
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, heading, paint_buttons, sheet_area

PADDING = 32
PROSE_WIDTH = 500
GUTTER = 36
KEY_PITCH, KEY_ROOM = 21, 86
PROSE = Style(14, palette.SOFT)
THE_UMPIRE = "The umpire, on the right, sets out every roll; click a line of a ruling to read its rule."


class Guide(NamedTuple):
    """Passages under their headings, and groups of controls with what each does."""

    title: str
    passages: Sequence[tuple[str, str]]
    controls: Mapping[str, Sequence[tuple[str, str]]]


@runtime_checkable
class Guided(Protocol):
    """A screen that has help of its own."""

    def guide(self) -> Guide: ...


def passage_on(rule: str) -> tuple[str, str]:
    return rulebook.title(rule), rulebook.rules()[rule].text


def guide_to(match: Match, casting: str = "", with_real_dice: bool = False) -> Guide:
    """`casting` says who plays which side."""
    herald = herald_for(match.ruleset)
    passages = [
        (f"How to win {match.title}", f"{match.summary} {casting}".strip()),
        *map(passage_on, herald.key_rules),
        ("Giving orders", f"{herald.first_steps} {THE_UMPIRE}"),
    ]
    group, cup = keys.group(match.ruleset), keys.group("cup")
    controls = {"Mouse": group.gestures, "Keys": keys.listed(group.bindings)}
    return Guide("How to play", passages, ({cup.title: cup.listing} if with_real_dice else {}) | controls)


def listings(*groups: str) -> dict[str, list[tuple[str, str]]]:
    """Of these groups of keys, and of those that work everywhere."""
    return {group.title: group.listing for group in map(keys.group, (*groups, "everywhere"))}


class Help(Page):
    def __init__(self, guide: Guide, close: Deed) -> None:
        leaflet = _Leaflet(guide)
        super().__init__(leaflet, {"close": close}, enter="close", escape="close")
        self.scrolls.append(leaflet.scroll)


class _Leaflet(Widget[Guide]):
    def __init__(self, guide: Guide) -> None:
        super().__init__(guide)
        self.scroll = Scroll()

    def paint(self, pen: Pen, values: Guide) -> FRect:
        area, sheet = sheet_area(), pen.sheet()
        pen.panel(area)
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.text(values.title, (inner.x, inner.y + 12), Style(32, face="black"))
        close = Button("close", "Close", "Esc", buttons.BRASS, text.HEADING)
        paint_buttons(pen, (inner.right, inner.y - 10 + BUTTON_HEIGHT), close)
        left = inner.x + PROSE_WIDTH + GUTTER
        height = max(
            _write_prose(sheet, values, inner.x),
            _write_controls(sheet, values, left, inner.right - left),
        )
        self.scroll.show(pen, sheet, FRect(inner.x, inner.y + 46, inner.width, inner.height - 36), height)
        return area


def _write_prose(pen: Pen, guide: Guide, left: float) -> float:
    top = 0.0
    for title, words in guide.passages:
        top += heading(pen, title, (left, top), PROSE_WIDTH)
        top += pen.paragraph(words, (left, top), PROSE, PROSE_WIDTH) + 18
    return top - 18


def _write_controls(pen: Pen, guide: Guide, left: float, room: float) -> float:
    top, width = 0.0, (room - GUTTER / 2) / 2
    for title, controls in guide.controls.items():
        top += heading(pen, title, (left, top), room) + 2
        half = (len(controls) + 1) // 2
        columns = ((left, controls[:half]), (left + room - width, controls[half:]))
        top = max(_write_column(pen, list(listed), (across, top), width) for across, listed in columns) + 14
    return top - 14


def _write_column(
    pen: Pen, controls: list[tuple[str, str]], corner: tuple[float, float], room: float
) -> float:
    (left, top), indent = corner, max([KEY_ROOM, *(key_width(key) + 10 for key, _ in controls)])
    for key, description in controls:
        cap = key_cap(key, palette.TEXT, palette.RAISED, palette.TRIM)
        pen.picture(cap, (left + indent - 10, top + PROSE.line_height / 2), RIGHT)
        top += (
            pen.paragraph(description, (left + indent, top), PROSE, room - indent)
            + KEY_PITCH
            - PROSE.line_height
        )
    return top
