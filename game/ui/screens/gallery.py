"""Every scenario at a glance, by ruleset, with a picture of its table."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.files.errors import BadInput
from game.files.places import MAPS
from game.rules.ruleset import USUAL_RULESET
from game.scenarios.finding import SCENARIO, find
from game.scenarios.scenario import load_scenario
from game.scenarios.systems import RULESETS
from game.scenarios.variants import read_with_forebears
from game.table.tiled import TableMap
from game.ui import keys
from game.ui.kit import buttons, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.stepping import DOWNWARDS, SIDEWAYS, step_of, stepped
from game.ui.kit.text import Style
from game.ui.screens import scenery
from game.ui.screens.draft import FIRST_SCENARIO, scenario_names
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, heading, paint_buttons, sheet_area
from game.ui.screens.thumbnails import Thumbnails

COLUMNS, ROWS_IN_VIEW = (6, 7, 8), 2
GAP, PADDING = 14, 28
PICTURE_HEIGHT, CARD_HEIGHT, HEADING_HEIGHT = 150, 232, 32
FOOT_HEIGHT = 96
OWN = "Your own"
CARD = "card:"
TITLE = Style(16, face="serif")
SUMMARY = Style(15, palette.SOFT)


class Card(NamedTuple):
    """As much as the scenario's own file tells. Its map is slow to read, and comes later."""

    name: str
    shelf: str
    title: str
    summary: str


class Gallery(Page):
    """The pictures come in one by one, so that nobody waits for them."""

    def __init__(self, present: str, take: Callable[[str], None], close: Deed) -> None:
        self.cards, self._take = _cards(), take
        self._has_been_seen = False
        self.wall = _Wall(
            self.cards, next((each for each in self.cards if each.name == present), self.cards[0])
        )
        super().__init__(self.wall, {"close": close, "take": self._take_lit}, enter="take", escape="close")

    def handle(self, event: pygame.Event) -> None:
        if step := step_of(event, {**SIDEWAYS, **DOWNWARDS}):
            self.wall.values = stepped(self.cards, self.wall.values, step)
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        self._take(key.removeprefix(CARD))

    def update(self, seconds: float) -> None:
        if self._has_been_seen:
            self.wall.hang_a_picture()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self._has_been_seen = True

    def _take_lit(self) -> None:
        if lit := self.wall.values:
            self._take(lit.name)


