"""Asks who is to play on from a moment of a replay."""

from collections.abc import Callable

from pygame import FRect

from game.rules.ruleset import SIDES
from game.scenarios.match import PERSON
from game.scenarios.records import Summary
from game.ui.app import App
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PADDING, WIDTH
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import Pen
from game.ui.kit.widget import Widget
from game.ui.screens.keys_page import QUIET, framed
from game.ui.screens.page import Page, paint_buttons
from game.ui.screens.players import PLAYERS, paint_players

Players = tuple[str, str]

SIDE_PITCH = 98


class PlayOnDialog(Page):
    """It suggests the record's own players. If both were the AI, a person takes the side `to_move`."""

    def __init__(self, app: App, summary: Summary, to_move: int, start: Callable[[Players], None]) -> None:
        self._players = [player if player in PLAYERS else PERSON for player in summary.players]
        if PERSON not in self._players:
            self._players[to_move] = PERSON
        deeds = {"start": lambda: start(self.players), "cancel": app.dismiss}
        super().__init__(_Seats(summary), deeds, enter="start", escape="cancel")
        self.widget.values = self.players

    @property
    def players(self) -> Players:
        return self._players[0], self._players[1]

    def clicked(self, key: str) -> None:
        side, player = key.split(":")
        self._players[int(side)] = player
        self.widget.values = self.players


class _Seats(Widget[Players]):
    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self._summary = summary

    def paint(self, pen: Pen, values: Players) -> FRect:
        area, room = framed(pen, "Play on from here", 104 + 2 * SIDE_PITCH + 8), WIDTH - 2 * PADDING
        left, about = area.x + PADDING, "The dice will be new, and the record stays as it is."
        pen.text(f"{self._summary.standing}. {about}", (left, area.y + 72), QUIET, room=room)
        for side in SIDES:
            top, style = area.y + 114 + side * SIDE_PITCH, text.HEADING.coloured(palette.SIDE_TEXT[side])
            pen.picture(side_mark(side), (left + 7, top))
            pen.text(self._summary.sides[side], (left + 22, top), style, room=room - 22)
            paint_players(pen, str(side), FRect(left, top + 18, room, 34), PLAYERS, values[side])
        row = Button("cancel", "Cancel", "Esc"), Button("start", "Play on", "Enter", buttons.BRASS)
        paint_buttons(pen, (area.right - PADDING, area.bottom - PADDING), *row)
        return area
