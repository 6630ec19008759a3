"""The tabs of what can be hired and bought."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.rules.common.profile import Profile
from game.rules.skirmish.roster.careers import Stat
from game.ui import keys
from game.ui.kit import buttons, fields, palette, plates, scale, text
from game.ui.kit.easel import Easel
from game.ui.kit.icons import icon
from game.ui.kit.labels import key_cap
from game.ui.kit.pen import CENTRE, LEFT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.warband import strokes
from game.ui.warband.offers import Offer, Shelf, Stall
from game.ui.warband.strokes import PADDING

KEYS = keys.group("outfitting")
KEYS_TOLD = {"turn the tabs": ("next-tab",), "choose": ("previous-ware", "next-ware"), "take it": ("take",)}
TAB = "tab"
TABS_HEIGHT, KEYS_HEIGHT = 36, 20
BUTTON, NICHE = (76, 38), (52, 60)
INSET, GAP = 8, 4
SEVERAL = 3
FADED = "#968c79"
OPEN_ROW = Plate(palette.RAISED, radius=6)
SHUT_ROW = Plate(palette.GROUND, radius=6, opacity=0.7)
FOCUSED_ROW = strokes.CHOSEN_CARD._replace(radius=6)


class Shown(NamedTuple):
    area: FRect
    tabs: tuple[str, ...]
    stall: Stall
    focus: str | None = None  # the key of the offer that the keyboard has come to


class WaresPanel(ScrollingWidget[Shown]):
    """A click reports "tab:NAME", or an offer's key."""

    def __init__(self, easel: Easel) -> None:
        super().__init__()
        self._easel = easel
        self._tops: dict[str, float] = {}
        self._lettered: dict[tuple[str, str | None], tuple[Pen, float]] = {}
        self._lettered_for: object = None

    def paint(self, pen: Pen, values: Shown) -> FRect:
        inner, sheet = values.area.inflate(-2 * PADDING, -2 * PADDING), pen.sheet()
        if self._lettered_for != (wanted := (values.area, values.stall, scale.factor())):
            self._lettered_for, self._lettered = wanted, {}
        pen.panel(values.area)
        tabs = inner.move_to(height=TABS_HEIGHT)
        fields.choices(pen, TAB, tabs, {name: name for name in values.tabs}, values.stall.name)
        body = FRect(inner.x, tabs.bottom + 6, inner.width, inner.bottom - tabs.bottom - 6 - KEYS_HEIGHT)
        _paint_keys(pen, (inner.x, inner.bottom - 5))
        row, focused = body.move_to(top=0), None
        before, self._tops = self._tops, {}
        for shelf in values.stall.shelves:
            row.y += strokes.heading(sheet, shelf.title, shelf.note, row)
            if shelf.preface:
                row.y += sheet.paragraph(shelf.preface, row.topleft, text.NOTE, row.width) + 2 * GAP
            if common := _commonly_refused(shelf):
                row.y += _paint_refusal(sheet, common, row.inflate(-8, 0)) + 2 * GAP
            for offer in shelf.offers:
                self._tops[offer.key] = row.y
                has_focus = offer.key == values.focus
                row.y += self._offer(sheet, offer, row, common.refusal if common else "", has_focus) + GAP
                if has_focus:
                    focused = (
                        self._tops[offer.key] - 2 * strokes.HEADING_HEIGHT,
                        row.y + strokes.HEADING_HEIGHT,
                    )
        if focused:
            self.settle(body, row.y, focused)
        elif pen.hovered in before and pen.hovered in self._tops:
            # A purchase lengthens the rows that it rules out, and what was clicked must stay under the mouse.
            self.scroll.offset += self._tops[pen.hovered] - before[pen.hovered]
        self.scroll.show(pen, sheet, body, row.y)
        return values.area

    def _offer(self, pen: Pen, offer: Offer, row: FRect, already_told: str, has_focus: bool) -> float:
        """Returns its height."""
        words, height = self._words(pen.hovered, offer, row, already_told)
        height = max(height + 10, (NICHE[1] if offer.look else BUTTON[1]) + INSET)
        area, is_shut = row.move_to(height=height), offer.is_shut
        is_lit = pen.hovered == offer.key and not is_shut
        usual = SHUT_ROW if is_shut else OPEN_ROW._replace(line=palette.TRIM * is_lit)
        pen.plate(area, FOCUSED_ROW if has_focus else usual)
        if offer.look:
            niche = FRect((area.x + 4, area.y + 4), NICHE)
            pen.plate(niche, plates.NICHES[-1 if is_shut else offer.look.side])
            self._easel.hang(pen, offer.key, offer.look, niche.inflate(-4, -4))
            if is_shut:
                pen.plate(niche, Plate(palette.GROUND, radius=5, opacity=0.5))
        pen.paste(words, (0, row.y + 4))
        button = FRect((0, 0), BUTTON).move_to(midright=(area.right - 6, area.centery))
        _paint_button(pen, offer, button, has_focus)
        return height

    def _words(self, hovered: str | None, offer: Offer, row: FRect, already_told: str) -> tuple[Pen, float]:
        """With their height. They are kept, since wrapping them all at each move of the mouse is slow."""
        key = offer.key, hovered if hovered and f" {offer.key}:" in hovered else None
        if key not in self._lettered:
            left, sheet = row.x + 12 + (NICHE[0] + 2) * bool(offer.look), Pen(hovered)
            column = FRect(left, 0, row.right - BUTTON[0] - 2 * INSET - left, 0)
            self._lettered[key] = sheet, _paint_words(sheet, offer, column, already_told)
        return self._lettered[key]


