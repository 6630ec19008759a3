"""Dice that lie on the table."""

import math

import pygame

from game.engine.dice import Dice, Faces
from game.table.geometry import Point
from game.ui.art.raster import blit_centred
from game.ui.kit import palette, scale
from game.ui.kit.dice import breadth, die
from game.ui.kit.labels import tag
from game.ui.kit.store import kept
from game.ui.table.camera import Camera
from game.ui.table.marks.mark import Level, Mark

DIE_SIZE, DIE_GAP = 27, 4
LONGEST_ROW, POOL_DIE_SIZE = 7, 20
TILTS = (-6, 4, -2, 7)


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
