"""Overlays: things drawn on the table to explain it. Their places are in inches."""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import ClassVar

import numpy as np
import pygame
from msgspec import Struct

from game.engine.dice import Dice, Faces
from game.table.bases import Base
from game.table.geometry import Point, cut, heading, last_heading, length, offset
from game.ui.art.raster import blit_centred, rgb, smoothstep, to_surface
from game.ui.kit import palette, scale
from game.ui.kit.dice import breadth, die
from game.ui.kit.labels import badge, tag
from game.ui.kit.store import kept
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.oblongs import Oblong, box_round

DIE_SIZE, DIE_GAP = 27, 4
LONGEST_ROW, POOL_DIE_SIZE = 7, 20
NAME_DROP = 44
GLOW_REACH, GLOW_MARGINS = 0.55, (0.42, 0.32, 0.22, 0.12)  # inches
FINEST_HAZE = 48  # pixels of radius; a larger one is stretched from this, which is quicker
TILTS = (-6, 4, -2, 7)


class Level(IntEnum):
    """In the order of drawing. The pieces come between the first two."""

    GROUND = 0
    AIR = 1
    LABEL = 2


class Mark(Struct, frozen=True):
    level: ClassVar[Level] = Level.GROUND

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        raise NotImplementedError


class Line(Mark, frozen=True):
    """`width` is in interface units. A `ruled` line has a tick at each inch."""

    points: tuple[Point, ...]
    colour: str
    width: float = 5
    dashed: bool = False
    arrow: bool = False
    ruled: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        unit, points = scale.factor(), camera.all_to_screen(self.points)
        if (span := length(points)) < 1:
            return
        head = min(span, (10 + 2.8 * self.width) * unit) if self.arrow else 0
        shaft = strokes.without_end(points, head * 0.7)
        dash = (5 + 2 * self.width) * unit
        pieces = list(strokes.dashes(shaft, dash, dash * 0.85)) if self.dashed else [list(shaft)]
        strokes.inked(surface, pieces, self.colour, self.width * unit, min(1.4, self.width / 3) * unit)
        for inch in range(1, int((span - head) / camera.zoom) + 1) if self.ruled else ():
            so_far = cut(points, inch * camera.zoom)
            across = last_heading(so_far, 0) + 90
            tick = [offset(so_far[-1], across, side * self.width * unit / 2) for side in (-1, 1)]
            strokes.line(surface, tick, palette.OUTLINE, unit)
        if head:
            strokes.pointer(surface, points[-1], last_heading(points, 0), self.colour, head)


class Ring(Mark, frozen=True):
    """The outline of a base, `margin` inches out from it."""

    base: Base
    colour: str
    margin: float = 0.16
    dashed: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if not _is_seen(self.base, self.margin, camera):
            return
        unit, outline = scale.factor(), camera.all_to_screen(rim(self.base, self.margin))
        if self.dashed:
            for dash in strokes.dashes(outline, 7 * unit, 5 * unit):
                strokes.line(surface, dash, self.colour, 2 * unit)
        else:
            strokes.inked(surface, [outline], self.colour, 2.4 * unit, unit)


class Patch(Mark, frozen=True):
    """A flat shape with a rim."""

    outline: tuple[Point, ...]
    colour: str
    rim: str

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        corners = camera.all_to_screen(self.outline)
        pygame.draw.polygon(surface, self.colour, corners)
        strokes.line(surface, [*corners, corners[0]], self.rim, 1.6 * scale.factor())


class Wash(Mark, frozen=True):
    """A tint over a shape, with a crisp edge. It is cheap enough to follow the mouse."""

    outline: tuple[Point, ...]
    colour: str
    opacity: float = 0.16
    edge: float = 2  # interface units
    dashed: bool = False

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        strokes.wash(surface, camera.all_to_screen(self.outline), self.colour, self.opacity)
        if self.edge:
            Line((*self.outline, self.outline[0]), self.colour, self.edge, self.dashed).draw(surface, camera)


class Film(Wash, frozen=True):
    """A wash that lies over the pieces."""

    level = Level.AIR


