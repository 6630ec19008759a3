"""The odds of an attack, beside its target."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypeVar

from pygame import FRect, Rect

from game.engine.odds import Odds
from game.engine.requests import Modifier
from game.ui.kit import palette, scale, text
from game.ui.kit.icons import side_mark
from game.ui.kit.latest import Latest
from game.ui.kit.layout import free_area
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.umpire.ruling import modifiers_listed

T = TypeVar("T")

WIDTH = 372
PADDING = 14
ROOM = WIDTH - 2 * PADDING
CLEARANCE = 48  # from the point that it stands beside
# Right and down from there, in the order in which they are tried.
STEPS_AWAY = ((0, 0), (0, 70), (0, -70), (-100, 0), (100, 0), (-200, 70), (200, 70), (-400, 0), (400, 0))
THINNEST_SHARE = 3
NEED_GAP = 13
TO_UNFOLD = "Hold Shift to see every modifier"
FOOTNOTE = Style(12, palette.QUIET, "italic")


class Share(NamedTuple):
    name: str
    colour: str
    chance: Fraction


class Needs(NamedTuple):
    """The rolls of one striker. A roll that changes, as a save does after a fall, has several numbers."""

    needs: dict[str, list[str]]
    modifiers: list[Modifier]


class OddsBar(NamedTuple):
    label: str  # such as "Aldric strikes"; a lone bar needs none
    shares: tuple[Share, ...]
    attacks: tuple[Needs, ...] = ()
    samples: int = 0  # if the odds are not exact

    @classmethod
    def of(
        cls, label: str, odds: Odds[T], outcomes: Mapping[T, tuple[str, str]], attacks: Iterable[Needs] = ()
    ) -> "OddsBar":
        """`outcomes` are in the order shown, each with its name and colour."""
        shares = (Share(*look, odds.chance(each)) for each, look in outcomes.items() if odds.chance(each))
        return cls(label, tuple(shares), tuple(attacks), odds.samples)


class Forecast(NamedTuple):
    title: str
    beside: tuple[int, int]  # in pixels
    bars: tuple[OddsBar, ...] = ()
    side: int | None = None  # the target's, for its mark
    note: str = ""  # at the top right, such as the range
    remarks: tuple[str, ...] = ()  # lines under the title, such as who could intercept
    avoid: tuple[tuple[int, int], ...] = ()  # pixels that it should not cover, such as points along the path
    keep_off: tuple[Rect, ...] = ()  # such as the other widgets' rects
    target: tuple[int, int] = (0, 0)  # its size in pixels; it is centred `beside`
    is_folded: bool = False  # it leaves out the modifiers

    def folded(self) -> "Forecast":
        """Those of an exchange of blows would hide much of the table. A lone attack keeps its own."""
        has_modifiers = any(attack.modifiers for bar in self.bars for attack in bar.attacks)
        return self._replace(is_folded=has_modifiers and len(self.bars) > 1)


class OddsTip(Widget[Forecast]):
    """It takes no clicks."""

    def __init__(self, values: Forecast | None = None) -> None:
        super().__init__(values)
        self._written = Latest(_written)

    def refresh(self) -> None:
        super().refresh()
        self._written = Latest(_written)

    def paint(self, pen: Pen, values: Forecast) -> FRect:
        sheet, height = self._written(
            values._replace(beside=(0, 0), avoid=(), keep_off=(), target=(0, 0)), scale.factor()
        )
        area = _placed(values, (WIDTH, height))
        pen.panel(area)
        pen.paste(sheet, area.topleft)
        return area


def percent(chance: Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    rounded = round(100 * chance)
    if rounded in (0, 100) and 0 < chance < 1:
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def _written(forecast: Forecast, _scale: float) -> tuple[Pen, float]:
    """All that it says, which is the same wherever it stands, and the height of that."""
    sheet = Pen()
    left: float = PADDING
    if forecast.side is not None:
        left += sheet.picture(side_mark(forecast.side), (left + 7, 22)) + 3
    right = WIDTH - PADDING - sheet.text(forecast.note, (WIDTH - PADDING, 23), text.NOTE, RIGHT, ROOM / 2)
    sheet.text(forecast.title, (left, 22), Style(17, face="serif"), room=right - left - 8)
    top = 37.0
    for remark in forecast.remarks:
        top += sheet.paragraph(remark, (PADDING, top), text.SMALL.coloured(palette.CHARGE), ROOM) + 2
    for bar in forecast.bars:
        top = _paint_odds(sheet, bar, top + 2, forecast.is_folded)
    if forecast.is_folded:
        top += sheet.paragraph(TO_UNFOLD, (PADDING, top - 3), FOOTNOTE, ROOM)
    return sheet, top + 6


def _paint_odds(pen: Pen, bar: OddsBar, top: float, is_folded: bool) -> float:
    if bar.label:
        width = pen.text(bar.label.upper(), (PADDING, top + 8), text.CAPITALS, room=ROOM)
        pen.rule((PADDING + width + 8, top + 8), ROOM - width - 8)
        top += 20
    _paint_shares(pen, bar.shares, top)
    top = _paint_legend(pen, bar.shares, top + 18)
    for attack in bar.attacks:
        top = _paint_attack(pen, attack._replace(modifiers=[]) if is_folded else attack, top)
    if bar.samples:
        words = f"Estimated from {bar.samples:,} trials"
        top += pen.paragraph(words, (PADDING, top), FOOTNOTE, ROOM)
    return top + 4


def _paint_shares(pen: Pen, shares: Sequence[Share], top: float) -> None:
    left, room = float(PADDING), ROOM + 2 - (THINNEST_SHARE + 2) * len(shares)
    for _, colour, chance in shares:
        width = THINNEST_SHARE + room * float(chance)
        pen.plate(FRect(left, top, width, 13), Plate(colour, radius=3))
        left += width + 2


def _paint_legend(pen: Pen, shares: Sequence[Share], top: float) -> float:
    widths = [max(46, text.width(share.name, text.NOTE)) for share in shares]
    left, gap = float(PADDING), min(34, (ROOM - sum(widths)) / max(1, len(widths) - 1))
    for (name, colour, chance), width in zip(shares, widths, strict=True):
        pen.plate(FRect(left, top + 5, 9, 9), Plate(colour, radius=2))
        pen.text(percent(chance), (left + 13, top + 10), Style(15, face="bold"))
        pen.text(name, (left, top + 27), text.NOTE)
        left += width + gap
    return top + 40


def _paint_attack(pen: Pen, attack: Needs, top: float) -> float:
    left: float = PADDING
    for purpose, needs in attack.needs.items():
        parts = [(f"{purpose} ", text.SMALL), ("/".join(needs), text.SMALL_STRONG.coloured(palette.BRASS))]
        if left + sum(text.width(*part) for part in parts) > WIDTH - PADDING:
            left, top = PADDING, top + text.SMALL.line_height
        left += pen.phrase(parts, (left, top + text.SMALL.line_height / 2)) + NEED_GAP
    top += text.SMALL.line_height
    if attack.modifiers:
        top += pen.paragraph(modifiers_listed(attack.modifiers), (PADDING, top), text.NOTE, ROOM)
    return top + 3


def _placed(forecast: Forecast, size: tuple[float, float]) -> FRect:
    """To whichever side of the target covers least of what should be seen, and farther off if need be."""
    x, y = (length / scale.factor() for length in forecast.beside)
    target = FRect((0, 0), [length / scale.factor() for length in forecast.target]).move_to(center=(x, y))
    target = target.inflate(CLEARANCE, CLEARANCE).union(FRect(x - CLEARANCE, y, 2 * CLEARANCE, 1))
    lefts = (target.right, target.left - size[0])
    tops = (y - size[1] / 2, y + CLEARANCE / 2, y - CLEARANCE / 2 - size[1])
    beside = [FRect(corner, size) for corner in product(lefts, tops)]
    beside += (FRect((x - size[0] / 2, top), size) for top in (target.bottom, target.top - size[1]))
    room, avoided = free_area(), [Rect(point, (1, 1)) for point in forecast.avoid]
    places = [place.move(step).clamp(room) for step in STEPS_AWAY for place in beside]

    def covered(place: FRect) -> tuple[int, ...]:
        pixels = scale.in_pixels(place.inflate(CLEARANCE, CLEARANCE))
        hidden = len(pixels.collidelistall(avoided))
        overlaps = len(scale.in_pixels(place).collidelistall(forecast.keep_off))
        over_target = place.clip(target.inflate(-2, -2))
        return round(over_target.width * over_target.height), overlaps, hidden

    return min(places, key=covered)
