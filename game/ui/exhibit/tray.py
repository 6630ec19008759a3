"""A step's dice in a row, each roll with what it was for and what it came to."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.journal import Rolled
from game.ui.kit import palette, text
from game.ui.kit.dice import breadth, die, failures, needs
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.umpire.ruling import Cast
from game.ui.umpire.spots import die_key

HEIGHT = 48
GAP = 6
PADDING = 9
DIE_SIZE, DIE_GAP = 28, 4
WORD_ROOMS = (330, 240, 180, 140, 104, 76, 0)  # the widest that lets all the rolls fit is taken
LONGEST_ROW, SMALL_DIE_SIZE, MOST_DICE = 5, 17, 40  # a longer pool lies in two rows of small dice
COLOURS = {True: palette.GOOD, False: palette.BAD, None: palette.BRASS}
PURPOSE = text.NOTE


class Chip(NamedTuple):
    rolled: Rolled
    purpose: str
    side: int | None
    roller: str = ""

    @classmethod
    def of(cls, rolled: Rolled, cast: Cast) -> "Chip":
        if (who := rolled.roll.who) is None:
            return cls(rolled, text.sentence(cast.purpose(rolled)), None)
        return cls(rolled, cast.purpose(rolled), cast.side(who), cast.name(who))

    @property
    def title(self) -> str:
        return f"{self.roller}, {self.purpose}" if self.roller else self.purpose

    @property
    def wordings(self) -> tuple[str, ...]:
        """From the fullest to the barest: "Jost, to hit Snik, axe" down to "To hit"."""
        purpose = text.sentence(self.purpose)
        return self.title, purpose, purpose.partition(",")[0], " ".join(purpose.replace(",", "").split()[:2])

    @property
    def needs(self) -> str:
        return f": {self.rolled.needs}" if needs(self.rolled) else ""

    @property
    def layout(self) -> tuple[int, int, float]:
        """The rows and columns of its dice, and their size."""
        count = min(MOST_DICE, len(self.rolled.faces))
        return (1, count, DIE_SIZE) if count <= LONGEST_ROW else (2, math.ceil(count / 2), SMALL_DIE_SIZE)

    @property
    def dice_width(self) -> float:
        _, columns, size = self.layout
        return columns * (breadth(self.rolled.roll.dice, size) + DIE_GAP)

    def width(self, word_room: float) -> float:
        result = self.rolled.account.result
        words = max(text.width(self.title + self.needs, PURPOSE), text.width(result, text.SMALL_STRONG))
        return self.dice_width + 2 * PADDING - DIE_GAP + (min(words + 1, word_room) + 9 if word_room else 0)


def paint_tray(pen: Pen, area: FRect, chips: Sequence[Chip], thrown: int, live: bool) -> None:
    """Only the first so many have been `thrown`. If the row is too short, the earliest make way."""

    def width(some: Sequence[Chip], word_room: float) -> float:
        return sum(chip.width(word_room) + GAP for chip in some) - GAP

    room = next((each for each in WORD_ROOMS if width(chips, each) <= area.width), 0)
    first = next(number for number in range(thrown + 1) if width(chips[number:thrown], room) <= area.width)
    left = area.left
    for number in range(first, thrown):
        place = FRect(left, area.top, chips[number].width(room), HEIGHT)
        _paint_chip(pen, place, chips[number], number if live else None, room)
        left = place.right + GAP


def _paint_chip(pen: Pen, area: FRect, chip: Chip, number: int | None, word_room: float) -> None:
    rolled, dice = chip.rolled, chip.rolled.roll.dice
    (rows, columns, size), faces = chip.layout, rolled.faces[:MOST_DICE]
    pitch, row_height = chip.dice_width / columns, (HEIGHT - 6) / rows
    first = FRect(area.x + PADDING - DIE_GAP / 2, area.y + 3, pitch, row_height)
    spots = [first.move(n % columns * pitch, n // columns * row_height) for n in range(len(faces))]
    is_hovered = number is not None and any(
        [pen.spot(die_key(number, 0), area)]
        + [pen.spot(die_key(number, place), spot) for place, spot in enumerate(spots) if place]
    )
    line = palette.BRASS if is_hovered or rolled.by_hand else palette.LINE
    pen.plate(area, Plate(palette.RAISED if is_hovered else palette.GROUND, line))
    for place, spot in enumerate(spots):
        pen.picture(die(faces[place], dice, size, chip.side, faded=place in failures(rolled)), spot.center)
    if rolled.by_hand:
        pen.picture(icon("by-hand", 12, palette.BRASS), (area.right - 3, area.y))
    if word_room:
        left, style = spots[columns - 1].right + 6, text.SMALL_STRONG.coloured(COLOURS[rolled.account.passed])
        room = word_room - text.width(chip.needs, PURPOSE)
        purpose = next((each for each in chip.wordings if text.width(each, PURPOSE) <= room), "Roll")
        pen.text(purpose + chip.needs, (left, area.y + 15), PURPOSE, room=word_room + PADDING)
        pen.text(rolled.account.result, (left, area.y + 33), style, room=word_room)
