"""What stands above and below the outfitting view in the builder."""

from typing import NamedTuple

from pygame import FRect

from game.rules.skirmish.roster.lists import market
from game.rules.skirmish.roster.shopping import Founding
from game.scenarios.skirmish.warband_file import cloth
from game.ui import keys
from game.ui.art.raster import brighten
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen, Point
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT
from game.ui.warband import exits, strokes
from game.ui.warband.totals import paint_totals
from game.ui.warband.verdict import paint_verdict
from game.ui.warband.workbench import Design

MARGIN, HEAD_HEIGHT = 14, 64
WIDEST = 1720
SWATCH, SWATCH_PITCH = 22, 27
PENCIL = 14
COLOUR = "colour"
ASIDE = Style(13, palette.QUIET)


class Framed(NamedTuple):
    design: Design
    is_saved: bool
    may_undo: bool
    may_redo: bool


def whole_area() -> FRect:
    window = scale.window()
    whole = window.inflate(-2 * MARGIN, -2 * MARGIN + 8)
    return whole.move_to(width=min(WIDEST, whole.width)).move_to(center=window.center)


def body_area() -> FRect:
    whole = whole_area()
    return FRect(whole.x, whole.y + HEAD_HEIGHT, whole.width, whole.height - HEAD_HEIGHT - BUTTON_HEIGHT - 12)


class BuilderFrame(Widget[Framed]):
    """A click on a swatch reports "colour NAME"."""

    def paint(self, pen: Pen, values: Framed) -> FRect:
        whole, design = whole_area(), values.design
        middle = whole.y + 28
        right = (
            whole.right - 6 - max(290, paint_totals(pen, (whole.right - 6, middle), Founding(design.roster)))
        )
        right -= _paint_swatches(pen, design.colour, (right - 30, middle)) + 54
        _paint_name(pen, design, FRect(whole.x + 4, whole.y, right - whole.x, HEAD_HEIGHT))
        _paint_foot(pen, values, FRect(whole.x, whole.bottom - BUTTON_HEIGHT, whole.width, BUTTON_HEIGHT))
        return whole


def _paint_name(pen: Pen, design: Design, area: FRect) -> None:
    _editable(pen, "name", design.name, (area.x, area.y + 17), text.TITLE, area.width)
    left, middle = area.x, area.y + 46
    left += pen.text(design.roster.warband_list.name.upper(), (left, middle), text.CAPITALS) + 16
    left += _editable(pen, "purse", f"Purse {design.roster.gold} gc", (left, middle), ASIDE, 160) + 12
    style, room = ASIDE._replace(face="italic"), area.right - left
    fits = text.width(design.summary, style) <= room - 2 * PENCIL
    _editable(
        pen,
        "summary",
        (design.summary or "Add a note") if fits else "Edit its note",
        (left, middle),
        style,
        room,
    )


def _editable(pen: Pen, key: str, words: str, at: Point, style: Style, room: float) -> float:
    """With a pencil after it. Returns their width."""
    pencil = min(PENCIL, style.size - 3)
    width = pen.text(words, at, style, room=room - 2 * pencil) + 2 * pencil
    is_lit = pen.spot(key, FRect(at[0], at[1] - style.size * 0.65, width, style.size * 1.3))
    colour = palette.BRASS if is_lit else palette.DIMMED
    pen.picture(icon("edit", pencil, colour), (at[0] + width - pencil * 0.8, at[1]))
    return width


def _paint_swatches(pen: Pen, chosen: str, right: Point) -> float:
    """The first is for no colour of its own. Returns their width."""
    colours = {"": "", **market().colours}
    if cloth(chosen) not in colours.values():
        colours[chosen] = cloth(chosen)
    left = right[0] - len(colours) * SWATCH_PITCH
    named = next(name for name, colour in colours.items() if colour == cloth(chosen))
    for place, (name, colour) in enumerate(colours.items()):
        disc = FRect(left + place * SWATCH_PITCH, right[1] - 1, SWATCH, SWATCH)
        is_lit = pen.spot(f"{COLOUR} {name}", disc.inflate(5, 5))
        named = name if is_lit else named
        if is_lit or colour == cloth(chosen):
            pen.plate(disc.inflate(6, 6), Plate(palette.GROUND, palette.BRASS, SWATCH, line_width=2))
        top, foot = (brighten(colour, 1.2), brighten(colour, 0.8)) if colour else palette.SIDE
        pen.plate(disc, Plate(top, palette.OUTLINE, SWATCH, foot))
    at = left, right[1] - 15
    label = text.CAPITALS.coloured(palette.QUIET)
    pen.phrase([("COLOUR  ", label), (named.upper() or "THAT OF ITS SIDE", text.CAPITALS)], at)
    return right[0] - left


def _paint_foot(pen: Pen, values: Framed, row: FRect) -> None:
    exits.BACK.paint(pen, row.move_to(width=exits.BACK.width + 6))
    left = row.x + exits.BACK.width + 14
    for key, picture, is_open in (("undo", "undo", values.may_undo), ("redo", "redo", values.may_redo)):
        area, finish = (
            FRect(left, row.y, row.height, row.height),
            buttons.PLAIN if is_open else buttons.DIMMED,
        )
        pen.plate(area, finish.under_mouse(pen.spot(key, area)))
        pen.picture(icon(picture, 18, finish.ink), area.center)
        left = area.right + 6
    save = Button("save", "Save", keys.group("builder").key("save"), style=text.HEADING)
    save = save._replace(label="Saved", finish=buttons.DIMMED) if values.is_saved else save
    breaches = values.design.breaches
    right = strokes.buttons_from_right(pen, row, [save, exits.PRINT, *exits.ways_to_war(not breaches)])
    between = FRect(left + 12, row.y, right - left - 24, row.height)
    paint_verdict(pen, breaches, between, values.design.cautions)
