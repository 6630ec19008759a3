"""The mouse and the arrow keys over a table: panning, zooming, and clicks told apart from drags."""

import math
from typing import NamedTuple

import pygame

from game.table.geometry import Point, on_grain
from game.ui.kit import scale
from game.ui.table.camera import Camera

SLOP = 9  # interface units that the mouse may slip during a click
PAN_SPEED = 900  # interface units a second
PAN_KEYS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}


class Gesture(NamedTuple):
    """A place that is pointed at or pressed, and where the mouse has been dragged to since."""

    at: Point
    dragged_to: Point | None = None
    secondary: bool = False  # a right click, or a click with Shift


class _Press(NamedTuple):
    button: int
    pixel: Point
    at: Point
    dragging: bool = False


class Pointer:
    """The right and middle buttons pan. So does the left, unless its drags are `wanted` for something."""

    def __init__(self, camera: Camera) -> None:
        self.drags_wanted = False
        self.shift = False
        self._camera = camera
        self._pixel: Point | None = None
        self._press: _Press | None = None
        self._pans = False
        self._arrows: set[int] = set()

    @property
    def gesture(self) -> Gesture | None:
        """What is under way, or would be if the player clicked."""
        if self._pixel is None or (self._press and self._press.dragging and self._pans):
            return None
        here = on_grain(self._camera.to_table(self._pixel))
        if self._press is None:
            return Gesture(here)
        return Gesture(self._press.at, here if self._press.dragging else None)

    def handle(self, event: pygame.Event, covered: bool) -> Gesture | None:
        """The gesture that an event completes. `covered` says that the mouse is over a panel."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._note_key(event.key, event.type == pygame.KEYDOWN)
        elif event.type in (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST):
            self._pixel, self._press, self._arrows, self.shift = None, None, set(), False
        elif event.type == pygame.MOUSEWHEEL and self._pixel:
            self._camera.zoom_by(event.y, self._pixel)
        elif event.type == pygame.MOUSEMOTION:
            self._move(event.pos, covered)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT and not covered:
            self._pixel = event.pos
            self._press = _Press(event.button, event.pos, on_grain(self._camera.to_table(event.pos)))
            self._pans = event.button != pygame.BUTTON_LEFT or not self.drags_wanted
        elif event.type == pygame.MOUSEBUTTONUP and self._press and event.button == self._press.button:
            gesture, self._press = self.gesture, None
            if gesture and event.button != pygame.BUTTON_MIDDLE:
                return gesture._replace(secondary=event.button == pygame.BUTTON_RIGHT or self.shift)
        return None

    def rest(self) -> None:
        """It points at nothing until the mouse next moves."""
        if self._press is None:
            self._pixel = None

    def abandon(self) -> bool:
        """Forget a press, if there is one, so that letting go does nothing."""
        pressed, self._press = self._press is not None, None
        return pressed

    def update(self, seconds: float) -> None:
        step = scale.px(PAN_SPEED) * seconds
        for key in self._arrows:
            self._camera.pan((PAN_KEYS[key][0] * step, PAN_KEYS[key][1] * step))

    def _note_key(self, key: int, is_down: bool) -> None:
        if key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self.shift = is_down
        elif key in PAN_KEYS:
            self._arrows = self._arrows | {key} if is_down else self._arrows - {key}

    def _move(self, pixel: Point, covered: bool) -> None:
        if self._press and self._pixel:
            if math.dist(pixel, self._press.pixel) > scale.px(SLOP):
                self._press = self._press._replace(dragging=True)
            if self._press.dragging and self._pans:
                self._camera.pan((pixel[0] - self._pixel[0], pixel[1] - self._pixel[1]))
        self._pixel = None if covered and not self._press else pixel
