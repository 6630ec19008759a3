"""Buttons and tick boxes."""

from typing import NamedTuple

from pygame import FRect

from game.ui.art.raster import brighten
from game.ui.keys import Binding
from game.ui.kit import palette, text
from game.ui.kit.icons import icon
from game.ui.kit.labels import key_cap, key_width
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

PADDING = 14
HOVER_LIGHT = 1.18


class Finish(NamedTuple):
    """The colours of a button, and of the key cap on it."""

    plate: Plate
    ink: str
    key_ink: str
    key_fill: str

    def under_mouse(self, is_hovered: bool) -> Plate:
        if not is_hovered or self is DIMMED:
            return self.plate
        fill, foot = (brighten(colour, HOVER_LIGHT) for colour in (self.plate.fill, self.plate.foot))
        return self.plate._replace(fill=fill, foot=foot, line=palette.BRASS)


PLAIN = Finish(Plate("#443d34", "#62563f", foot="#312c26"), palette.TEXT, palette.TEXT, palette.GROUND)
BRASS = Finish(Plate("#f7d271", "#fff0bb", foot="#dfa63a"), palette.INK, "#ffe9a8", "#6a4a14")
DIMMED = Finish(Plate("#24211d", "#37322a"), palette.DIMMED, palette.DIMMED, palette.GROUND)


class Button(NamedTuple):
    key: str  # what a click reports
    label: str
    shortcut: str | Binding = ""  # as its key cap reads
    finish: Finish = PLAIN
    style: Style = text.STRONG

    @property
    def width(self) -> float:
        """The least that shows all of it."""
        return text.width(self.label, self.style) + 2 * PADDING + self._key_room

    def paint(self, pen: Pen, area: FRect) -> None:
        pen.plate(area, self.finish.under_mouse(pen.spot(self.key, area)))
        room = area.width - self._key_room - PADDING
        # In the middle of the button, unless that brings it too near the key cap.
        rightmost = area.right - self._key_room - PADDING - min(room, text.width(self.label, self.style)) / 2
        across = max(area.centerx - self._key_room / 2, min(area.centerx, rightmost))
        pen.text(self.label, (across, area.centery), self.style.coloured(self.finish.ink), CENTRE, room)
        if self.shortcut:
            cap = key_cap(str(self.shortcut), self.finish.key_ink, self.finish.key_fill)
            pen.picture(cap, (area.right - 10, area.centery), RIGHT)

    @property
    def _key_room(self) -> float:
        cap = str(self.shortcut)
        return key_width(cap) + 6 if cap else 0


def tick_box(pen: Pen, key: str, label: str, at: tuple[float, float], ticked: bool) -> float:
    """A box with its label after it. Returns their width."""
    width = 26 + text.width(label, text.SMALL)
    is_hovered = pen.spot(key, FRect(at[0], at[1] - 12, width, 24))
    box = FRect(at[0], at[1] - 9, 18, 18)
    pen.plate(box, (BRASS if ticked else PLAIN).under_mouse(is_hovered)._replace(radius=4))
    if ticked:
        pen.picture(icon("tick", 13, palette.INK), box.center)
    pen.text(label, (at[0] + 26, at[1]), text.SMALL)
    return width
