"""Labels that find places for themselves, clear of the pieces, the lines and one another."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect

from game.table.bases import Base
from game.table.geometry import Point, between, cut, edges, length, offset
from game.ui.kit import palette, scale
from game.ui.kit.labels import tag
from game.ui.table.badges import lay_badges, lay_gauges
from game.ui.table.camera import Camera
from game.ui.table.crowd import Crowd
from game.ui.table.marks import Mark, Precedence, Words
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.page import Page, Slip, ink_of, nearest_in
from game.ui.table.pieces import Piece

SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))  # best first
DISTANCES = (3, 22, 44, 70, 105, 145, 190)  # interface units
SHARES = (0.5, 0.38, 0.62, 0.25, 0.75)
MOUNTS_OVERHANG = 0.25  # inches
LINE_BLOCK = 12  # interface units: a line is kept clear as a row of squares

Offer = tuple[pygame.Rect, pygame.Rect]  # a place for a label, and its anchor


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
    """A mount's head and tail reach beyond the ends of its base."""
    box = box_round(base)
    if isinstance(base, Oblong) or base.extent == base.radius:
        return [box]
    tips = [offset(base.at, base.facing + turn, base.extent + MOUNTS_OVERHANG) for turn in (0, 180)]
    return [box.unionall(at_points(tips))]


def at_points(points: Sequence[Point]) -> list[FRect]:
    return [FRect(point, (0, 0)).inflate(0.2, 0.2) for point in points]


def along_line(points: Sequence[Point]) -> list[FRect]:
    return at_points([cut(points, length(points) * share)[-1] for share in SHARES])


def name_of_zone(zone: Sequence[Point]) -> Label:
    """On any of its sides that has room, the longest first."""
    sides = sorted(edges(tuple(zone)), key=length, reverse=True)
    places = [place for side in sides for place in along_line(side)]
    return Label(nameplate("Deployment zone", palette.TEXT, 14), places, centred=True)


class Labels(Words, frozen=True):
    """The earlier have first choice. What is out of view has no label."""

    precedence = Precedence.LABEL
    labels: Sequence[Label]
    pieces: Sequence[Piece]
    lines: Sequence[Sequence[Point]]

    def lay(self, page: Page) -> None:
        crowd = Crowd(self.pieces, page.camera)
        crossed = [square for line in self.lines for square in _squares(line, page.camera)]
        for label in self.labels:
            picture = label.picture()
            ink = ink_of(picture)
            if found := _best_place(label, ink.inflate(scale.px(2), scale.px(2)), page, crowd, crossed):
                place, anchor = found
                slip = Slip(picture, place.center)
                page.put(slip.moved(place.centerx - slip.ink.centerx, place.centery - slip.ink.centery))
                start = nearest_in(place, anchor.center)
                end = min(anchor.clipline(start, anchor.center), key=partial(math.dist, start), default=start)
                if math.dist(start, end) > scale.px(DISTANCES[0] + 3):
                    page.lead(place, end)


def page_of(
    marks: Sequence[Mark], pieces: Sequence[Piece], camera: Camera, tips: Sequence[pygame.Rect] = ()
) -> Page:
    """With every word that these marks and pieces have."""
    page = Page(camera, pieces, tips)
    words = sorted(
        (mark for mark in pooled(marks) if isinstance(mark, Words)), key=lambda each: each.precedence
    )
    boards = sum(each.precedence is Precedence.BOARD for each in words)
    for each in words[:boards]:
        each.lay(page)
    lay_gauges(page, pieces)
    lay_badges(page, pieces)
    for each in words[boards:]:
        each.lay(page)
    return page


def pooled(marks: Sequence[Mark]) -> Sequence[Mark]:
    """With all their `Labels` as one, so that each keeps clear of the others' lines."""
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


def _best_place(
    label: Label, size: pygame.Rect, page: Page, crowd: Crowd, crossed: Sequence[pygame.Rect]
) -> Offer | None:
    """Clear of all if it can be; failing that over a line, then over a piece, then wherever there is room."""
    boxes = map(page.camera.in_pixels, label.anchors)
    anchors = [box for box in boxes if (part := box.clip(page.camera.viewport)) and page.shows(part.center)]
    over_a_line = over_a_piece = None
    for offer in (each for each in _offers(label, size, anchors) if page.is_free(each[0])):
        if crowd.under(offer[0]):
            over_a_piece = over_a_piece or offer
        elif offer[0].collidelist(crossed) >= 0:
            over_a_line = over_a_line or offer
        else:
            return offer
    if over_a_line or label.optional or not anchors:
        return over_a_line
    if over_a_piece:
        return over_a_piece
    place = page.nearest_free(size.move_to(center=anchors[0].center), math.inf)
    return (place, anchors[0]) if place else None


def _offers(label: Label, size: pygame.Rect, anchors: Sequence[pygame.Rect]) -> Iterator[Offer]:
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


def _squares(line: Sequence[Point], camera: Camera) -> Iterator[pygame.Rect]:
    side = scale.px(LINE_BLOCK)
    square = pygame.Rect(0, 0, side * 0.6, side * 0.6)
    for start, end in pairwise(camera.all_to_screen(line)):
        steps = math.ceil(math.dist(start, end) / side)
        yield from (square.move_to(center=between(start, end, step / steps)) for step in range(steps))
