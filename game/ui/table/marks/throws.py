"""Dice that lie on the table."""

import math

import pygame

from game.engine.dice import Dice, Faces
from game.ui.art.raster import blit_centred
from game.ui.kit import palette, scale
from game.ui.kit.dice import breadth, die
from game.ui.kit.labels import tag
from game.ui.kit.store import kept
from game.ui.table.marks.words import Placard
from game.ui.table.page import Page, Slip

DIE_SIZE, DIE_GAP = 27, 4
LONGEST_ROW, POOL_DIE_SIZE = 7, 20
TILTS = (-6, 4, -2, 7)


class Throw(Placard, frozen=True):
    """Dice in a row, `raised` above a place, with what they come to after them."""

    dice: Dice
    faces: Faces
    words: str = ""
    fill: str = palette.WHITE
    side: int | None = None
    raised: float = 0
    failed: frozenset[int] = frozenset()

    def slip(self, page: Page) -> Slip:
        picture = throw(self.dice, self.faces, self.words, self.fill, self.side, self.failed)
        foot = self._over(page, picture, self.raised - DIE_SIZE / 2 - 1.5 * DIE_GAP)
        return foot.moved(0, -picture.height / 2)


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
