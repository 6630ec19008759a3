"""The window: one screen at a time, with any overlays above it."""

import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import pygame

from game.files.errors import BadInput
from game.ui import keys, sound
from game.ui.kit import buttons, palette, scale
from game.ui.kit.dialog import Message, MessageBox
from game.ui.kit.icons import icon_in_pixels
from game.ui.kit.widget import POINTING
from game.ui.settings import kept

TITLE = "Hoofbeat"
FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.1  # seconds: after a stall, animations go on from where they were
DESKTOP_SHARE = 0.9  # leaves room for the title bar and a task bar
VEIL = (96, 94, 92)  # multiplies what lies under an overlay
EVERYWHERE = keys.group("everywhere")
CONFIRMING = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Screen:
    """Fills the window, or as an overlay lies over it. It lays itself out from the surface or the scale."""

    fills_window = False  # as an overlay, it hides all beneath it
    takes_every_key = False  # even those that work everywhere

    def handle(self, event: pygame.Event) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, surface: pygame.Surface) -> None: ...

    def close(self) -> None:
        """It will not be shown again: stop its threads and processes."""


class App:
    """Only the topmost overlay, or the screen if there is none, gets events and time.

    A `BadInput` raised by it becomes a dialog, after which it goes on. Any other error goes to `on_fault`,
    and so does one that ends a thread.
    """

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """With no size, the window is as large as suits the desktop."""
        pygame.display.init()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(icon_in_pixels("horseshoe", 64, palette.BRASS))
        self._windowed = size or size_for(pygame.display.get_desktop_sizes()[0])
        self._corner: tuple[int, int] | None = None
        self._is_maximised = False  # as a window, whether or not it now fills the screen
        self._set_mode(kept.current().full_screen)
        self.screen = Screen()
        self.overlays: list[Screen] = []
        self.shortcuts: dict[str, Callable[[], None]] = {}  # for the keys that work everywhere
        self.on_fault: Callable[[Exception], None] | None = None
        self.mouse = (-1, -1)
        self.running = True
        self._veiled: pygame.Surface | None = None
        self._veiled_for: object = None
        self._stumbled: Screen | None = None  # its last update raised a `BadInput`
        self._errors_of_threads: list[Exception] = []

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None, "the window is closed"
        return surface

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.screen

    @property
    def is_blank(self) -> bool:
        return type(self.screen) is Screen

    def resize(self, size: tuple[int, int]) -> None:
        self._windowed = size
        self._set_mode(self._is_full_screen)

    def show(self, screen: Screen) -> None:
        """In place of the present screen and its overlays, which are closed."""
        while self.overlays:
            self.overlays.pop().close()
        left, self.screen = self.screen, screen
        left.close()
        self._point_out_mouse()

    def open(self, overlay: Screen) -> None:
        covered, self._veiled = self.top, None
        self.overlays.append(overlay)
        covered.handle(pygame.Event(pygame.WINDOWLEAVE))
        self._point_out_mouse()

    def dismiss(self) -> None:
        """Close the topmost overlay."""
        self.overlays.pop().close()
        self._veiled = None
        self._point_out_mouse()

    def dismiss_down_to(self, kind: type[Screen]) -> None:
        """Close any overlay of a kind, and all above it, so that a second does not pile on the first."""
        while any(isinstance(overlay, kind) for overlay in self.overlays):
            self.dismiss()

    def tell(self, title: str, words: str) -> None:
        self.open(Notice(self, title, words))

    def quit(self) -> None:
        self.running = False

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """One pass: handle the events, let the time go by, and draw."""
        with self._rescuing():
            self._follow_settings()
        for event in events:
            with self._reporting():
                self._handle(event)
        with self._reporting():
            self._update(seconds)
        with self._rescuing():
            self._draw()

    def run(self) -> None:
        """Until the player quits. The window is then closed."""
        clock, usual_hook = pygame.Clock(), threading.excepthook
        threading.excepthook = self._note_error_of_thread
        try:
            with sound.switched_on():
                while self.running:
                    self.frame(pygame.event.get(), min(LONGEST_FRAME, clock.tick(FRAMES_PER_SECOND) / 1000))
                    pygame.display.flip()
        finally:
            threading.excepthook = usual_hook
            self.show(Screen())
            pygame.display.quit()

    def _note_error_of_thread(self, ending: threading.ExceptHookArgs) -> None:
        if isinstance(ending.exc_value, Exception):
            self._errors_of_threads.append(ending.exc_value)

    def _follow_settings(self) -> None:
        if (full_screen := kept.current().full_screen) != self._is_full_screen:
            if full_screen and not self._is_maximised:
                self._windowed, self._corner = self.surface.get_size(), pygame.display.get_window_position()
            self._set_mode(full_screen)
            if self._corner and not full_screen:  # or it would come back lower by its title bar each time
                pygame.display.set_window_position(self._corner)
            if self._is_maximised and not full_screen:
                maximise_window()
        self._follow_scale()

    def _set_mode(self, full_screen: bool) -> None:
        self._is_full_screen = full_screen
        if full_screen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # the size of whichever monitor it is on
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self._follow_scale()

    def _follow_scale(self) -> None:
        scale.follow(self.surface.get_size(), kept.current().scale / 100)

    def _handle(self, event: pygame.Event) -> None:
        event = keys.in_latin(event)
        if event.type in POINTING:
            self.mouse = event.pos
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self._is_full_screen:
            self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
        if event.type == pygame.QUIT:
            self.quit()
        elif not self.top.takes_every_key and (deed := self.shortcuts.get(EVERYWHERE.action(event))):
            deed()
        else:
            self.top.handle(event)

    def _update(self, seconds: float) -> None:
        if self._errors_of_threads:
            raise self._errors_of_threads.pop(0)
        top = self.top
        try:
            top.update(seconds)
        except BadInput as error:
            if top is self._stumbled:  # its dialog would come back as often as it was closed
                raise RuntimeError("the screen cannot go on") from error
            self._stumbled = top
            raise
        if top is self._stumbled:
            self._stumbled = None

    def _draw(self) -> None:
        if not self.overlays or self.top.fills_window:
            self.top.draw(self.surface)
            return
        if self._veiled is None or self._veiled_for != (self.surface.get_size(), scale.factor()):
            self._veiled_for = self.surface.get_size(), scale.factor()
            filling = (each for each in reversed(self.overlays[:-1]) if each.fills_window)
            next(filling, self.screen).draw(self.surface)
            self._veiled = self.surface.copy()
            self._veiled.fill(VEIL, special_flags=pygame.BLEND_RGB_MULT)
        self.surface.blit(self._veiled)
        self.top.draw(self.surface)

    def _point_out_mouse(self) -> None:
        """Whatever has just come to the top has not seen the mouse move."""
        if self.surface.get_rect().collidepoint(self.mouse):
            self.top.handle(pygame.Event(pygame.MOUSEMOTION, pos=self.mouse, rel=(0, 0), buttons=(0, 0, 0)))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        with self._rescuing():
            try:
                yield
            except BadInput as error:
                self.open(ErrorDialog(self, error))

    @contextmanager
    def _rescuing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.on_fault is None:
                raise
            self.on_fault(error)


