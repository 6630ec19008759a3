"""The things that can be added, as tiles with their miniatures."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from game.scenarios.sandbox.workshop import Stock
from game.ui.art.miniatures import Look, portrait
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.text import Style
from game.ui.sandbox.controls import spot

COLUMNS, GAP = 3, 6
TILE_HEIGHT, PICTURE_HEIGHT = 112, 72
MOST_KEPT = 300
SMALLEST, LINE_PITCH = 10, 15  # of the words
NAME, NOTE = Style(12, face="bold"), Style(11, palette.SOFT)


class Portraits:
    """Sculpting a page of them would stall the window, so it is done one in a frame."""

    def __init__(self) -> None:
        self._made: dict[tuple[Look, tuple[int, int]], Surface] = {}
        self._wanted: tuple[Look, tuple[int, int]] | None = None

    def paint(self, pen: Pen, look: Look, area: FRect) -> None:
        key = look, scale.in_pixels(area).size
        if key in self._made:
            pen.picture(self._made[key], area.center)
        else:
            self._wanted = self._wanted or key

    def sculpt_one(self) -> bool:
        """False if none was wanted."""
        if (key := self._wanted) is None:
            return False
        if len(self._made) >= MOST_KEPT:
            self._made.clear()
        self._made[key], self._wanted = portrait(*key), None
        return True


def height_of(stock: Sequence[Stock]) -> float:
    return math.ceil(len(stock) / COLUMNS) * (TILE_HEIGHT + GAP) - GAP


def paint_tiles(
    pen: Pen,
    stock: Sequence[Stock],
    seen: FRect,
    side: int,
    in_hand: str,
    picture: Callable[[Stock, FRect], None],
) -> None:
    """From a height of 0, but only those that are in the part that is `seen`."""
    pitch = (seen.width - 2 + GAP) / COLUMNS
    for place, each in enumerate(stock):
        row, column = divmod(place, COLUMNS)
        tile = FRect(seen.x + column * pitch, row * (TILE_HEIGHT + GAP), pitch - GAP, TILE_HEIGHT)
        if not tile.colliderect(seen):
            continue
        is_hovered, niche = pen.spot(spot("stock", each.key), tile), plates.NICHES[side]
        if each.key == in_hand or is_hovered:
            niche = niche._replace(line=palette.BRASS, line_width=1 + 1.5 * (each.key == in_hand))
        pen.plate(tile, niche)
        frame = FRect(tile.x + 6, tile.y + 4, tile.width - 12, PICTURE_HEIGHT)
        if each.icon:
            pen.picture(icon(each.icon, 36, palette.GOOD), frame.center)
        else:
            picture(each, frame)
        _paint_words(pen, each, tile)


def _paint_words(pen: Pen, stock: Stock, tile: FRect) -> None:
    """A long name takes the note's line too, and a long note gives what fits. The hint has them in full."""
    room = tile.width - 6
    name = text.fitted(stock.label, NAME, room, SMALLEST)
    lines = [(line, name) for line in text.wrapped(stock.label, name, room, 2)]
    if not lines[1:] and (note := _items_fitting(stock.note, room)):
        lines.append((note, text.fitted(note, NOTE, room, SMALLEST)))
    for number, (words, style) in enumerate(lines):
        middle = tile.bottom - 20 + LINE_PITCH * (number - (len(lines) - 1) / 2)
        pen.text(words, (tile.centerx, middle), style, CENTRE, room)


def _items_fitting(note: str, room: float) -> str:
    items = note.split(", ")
    openings = (", ".join(items[:count]) for count in range(len(items), 0, -1))
    return next((each for each in openings if text.width(each, NOTE._replace(size=SMALLEST)) <= room), "")
