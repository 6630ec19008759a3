"""All the words of one frame of the table. Each takes room that no earlier one has, so none overlap."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.table.geometry import Point
from game.ui.kit import palette, scale
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.crowd import Crowd
from game.ui.table.pieces import Piece

FAINTEST_INK = 100  # of 255: a shadow is fainter, and may lie under a neighbour
GAP = 2  # interface units, as are the next three
FOR_A_PIECE = 34  # how far most words go out of their way
FOR_WORDS = 160
SHORTEST_LEADER = 14
MOST_PLACES_TRIED = 80


class Slip(NamedTuple):
    """A picture with words on it, centred on a pixel."""

    picture: pygame.Surface
    centre: Point

    @property
    def place(self) -> Rect:
        return self.picture.get_rect(center=(round(self.centre[0]), round(self.centre[1])))

    @property
    def ink(self) -> Rect:
        return ink_of(self.picture).move(self.place.topleft)

    def moved(self, across: float, down: float) -> "Slip":
        return Slip(self.picture, (self.centre[0] + across, self.centre[1] + down))


class Page:
    """`tips` float over the table, and are kept clear of as the camera's panels are."""

    def __init__(self, camera: Camera, pieces: Sequence[Piece] = (), tips: Sequence[Rect] = ()) -> None:
        self.camera, self.crowd = camera, Crowd(pieces, camera)
        self.slips: list[Slip] = []
        self._covered = [*camera.panels, *tips]
        self._taken = [*self._covered]
        self._leaders: list[tuple[Point, Point]] = []

    def shows(self, pixel: Point) -> bool:
        return self.camera.viewport.collidepoint(pixel) and Rect(pixel, (1, 1)).collidelist(self._covered) < 0

    def is_free(self, room: Rect) -> bool:
        return self.camera.viewport.contains(room) and room.collidelist(self._taken) < 0

    def is_open(self, room: Rect) -> bool:
        """Free, and over no miniature."""
        return self.is_free(room) and not self.crowd.under(room)

    def put(self, *slips: Slip) -> None:
        """Where they are, which must be free."""
        self.slips += slips
        self._taken += (slip.ink for slip in slips)

    def fit(self, *slips: Slip, about: Point | None = None, reach: float = FOR_WORDS, shy: float = 0) -> None:
        """As one, in the nearest free room. With none in `reach`, in interface units, they are left out.

        If they move far, a line leads to the pixel that they are `about`. They go as far as `shy` not
        to cover a miniature.
        """
        wanted = slips[0].ink.unionall([slip.ink for slip in slips])
        room = self._nearest(wanted, shy, self.crowd.under) if shy else None
        if room := room or self.nearest_free(wanted, reach):
            self.put(*(slip.moved(room.x - wanted.x, room.y - wanted.y) for slip in slips))
            if about and math.dist(room.topleft, wanted.topleft) > scale.px(SHORTEST_LEADER):
                self.lead(room, about)

    def nearest_free(self, wanted: Rect, reach: float = FOR_WORDS) -> Rect | None:
        return self._nearest(wanted, reach, lambda room: None)

    def lead(self, room: Rect, to: Point) -> None:
        self._leaders.append((nearest_in(room, to), to))

    def draw(self, surface: pygame.Surface) -> None:
        strokes.inked(surface, self._leaders, palette.TEXT, 1.4 * scale.factor(), scale.factor())
        surface.blits([(slip.picture, slip.place) for slip in self.slips])

    def _nearest(self, wanted: Rect, reach: float, also: Callable[[Rect], Rect | None]) -> Rect | None:
        """It steps to each side of whatever is in the way, and goes on from the nearest place so far."""
        view, queue = self.camera.viewport, [(0.0, wanted.clamp(self.camera.viewport).topleft)]
        known = {queue[0][1]}
        for _ in range(MOST_PLACES_TRIED):
            if not queue or queue[0][0] > reach * scale.factor():
                break
            room = wanted.move_to(topleft=heapq.heappop(queue)[1])
            if not (obstacle := room.collideobjects(self._taken) or also(room)):
                return room
            for corner in {each.clamp(view).topleft for each in _steps_round(room, obstacle)} - known:
                known.add(corner)
                heapq.heappush(queue, (math.dist(corner, wanted.topleft), corner))
        return None


@lru_cache(maxsize=512)
def ink_of(picture: pygame.Surface) -> Rect:
    """Shared: do not change it."""
    return picture.get_bounding_rect(FAINTEST_INK)


def nearest_in(room: Rect, pixel: Point) -> Point:
    return Rect(pixel, (0, 0)).clamp(room).center


def _steps_round(room: Rect, obstacle: Rect) -> Iterator[Rect]:
    gap = scale.px(GAP)
    yield room.move_to(bottom=obstacle.top - gap)
    yield room.move_to(top=obstacle.bottom + gap)
    yield room.move_to(right=obstacle.left - gap)
    yield room.move_to(left=obstacle.right + gap)
