"""A wide button with an icon, a name and a line about it."""

from typing import NamedTuple

from pygame import FRect

from game.ui.keys import Binding
from game.ui.kit import buttons, palette, text
from game.ui.kit.icons import icon
from game.ui.kit.labels import key_cap
from game.ui.kit.pen import RIGHT, Pen, Point

HEIGHT, GAP = 62, 8


class Choice(NamedTuple):
    key: str
    icon: str
    name: str
    about: str
    shortcut: str | Binding


def paint_choice(pen: Pen, choice: Choice, corner: Point, width: float, is_dimmed: bool = False) -> float:
    """Returns the height that it takes. A dimmed one reports no click."""
    area, finish = FRect(corner, (width, HEIGHT)), buttons.DIMMED if is_dimmed else buttons.PLAIN
    pen.plate(area, finish.under_mouse(not is_dimmed and pen.spot(choice.key, area)))
    pen.picture(
        icon(choice.icon, 26, finish.ink if is_dimmed else palette.BRASS), (area.x + 32, area.centery)
    )
    left, room = area.x + 62, width - 100
    pen.text(choice.name, (left, area.y + 21), text.HEADING.coloured(finish.ink), room=room)
    note = text.SMALL.coloured(finish.ink if is_dimmed else palette.QUIET)
    pen.text(choice.about, (left, area.y + 43), note, room=room)
    pen.picture(
        key_cap(str(choice.shortcut), finish.key_ink, finish.key_fill), (area.right - 14, area.centery), RIGHT
    )
    return HEIGHT + GAP
