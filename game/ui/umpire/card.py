"""The parchment on which one ruling is set out."""

import re
from typing import NamedTuple

from pygame import FRect

from game.engine.journal import Rolled
from game.engine.requests import Event
from game.rules import rulebook
from game.ui.kit import palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dice import is_marked
from game.ui.kit.icons import icon
from game.ui.kit.labels import badge
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.umpire import spots
from game.ui.umpire.ruling import Cast, Ruling, Subject, Told
from game.ui.umpire.workings import QUIET_INK, STRONG_INK, Workings

PADDING = 15
FOOTER_HEIGHT = 30
SLACK = 4  # the workings end in so much bare paper
TITLE_SIZES = (27, 23, 19, 16)
FEWEST_RULE_LINES = 3
MOST_BOLD_LINES = 4
VERDICT = Plate("#33261b", radius=5)
VERDICT_STYLES = (Style(17, face="serif"), Style(14, palette.SOFT, "serif"))
HEADLINE = Style(16, palette.INK, "serif")
WELCOME = "Every ruling is set out here: the rule, the dice and each modifier."
WHY_BUTTON = Button(spots.WHY, "Why?", style=Style(12, face="bold"))
DIE_HINT = "Click to change this die"


class Showing(NamedTuple):
    area: FRect
    ruling: Ruling | None
    entries: int  # how many it has so far
    live_dice: bool = False  # a click on one is answered
    has_why: bool = False  # an AI's decision led to it


