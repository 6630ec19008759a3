"""The list of saved games, with its buttons. Only the rows in view are laid out."""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from pygame import FRect

from game.rules.ruleset import SIDES
from game.scenarios.match import PERSON
from game.scenarios.records import Summary
from game.scenarios.records.folder import Listed, saves_folder
from game.ui import keys
from game.ui.kit import buttons, fields, palette, plates, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon, side_mark
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.saves.tables import Tables
from game.ui.screens.page import BUTTON_HEIGHT, NARROWEST_BUTTON, paint_buttons, sheet_area

KEYS = keys.group("saves")
ROW_PITCH, ROWS_IN_VIEW = 82, 7
PICTURE_WIDTH = 116
LINE_GAP = 12  # from a row's middle to that of each of its two lines
NAME, SIDES_AT, GAUGES, STANDING, WHEN = 166, 480, 785, 885, 1200  # where the columns start
GAUGE = (76, 7)
QUIET = Style(13, palette.QUIET)
ROW = Plate("#2e2a24", radius=6)
CHOSEN = Plate("#463c2a", palette.BRASS, 6, "#3a3223")


class Kind(NamedTuple):
    label: str
    holds: Callable[[Listed], bool]
    if_none: str


def _is_finished(listed: Listed) -> bool:
    return bool(listed.summary and listed.summary.result)


KINDS = {
    "all": Kind(
        "All",
        lambda listed: True,
        "Every game is autosaved as you play, and can be saved under a name from its menu.",
    ),
    "named": Kind(
        "Saved by name", lambda listed: not listed.is_autosave, "Save a game from its menu, and it is here."
    ),
    "auto": Kind(
        "Autosaves",
        lambda listed: listed.is_autosave and not _is_finished(listed),
        "A game that you leave before its end waits here.",
    ),
    "finished": Kind("Finished", _is_finished, "A game that is played to its end is here, to be watched."),
}


class Shown(NamedTuple):
    rows: tuple[Listed, ...]
    chosen: int
    kind: str


