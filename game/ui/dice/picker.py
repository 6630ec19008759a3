"""The overlay in which a die that has been rolled is given another face."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.engine.dice import Faces
from game.engine.journal import Rolled
from game.ui.app import CONFIRMING, App, Screen, is_key
from game.ui.dice.fingers import Fingers, bearing
from game.ui.dice.hand import Hand
from game.ui.dice.pointing import arrow, scatters_from
from game.ui.dice.slate import Asked, Slate
from game.ui.kit import buttons, layout, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.theatre import Theatre
from game.ui.umpire.ruling import Cast

WIDTH = 600
PADDING = 24
BUTTON_SIZE = (150, 38)


class DiePicker(Screen):
    """It dismisses itself, and then calls `done` unless it was cancelled. It opens at the pool's `die`.

    If the screen under it has a `theatre`, that gives the table to point on, and failing a `cast` the names.
    """

    def __init__(
        self, app: App, rolled: Rolled, done: Callable[[Faces], None], die: int = 0, cast: Cast | None = None
    ) -> None:
        self._app, self._done = app, done
        self._theatre: Theatre | None = getattr(app.top, "theatre", None)
        theatre = self._theatre
        self._origin = scatters_from(rolled.roll, theatre) if theatre else None
        asked = Asked.of(rolled.roll, cast or (Cast(theatre.name, theatre.side_of) if theatre else None))
        self._slate = Slate(asked, Hand(rolled.roll.dice, rolled.faces, die), rolled)
        self.widget = _Box(self._slate, self._origin_pixel)
        self._fingers = Fingers(self.widget)

    @property
    def hand(self) -> Hand:
        return self._slate.hand

    def handle(self, event: pygame.Event) -> None:
        clicked = self.widget.handle(event)
        if clicked == "cancel" or is_key(event, pygame.K_ESCAPE):
            self._app.dismiss()
        elif (clicked == "use" or is_key(event, *CONFIRMING)) and (faces := self.hand.thrown):
            self._app.dismiss()
            self._done(faces)
        elif hand := self._fingers.moved(self.hand, event, clicked) or self._pointed(event):
            self.widget.values = self._slate = self._slate._replace(hand=hand)

    def draw(self, surface: pygame.Surface) -> None:
        if self._theatre and self._origin and (faces := self.hand.thrown):
            surface.set_clip(layout.table_rect())
            arrow(self._origin, faces[0]).draw(surface, self._theatre.camera)
            surface.set_clip(None)
        self.widget.draw(surface)

    def _origin_pixel(self) -> tuple[float, float] | None:
        return self._theatre.camera.to_screen(self._origin) if self._theatre and self._origin else None

    def _pointed(self, event: pygame.Event) -> Hand | None:
        is_held = event.type == pygame.MOUSEBUTTONDOWN or (
            event.type == pygame.MOUSEMOTION and event.buttons[0]
        )
        if is_held and (origin := self._origin_pixel()) and not self.widget.covers(event.pos):
            return self.hand.showing(bearing(origin, event.pos))
        return None


class _Box(Widget[Slate]):
    """It stands clear of the pixel that a scatter die is to be pointed from."""

    def __init__(self, slate: Slate, origin: Callable[[], tuple[float, float] | None]) -> None:
        super().__init__(slate)
        self._origin = origin

    def paint(self, pen: Pen, values: Slate) -> FRect:
        sheet, room, origin = pen.sheet(), WIDTH - 2 * PADDING, self._origin()
        foot = FRect((0, values.paint(sheet, room) + 16), BUTTON_SIZE).move_to(right=room)
        finish = buttons.BRASS if values.hand.thrown else buttons.DIMMED
        Button("use", "Make it so", "Enter", finish).paint(sheet, foot)
        foot.x -= foot.width + 10
        Button("cancel", "Leave it", "Esc").paint(sheet, foot)
        if was := values.was:
            fell = f"It fell {was.roll.dice.written(was.faces)}: {was.account.result}"
            note = fell + "\nPoint on the table to turn it." * bool(origin)
            style = Style(13, palette.QUIET)
            lines = len(text.wrapped(note, style, foot.x - 10, 2))
            sheet.paragraph(note, (0, foot.centery - lines * style.line_height / 2), style, foot.x - 10, 2)
        area = FRect(0, 0, WIDTH, foot.bottom + 2 * PADDING).move_to(center=scale.window().center)
        if origin:
            free = layout.free_area()
            is_high = origin[1] < scale.px(free.centery)
            area = area.move_to(midbottom=free.midbottom) if is_high else area.move_to(midtop=free.midtop)
        pen.panel(area)
        pen.paste(sheet, (area.x + PADDING, area.y + PADDING))
        return area
