"""What lies round the results: the title and the progress above, the command and the buttons below."""

from typing import NamedTuple

from pygame import FRect

from game.lab.laboratory import Progress
from game.ui import keys
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.lab import charts, layout
from game.ui.screens.page import BUTTON_HEIGHT, NARROWEST_BUTTON, paint_buttons
from game.ui.screens.setup_form import BACK

KEYS = keys.group("lab")
STOP = Button("stop", "Stop", "Esc", buttons.BRASS, text.HEADING)
AGAIN = Button("again", "Play again", style=text.HEADING)
SAVE = Button("save", "Save report", KEYS.binding("save"), buttons.BRASS, text.HEADING)
COPY = "copy"
COMMAND = Style(12, palette.SOFT)


class Status(NamedTuple):
    """`progress` is None once the games have ended. `news` is told in place of `summary`, in brass."""

    subject: str
    command: str
    progress: Progress | None
    summary: str
    news: str
    copy_label: str
    can_repeat: bool
    can_save: bool


class Frame(Widget[Status]):
    def paint(self, pen: Pen, values: Status) -> FRect:
        whole, corner = layout.whole(), layout.details_area()
        left = whole.x + 20 + pen.text("Playtest lab", (whole.x, whole.y + 20), layout.TITLE)
        style = Style(21, palette.BRASS, "serif")
        pen.text(values.subject, (left, whole.y + 24), style, room=corner.x - left - layout.GAP)
        if values.progress:
            _paint_progress(pen, values.progress, corner.move_to(y=whole.y))
            row = [BACK._replace(shortcut=""), _offered(AGAIN, False), STOP]
        else:
            style = text.BODY.coloured(palette.BRASS if values.news else palette.SOFT)
            pen.text(values.news or values.summary, (whole.right, whole.y + 24), style, RIGHT, corner.width)
            row = [BACK, _offered(AGAIN, values.can_repeat), _offered(SAVE, values.can_save)]
        paint_buttons(pen, whole.bottomright, *row)
        width = whole.width - 3 * (NARROWEST_BUTTON + 12) - layout.GAP
        _paint_command(pen, values, FRect(whole.x, whole.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT))
        return whole


def _offered(button: Button, is_offered: bool) -> Button:
    """One that is not keeps its place, so that no button moves under the mouse as the games end."""
    return button if is_offered else button._replace(key="", finish=buttons.DIMMED)


def _paint_progress(pen: Pen, progress: Progress, area: FRect) -> None:
    pen.text(f"{progress.done:,} of {progress.total:,} games", (area.x, area.y + 10), text.STRONG)
    note = progress.time_left if progress.done < progress.total else "Fetching the games to watch"
    pen.text(note, (area.right, area.y + 10), text.BODY.coloured(palette.SOFT), RIGHT)
    charts.bar(pen, FRect(area.x, area.y + 25, area.width, 14), progress.done / progress.total, palette.BRASS)


def _paint_command(pen: Pen, status: Status, area: FRect) -> None:
    pen.plate(area, plates.WELL._replace(line=palette.BRASS if pen.spot(COPY, area) else palette.LINE))
    pen.picture(icon("copy", 16, palette.BRASS), (area.right - 20, area.centery))
    pen.text(status.copy_label, (area.right - 36, area.centery), text.NOTE, RIGHT)
    room = area.width - 176
    height = len(text.wrapped(status.command, COMMAND, room, most_lines=2)) * COMMAND.line_height
    pen.paragraph(status.command, (area.x + 12, area.centery - height / 2), COMMAND, room, most_lines=2)
