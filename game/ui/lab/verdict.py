"""The left column of the results: the verdict on parchment, and under it the values of a sweep."""

from collections.abc import Sequence

from pygame import FRect

from game.lab.study import Trial
from game.rules.ruleset import SIDES
from game.ui.kit import palette, plates, text
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.lab import charts, layout
from game.ui.lab.layout import PADDING, VALUE_HEIGHT
from game.ui.lab.view import View
from game.ui.screens.herald import herald_for
from game.ui.screens.page import titled

SENTENCE, SHORTER_SENTENCE = Style(22, palette.INK, "serif"), Style(17, palette.INK, "serif")
WORDS = Style(14, palette.INK)
SMALL = Style(12, palette.QUIET_INK)
RUBRIC = text.CAPITALS.coloured(palette.RED_INK)
SIDE_INKS = ("#1f4fa8", "#a34a08")
PICKED = Plate("#463c2a", palette.BRASS, 5)
INDENT, NICHE_HEIGHT, CHAMPIONS = 16, 104, 3


class VerdictCard(ScrollingWidget[View]):
    def paint(self, pen: Pen, values: View) -> FRect:
        study, sheet = values.study, pen.sheet()
        area, is_sweep = layout.verdict_area(len(study.trials)), len(study.trials) > 1
        inner = area.inflate(-2 * PADDING - 4, -24)
        pen.parchment(area)
        sheet.picture(icon("scales", 20, palette.RED_INK), (inner.x + 10, 14))
        _paint_rubric(
            sheet, "The verdict so far" if values.is_running else "The verdict", inner.x + 28, inner.right, 14
        )
        waiting = "The first games are being played." if values.is_running else "No game had finished."
        sentence = study.verdict.sentence if study.games else waiting
        top = 42 + sheet.paragraph(
            sentence, (inner.x, 32), SHORTER_SENTENCE if is_sweep else SENTENCE, inner.width
        )
        if not is_sweep:
            top += _paint_balance(sheet, values.trial, inner.move_to(y=top))
        if study.games:
            top += _paint_points(sheet, "Why", study.verdict.reasons, inner.move_to(y=top))
            top += _paint_points(sheet, "What to try", study.verdict.advice, inner.move_to(y=top))
        self.scroll.show(pen, sheet, inner.inflate(4, 0), top - 8, palette.QUIET_INK)
        return area


class SweepList(ScrollingWidget[View]):
    """A click on a value reports "picked:PLACE"."""

    def paint(self, pen: Pen, values: View) -> FRect:
        trials, sheet = values.study.trials, pen.sheet()
        area = layout.values_area(len(trials))
        inner = titled(pen, area, "Decided games, by value").inflate(16, 8).move(0, 4)
        pen.text("Click one for its details", (area.right - PADDING, area.y + 24), text.NOTE, RIGHT)
        for place, trial in enumerate(trials):
            row = FRect(inner.x, place * VALUE_HEIGHT, inner.width, VALUE_HEIGHT - 3)
            if sheet.spot(f"picked:{place}", row) or place == values.place:
                sheet.plate(row, PICKED if place == values.place else plates.STRIPE)
            _paint_value(sheet, trial, place == values.study.fairest, row.inflate(-16, 0))
        self.scroll.show(pen, sheet, inner, len(trials) * VALUE_HEIGHT - 3)
        return area


def _paint_value(pen: Pen, trial: Trial, is_fairest: bool, row: FRect) -> None:
    balance, difference = trial.findings.balance, trial.difference
    style = text.SMALL_STRONG.coloured(palette.SIDE_TEXT[0])
    taken = pen.text(trial.findings.balance_in_words, (row.right, row.y + 14), style, RIGHT)
    pen.picture(side_mark(0, 12), (row.right - taken - 11, row.y + 14))
    left = row.x + 8 + pen.text(trial.label, (row.x, row.y + 14), text.STRONG, room=row.width - taken - 96)
    if is_fairest or trial.dropped:
        tag, colour = ("FAIREST", palette.GOOD) if is_fairest else ("DROPPED", palette.QUIET)
        pen.text(tag, (left, row.y + 14), text.CAPITALS.coloured(colour))
    charts.tug(pen, FRect(row.x, row.y + 28, row.width, 10), balance)
    words = text.sentence(difference.words) if difference else "The one that the others are compared with"
    colour = palette.BRASS if difference and difference.more_than_noise else palette.QUIET
    if not difference or difference.pairs:
        pen.text(words, (row.x, row.y + 51), text.NOTE.coloured(colour), room=row.width)


def _paint_rubric(pen: Pen, words: str, left: float, right: float, middle: float) -> None:
    left += 8 + pen.text(words.upper(), (left, middle), RUBRIC)
    pen.rule((left, middle), right - left, palette.PAPER_LINE)


def _paint_balance(pen: Pen, trial: Trial, area: FRect) -> float:
    """Each side's foremost figures over its share. Returns their height."""
    found, setup = trial.findings, trial.tally.batch.setup
    top = area.y + NICHE_HEIGHT + 6
    for side, share in zip(SIDES, (found.balance, found.balance.rest), strict=True):
        niche = FRect(area.x + side * (area.width + 8) / 2, area.y + 2, (area.width - 8) / 2, NICHE_HEIGHT)
        charts.line_up(
            pen, niche, herald_for(setup.ruleset).parade(setup.forces[side], side), side, CHAMPIONS
        )
        edge, figure = area.x + side * area.width, "–" if share.rate is None else f"{share.rate:.0%}"
        pen.text(figure, (edge, top + 22), Style(30, SIDE_INKS[side], "black"), side)
        name = text.SMALL_STRONG.coloured(SIDE_INKS[side])
        pen.text(found.warbands[side], (edge, top + 80), name, side, area.width / 2 - 8)
    pen.text("even", (area.centerx, top + 28), SMALL, CENTRE)
    charts.tug(pen, FRect(area.x, top + 44, area.width, 22), found.balance, palette.INK)
    key = "Shares of the decided games, with the 95% interval."
    return top - area.y + 106 + pen.paragraph(key, (area.x, top + 94), SMALL, area.width)


def _paint_points(pen: Pen, heading: str, points: Sequence[str], area: FRect) -> float:
    """Returns their height."""
    if not points:
        return 0
    _paint_rubric(pen, heading, area.x, area.right, area.y + 10)
    top = area.y + 26
    for point in points:
        pen.plate(FRect(area.x + 2, top + 7, 6, 6), Plate(palette.RED_INK, radius=3))
        top += 6 + pen.paragraph(point, (area.x + INDENT, top), WORDS, area.width - INDENT)
    return top + 6 - area.y
