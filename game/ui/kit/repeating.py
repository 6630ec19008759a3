"""A held key repeats. The window's own repeat stays off, so that a held key never gives an order twice."""

import pygame

DELAY, INTERVAL = 0.4, 0.045  # seconds
EDITING = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT)
BROWSING = (pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


class HeldKey:
    """Show it every event, and in each frame handle the presses that are `due`."""

    def __init__(self, keys: tuple[int, ...] = EDITING + BROWSING) -> None:
        self._keys = keys
        self._press: pygame.Event | None = None
        self._wait = 0.0

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event is not self._press:
            self._press, self._wait = event if event.key in self._keys else None, DELAY
        elif event.type in (pygame.KEYUP, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST):
            self._press = None

    def due(self, seconds: float) -> list[pygame.Event]:
        self._wait -= seconds
        if self._press is None or self._wait > 0:
            return []
        self._wait = INTERVAL
        return [self._press]
