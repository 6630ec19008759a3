"""The lab's small charts."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.lab.statistics import EVEN, Rate
from game.ui.art.miniatures import portrait
from game.ui.art.raster import brighten
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.screens.herald import Parade

SHADE = 0.72
MOST_COLUMNS, MOST_LABELS, WIDEST_COLUMN = 30, 12, 46


def bar(pen: Pen, area: FRect, share: float, colour: str) -> None:
    pen.plate(area, plates.WELL._replace(radius=3))
    if share > 0:
        pen.plate(area.move_to(width=max(3, round(area.width * share))), _shaded(colour))


def rate_bar(pen: Pen, area: FRect, rate: Rate, colour: str, against_even: bool = False) -> None:
    """With a whisker for its interval."""
    bar(pen, area, rate.rate or 0, colour)
    _mark(pen, area, rate, palette.TEXT if against_even else "")


def tug(pen: Pen, area: FRect, balance: Rate, even_line: str = palette.TEXT) -> None:
    """The two sides' shares of the decided games, from either end."""
    bar(pen, area, 0 if balance.rate is None else 1, palette.SIDE[1])
    if balance.rate:
        pen.plate(area.move_to(width=max(3, round(area.width * balance.rate))), _shaded(palette.SIDE[0]))
    _mark(pen, area, balance, even_line)


def histogram(pen: Pen, area: FRect, counts: Mapping[int, int]) -> None:
    """Neighbouring numbers share a column if there are many."""
    first, span = min(counts), max(counts) - min(counts) + 1
    step = math.ceil(span / MOST_COLUMNS)
    starts = range(first, first + span, step)
    sums = [sum(counts.get(start + more, 0) for more in range(step)) for start in starts]
    pitch, foot = min(WIDEST_COLUMN, area.width / len(sums)), area.bottom - 18
    left = area.centerx - pitch * len(sums) / 2
    for place, (start, games) in enumerate(zip(starts, sums, strict=True)):
        height = max(2, round((area.height - 34) * games / max(sums)))
        column = FRect(left + place * pitch + 1, foot - height, round(pitch) - 3, height)
        if games:
            pen.plate(column, _shaded(palette.BRASS)._replace(radius=2))
        if games and text.width(f"{games:,}", text.NOTE) < pitch - 2:
            pen.text(f"{games:,}", (column.centerx, column.top - 8), text.NOTE.coloured(palette.SOFT), CENTRE)
        if place % math.ceil(len(sums) / MOST_LABELS) == 0:
            pen.text(str(start), (column.centerx, foot + 10), text.NOTE, CENTRE)
    pen.rule((area.x, foot), area.width, palette.TRIM)


def line_up(pen: Pen, niche: FRect, parade: Parade, side: int, most: int) -> None:
    """A force's foremost figures."""
    pen.plate(niche, plates.NICHES[side])
    shown, size = parade.figures[:most], (scale.px(niche.width / most - 4), scale.px(niche.height - 6))
    for place, (_, look) in enumerate(shown):
        pen.picture(portrait(look, size), (niche.x + (place + 0.5) * niche.width / len(shown), niche.centery))


def _shaded(colour: str) -> Plate:
    return Plate(colour, radius=3, foot=brighten(colour, SHADE))


def _mark(pen: Pen, area: FRect, rate: Rate, even_line: str) -> None:
    if even_line:
        line = FRect(area.x + area.width * EVEN - 1, area.y - 4, 2, area.height + 8)
        pen.plate(line, Plate(even_line, radius=0, opacity=0.6))
    if rate.rate is None:
        return
    low, high = (round(area.x + 1 + (area.width - 2) * end) for end in (rate.low, rate.high))
    strokes = [
        FRect(low, area.centery - 1, high - low, 2),
        *(FRect(x - 1, area.centery - 4, 2, 8) for x in (low, high)),
    ]
    for colour, spread in ((palette.OUTLINE, 2), (palette.WHITE, 0)):
        for stroke in strokes:
            pen.plate(stroke.inflate(spread, spread), Plate(colour, radius=0))
