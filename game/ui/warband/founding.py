"""The page on which a new warband's list and purse are chosen."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.files.errors import BadInput
from game.rules.common.words import listed
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import ANYONE
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster import Hire
from game.rules.skirmish.roster.hiring import USUAL_PURSE, member_of
from game.rules.skirmish.roster.lists import lists
from game.scenarios.skirmish.warbands import shipped_by_name
from game.ui.app import App
from game.ui.art.miniatures import Look
from game.ui.kit import buttons, fields, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.easel import Easel
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.stepping import in_a_grid, step_of, stepped
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons, sheet_area
from game.ui.warband import strokes
from game.ui.warband.dialogs import CANCEL, AskForWords
from game.ui.warband.easel_page import EaselPage
from game.ui.warband.looks import look_for
from game.ui.warband.turf import paint_turf
from game.ui.warband.workbench import RICHEST, Design

COLUMNS, GAP, PADDING = 4, 12, 24
NICHE_HEIGHT = 166
PURSES = (USUAL_PURSE, 750, 1000)
OTHER = "other"
BEGIN = Button("begin", "Begin hiring", "Enter", buttons.BRASS, text.HEADING)
FIRST_COLOURS = {
    "dark-elves": "violet",
    "goblins": "gold",
    "mercenaries": "crimson",
    "orcs": "rust",
    "possessed": "rose",
    "skaven": "teal",
    "undead": "black",
    "witch-hunters": "bone",
}


class Chosen(NamedTuple):
    list: str = "mercenaries"
    purse: int = USUAL_PURSE


def ask_for_purse(app: App, gold: int, take: Callable[[int], None]) -> None:
    def parse(typed: str) -> None:
        if not (typed.isdecimal() and 1 <= int(typed) <= RICHEST):
            raise BadInput(f"A purse holds from 1 to {RICHEST:,} gc.")
        take(int(typed))

    app.open(AskForWords(app, "The purse, in gold crowns", TextEntry(str(gold), 9, "0123456789"), parse))


class FoundingPage(EaselPage):
    """A second click on a list begins with it."""

    fills_window = True

    def __init__(self, app: App, begin: Callable[[Design], None]) -> None:
        self._app, self._begin_with, self.easel = app, begin, Easel()
        self._chosen, self._last_click = Chosen(), ""
        deeds = {BEGIN.key: self._begin, CANCEL.key: app.dismiss}
        super().__init__(_Lists(self._chosen, self.easel), deeds, BEGIN.key, CANCEL.key)

    def handle(self, event: pygame.Event) -> None:
        if step := step_of(event, in_a_grid(COLUMNS)):
            self._choose(self._chosen._replace(list=stepped(lists(), self._chosen.list, step)))
        else:
            super().handle(event)

    def clicked(self, key: str) -> None:
        kind, _, value = key.partition(":")
        is_again, self._last_click = key == self._last_click, key
        if kind == "list" and is_again and value == self._chosen.list:
            self._begin()
        elif kind == "list":
            self._choose(self._chosen._replace(list=value))
        elif value == OTHER:
            ask_for_purse(self._app, self._chosen.purse, self._fill_purse)
        else:
            self._fill_purse(int(value))

    def _choose(self, chosen: Chosen) -> None:
        self.widget.values = self._chosen = chosen

    def _fill_purse(self, gold: int) -> None:
        self._choose(self._chosen._replace(purse=gold))

    def _begin(self) -> None:
        self._begin_with(Design.new(*self._chosen, FIRST_COLOURS.get(self._chosen.list, "")))


class _Lists(Widget[Chosen]):
    def __init__(self, chosen: Chosen, easel: Easel) -> None:
        super().__init__(chosen)
        self._easel = easel

    def paint(self, pen: Pen, values: Chosen) -> FRect:
        area = sheet_area()
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        width = pen.text("A new warband", (inner.x, inner.y + 14), text.TITLE)
        pen.text(
            "Choose the list that it is hired from.",
            (inner.x + width + 18, inner.y + 18),
            Style(15, palette.QUIET),
        )
        grid = FRect(inner.x, inner.y + 46, inner.width + GAP, inner.height - 50 - BUTTON_HEIGHT)
        across, down = grid.width // COLUMNS, grid.height // -(-len(lists()) // COLUMNS)
        for number, id in enumerate(lists()):
            row, column = divmod(number, COLUMNS)
            card = FRect(grid.x + column * across, grid.y + row * down, across - GAP, down - GAP)
            self._card(pen, id, card, id == values.list)
        _paint_purse(
            pen, values.purse, FRect(inner.x, inner.bottom - BUTTON_HEIGHT, inner.width, BUTTON_HEIGHT)
        )
        paint_buttons(pen, inner.bottomright, CANCEL._replace(style=text.HEADING), BEGIN)
        return area

    def _card(self, pen: Pen, id: str, card: FRect, is_chosen: bool) -> None:
        warband_list, is_lit = lists()[id], pen.spot(f"list:{id}", card)
        pen.plate(card, strokes.CHOSEN_CARD if is_chosen else strokes.LIT_CARD if is_lit else strokes.CARD)
        niche, words = card.inflate(-12, -12).move_to(height=NICHE_HEIGHT), card.inflate(-28, 0)
        paint_turf(pen, niche)
        for place, look in zip((0, -1, 1), _sample(id), strict=False):
            size = (100, NICHE_HEIGHT - 8) if place == 0 or look.mount else (84, NICHE_HEIGHT - 50)
            stand = FRect((0, 0), size).move_to(center=(niche.centerx + place * 98, niche.centery))
            self._easel.hang(pen, f"{id} {place}", look, stand, is_urgent=place == 0)
        top = niche.bottom + 22
        taken = pen.text(f"up to {warband_list.most}", (words.right, top + 2), text.NOTE, RIGHT)
        pen.text(warband_list.name, (words.x, top), Style(22, face="serif"), room=words.width - taken - 8)
        names = ", ".join(each.name for each in warband_list.recruits.values())
        pen.paragraph(names, (words.x, top + 18), text.SMALL.coloured(palette.QUIET), words.width, 3)
        pen.text(
            _stable(id), (words.x, card.bottom - 20), text.SMALL.coloured(palette.BRASS), room=words.width
        )


def _paint_purse(pen: Pen, purse: int, row: FRect) -> None:
    left = row.x + pen.text("Purse", (row.x, row.centery), text.HEADING) + 14
    labels = {str(each): f"{each} gc" for each in PURSES} | {
        OTHER: "Another" if purse in PURSES else f"{purse} gc"
    }
    fields.choices(
        pen, "purse", FRect(left, row.y + 4, 360, 36), labels, str(purse) if purse in PURSES else OTHER
    )
    note = f"{USUAL_PURSE} gc is the rule. The ready-made warbands have 750."
    pen.text(note, (left + 376, row.centery), text.SMALL.coloured(palette.QUIET))


@cache
def _sample(id: str) -> list[Look]:
    """Its leader and two of its henchmen, armed as a ready-made warband has them."""
    ready = next((each.warriors for each in shipped_by_name().values() if each.roster.list == id), ())
    bare = [member_of(Hire(type, type), id).warrior for type in lists()[id].recruits]
    leader = next(each for each in (*ready, *bare) if each.role is Role.LEADER)
    kinds = dict.fromkeys(each.title for each in (*ready, *bare) if each.role is Role.HENCHMAN)
    others = [next(each for each in (*ready, *bare) if each.title == title) for title in kinds]
    others += [each for each in (*ready, *bare) if each.role is Role.HERO]
    return [look_for(each, FIRST_COLOURS.get(id, "")) for each in (leader, *others[:2])]


def _stable(id: str) -> str:
    peoples = {each.people for each in lists()[id].recruits.values() if each.role in (Role.LEADER, Role.HERO)}
    own = (each for each in catalogue.mounts().values() if ANYONE not in each.riders)
    names = [each.name.lower() for each in own if peoples & {*each.riders}]
    return f"Mounts: {listed(names) if names else 'only the mule'}"