class _Wall(ScrollingWidget[Card]):
    """Its value is the card that is lit. The foot tells of that one, or of the one under the mouse."""

    def __init__(self, cards: Sequence[Card], lit: Card) -> None:
        super().__init__(lit)
        self._cards = cards
        self._tables: dict[str, TableMap | BadInput] = {}
        self._pictures = Thumbnails()

    def hang_a_picture(self) -> None:
        """One map is read in each frame."""
        if unread := next((each for each in self._cards if each.name not in self._tables), None):
            self._tables[unread.name] = _table_of(unread)
            self.refresh()
        if self._pictures.poll():
            self.refresh()

    def paint(self, pen: Pen, values: Card) -> FRect:
        area, sheet = sheet_area(), pen.sheet()
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        pen.text("Choose a scenario", (inner.x, inner.y + 12), Style(32, face="black"))
        close = Button("close", "Back", "Esc", style=text.HEADING)
        paint_buttons(pen, (inner.right, inner.y - 10 + BUTTON_HEIGHT), close)
        columns = _columns_for(self._cards)
        pitch, places = (inner.width + GAP) / columns, {}
        for row, column, run in _runs(self._cards, columns):
            left, top = inner.x + column * pitch, row * (HEADING_HEIGHT + CARD_HEIGHT + GAP)
            heading(sheet, run[0].shelf, (left, top), len(run) * pitch - GAP)
            for number, card in enumerate(run):
                places[card.name] = FRect(
                    left + number * pitch, top + HEADING_HEIGHT, pitch - GAP, CARD_HEIGHT
                )
                self._paint_card(sheet, card, places[card.name], card.name == values.name)
        room = FRect(inner.x, inner.y + 48, inner.width, inner.height - 48 - FOOT_HEIGHT - GAP)
        height, lit = max(place.bottom for place in places.values()), places[values.name]
        self.settle(room, height, (lit.top - HEADING_HEIGHT, lit.bottom))
        self.scroll.show(pen, sheet, room, height)
        told = next((card for card in self._cards if CARD + card.name == pen.hovered), values)
        foot = FRect(inner.x, inner.bottom - FOOT_HEIGHT, inner.width, FOOT_HEIGHT + 8)
        pen.plate(foot, plates.WELL)
        pen.text(told.title, (foot.x + 16, foot.y + 21), text.HEADING, room=foot.width - 32)
        fault = self._tables.get(told.name)
        words = str(fault) if isinstance(fault, BadInput) else told.summary
        pen.paragraph(words, (foot.x + 16, foot.y + 36), SUMMARY, foot.width - 32, most_lines=3)
        return area

    def _paint_card(self, pen: Pen, card: Card, area: FRect, is_lit: bool) -> None:
        finish = buttons.BRASS if is_lit else buttons.PLAIN
        pen.plate(area, finish.under_mouse(pen.spot(CARD + card.name, area)))
        frame = FRect(area.x + 6, area.y + 6, area.width - 12, PICTURE_HEIGHT)
        pen.plate(frame, plates.WELL._replace(radius=2))
        size = scale.px(frame.width), scale.px(frame.height)
        table = self._tables.get(card.name)
        if isinstance(table, TableMap) and (picture := self._pictures.of(card.name, table, size)):
            pen.fill(picture, frame)
        else:
            pen.picture(icon("horseshoe", 36, palette.LINE), frame.center)
        left, room = area.x + 10, area.width - 20
        pen.paragraph(card.title, (left, frame.bottom + 6), TITLE.coloured(finish.ink), room, most_lines=2)
        note = scenery.extent(table) if isinstance(table, TableMap) else "Cannot be read" if table else ""
        pen.text(note, (left, area.bottom - 14), text.NOTE.coloured(finish.ink) if is_lit else text.NOTE)


def _cards() -> list[Card]:
    """The player's own, and then by ruleset. The best for a newcomer comes first."""
    shelves = [OWN, *(keys.group(ruleset).title for ruleset in RULESETS)]
    cards = map(_card, scenario_names())
    return sorted(cards, key=lambda card: (shelves.index(card.shelf), card.name != FIRST_SCENARIO))


def _card(name: str) -> Card:
    try:
        head = read_with_forebears(find(name, MAPS, SCENARIO))
    except BadInput as error:
        return Card(name, OWN, Path(name).name, str(error))
    shelf = OWN if Path(name).is_absolute() else keys.group(head.get("ruleset", USUAL_RULESET)).title
    return Card(name, shelf, str(head.get("name", Path(name).name)), str(head.get("summary", "")))


def _table_of(card: Card) -> TableMap | BadInput:
    try:
        return load_scenario(card.name).table_map if card.shelf == OWN else _shipped_table(card.name)
    except BadInput as error:
        return error


@cache
def _shipped_table(name: str) -> TableMap:
    return load_scenario(name).table_map


def _columns_for(cards: Sequence[Card]) -> int:
    """The fewest with which all are in view, if any will do."""
    fitting = (count for count in COLUMNS if max(row for row, _, _ in _runs(cards, count)) < ROWS_IN_VIEW)
    return next(fitting, COLUMNS[-1])


def _runs(cards: Sequence[Card], columns: int) -> Iterator[tuple[int, int, list[Card]]]:
    """Cards of one shelf that stand side by side, with the row and column of the first."""
    row = column = 0
    for _, shelved in groupby(cards, key=lambda card: card.shelf):
        shelf = list(shelved)
        for run in (shelf[start : start + columns] for start in range(0, len(shelf), columns)):
            if column + len(run) > columns:
                row, column = row + 1, 0
            yield row, column, run
            column += len(run)
