"""Sets out a ruling's rolls on the parchment: dice, what was needed, each modifier, and charts."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.engine.journal import Rolled
from game.engine.readings import Chart
from game.engine.requests import Event, Modifier
from game.rules import rulebook
from game.ui.kit import palette, prose, text
from game.ui.kit.dice import breadth, die, failures, is_marked, needs
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.prose import Run
from game.ui.kit.text import Style
from game.ui.umpire import spots
from game.ui.umpire.ruling import BETWEEN, Cast, Sum, Told, modifier_named

DIE_SIZE, SMALL_DIE_SIZE = 29, 23
DIE_GAP = 6
TILTS = (-3, 4, -2, 2)
LONG_POOL, POOL_DIE_SIZE, POOL_GAP = 8, 19, 3  # a longer pool has smaller dice
CHART_ROW, CHART_LINE = 24, 15
ROOM_FOR_RESULT = 150  # a row of dice that leaves less has its result on a line of its own

INK = Style(13, palette.INK)
STRONG_INK = Style(13, palette.INK, "bold")
QUIET_INK = Style(13, palette.QUIET_INK)
EVENT = Style(14, palette.INK, "serif")
RUBRIC = text.CAPITALS.coloured(palette.RED_INK)._replace(tracking=0.7)
RESULT_COLOURS = {True: palette.GREEN_INK, False: palette.RED_INK, None: palette.INK}
HOVER = Plate(palette.PAPER_LINE, radius=4, opacity=0.5)
DIE_HOVER = Plate(palette.BRASS, palette.RED_INK, radius=8, line_width=1.5)
TOTAL = Plate(palette.PAPER_SHADE, radius=4)
HAND_MARK = Plate(palette.INK, palette.PAPER, radius=7)


class Workings:
    """Writes downwards on a sheet of its own. Every line is a spot that stands for its rule.

    `starts` are the heights at which its entries begin, and `breaks` all at which it may be cut.
    """

    def __init__(self, sheet: Pen, cast: Cast, left: float, width: float, live_dice: bool = False) -> None:
        """With `live_dice`, each die is a spot too."""
        self.sheet = sheet
        self.height = 0.0
        self.starts: list[float] = []
        self.breaks: list[float] = []
        self._cast = cast
        self._live_dice = live_dice
        self._rolls_written = 0
        self._left, self._right, self._width = left, left + width, width

    def write(self, entry: Told, briefly: bool) -> None:
        self.starts.append(self.height)
        if isinstance(entry, Event):
            self._event(entry)
        elif briefly:
            self._brief_roll(entry)
        else:
            self._roll(entry)
        self._rolls_written += isinstance(entry, Rolled)

    def list_event(self, event: Event) -> None:
        """With no dice to stand out from, it is set plainly."""
        self.starts.append(self.height)
        self._event(event, INK)

    def rubric(self, words: str, rule: str) -> None:
        lines = text.wrapped(words.upper(), RUBRIC, self._width)
        middle = self._row(22 + RUBRIC.line_height * (len(lines) - 1), rule)
        for number, line in enumerate(lines):
            at = middle + (number - (len(lines) - 1) / 2) * RUBRIC.line_height
            width = self.sheet.text(line, (self._left, at), RUBRIC)
        self.sheet.rule((self._left + width + 6, at), self._width - width - 6, palette.PAPER_LINE)

    def add_up(self, score: Sum, rule: str) -> None:
        middle = self._row(28, rule)
        self.sheet.plate(FRect(self._left - 3, middle - 12, self._width + 6, 24), TOTAL)
        self.sheet.picture(side_mark(score.side, 13), (self._left + 9, middle))
        self.sheet.text(
            self._cast.army(score.side), (self._left + 21, middle), STRONG_INK, room=self._width - 70
        )
        self.sheet.text(str(score.total), (self._right - 2, middle), Style(18, palette.INK, "serif"), RIGHT)
        for part in score.parts:
            self._modifier(part, if_none="0")
        self.height += 6

    def _row(self, height: float, rule: str) -> float:
        """Takes the next `height` units, and returns their middle."""
        area = FRect(self._left - 4, self.height, self._width + 8, height)
        if spots.link(self.sheet, str(len(self.sheet.spots)), rule, area):
            self.sheet.plate(area, HOVER)
        self.breaks.append(self.height)
        self.height += height
        return area.centery

    def _lines(self, words: str, style: Style, rule: str, indent: float = 0, spare: float = 0) -> None:
        room, top = self._width - indent - spare, self.height
        self._row(len(text.wrapped(words, style, room)) * style.line_height, rule)
        self.sheet.paragraph(words, (self._left + indent, top), style, room)

    def _event(self, event: Event, style: Style = EVENT) -> None:
        self._lines(self._cast.says(event), style, event.rule)
        self.height += 4

    def _roll(self, rolled: Rolled) -> None:
        self.rubric(self._title(rolled), rolled.rule)
        for modifier in rolled.roll.modifiers:
            self._modifier(modifier)
        if isinstance(rolled.roll.reading, Chart) and not is_marked(rolled):
            self._chart(rolled, rolled.roll.reading)
        else:
            left, middle = self._dice(rolled, DIE_SIZE, row_height=36)
            label, figure = ("Needs ", rolled.needs) if needs(rolled) else (str(rolled.roll.dice), "")
            parts = [(text.sentence(label), QUIET_INK), (figure, Style(18, palette.INK, "serif"))]
            self._result(rolled, left + self.sheet.phrase(parts, (left, middle)), middle)
        self.height += 4

    def _brief_roll(self, rolled: Rolled) -> None:
        """All the same facts in two or three lines, but for the rows of a chart that were not rolled."""
        self.sheet.rule((self._left, self.height), self._width, palette.PAPER_LINE)
        self.height += 1
        left, middle = self._dice(rolled, SMALL_DIE_SIZE, row_height=28)
        title, style = self._title(rolled), STRONG_INK._replace(size=12)
        room = self._right - left - text.width(rolled.account.result, STRONG_INK) - 8
        reasons = [
            (_target(rolled), rolled.rule),
            *((modifier_named(one), one.rule) for one in rolled.roll.modifiers),
        ]
        if text.width(title, style) > room:
            name, purpose = self._named(rolled)
            reasons.insert(0, (text.sentence(purpose), rolled.rule))
            title = name
        if text.width(title, style) > room:
            reasons.insert(0, (title, rolled.rule))
            title = ""
        self._result(rolled, left + self.sheet.text(title, (left, middle), style), middle, STRONG_INK)
        self.height += 3 * (left > self._left + 2 * SMALL_DIE_SIZE)  # the reasons begin under a second die
        self._reasons([(words, rule) for words, rule in reasons if words])

    def _reasons(self, reasons: list[tuple[str, str]]) -> None:
        """Run together under a brief roll, and each a link to its own rule."""
        style, indent = QUIET_INK._replace(size=12), SMALL_DIE_SIZE + DIE_GAP + 1
        runs: list[Run] = []
        for words, rule in reasons:
            link = f"reason {self._rolls_written} {len(runs)}:{rule}" if rule in rulebook.rules() else ""
            runs += [Run(BETWEEN, style), Run(words, style, link)]
        if runs:
            corner = self._left + indent, self.height - 4
            self.height += (
                prose.write(self.sheet, runs[1:], corner, self._width - indent, style.line_height) - 2
            )

    def _title(self, rolled: Rolled) -> str:
        name, purpose = self._named(rolled)
        return f"{name}: {purpose}" if name else text.sentence(purpose)

    def _named(self, rolled: Rolled) -> tuple[str, str]:
        """Who rolls, if anybody does, and what for."""
        who, purpose = rolled.roll.who, self._cast.purpose(rolled)
        return "" if who is None else self._cast.name(who), purpose

    def _modifier(self, modifier: Modifier, if_none: str = "") -> None:
        middle = self.height + INK.line_height / 2
        self._lines(modifier.label, INK, modifier.rule, spare=text.width(modifier.amount, STRONG_INK) + 8)
        self.sheet.text(modifier.amount or if_none, (self._right, middle), STRONG_INK, RIGHT)

    def _dice(self, rolled: Rolled, size: float, row_height: float) -> tuple[float, float]:
        """Returns the point at which words may follow them."""
        gap = DIE_GAP
        if len(rolled.faces) > LONG_POOL:
            size, gap, row_height = POOL_DIE_SIZE, POOL_GAP, POOL_DIE_SIZE + POOL_GAP + 2
        left, middle = self._left, self._row(row_height, rolled.rule)
        width = breadth(rolled.roll.dice, size)
        for place in range(len(rolled.faces)):
            if left + width > self._right:
                left, middle = self._left, self._row(row_height, rolled.rule)
            self._die(rolled, place, size, (left + width / 2 + 1, middle))
            left += width + gap
        if self._right - left < ROOM_FOR_RESULT:
            return self._left, self._row(24, rolled.rule)
        return left + 3, middle

    def _die(self, rolled: Rolled, place: int, size: float, at: tuple[float, float]) -> None:
        side = None if rolled.roll.who is None else self._cast.side(rolled.roll.who)
        tilt = TILTS[(place + rolled.faces[place]) % len(TILTS)]
        area = FRect(0, 0, breadth(rolled.roll.dice, size) + DIE_GAP, size + DIE_GAP).move_to(center=at)
        if self._live_dice and self.sheet.spot(spots.die_key(self._rolls_written, place), area):
            self.sheet.plate(area.inflate(2, 2), DIE_HOVER)
        self.sheet.picture(
            die(rolled.faces[place], rolled.roll.dice, size, side, tilt, place in failures(rolled)), at
        )
        if rolled.by_hand:
            mark = FRect(0, 0, 13, 13).move_to(bottomright=area.move(2, 0).bottomright)
            self.sheet.plate(mark, HAND_MARK)
            self.sheet.picture(icon("by-hand", 8, palette.BRASS), mark.center)

    def _result(self, rolled: Rolled, left: float, middle: float, style: Style = text.STRONG) -> None:
        account = rolled.account
        if left + text.width(account.result, style) + 4 > self._right:
            middle = self._row(style.line_height, rolled.rule)
        style = style.coloured(RESULT_COLOURS[account.passed])
        self.sheet.text(account.result, (self._right, middle), style, RIGHT, self._width)

    def _chart(self, rolled: Rolled, chart: Chart[Any]) -> None:
        """The dice lie beside the row that they give."""
        pitch = breadth(rolled.roll.dice, SMALL_DIE_SIZE + 2) + 2
        dice_width, lit_middle = len(rolled.faces) * pitch + 4, self.height
        spans = chart.spans(rolled.roll.dice, rolled.roll.bonus)
        column = max(31, *(text.width(span, STRONG_INK) + 6 for span in spans))
        area = FRect(self._left + dice_width, 0, self._width - dice_width + 2, 0)
        for place, (span, row) in enumerate(zip(spans, chart.rows, strict=True)):
            is_lit = place == rolled.account.lit_row
            middle = self._chart_row(area, column, (span, row.name, row.note), is_lit, rolled.rule)
            lit_middle = middle if is_lit else lit_middle
        for number in range(len(rolled.faces)):
            self._die(rolled, number, SMALL_DIE_SIZE + 2, (self._left + (number + 0.5) * pitch, lit_middle))

    def _chart_row(
        self, across: FRect, column: float, cells: Sequence[str], is_lit: bool, rule: str
    ) -> float:
        """A note with no room beside the name goes under it. Returns the row's middle."""
        span, name, note = cells
        style = Style(13, "#fff6e0", "bold") if is_lit else QUIET_INK
        left, right, small = across.x + 7 + column, across.right - 6, Style(12, style.colour)
        lines = [(line, style) for line in text.wrapped(name, style, right - left)]
        is_beside = text.width(name, style) + 6 + text.width(note, small) <= right - left
        if note and not is_beside:
            lines += [(line, small) for line in text.wrapped(note, small, right - left)]
        top, height = self.height, CHART_ROW + CHART_LINE * (len(lines) - 1)
        middle, first = self._row(height, rule), top + CHART_ROW / 2
        fill = Plate(palette.RED_INK if is_lit else palette.PAPER_SHADE, radius=4)
        self.sheet.plate(FRect(across.x, top + 1, across.width, height - 2), fill)
        self.sheet.text(span, (across.x + 7, first), style._replace(face="bold"))
        for number, (line, lettering) in enumerate(lines):
            self.sheet.text(line, (left, first + number * CHART_LINE), lettering)
        if is_beside:
            self.sheet.text(note, (right, first), small, RIGHT)
        return middle


def _target(rolled: Rolled) -> str:
    """The number needed, or the row of the chart."""
    reading, lit = rolled.roll.reading, rolled.account.lit_row
    if is_marked(rolled):
        return ""
    if isinstance(reading, Chart) and lit is not None:
        span = reading.spans(rolled.roll.dice, rolled.roll.bonus)[lit]
        return f"Row {span}: {reading.rows[lit].note or reading.rows[lit].name}"
    return f"Needs {rolled.needs}" if rolled.needs else ""
