"""Moving through a list with the arrow keys."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import pygame

T = TypeVar("T")

Arrows = Mapping[int, int]  # how many places each key moves

DOWNWARDS: Arrows = {pygame.K_UP: -1, pygame.K_DOWN: 1}
SIDEWAYS: Arrows = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def in_a_grid(columns: int) -> Arrows:
    return {**SIDEWAYS, **{key: step * columns for key, step in DOWNWARDS.items()}}


def step_of(event: pygame.Event, arrows: Arrows = DOWNWARDS) -> int:
    """0 for any other event."""
    return arrows.get(event.key, 0) if event.type == pygame.KEYDOWN else 0


def stepped(things: Iterable[T], chosen: T | None, step: int) -> T:
    """Round from the last to the first. With none of them chosen, the step leads in at one end."""
    row = list(things)
    if chosen is None or chosen not in row:
        return row[0 if step > 0 else -1]
    return row[(row.index(chosen) + step) % len(row)]