class Ledger(ScrollingWidget[Shown]):
    """Its spots are "row:N", "kind:KIND" and the buttons."""

    def __init__(self) -> None:
        super().__init__()
        self._tables = Tables()

    def hang_a_picture(self) -> None:
        if self._tables.poll():
            self.refresh()

    def paint(self, pen: Pen, values: Shown) -> FRect:
        whole = sheet_area()
        panel = whole.move_to(height=whole.height - BUTTON_HEIGHT - 14)
        pen.panel(panel)
        pen.text("Saves and replays", (panel.x + 24, panel.y + 40), text.TITLE)
        labels = {key: kind.label for key, kind in KINDS.items()}
        fields.choices(pen, "kind", FRect(panel.right - 544, panel.y + 24, 520, 32), labels, values.kind)
        body = FRect(panel.x + 20, panel.y + 78, panel.width - 44, ROWS_IN_VIEW * ROW_PITCH)
        if values.rows:
            self._paint_rows(pen, values, body)
        else:
            pen.picture(icon("bookmark", 44, palette.LINE), (body.centerx, body.centery - 70))
            pen.text("Nothing here yet", (body.centerx, body.centery - 14), Style(22, face="serif"), CENTRE)
            hint = KINDS[values.kind].if_none
            pen.text(hint, (body.centerx, body.centery + 20), Style(15, palette.QUIET), CENTRE)
        foot = f"Drop a record on this window to open it. These are kept in {saves_folder()}"
        pen.text(foot, (panel.x + 24, panel.bottom - 24), text.NOTE, room=panel.width - 48)
        _paint_buttons(pen, whole, values.rows[values.chosen] if values.rows else None)
        return whole

    def _paint_rows(self, pen: Pen, values: Shown, body: FRect) -> None:
        height, top, sheet = len(values.rows) * ROW_PITCH, values.chosen * ROW_PITCH, pen.sheet()
        self.settle(body, height, (top, top + ROW_PITCH))
        first = int(self.scroll.offset // ROW_PITCH)
        for number, listed in list(enumerate(values.rows))[first : first + ROWS_IN_VIEW + 1]:
            row = FRect(body.x, number * ROW_PITCH, body.width, ROW_PITCH - 5)
            look = ROW._replace(line=palette.TRIM) if sheet.spot(f"row:{number}", row) else ROW
            sheet.plate(row, CHOSEN if number == values.chosen else look)
            self._paint_table(sheet, FRect(row.x + 6, row.y + 6, PICTURE_WIDTH, row.height - 12), listed)
            _paint_row(sheet, row, listed)
        self.scroll.show(pen, sheet, body, height)

    def _paint_table(self, pen: Pen, frame: FRect, listed: Listed) -> None:
        pen.plate(frame, plates.WELL._replace(radius=2))
        inner = frame.inflate(-2, -2)
        size = scale.in_pixels(inner).size
        if listed.summary and (picture := self._tables.of(listed.summary.title, listed.path, size)):
            pen.fill(picture, inner)
        else:
            pen.picture(icon("horseshoe", 28, palette.LINE), frame.center)


def _paint_row(pen: Pen, row: FRect, listed: Listed) -> None:
    summary, written = listed.summary, datetime.fromtimestamp(listed.written)
    upper, lower = row.centery - LINE_GAP, row.centery + LINE_GAP
    pen.picture(icon(*_emblem(listed)), (row.x + NAME - 22, row.centery))
    pen.text(listed.name, (row.x + NAME, upper), text.HEADING, room=SIDES_AT - NAME - 20)
    pen.text(_about(listed), (row.x + NAME, lower + 1), QUIET, room=SIDES_AT - NAME - 20)
    pen.text(_day(written.date()), (row.right - 16, upper), text.BODY, RIGHT)
    pen.text(f"{written:%H:%M}", (row.right - 16, lower), QUIET, RIGHT)
    if summary is None:
        fault, room = text.sentence(listed.fault), WHEN - SIDES_AT
        pen.text(fault, (row.x + SIDES_AT, row.centery), Style(14, palette.BAD), room=room)
        return
    for side in SIDES:
        _paint_side(pen, summary, side, row.x, (upper, lower)[side])
    winner = summary.result.winner if summary.result else None
    style = text.STRONG.coloured(palette.TEXT if winner is None else palette.SIDE_TEXT[winner])
    middle = upper if summary.detail else row.centery
    pen.text(summary.standing, (row.x + STANDING, middle), style, room=WHEN - STANDING)
    pen.text(summary.detail, (row.x + STANDING, lower), QUIET, room=WHEN - STANDING)


def _paint_side(pen: Pen, summary: Summary, side: int, left: float, middle: float) -> None:
    """Its name, its player, and how much of it is left."""
    pen.picture(side_mark(side, 12), (left + SIDES_AT + 6, middle))
    at, style = left + SIDES_AT + 20, text.STRONG.coloured(palette.SIDE_TEXT[side])
    at += pen.text(summary.sides[side], (at, middle), style, room=GAUGES - SIDES_AT - 110) + 8
    if (player := summary.players[side]) != PERSON:
        pen.text(f"{player} AI", (at, middle), text.NOTE, room=left + GAUGES - at - 6)
    gauge = FRect((0, 0), GAUGE).move_to(midleft=(left + GAUGES, middle))
    pen.plate(gauge, plates.WELL._replace(radius=3))
    if summary.strengths[side]:
        filled = gauge.move_to(width=gauge.width * summary.strengths[side])
        pen.plate(filled, Plate(palette.SIDE[side], radius=3))


def _emblem(listed: Listed) -> tuple[str, float, str]:
    if listed.summary is None:
        return "cross", 18, palette.BAD
    if _is_finished(listed):
        return "crown", 22, palette.SOFT
    return ("autosave", 22, palette.QUIET) if listed.is_autosave else ("bookmark", 22, palette.BRASS)


def _about(listed: Listed) -> str:
    if listed.summary is None:
        return "Cannot be opened"
    what = (
        listed.summary.title if not listed.is_autosave else "Finished" if _is_finished(listed) else "Autosave"
    )
    return " · ".join((what, *["sandbox"] * listed.summary.sandbox, f"seed {listed.summary.seed}"))


def _day(day: date) -> str:
    return {0: "Today", 1: "Yesterday"}.get((date.today() - day).days, f"{day.day} {day:%b %Y}")


def _paint_buttons(pen: Pen, whole: FRect, chosen: Listed | None) -> None:
    def button(key: str, label: str, shortcut: str, works: object, finish: buttons.Finish) -> Button:
        return Button(key, label, shortcut, finish if works else buttons.DIMMED, text.HEADING)

    opens = chosen and chosen.summary
    if chosen and _is_finished(chosen):
        watch, resume = ("Enter", opens, buttons.BRASS), ("See the result", "", opens, buttons.PLAIN)
    else:
        watch, resume = (KEYS.key("watch"), opens, buttons.PLAIN), ("Resume", "Enter", opens, buttons.BRASS)
    back = FRect(whole.x, whole.bottom - BUTTON_HEIGHT, NARROWEST_BUTTON, BUTTON_HEIGHT)
    button("back", "Back", "Esc", True, buttons.PLAIN).paint(pen, back)
    paint_buttons(
        pen,
        whole.bottomright,
        button("delete", "Delete", KEYS.key("delete"), chosen, buttons.PLAIN),
        button("sandbox", "Open in the sandbox", KEYS.key("sandbox"), opens, buttons.PLAIN),
        button("watch", "Watch the replay", *watch),
        button("resume", *resume),
    )