class Notice(Screen):
    def __init__(self, app: App, title: str, words: str) -> None:
        self._app = app
        carry_on = buttons.Button("ok", "Carry on", "Enter", buttons.BRASS)
        self.box = MessageBox(Message(title, words, (carry_on,)))

    def handle(self, event: pygame.Event) -> None:
        if self.box.handle(event) or is_key(event, *CONFIRMING, pygame.K_ESCAPE):
            self._app.dismiss()

    def draw(self, surface: pygame.Surface) -> None:
        self.box.draw(surface)


class ErrorDialog(Notice):
    def __init__(self, app: App, error: BadInput) -> None:
        super().__init__(app, "That could not be done", str(error))


def is_key(event: pygame.Event, *keys: int) -> bool:
    return event.type == pygame.KEYDOWN and event.key in keys


def maximise_window() -> None:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # `display` has no other way
        pygame.Window.from_display_module().maximize()


def size_for(desktop: tuple[int, int]) -> tuple[int, int]:
    """The design size, made smaller to fit a small desktop and larger to be read on a very large one."""
    room = min(have * DESKTOP_SHARE / wanted for have, wanted in zip(desktop, scale.DESIGN_SIZE, strict=True))
    factor = min(room, max(1, room * DESKTOP_SHARE))
    return round(scale.DESIGN_SIZE[0] * factor), round(scale.DESIGN_SIZE[1] * factor)
