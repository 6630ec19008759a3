"""The odds of an attack, beside its target."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from pygame import FRect, Rect

from game.engine.odds import Odds
from game.engine.requests import Modifier, Roll
from game.rules.skirmish.fighter import Fate
from game.ui.kit import palette, scale, text
from game.ui.kit.icons import side_mark
from game.ui.kit.layout import free_area
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

WIDTH = 372
PADDING = 14
ROOM = WIDTH - 2 * PADDING
CLEARANCE = 48  # from the point that it stands beside
NEEDS_LEFT, MODIFIERS_LEFT = 130, 168
THINNEST_SHARE = 3
PARRY = "melee.parry"
# Darker is worse from "wounded" on, so the bar reads without its hues.
FATES = {
    Fate.UNHARMED: ("No harm", "#7b7466"),
    Fate.WOUNDED: ("Wounded", "#fbf6e4"),
    Fate.REARED: ("Rears", "#f3e3a4"),
    Fate.KNOCKED_DOWN: ("Knocked down", "#f2cd72"),
    Fate.STUNNED: ("Stunned", "#ee9a48"),
    Fate.OUT: ("Out", "#e0523e"),
}


class OddsBar(NamedTuple):
    label: str  # such as "Aldric strikes"; a lone bar needs none
    odds: Odds[Fate]


class Forecast(NamedTuple):
    title: str
    beside: tuple[int, int]  # in pixels
    bars: tuple[OddsBar, ...] = ()
    side: int | None = None  # the target's, for its mark
    note: str = ""  # at the top right, such as the range
    remarks: tuple[str, ...] = ()  # lines under the title, such as who could intercept
    avoid: tuple[tuple[int, int], ...] = ()  # pixels that it should not cover, such as points along the path
    keep_off: tuple[Rect, ...] = ()  # such as the other widgets' rects


class Need(NamedTuple):
    """A line of the tip: a roll, what it needs, and why."""

    purpose: str
    needs: str
    modifiers: tuple[Modifier, ...]


class OddsTip(Widget[Forecast]):
    """It takes no clicks."""

    def paint(self, pen: Pen, values: Forecast) -> FRect:
        sheet = pen.sheet()
        left: float = PADDING
        if values.side is not None:
            left += sheet.picture(side_mark(values.side), (left + 7, 22)) + 3
        right = WIDTH - PADDING - sheet.text(values.note, (WIDTH - PADDING, 23), text.NOTE, RIGHT, ROOM / 2)
        sheet.text(values.title, (left, 22), Style(17, face="serif"), room=right - left - 8)
        top = 37.0
        for remark in values.remarks:
            top += sheet.paragraph(remark, (PADDING, top), text.SMALL.coloured(palette.CHARGE), ROOM) + 2
        for bar in values.bars:
            top = _paint_odds(sheet, bar, top + 2)
        area = _placed(values, (WIDTH, top + 6))
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area


def needs_of(rolls: Iterable[Roll]) -> list[Need]:
    """The rolls that can fail, once each. A re-roll adds its reason to the roll that it repeats."""
    found: dict[tuple[object, ...], Need] = {}
    for roll in rolls:
        if roll.who is None or not (needs := roll.reading.needs(roll.bonus)):
            continue
        if roll.rule == PARRY:  # its target is whatever was rolled to hit
            found[PARRY,] = Need("To parry", "", (Modifier(PARRY, 0, "Must beat the best hit"),))
        elif roll.modifiers and (first := found.get(key := (roll.rule, needs, roll.modifiers[:-1]))):
            found[key] = first._replace(modifiers=tuple(dict.fromkeys(first.modifiers + roll.modifiers)))
        else:
            count = f" ×{roll.dice.count}" if roll.dice.count > 1 and roll.whom is not None else ""
            need = Need(text.sentence(roll.purpose) + count, needs, roll.modifiers)
            found.setdefault((roll.rule, needs, roll.modifiers), need)
    return list(found.values())


def percent(chance: Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    rounded = round(100 * chance)
    if rounded in (0, 100) and 0 < chance < 1:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def _paint_odds(pen: Pen, bar: OddsBar, top: float) -> float:
    if bar.label:
        width = pen.text(bar.label.upper(), (PADDING, top + 8), text.CAPITALS, room=ROOM)
        pen.rule((PADDING + width + 8, top + 8), ROOM - width - 8)
        top += 20
    chances = {fate: chance for fate in FATES if (chance := bar.odds.chance(fate))}
    _paint_shares(pen, chances, top)
    top = _paint_legend(pen, chances, top + 18)
    for need in needs_of(bar.odds.rolls):
        top = _paint_need(pen, need, top)
    if not bar.odds.exact:
        words = f"Estimated from {bar.odds.samples:,} trials"
        top += pen.paragraph(words, (PADDING, top), Style(12, palette.QUIET, "italic"), ROOM)
    return top + 4


def _paint_shares(pen: Pen, chances: dict[Fate, Fraction], top: float) -> None:
    left, room = float(PADDING), ROOM + 2 - (THINNEST_SHARE + 2) * len(chances)
    for fate, chance in chances.items():
        width = THINNEST_SHARE + room * float(chance)
        pen.plate(FRect(left, top, width, 13), Plate(FATES[fate][1], radius=3))
        left += width + 2


def _paint_legend(pen: Pen, chances: dict[Fate, Fraction], top: float) -> float:
    widths = [max(46, text.width(FATES[fate][0], text.NOTE)) for fate in chances]
    left, gap = float(PADDING), min(34, (ROOM - sum(widths)) / max(1, len(widths) - 1))
    for (fate, chance), width in zip(chances.items(), widths, strict=True):
        name, colour = FATES[fate]
        pen.plate(FRect(left, top + 5, 9, 9), Plate(colour, radius=2))
        pen.text(percent(chance), (left + 13, top + 10), Style(15, face="bold"))
        pen.text(name, (left, top + 27), text.NOTE)
        left += width + gap
    return top + 40


def _paint_need(pen: Pen, need: Need, top: float) -> float:
    style = Style(12)
    height = pen.paragraph(need.purpose, (PADDING, top), style, NEEDS_LEFT - PADDING - 4)
    needs, left = style._replace(face="bold", size=13), float(MODIFIERS_LEFT)
    left = max(left, NEEDS_LEFT + 8 + pen.text(need.needs, (NEEDS_LEFT, top + style.line_height / 2), needs))
    why = ", ".join(f"{modifier.label} {modifier.amount}".strip() for modifier in need.modifiers)
    return top + max(height, pen.paragraph(why, (left, top), text.NOTE, WIDTH - PADDING - left)) + 1


def _placed(forecast: Forecast, size: tuple[float, float]) -> FRect:
    """To whichever side of the target covers least of what should be seen."""
    x, y = (length / scale.factor() for length in forecast.beside)
    lefts = (x + CLEARANCE, x - CLEARANCE - size[0])
    tops = (y - size[1] / 2, y + CLEARANCE / 2, y - CLEARANCE / 2 - size[1])
    places = [FRect(corner, size).clamp(free_area()) for corner in product(lefts, tops)]

    def covered(place: FRect) -> tuple[int, ...]:
        pixels = scale.in_pixels(place.inflate(CLEARANCE, CLEARANCE))
        hidden = sum(pixels.collidepoint(point) for point in forecast.avoid)
        overlaps = len(scale.in_pixels(place).collidelistall(forecast.keep_off))
        return pixels.collidepoint(forecast.beside), hidden + overlaps, hidden

    return min(places, key=covered)