class Glow(Mark, frozen=True):
    base: Base
    colour: str = "#fffbe8"

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        if not _is_seen(self.base, GLOW_REACH, camera):
            return
        if isinstance(self.base, Oblong):
            for margin in GLOW_MARGINS:
                strokes.wash(surface, camera.all_to_screen(rim(self.base, margin)), self.colour, 0.3)
            return
        glow = haze(self.colour, round((self.base.radius + GLOW_REACH) * camera.zoom), core=0.42)
        glow.set_alpha(190 if self.base.spine else 255)
        for centre in dict.fromkeys((*self.base.ends, self.base.at)):
            blit_centred(surface, glow, camera.to_screen(centre))


class Puff(Mark, frozen=True):
    """Of dust, smoke or light."""

    level = Level.AIR
    at: Point
    radius: float
    colour: str
    opacity: float

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        puff = haze(self.colour, 2 * math.ceil(self.radius * camera.zoom / 2), core=0.1)
        puff.set_alpha(round(255 * self.opacity))
        blit_centred(surface, puff, camera.to_screen(self.at))


class Streak(Line, frozen=True):
    """A line that passes over the pieces."""

    level = Level.AIR


class Tag(Mark, frozen=True):
    """A measurement or a verdict, `raised` this many interface units above its place."""

    level = Level.LABEL
    at: Point
    words: str
    note: str = ""
    fill: str = palette.CHARGE
    raised: float = 0

    @property
    def picture(self) -> pygame.Surface:
        return tag(self.words, self.note, self.fill)

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        picture, (x, y) = self.picture, camera.to_screen(self.at)
        place = picture.get_rect(center=(x, y - scale.px(self.raised)))
        surface.blit(picture, place.clamp(camera.viewport) if camera.viewport.collidepoint(x, y) else place)


class Caption(Mark, frozen=True):
    """Names what lies at a place."""

    level = Level.LABEL
    at: Point
    words: str
    colour: str = palette.TEXT
    icon: str = ""
    raised: float = 0

    @property
    def picture(self) -> pygame.Surface:
        return badge(self.words, self.icon, self.colour)

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        x, y = camera.to_screen(self.at)
        blit_centred(surface, self.picture, (x, y - scale.px(self.raised)))


class Names(Mark, frozen=True):
    """Each stands under its place, and lower if another is in the way."""

    level = Level.LABEL
    named: tuple[tuple[Point, str], ...]

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        taken: list[pygame.Rect] = []
        for at, name in sorted(self.named, key=lambda each: each[0][1]):
            picture = badge(name, "", palette.TEXT)
            place = picture.get_rect(center=camera.to_screen(at)).move(0, scale.px(NAME_DROP))
            while (other := place.collidelist(taken)) >= 0:
                place.top = taken[other].bottom
            taken.append(place)
            surface.blit(picture, place)


class Legend(Mark, frozen=True):
    """Names a long line, at the first of these places on it that is in clear view."""

    level = Level.LABEL
    places: tuple[Point, ...]
    words: str
    colour: str

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        picture = badge(self.words, "", self.colour)
        room = camera.clear.inflate(-picture.width, -5 * picture.height)  # signposts have the margin
        if pixel := next(filter(room.collidepoint, map(camera.to_screen, self.places)), None):
            blit_centred(surface, picture, pixel)


class Signpost(Mark, frozen=True):
    """Names a place. While that is out of view, it stands at the edge of the view and points the way."""

    level = Level.LABEL
    at: Point
    words: str
    colour: str
    icon: str = ""

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        picture, pixel = badge(self.words, self.icon, self.colour), camera.to_screen(self.at)
        if not camera.viewport.collidepoint(pixel):
            size = picture.width + scale.px(40), picture.height + scale.px(50)
            edge = _last_place_in(camera.viewport, size, pixel)
            for panel in camera.panels:
                if picture.get_rect(center=edge).colliderect(panel):
                    edge = _last_place_in(_beside(camera.viewport, panel), size, pixel)
            way = heading(edge, pixel)
            across, down = offset((0, 0), way, 1)
            tip = edge[0] + across * (picture.width / 2 + scale.px(14)), edge[1] + down * scale.px(29)
            strokes.pointer(surface, tip, way, self.colour, 13 * scale.factor())
            pixel = edge
        blit_centred(surface, picture, pixel)


def _beside(room: pygame.Rect, panel: pygame.Rect) -> pygame.Rect:
    """The largest part of a room that lies to one side of a panel."""
    parts = (
        pygame.Rect(room.left, room.top, room.width, panel.top - room.top),
        pygame.Rect(room.left, panel.bottom, room.width, room.bottom - panel.bottom),
        pygame.Rect(room.left, room.top, panel.left - room.left, room.height),
    )
    return max(parts, key=lambda part: part.width * part.height)


