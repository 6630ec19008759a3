"""A list of the keys of whatever lies beneath."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.app import App
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PADDING, WIDTH
from game.ui.kit.labels import key_cap
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, paint_buttons

KEY_PITCH = 27
QUIET = text.Style(15, palette.QUIET)


class Keys(NamedTuple):
    """Each row is a key's cap, and what it does."""

    title: str
    caption: str
    rows: Sequence[tuple[str, str]]


class KeysPage(Page):
    def __init__(self, app: App, keys: Keys, leave: Deed) -> None:
        def dismiss_and_leave() -> None:
            app.dismiss()
            leave()

        super().__init__(
            _Keys(keys), {"back": app.dismiss, "leave": dismiss_and_leave}, enter="back", escape="back"
        )


class _Keys(Widget[Keys]):
    def paint(self, pen: Pen, values: Keys) -> FRect:
        area = framed(pen, values.title, 104 + len(values.rows) * KEY_PITCH + 10)
        pen.text(values.caption, (area.x + PADDING, area.y + 72), QUIET, room=WIDTH - 2 * PADDING)
        for place, (cap, description) in enumerate(values.rows):
            middle = area.y + 112 + place * KEY_PITCH
            pen.picture(key_cap(cap, line=palette.LINE), (area.x + PADDING + 70, middle), RIGHT)
            pen.text(description, (area.x + PADDING + 84, middle), text.BODY)
        row = (
            Button("leave", f"Leave the {values.title.lower()}"),
            Button("back", "Watch on", "Esc", buttons.BRASS),
        )
        paint_buttons(pen, (area.right - PADDING, area.bottom - PADDING), *row)
        return area


def framed(pen: Pen, title: str, above_buttons: float) -> FRect:
    area = FRect(0, 0, WIDTH, above_buttons + BUTTON_HEIGHT + PADDING).move_to(center=scale.window().center)
    pen.panel(area)
    pen.text(title, (area.x + PADDING, area.y + 40), text.TITLE)
    return area
