"""Tells a battle that its scenario's files have been saved anew, and offers to start again."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Message
from game.ui.kit.layout import beside_tools
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.play.fitting import Fitting
from game.ui.screens.draft import Draft
from game.ui.screens.page import Deed

WIDTH, PADDING, BUTTON_HEIGHT = 400, 16, 32
BELOW_THE_ADVICE = 64
MOST_LINES = 8
PLAY_ON = Button("play-on", "Play on")
RESTART = Button("restart", "Restart with it", finish=buttons.BRASS)


class Revisions(Fitting):
    """The battle goes on under its notice, which takes no keys."""

    def __init__(self, draft: Draft, restart: Deed) -> None:
        self._draft, self._restart = draft, restart
        self._begun_with = draft.version
        self.notice = _Notice()

    def update(self, seconds: float) -> None:
        draft = self._draft
        if not draft.follow_files(seconds):
            return
        if draft.fault:
            self.notice.values = Message("The new version cannot be used", draft.fault, (PLAY_ON,))
        elif draft.version == self._begun_with:
            self.notice.values = None
        else:
            spoilt = "".join(f" {spoiler.text}" for spoiler in draft.spoilers[:1])
            words = f"A new version of {draft.scenario.title} has been saved.{spoilt}"
            self.notice.values = Message("The scenario has changed", words, (PLAY_ON, RESTART))

    def handle(self, event: pygame.Event) -> bool:
        if clicked := self.notice.handle(event):
            self.notice.values = None
            if clicked == RESTART.key:
                self._restart()
        return bool(clicked) or (event.type == pygame.MOUSEBUTTONDOWN and self.notice.covers(event.pos))

    def panels(self) -> Sequence[pygame.Rect]:
        return (self.notice.rect,) if self.notice.values else ()

    def draw(self, surface: pygame.Surface) -> None:
        self.notice.draw(surface)


class _Notice(Widget[Message]):
    def paint(self, pen: Pen, values: Message) -> FRect:
        sheet, room = pen.sheet(), WIDTH - 2 * PADDING
        colour = palette.BRASS if RESTART in values.buttons else palette.BAD
        sheet.text(values.title, (PADDING, 24), text.HEADING.coloured(colour), room=room)
        top = 54 + sheet.paragraph(values.words, (PADDING, 42), Style(14, palette.SOFT), room, MOST_LINES)
        right: float = WIDTH - PADDING
        for button in reversed(values.buttons):
            button.paint(sheet, FRect(right - button.width, top, button.width, BUTTON_HEIGHT))
            right -= button.width + 8
        area = FRect(0, 0, WIDTH, top + BUTTON_HEIGHT + PADDING)
        area.topright = beside_tools().move(0, BELOW_THE_ADVICE).topright
        pen.panel(area, plates.PANEL._replace(line=colour))
        pen.paste(sheet, area.topleft)
        return area
