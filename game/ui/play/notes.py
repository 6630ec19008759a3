"""Small notes over the table: what to do next, how to win, why not, and the standing answers."""

from typing import NamedTuple

from pygame import FRect

from game.rules import rulebook
from game.table.geometry import Point
from game.ui.kit import buttons, palette, plates, scale, text
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.layout import dock, docked, free_area
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.widget import Widget
from game.ui.table.camera import Camera

OBJECTION_WIDTH = 270
BRIEFING_WIDTH = 280
CHIP_HEIGHT = 26
PIPS, PIP_PITCH = 3, 13


def pixel_at(camera: Camera, point: Point) -> tuple[int, int]:
    """For a tip that stands beside a place on the table."""
    x, y = camera.to_screen(point)
    return round(x), round(y)


class Advice(NamedTuple):
    lead: str
    words: str
    beat: int | None = None  # while somebody is thinking, it counts up, and lights a row of pips in turn


class AdviceLine(Widget[Advice]):
    """At the top of the table. It takes no clicks."""

    def paint(self, pen: Pen, values: Advice) -> FRect:
        parts = [(f"{values.lead}  ", text.STRONG.coloured(palette.BRASS)), (values.words, text.SMALL)]
        pips = 0 if values.beat is None else PIPS
        area = FRect(0, 0, sum(text.width(*part) for part in parts) + 28 + pips * PIP_PITCH, 28)
        area.midtop = free_area().move(0, -6).midtop
        pen.plate(area, Plate(palette.GROUND, palette.TRIM, 14, opacity=0.9))
        pen.phrase(parts, (area.x + 14, area.centery))
        for pip in range(pips):
            colour = palette.BRASS if pip == (values.beat or 0) % PIPS else palette.TRIM
            place = FRect(area.right - 8 - (PIPS - pip) * PIP_PITCH, area.centery - 4, 8, 8)
            pen.plate(place, Plate(colour, radius=4))
        return area


class Brief(NamedTuple):
    words: str
    casting: str  # who plays which side
    is_at_foot: bool = False


class Briefing(Widget[Brief]):
    """How the scenario is won, at the top left of the table or along its foot. It takes no clicks."""

    def paint(self, pen: Pen, values: Brief) -> FRect:
        room = dock().width - 28 if values.is_at_foot else BRIEFING_WIDTH
        sheet = pen.sheet()
        height = sheet.paragraph(values.words, (0, 0), text.SMALL, room) + 4
        height += sheet.paragraph(
            values.casting, (0, height), text.SMALL_STRONG.coloured(palette.BRASS), room
        )
        size = room + 28, height + 44
        area = docked(*size) if values.is_at_foot else FRect(free_area().move(0, 32).topleft, size)
        pen.panel(area)
        pen.picture(icon("flag", 13, palette.BRASS), (area.x + 20, area.y + 19))
        pen.text("HOW TO WIN", (area.x + 34, area.y + 19), text.CAPITALS)
        pen.paste(sheet, (area.x + 14, area.y + 32))
        return area


class Objection(NamedTuple):
    rule: str
    reason: str
    beside: tuple[int, int]  # in pixels


class ObjectionTip(Widget[Objection]):
    """Why a click would be refused. It takes no clicks."""

    def paint(self, pen: Pen, values: Objection) -> FRect:
        title, title_style = rulebook.title(values.rule).upper(), text.CAPITALS.coloured(palette.BAD)
        lines = text.wrapped(values.reason, text.SMALL, OBJECTION_WIDTH)
        width = max(text.width(title, title_style) + 18, *(text.width(line, text.SMALL) for line in lines))
        x, y = (length / scale.factor() for length in values.beside)
        area = FRect(x + 26, y + 22, width + 22, len(lines) * text.SMALL.line_height + 32).clamp(free_area())
        pen.panel(area, plates.PANEL._replace(line=palette.BAD, radius=6))
        pen.picture(icon("cross", 11, palette.BAD), (area.x + 16, area.y + 15))
        pen.text(title, (area.x + 28, area.y + 15), title_style)
        pen.paragraph(values.reason, (area.x + 11, area.y + 25), text.SMALL, OBJECTION_WIDTH)
        return area


class StandingAnswers(Widget[tuple[tuple[int, str], ...]]):
    """A chip for each, of a side and the words, at the top left. A click reports its place in the list."""

    def paint(self, pen: Pen, values: tuple[tuple[int, str], ...]) -> FRect:
        whole = FRect(free_area().move(0, 28).topleft, (0, 0))
        for place, (side, words) in enumerate(values):
            chip = FRect(
                whole.x, whole.y + place * (CHIP_HEIGHT + 4), text.width(words, text.SMALL) + 54, CHIP_HEIGHT
            )
            look = buttons.PLAIN.under_mouse(pen.spot(str(place), chip))
            pen.plate(chip, look._replace(radius=CHIP_HEIGHT / 2))
            pen.picture(side_mark(side, 12), (chip.x + 15, chip.centery))
            pen.text(words, (chip.x + 27, chip.centery), text.SMALL)
            pen.picture(icon("cross", 10, palette.QUIET), (chip.right - 14, chip.centery))
            whole.union_ip(chip)
        return whole