def _commonly_refused(shelf: Shelf) -> Offer | None:
    """One of several that are refused for the same reason, which is then told once, above them all."""
    reasons = Counter(offer.refusal for offer in shelf.offers if offer.is_shut)
    often = [reason for reason, count in reasons.most_common(1) if count >= SEVERAL]
    return next((offer for offer in shelf.offers if offer.refusal in often), None)


def _paint_keys(pen: Pen, at: tuple[float, float]) -> None:
    left, middle = at
    for words, actions in KEYS_TOLD.items():
        for action in actions:
            cap = key_cap(KEYS.key(action), palette.QUIET, line=palette.LINE)
            left += pen.picture(cap, (left, middle), LEFT) + 4
        left += pen.text(words, (left + 1, middle), text.NOTE) + 18


def _paint_words(pen: Pen, offer: Offer, column: FRect, already_told: str) -> float:
    """Returns their height."""
    ink, quiet = (palette.QUIET, FADED) if offer.is_shut else (palette.TEXT, palette.QUIET)
    top, room = column.y + 21, column.width - strokes.tag_width(offer.tag) - 8
    at, style = (column.x, column.y + 11), strokes.NAME.coloured(ink)
    width = strokes.linked_name(pen, f"about {offer.key}", offer.name, offer.entry, at, style, room)
    strokes.tag(pen, offer.tag, (column.x + width + 8, at[1]))
    if offer.profile:
        _paint_profile(pen, offer.profile, (column.x, top + 9), ink, quiet)
        top += 19
    if offer.about:
        top += pen.paragraph(offer.about, (column.x, top), text.NOTE.coloured(quiet), column.width, 5)
    if offer.refusal not in ("", already_told):
        top += _paint_refusal(pen, offer, column.move_to(top=top))
    return top - column.y


def _paint_profile(pen: Pen, profile: Profile, at: tuple[float, float], ink: str, quiet: str) -> None:
    label, figure = Style(10, quiet, "bold"), Style(13, ink, "bold")
    left = at[0]
    for stat in Stat:
        left += pen.text(stat.heading, (left, at[1] + 1), label) + 2
        left += pen.text(str(stat.of(profile)), (left, at[1]), figure) + 9


def _paint_refusal(pen: Pen, offer: Offer, column: FRect) -> float:
    """With its rule after it, on the same line if there is room. Returns their height."""
    height = pen.paragraph(offer.refusal, column.topleft, strokes.REFUSAL, column.width, 3)
    if not offer.rule:
        return height
    taken = text.width(text.wrapped(offer.refusal, strokes.REFUSAL, column.width, 3)[-1], strokes.REFUSAL) + 8
    if taken + 18 + text.width(rulebook.title(offer.rule), strokes.LINK) > column.width:
        taken, height = 0, height + strokes.REFUSAL.line_height
    at = column.x + taken, column.y + height - strokes.REFUSAL.line_height / 2
    strokes.rule_link(pen, f"why {offer.key}", offer.rule, at, column.width - taken)
    return height


def _paint_button(pen: Pen, offer: Offer, area: FRect, has_focus: bool) -> None:
    if not (offer.deed or offer.refusal or offer.verb):
        pen.picture(icon("tick", 13, palette.GOOD), (area.centerx, area.y + 11))
        pen.text(
            offer.price, (area.centerx, area.y + 28), Style(12, palette.GOOD, "bold"), CENTRE, area.width
        )
        return
    is_lit = pen.spot(offer.key, area) or has_focus
    finish = buttons.DIMMED if not offer.deed else buttons.BRASS if is_lit else buttons.PLAIN
    pen.plate(area, finish.plate)
    gold = palette.GOOD if offer.is_a_gain else palette.BRASS
    price = Style(14, gold if finish is buttons.PLAIN else finish.ink, "bold")
    verb_at = area.y + 11 if offer.price else area.centery
    pen.text(offer.verb, (area.centerx, verb_at), Style(11, finish.ink, "bold"), CENTRE, area.width - 6)
    pen.text(offer.price, (area.centerx, area.y + 27), price, CENTRE, area.width - 6)
