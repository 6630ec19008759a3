"""Small panels on the table: a damage chart with its dice, a blast's rolls and an objective's points."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.engine.journal import Rolled
from game.engine.readings import Chart
from game.rules.common.words import counted
from game.rules.titan.evidence import Blast
from game.ui.kit import palette, plates, text
from game.ui.kit.dice import die
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.store import kept
from game.ui.kit.text import Style

PADDING = 9
CHART_WIDTH, CHART_HEAD, CHART_ROW, CHART_FOOT = 236, 44, 23, 26
DIE_SIZE, DICE_ROOM = 18, 104
LIT_ROW, ROLLED_ROW = Plate(palette.RED_INK, radius=4), Plate(palette.RAISED, radius=4)
BLAST_PITCH = 17
FIRE = "#ff9a3c"


@kept
def chart_board(rolls: tuple[Rolled, ...], seconds: frozenset[int], side: int) -> pygame.Surface:
    """The dice of one attack, each on the row that it gave. The last is lit, and its sum is spelt out.

    `seconds` are the places of those that were second rolls. They are ivory, and the others the `side`'s.
    """
    last, chart = rolls[-1], rolls[-1].roll.reading
    assert isinstance(chart, Chart)
    area = FRect(0, 0, CHART_WIDTH, CHART_HEAD + len(chart.rows) * CHART_ROW + CHART_FOOT)
    picture, pen, room = plates.plate(area.size, plates.PANEL).copy(), Pen(), CHART_WIDTH - 2 * PADDING
    title = "Damage chart: second roll" if len(rolls) - 1 in seconds else "Damage chart"
    pen.text(title.upper(), (PADDING, 15), text.CAPITALS)
    pen.text(_sum_of(last), (PADDING, 32), Style(12), room=room)
    for number, (span, row) in enumerate(zip(chart.spans(), chart.rows, strict=True)):
        line = FRect(PADDING - 3, CHART_HEAD + number * CHART_ROW, room + 6, CHART_ROW - 1)
        dice = [
            die(each.faces[0], each.roll.dice, DIE_SIZE, None if place in seconds else side)
            for place, each in enumerate(rolls)
            if each.account.lit_row == number
        ]
        _paint_row(pen, line, span, row.name, dice, number == last.account.lit_row)
    note = chart.rows[last.account.lit_row or 0].note or "no damage"
    pen.text(text.sentence(note), (PADDING, area.bottom - 14), Style(12, palette.SOFT, "italic"), room=room)
    pen.draw(picture)
    return picture


@kept
def blast_board(blast: Blast) -> pygame.Surface:
    """A pip for each wound roll that the shell could give, alight for each that it does."""
    words, style = counted(blast.rolls, "wound roll") if blast.rolls else "Wide", Style(14, FIRE, "bold")
    note = f"of {blast.most}" if blast.rolls < blast.most and blast.rolls else ""
    width = max(blast.most * BLAST_PITCH, text.width(f"{words} {note}", style)) + 2 * PADDING
    picture, pen = plates.plate((width, 50), plates.PANEL._replace(line=FIRE)).copy(), Pen()
    pen.phrase([(words, style), (f" {note}", text.NOTE)], (PADDING, 15))
    for number in range(blast.most):
        look = Plate(FIRE, radius=7) if number < blast.rolls else Plate(palette.GROUND, palette.DIMMED, 7)
        pen.plate(FRect(PADDING + number * BLAST_PITCH, 28, 14, 14), look)
    pen.draw(picture)
    return picture


@kept
def claim_plate(number: int, holder: int | None, points: tuple[int, int]) -> pygame.Surface:
    """An objective's number and holder, and what each side has near it, if either has anything."""
    colour = palette.SIDE_TEXT[-1 if holder is None else holder]
    pen, middle = Pen(), 12
    pen.picture(icon("flag", 13, colour), (14, middle))
    left = 24 + pen.text(str(number), (24, middle), Style(13, colour, "bold")) + 9
    for side, worth in enumerate(points) if any(points) else ():
        pen.picture(side_mark(side, 11), (left + 6, middle))
        style = Style(12, palette.SIDE_TEXT[side], "bold" if worth > points[1 - side] else "regular")
        left += 15 + pen.text(str(worth), (left + 15, middle), style) + 8
    picture = plates.plate(
        (left + 2, 2 * middle), Plate(palette.GROUND, colour, middle, line_width=1.4)
    ).copy()
    pen.draw(picture)
    return picture


def _sum_of(rolled: Rolled) -> str:
    """The reasons are in brackets, or an AP of −5 would seem to be part of the sum."""
    parts = [f"{each.amount} ({each.label})" for each in rolled.roll.modifiers if each.value]
    total = f"= {sum(rolled.faces) + rolled.roll.bonus}" if parts else ""
    return " ".join((f"Rolled {rolled.faces[0]}", *parts, total)).replace("Penetrating", "pen.")


def _paint_row(
    pen: Pen, area: FRect, span: str, name: str, dice: Sequence[pygame.Surface], is_lit: bool
) -> None:
    """Many dice overlap, like a hand of cards."""
    if dice:
        pen.plate(area, LIT_ROW if is_lit else ROLLED_ROW)
    style = Style(13, "#fff6e0", "bold") if is_lit else Style(13, palette.TEXT if dice else palette.DIMMED)
    pen.text(span, (area.x + 19, area.centery), style._replace(face="bold"), CENTRE)
    pen.text(name, (area.x + 40, area.centery), style)
    pitch = min(DIE_SIZE + 2, (DICE_ROOM - DIE_SIZE) / max(1, len(dice) - 1))
    for number, picture in enumerate(dice):
        pen.picture(picture, (area.right - (len(dice) - 1 - number) * pitch, area.centery), RIGHT)
