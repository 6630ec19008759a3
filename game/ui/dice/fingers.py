"""What the mouse and the keys do to a hand of dice."""

from typing import Any

import pygame

from game.engine.dice import SCATTER
from game.table.geometry import Point, heading
from game.ui.app import CONFIRMING
from game.ui.dice.hand import Hand
from game.ui.dice.slate import DIAL, DIGIT, FACE, SLOT
from game.ui.kit.widget import Widget

SEPARATORS = (pygame.K_SPACE, pygame.K_COMMA, pygame.K_KP_PLUS, *CONFIRMING)
TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_TAB: 1}
NUDGES = {pygame.K_UP: 1, pygame.K_DOWN: -1}
DEGREES_A_NUDGE = 15


class Fingers:
    """They work on the slate that a widget shows."""

    def __init__(self, widget: Widget[Any]) -> None:
        self._widget = widget
        self.is_turning = False  # the dial is held

    def moved(self, hand: Hand, event: pygame.Event, clicked: str | None) -> Hand | None:
        """The hand after an event, or None if the event is not for it. `clicked` is the widget's report."""
        if event.type == pygame.KEYDOWN:
            return _pressed(hand, event)
        if clicked == DIAL or (self.is_turning and event.type == pygame.MOUSEMOTION):
            self.is_turning = True
            return hand.showing(bearing(self._widget.spots[DIAL].center, event.pos))
        if self.is_turning and event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWLEAVE):
            self.is_turning = False
            return hand
        return _clicked(hand, clicked) if clicked else None


def bearing(start: Point, end: Point) -> int:
    """The face of a scatter die that points from one place to another."""
    return round(heading(start, end)) % SCATTER.sides


def digit_of(event: pygame.Event) -> str:
    """Of the top row or the keypad. It is read from the key, so one press is never taken for two things."""
    if event.type != pygame.KEYDOWN:
        return ""
    names = (event.unicode, pygame.key.name(event.key).strip("[]"))
    return next((name for name in names if len(name) == 1 and name in "0123456789"), "")


def _pressed(hand: Hand, event: pygame.Event) -> Hand | None:
    if digit := digit_of(event):
        return hand.typed(digit)
    if event.key in SEPARATORS:
        return hand.settled()
    if event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
        return hand.rubbed_out()
    if event.key in TURNS:
        return hand.turned_to(hand.at + TURNS[event.key])
    if event.key in NUDGES:
        return hand.nudged(NUDGES[event.key] * (DEGREES_A_NUDGE if hand.dice.kind == SCATTER.kind else 1))
    return None


def _clicked(hand: Hand, key: str) -> Hand | None:
    if key.startswith(SLOT):
        return hand.turned_to(int(key.removeprefix(SLOT)))
    if key.startswith(FACE):
        return hand.put(int(key.removeprefix(FACE)))
    return hand.typed(key.removeprefix(DIGIT)) if key.startswith(DIGIT) else None
