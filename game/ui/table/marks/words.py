"""Words that stand at a place on the table."""

import pygame

from game.table.geometry import Point, heading, offset
from game.ui.art.raster import blit_centred
from game.ui.kit import palette, scale
from game.ui.kit.labels import badge, tag
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.marks.mark import Level, Mark

NAME_DROP = 44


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


def _last_place_in(area: pygame.Rect, size: tuple[int, int], toward: Point) -> Point:
    """The centre of a thing of this size that has gone from the middle of an area to its edge."""
    room = area.inflate(-size[0], -size[1])
    _, edge = room.clipline(room.center, toward) or (toward, room.center)
    return edge
