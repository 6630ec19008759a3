"""A warrior's experience, as a stretch of the boxes on his roster sheet."""

from pygame import FRect

from game.sheets.sheet import Track
from game.ui.kit import palette, text
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

BOXES, BOX_HEIGHT = 15, 17
HEIGHT = 22 + BOX_HEIGHT


def paint_experience(pen: Pen, row: FRect, track: Track, prospect: str | None = None) -> None:
    """His total, over its boxes. The `prospect` is that of his next advance, unless another is given."""
    if prospect is None:
        prospect = f"next advance at {track.next_advance}" if track.next_advance else ""
    pen.phrase((("Experience  ", text.NOTE), (str(track.experience), text.STRONG)), (row.x, row.y + 10))
    pen.text(prospect, (row.right, row.y + 10), text.NOTE.coloured(palette.BRASS), RIGHT)
    paint_boxes(pen, FRect(row.x, row.y + HEIGHT - BOX_HEIGHT, row.width + 2, BOX_HEIGHT), track)


def paint_boxes(pen: Pen, area: FRect, track: Track) -> None:
    """Those that bring an advance are ringed."""
    has, steps = track
    first, pitch = max(1, min(has - BOXES // 2, steps[-1] - BOXES + 1)), area.width / BOXES
    for place, point in enumerate(range(first, min(first + BOXES, steps[-1] + 1))):
        box = FRect(area.x + place * pitch, area.y, pitch - 2, area.height)
        fill, ink = (palette.BRASS, palette.INK) if point <= has else (palette.GROUND, palette.SOFT)
        is_step = point in steps
        pen.plate(box, Plate(fill, palette.TEXT if is_step else palette.LINE, 3, line_width=1 + is_step / 2))
        if is_step:
            pen.text(str(point), box.center, Style(10, ink, "bold"), CENTRE)