class Throw(Mark, frozen=True):
    """Dice in a row, `raised` above a place, with what they come to after them."""

    level = Level.LABEL
    at: Point
    dice: Dice
    faces: Faces
    words: str = ""
    fill: str = palette.WHITE
    side: int | None = None
    raised: float = 0
    failed: frozenset[int] = frozenset()

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        x, y = camera.to_screen(self.at)
        picture = throw(self.dice, self.faces, self.words, self.fill, self.side, self.failed)
        place = picture.get_rect(centerx=x, bottom=y - scale.px(self.raised - DIE_SIZE / 2 - 1.5 * DIE_GAP))
        surface.blit(picture, place.clamp(camera.viewport) if camera.viewport.collidepoint(x, y) else place)


@kept
def throw(
    dice: Dice, faces: Faces, words: str, fill: str, side: int | None, failed: frozenset[int] = frozenset()
) -> pygame.Surface:
    """A long pool lies in rows of smaller dice."""
    label = tag(words, "", fill, size=14) if words else pygame.Surface((0, 0))
    rows = math.ceil(len(faces) / LONGEST_ROW) or 1
    columns, side_length = math.ceil(len(faces) / rows), DIE_SIZE if rows == 1 else POOL_DIE_SIZE
    pitch, margin = scale.px(breadth(dice, side_length) + DIE_GAP), scale.px(DIE_GAP)
    row_height = scale.px(side_length) + margin
    size = columns * pitch + label.width + 2 * margin, rows * row_height + 2 * margin
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for number, face in enumerate(faces):
        one = die(face, dice, side_length, side, TILTS[number % len(TILTS)], number in failed)
        row, column = divmod(number, columns)
        blit_centred(picture, one, (margin + (column + 0.5) * pitch, margin + (row + 0.5) * row_height))
    blit_centred(picture, label, (size[0] - margin - label.width / 2, size[1] / 2))
    return picture


def beside(points: Sequence[Point], share: float = 0.5, distance: float = 1.1) -> Point:
    """A place for a line's label, off the line: below it, or farther out at its side if it is steep."""
    so_far = cut(points, length(points) * share)
    across = last_heading(so_far, 0) % 180
    across = across + 90 if across < 90 else across - 90
    return offset(so_far[-1], across, distance * (0.7 + 1.3 * abs(math.cos(math.radians(across)))))


def above(base: Base) -> Point:
    """The top of a base's outline, over its centre."""
    return base.at[0], box_round(base).top


def rim(base: Base, margin: float, step: int = 10) -> list[Point]:
    """A closed outline `margin` inches out from a base, with a point every `step` degrees."""
    if not isinstance(base, Oblong):
        return strokes.capsule(*base.ends, base.radius + margin, base.facing, step)
    outline = [
        offset(corner, base.facing + 90 * (number - 1) + turn, margin)
        for number, corner in enumerate(base.block.corners)
        for turn in range(0, 91, step)
    ]
    return [*outline, outline[0]]


def _is_seen(base: Base, margin: float, camera: Camera) -> bool:
    """Whether any of it is in view, out to `margin` inches and a line's width beyond."""
    room = camera.in_pixels(box_round(base).inflate(2 * margin, 2 * margin))
    return room.inflate(scale.px(8), scale.px(8)).colliderect(camera.viewport)


def _last_place_in(area: pygame.Rect, size: tuple[int, int], toward: Point) -> Point:
    """The centre of a thing of this size that has gone from the middle of an area to its edge."""
    room = area.inflate(-size[0], -size[1])
    _, edge = room.clipline(room.center, toward) or (toward, room.center)
    return edge


@lru_cache(maxsize=96)
def haze(colour: str, radius: int, core: float) -> pygame.Surface:
    """A disc that is solid to `core` of its radius and fades to nothing. Set its alpha before each use."""
    if radius > FINEST_HAZE:
        return pygame.transform.smoothscale(haze(colour, FINEST_HAZE, core), (2 * radius, 2 * radius))
    across = np.linspace(-1, 1, 2 * max(1, radius), dtype=np.float32)
    return to_surface(rgb(colour), 1 - smoothstep(core, 1, np.hypot(across[:, None], across)))
