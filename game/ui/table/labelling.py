"""Labels that find places for themselves, clear of the pieces, the lines and one another."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.table.bases import Base
from game.table.geometry import Point, cut, length
from game.ui.kit import palette, scale
from game.ui.kit.labels import BADGE_HEIGHT, MARGIN, badge, tag
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.marks import Level, Mark, above
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.pieces import Piece, gauge_drop

SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))  # best first
DISTANCES = (3, 22, 44, 70, 105, 145, 190)  # interface units
SHARES = (0.5, 0.38, 0.62, 0.25, 0.75)
LINE_BLOCK = 12  # interface units: a line is kept clear as a row of squares


class Label(NamedTuple):
    """It stands beside one of its `anchors`, which are in inches, or is `centred` on one.

    One that is `optional` is left out sooner than be moved far away or cover anything.
    """

    picture: Callable[[], pygame.Surface]
    anchors: Sequence[FRect]
    centred: bool = False
    optional: bool = False


def nameplate(words: str, colour: str, size: float = 15) -> Callable[[], pygame.Surface]:
    """A label's picture: bright words on a dark plate."""
    return partial(tag, words, "", palette.GROUND, colour, size)


def round_base(base: Base) -> list[FRect]:
    return [box_round(base)]


def at_points(points: Sequence[Point]) -> list[FRect]:
    return [FRect(point, (0, 0)).inflate(0.2, 0.2) for point in points]


def along_line(points: Sequence[Point]) -> list[FRect]:
    return at_points([cut(points, length(points) * share)[-1] for share in SHARES])


class Labels(Mark, frozen=True):
    """The earlier have first choice."""

    level = Level.LABEL
    labels: Sequence[Label]
    pieces: Sequence[Piece]
    lines: Sequence[Sequence[Point]]

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        placed = list(self.placed(camera))
        gauges = [room for piece in self.pieces for room in _gauges(piece, camera)]
        for _, place, anchor in placed:
            start = pygame.Rect(anchor.center, (0, 0)).clamp(place).center
            met = (at for box in (anchor, *gauges) for at in box.clipline(start, anchor.center))
            end = min(met, key=partial(math.dist, start), default=start)
            if math.dist(start, end) > scale.px(DISTANCES[0] + 3):
                strokes.inked(surface, [[start, end]], palette.TEXT, 1.4 * scale.factor(), scale.factor())
        for picture, place, _ in placed:
            surface.blit(picture, picture.get_rect(center=place.center))

    def placed(self, camera: Camera) -> Iterator[tuple[pygame.Surface, pygame.Rect, pygame.Rect]]:
        """Each picture with its place and its anchor, in pixels. What is out of view has no label."""
        unreadable = [*camera.panels]
        taken = [*unreadable, *(room for piece in self.pieces for room in _rooms(piece, camera))]
        crossed = [square for line in self.lines for square in _squares(line, camera)]
        for label in self.labels:
            picture = label.picture()
            size = picture.get_rect().inflate(scale.px(2 - 2 * MARGIN), scale.px(2 - 2 * MARGIN))
            offers = [each for each in _offers(label, size, camera) if camera.viewport.contains(each[0])]
            free = [each for each in offers if each[0].collidelist(taken) < 0]
            clear = [each for each in free if each[0].collidelist(crossed) < 0]
            legible = [each for each in offers if each[0].collidelist(unreadable) < 0]
            for place, anchor in (clear or free or ([] if label.optional else legible or offers))[:1]:
                taken.append(place)
                unreadable.append(place)
                yield picture, place, anchor


def pooled(marks: Sequence[Mark]) -> Sequence[Mark]:
    """With all their `Labels` as one, in the place of the first, so that no label covers another's."""
    sets = [mark for mark in marks if isinstance(mark, Labels)]
    if len(sets) < 2:
        return marks
    pool = Labels(
        [label for each in sets for label in each.labels],
        list(dict.fromkeys(piece for each in sets for piece in each.pieces)),
        [line for each in sets for line in each.lines],
    )
    return [
        pool if mark is sets[0] else mark for mark in marks if mark is sets[0] or not isinstance(mark, Labels)
    ]


def _offers(label: Label, size: pygame.Rect, camera: Camera) -> Iterator[tuple[pygame.Rect, pygame.Rect]]:
    boxes = (_in_pixels(anchor, camera) for anchor in label.anchors)
    anchors = [box for box in boxes if _is_seen(box, camera)]
    if label.centred:
        yield from ((size.move_to(center=anchor.center), anchor) for anchor in anchors)
        return
    for distance in map(scale.px, DISTANCES[: 2 if label.optional else None]):
        for anchor in anchors:
            for across, down in SIDES:
                corner = 0.7 if across and down else 1  # a base is round
                x = across * (anchor.w * corner / 2 + size.w * corner / 2 + distance)
                y = down * (anchor.h * corner / 2 + size.h / 2 + distance)
                yield size.move_to(center=(anchor.centerx + x, anchor.centery + y)), anchor


def _is_seen(box: pygame.Rect, camera: Camera) -> bool:
    part = box.clip(camera.viewport)
    return bool(part) and not any(panel.collidepoint(part.center) for panel in camera.panels)


def _rooms(piece: Piece, camera: Camera) -> Iterator[pygame.Rect]:
    """What a piece, its gauges and its badges cover."""
    base = piece.base
    if isinstance(base, Oblong) and not piece.ranks:
        yield _in_pixels(box_round(base), camera)
    else:
        side = 1.9 * camera.zoom * (min(piece.look.base) / 2 if piece.look.base else base.radius)
        centres = [at for _, at in piece.figures] if piece.ranks else set(base.ends)
        yield from (pygame.Rect(0, 0, side, side).move_to(center=camera.to_screen(at)) for at in centres)
    yield from _gauges(piece, camera)
    x, y = camera.to_screen(above(base))
    for number, each in enumerate(piece.badges):
        middle = x, y - scale.px(15 + 24 * number)
        yield pygame.Rect(0, 0, badge(*each).width, scale.px(BADGE_HEIGHT)).move_to(center=middle)


def _gauges(piece: Piece, camera: Camera) -> Iterator[pygame.Rect]:
    x, y = camera.to_screen(above(piece.base))
    foot = 2 * camera.to_screen(piece.base.at)[1] - y
    for number, harm in enumerate(piece.gauges):
        room = harm.picture(camera.zoom).get_rect().inflate(-2 * scale.px(MARGIN), -2 * scale.px(MARGIN))
        yield room.move_to(center=(x, foot + scale.px(gauge_drop(number))))


def _squares(line: Sequence[Point], camera: Camera) -> Iterator[pygame.Rect]:
    side, points = scale.px(LINE_BLOCK), [camera.to_screen(point) for point in line]
    for gone in range(0, round(length(points)), side):
        yield pygame.Rect(0, 0, side * 0.6, side * 0.6).move_to(center=cut(points, gone)[-1])


def _in_pixels(box: FRect, camera: Camera) -> pygame.Rect:
    return pygame.Rect(camera.to_screen(box.topleft), (box.w * camera.zoom, box.h * camera.zoom))
