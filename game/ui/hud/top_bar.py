"""The bar across the top: whose turn it is, the phase, the objective, and the way on."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.art.raster import render_svg
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.layout import TOP_BAR_HEIGHT
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.store import kept
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

OVER = "over"
MIDDLE = TOP_BAR_HEIGHT / 2
CHEVRONS_LEFT = 452
CHEVRON_HEIGHT = 30
CHEVRON_POINT = 10
CHEVRON_PITCH = (100, 118)  # in the tightest window, and with room to spare
NARROWEST_BUTTON = 168
BAR = Plate("#2c2823", radius=0, foot=palette.GROUND)


class Standing(NamedTuple):
    round: str  # such as "Round 3"; empty before the first
    side: int | None
    warband: str
    phase: str
    phases: tuple[str, ...]  # of a turn; any other phase is shown alone
    objective: str = ""
    progress: str = ""
    button: str = "End phase"
    can_press: bool = True  # if not, the button is dimmed and reports nothing
    shortcut: str = "Space"
    explains: bool = False  # the objective, to one who points at it


class TopBar(Widget[Standing]):
    """Reports `END`, `MENU` and `OBJECTIVE`."""

    END, MENU, OBJECTIVE = "end", "menu", "objective"

    def paint(self, pen: Pen, values: Standing) -> FRect:
        area = FRect(0, 0, scale.window().width, TOP_BAR_HEIGHT)
        pen.plate(area, BAR)
        pen.rule((0, area.bottom - 1), area.width, palette.TRIM)
        pen.picture(icon("horseshoe", 22, palette.BRASS), (28, MIDDLE))
        pen.text("Hoofbeat", (48, MIDDLE), Style(23, face="black"))
        pen.plate(FRect(162, 12, 1, 24), Plate(palette.LINE, radius=0))
        _paint_turn(pen, values, left=176)
        pitch = CHEVRON_PITCH[area.width >= scale.DESIGN_SIZE[0]]
        left = paint_phases(pen, values.phase, values.phases, pitch) + 22
        right = self._paint_buttons(pen, values, area.right) - 14
        _paint_objective(pen, values, left, right - left)
        return area

    def _paint_buttons(self, pen: Pen, values: Standing, right: float) -> float:
        menu = FRect(right - 48, 7, 40, 34)
        colour = palette.BRASS if pen.spot(self.MENU, menu) else palette.QUIET
        pen.picture(icon("menu", 20, colour), menu.center)
        finish, shortcut = (buttons.BRASS, values.shortcut) if values.can_press else (buttons.DIMMED, "")
        button = buttons.Button(self.END, values.button, shortcut, finish, Style(17, face="serif"))
        area = FRect(0, 7, max(NARROWEST_BUTTON, button.width), 34).move_to(right=menu.left - 8)
        button.paint(pen, area)
        if not values.can_press:
            del pen.spots[self.END]
        return area.left


def _paint_turn(pen: Pen, values: Standing, left: float) -> None:
    if values.round:
        left += pen.text(values.round, (left, MIDDLE), Style(19, face="serif")) + 14
    if values.side is None:
        return
    pen.picture(side_mark(values.side), (left + 7, MIDDLE))
    style = text.STRONG.coloured(palette.SIDE_TEXT[values.side])
    pen.text(values.warband, (left + 21, MIDDLE), style, room=CHEVRONS_LEFT - left - 29)


def paint_phases(
    pen: Pen, now: str, turn: tuple[str, ...], pitch: float, left: float = CHEVRONS_LEFT
) -> float:
    """Returns where they end."""
    phases = turn if now in turn else (now,)
    pitch = pitch if now in turn else 1.4 * pitch
    for place, phase in enumerate(phases):
        area = FRect(left + place * pitch, 9, pitch + CHEVRON_POINT - 4, CHEVRON_HEIGHT)
        pen.fill(_chevron(area.width, palette.BRASS if phase == now else palette.RAISED, place > 0), area)
        style = Style(14, palette.INK, "bold") if phase == now else Style(13, palette.QUIET)
        name = "Game over" if phase == OVER else text.plain(phase)
        is_done = place < phases.index(now)
        width = pen.text(name, (area.centerx + 7 * is_done, MIDDLE), style, CENTRE)
        if is_done:
            pen.picture(icon("tick", 11, palette.GOOD), (area.centerx - width / 2 - 2, MIDDLE))
    return area.right


def _paint_objective(pen: Pen, values: Standing, left: float, room: float) -> None:
    """Progress that is too long for one line takes the title's too."""
    height, progress = MIDDLE - 9 if values.progress else MIDDLE, text.sentence(values.progress)
    is_hovered = values.explains and pen.spot(TopBar.OBJECTIVE, FRect(left, 4, room, TOP_BAR_HEIGHT - 8))
    colour = palette.BRASS if is_hovered else palette.TEXT
    if text.width(progress, text.NOTE) > room:
        pen.paragraph(progress, (left, MIDDLE - text.NOTE.line_height), text.NOTE.coloured(colour), room, 2)
        return
    pen.text(values.objective, (left, height), Style(16, colour, "serif"), room=room)
    pen.text(progress, (left, MIDDLE + 10), text.NOTE, room=room)


@kept
def _chevron(width: float, colour: str, is_notched: bool) -> Surface:
    right, bottom, point = scale.px(width), scale.px(CHEVRON_HEIGHT), scale.px(CHEVRON_POINT)
    notch = f"L{point} {bottom / 2}" if is_notched else ""
    outline = f"M0 0H{right - point}L{right} {bottom / 2}L{right - point} {bottom}H0{notch}Z"
    return render_svg(f'<path d="{outline}" fill="{colour}"/>', (right, bottom))