class Card(ScrollingWidget[Showing]):
    """A ruling too long for it is set more briefly, earliest rolls first, and after that it scrolls."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self.quoted = ""  # the rule whose own words it last had room for
        self.overflows = False
        self._cast = cast
        self._scrolled_for: tuple[FRect, Ruling, int] | None = None

    def paint(self, pen: Pen, values: Showing) -> FRect:
        area, ruling, count, _, has_why = values
        pen.parchment(area)
        self.quoted, self.overflows = "", False
        page = area.inflate(-2 * PADDING, 0)
        if ruling is None:
            _paint_welcome(pen, page)
            return area
        causes, entries, verdict = ruling.parts()
        top = self._paint_head(pen, page, ruling, causes)
        bottom = self._paint_verdict(
            pen, page, verdict, _paint_footer(pen, page, ruling.subject.rule, has_why)
        )
        body = FRect(page.x - 4, top, page.width + 8, bottom - top)
        workings = self._fitted(pen, body, entries, ruling.subject.rule)
        for each in ruling.sums:
            workings.add_up(each, ruling.subject.rule)
        if verdict or not ruling.rolls:  # otherwise more dice may be coming
            self.quoted = _fill_with_rule(workings, page, body.height, ruling.subject)
        self._show(pen, workings, body, is_new=(area, ruling, count) != self._scrolled_for)
        self._scrolled_for = area, ruling, count
        _paint_die_hint(pen, area)
        return area

    def _show(self, pen: Pen, workings: Workings, body: FRect, is_new: bool) -> None:
        """It is cut only between lines. When it is new, its last entries are the ones to see."""
        hidden = max(0, workings.height - body.height - SLACK)
        last_top = next((top for top in (0, *workings.starts, *workings.breaks) if top >= hidden), hidden)
        self.overflows = hidden > 0
        self.scroll.offset = last_top if is_new else self.scroll.offset
        self.scroll.fit(body, body.height + last_top)
        cuts = [0, last_top, *workings.breaks, workings.height]
        top = min(cuts, key=lambda cut: abs(cut - self.scroll.offset))
        bottom = max(cut for cut in cuts if cut <= top + body.height + SLACK)
        height = bottom - top if top < bottom < workings.height else body.height + SLACK
        pen.paste(workings.sheet, (0, body.top - top), FRect(body.topleft, (body.width, height)))
        self.scroll.paint_bar(pen, palette.QUIET_INK)
        if top:  # an edge for the rolls to slide under
            pen.rule(body.move(0, -1).topleft, body.width, palette.QUIET_INK)

    def _paint_head(self, pen: Pen, page: FRect, ruling: Ruling, causes: list[Event]) -> float:
        styles = [Style(size, palette.INK, "black") for size in TITLE_SIZES]
        style = next((one for one in styles if text.width(ruling.title, one) <= page.width), styles[-1])
        if spots.link(pen, "title", ruling.subject.rule, FRect(page.x, page.y + 10, page.width, 34)):
            style = style.coloured(palette.RED_INK)
        taken = pen.text(ruling.title, (page.x, page.y + 28), style, room=page.width)
        opponents = " v ".join(map(self._cast.name, ruling.opponents)) if self._are_foes(ruling) else ""
        if taken + text.width(opponents, STRONG_INK) + 10 <= page.width:
            pen.text(opponents, (page.right, page.y + 32), STRONG_INK, RIGHT)
        top = page.y + 46
        lines = sum(len(text.wrapped(self._cast.says(cause), HEADLINE, page.width)) for cause in causes)
        style = HEADLINE if len(ruling.entries) == len(causes) and lines <= MOST_BOLD_LINES else QUIET_INK
        for place, cause in enumerate(causes):
            height = pen.paragraph(self._cast.says(cause), (page.x, top), style, page.width, most_lines=6)
            spots.link(pen, f"cause {place}", cause.rule, FRect(page.x, top, page.width, height))
            top += height
        return top + 4

    def _are_foes(self, ruling: Ruling) -> bool:
        return len(set(map(self._cast.side, ruling.opponents))) > 1

    def _paint_verdict(self, pen: Pen, page: FRect, verdict: list[Event], bottom: float) -> float:
        """Upwards from `bottom`. Returns where the workings must end."""
        if not verdict:
            return bottom
        sheet, height = pen.sheet(), 21.0
        sheet.text("VERDICT", (12, 13), text.CAPITALS._replace(size=10))
        for place, event in enumerate(verdict):
            tall = sheet.paragraph(
                self._cast.says(event), (12, height), VERDICT_STYLES[place > 0], page.width - 14, 5
            )
            spots.link(sheet, f"verdict {place}", event.rule, FRect(0, height, page.width, tall))
            height += tall
        area = FRect(page.x - 4, bottom - height - 6, page.width + 8, height + 6)
        pen.plate(area, VERDICT)
        pen.paste(sheet, area.topleft)
        return area.top - 6

    def _fitted(self, pen: Pen, body: FRect, entries: list[Told], subject: str) -> Workings:
        """Of the charts that the ruling is named for, the one with the highest row is never abridged."""
        rolls = {place: entry for place, entry in enumerate(entries) if isinstance(entry, Rolled)}
        lit_rows = {
            place: row
            for place, rolled in rolls.items()
            if rolled.rule == subject
            and (row := rolled.account.lit_row) is not None
            and not is_marked(rolled)
        }
        kept_whole = max(lit_rows, key=lit_rows.__getitem__, default=None)
        excess, brief = self._written(pen, body, entries, set()).height - body.height, set()
        for place, rolled in rolls.items():
            if excess > 0 and place != kept_whole:
                brief.add(place)
                excess -= self._saving(pen, body, rolled)
        return self._written(pen, body, entries, brief)

    def _saving(self, pen: Pen, body: FRect, rolled: Rolled) -> float:
        return (
            self._written(pen, body, [rolled], set()).height - self._written(pen, body, [rolled], {0}).height
        )

    def _written(self, pen: Pen, body: FRect, entries: list[Told], brief: set[int]) -> Workings:
        live_dice = self.values is not None and self.values.live_dice
        workings = Workings(pen.sheet(), self._cast, body.x + 4, body.width - 8, live_dice)
        is_list = not any(isinstance(entry, Rolled) for entry in entries)
        for place, entry in enumerate(entries):
            if is_list and isinstance(entry, Event):
                workings.list_event(entry)
            else:
                workings.write(entry, briefly=place in brief)
        return workings


def _paint_footer(pen: Pen, page: FRect, rule: str, has_why: bool) -> float:
    area = FRect(page.x, page.bottom - FOOTER_HEIGHT, page.width, FOOTER_HEIGHT - 4)
    if has_why:
        WHY_BUTTON.paint(pen, FRect(0, 0, WHY_BUTTON.width, 21).move_to(midright=area.midright).move(4, 1))
        area.width -= WHY_BUTTON.width
    if rule not in rulebook.rules():
        return area.top if has_why else page.bottom - PADDING
    colour = palette.RED_INK if pen.spot(f"footer:{rule}", area) else palette.QUIET_INK
    style, words = Style(12, colour, "italic"), f"Read the rule: {rulebook.title(rule)}"
    pen.text(words if text.width(words, style) <= area.width else "Read the rule", area.midleft, style)
    return area.top


def _paint_die_hint(pen: Pen, card: FRect) -> None:
    if spots.die_at(pen.hovered) and (spot := pen.spots.get(pen.hovered or "")):
        hint = badge(DIE_HINT, "by-hand", palette.BRASS)
        area = hint.get_frect(midbottom=spot.midtop).clamp(scale.in_pixels(card))
        pen.picture(hint, (area.centerx / scale.factor(), area.centery / scale.factor()))


def _fill_with_rule(workings: Workings, page: FRect, room: float, subject: Subject) -> str:
    """Parchment that a short ruling leaves bare is given to the rule's words. Returns the rule if so."""
    rule, lines = subject.rule, int(room - workings.height - 34) // QUIET_INK.line_height
    if rule not in rulebook.rules() or lines < FEWEST_RULE_LINES:
        return ""
    whole = rulebook.rules()[rule].text
    if not (words := _opening(whole[whole.index(subject.passage) :], page.width, lines)):
        return ""
    workings.height += 8
    workings.rubric("The rule", rule)
    workings.sheet.paragraph(words, (page.x, workings.height), QUIET_INK, page.width)
    return rule


def _opening(words: str, width: float, lines: int) -> str:
    """As many whole sentences as fit."""
    ends = [len(words), *reversed([stop.end() for stop in re.finditer(r"[.!?](?=\s+[A-Z])", words)])]
    return next(
        (words[:end] for end in ends if len(text.wrapped(words[:end], QUIET_INK, width)) <= lines), ""
    )


def _paint_welcome(pen: Pen, page: FRect) -> None:
    pen.picture(icon("scales", 72, palette.PAPER_LINE), (page.centerx, page.centery - 60))
    for number, line in enumerate(text.wrapped(WELCOME, QUIET_INK, page.width - 40)):
        pen.text(line, (page.centerx, page.centery + 8 + number * QUIET_INK.line_height), QUIET_INK, CENTRE)
