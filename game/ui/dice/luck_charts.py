"""One side's luck, drawn: its faces and its passes, each against the range of fair dice."""

from pygame import FRect

from game.engine.dice import PERCENTILE, SCATTER, Dice
from game.engine.luck import Count
from game.ui.kit import palette, plates, text
from game.ui.kit.dice import die
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

BAND = Plate("#4c5a3a", radius=3)
EXPECTED = Plate(palette.SOFT, radius=0)
LABEL_HEIGHT, COUNT_HEIGHT = 34, 26
FACE_SIZE = 22
GAUGE_HEIGHT = 84
BAR_SHARE, BAND_SHARE = 0.36, 0.84  # of a column's width
MARGIN_OF_GAUGE = 0.6  # of the range's width, at either side


def paint_faces(pen: Pen, kind: Dice, counts: dict[range, Count], side: int, area: FRect) -> None:
    """A bar for each face or bin, standing in its band, with its count above."""
    pen.plate(area, plates.WELL)
    plot = FRect(
        area.x + 8, area.y + COUNT_HEIGHT, area.width - 16, area.height - COUNT_HEIGHT - LABEL_HEIGHT
    )
    pitch = plot.width / len(counts)
    step = plot.height / max(1, *(max(count.seen, count.high) for count in counts.values()))
    for place, (faces, count) in enumerate(counts.items()):
        middle = plot.x + (place + 0.5) * pitch

        def column(share: float, low: float, high: float, middle: float = middle) -> FRect:
            height = max(1.5, (high - low) * step)
            return FRect(middle - pitch * share / 2, plot.bottom - low * step - height, pitch * share, height)

        pen.plate(column(BAND_SHARE, count.low, count.high), BAND)
        pen.plate(column(BAND_SHARE, count.expected, count.expected), EXPECTED)
        pen.plate(column(BAR_SHARE, 0, count.seen), Plate(palette.SIDE[side], palette.OUTLINE, 2))
        _figure(pen, count, (middle, area.y + COUNT_HEIGHT / 2 + 1))
        label = middle, area.bottom - LABEL_HEIGHT / 2
        if len(faces) == 1:
            pen.picture(die(faces[0], kind, FACE_SIZE), label)
        else:
            pen.text(_span(kind, faces), label, Style(11, palette.SOFT), CENTRE)


def paint_passes(pen: Pen, count: Count, side: int, area: FRect) -> None:
    """A scale, with the range shaded and a marker at the count."""
    pen.plate(area, plates.WELL)
    track = FRect(area.x + 26, area.y + 36, area.width - 52, 18)
    margin = max(1, (count.high - count.low) * MARGIN_OF_GAUGE)
    first = max(0, min(count.low - margin, count.seen))
    last = min(count.tries, max(count.high + margin, count.seen))

    def across(passes: float) -> float:
        return track.x + (passes - first) / (last - first) * track.width

    low, expected, high, seen = map(across, (count.low, count.expected, count.high, count.seen))
    pen.plate(track, plates.STRIPE)
    pen.plate(FRect(low, track.y, max(2, high - low), track.height), BAND)
    pen.plate(FRect(expected - 0.75, track.y, 1.5, track.height), EXPECTED)
    pen.plate(
        FRect(seen - 5, track.y - 6, 10, track.height + 12), Plate(palette.SIDE[side], palette.OUTLINE, 4)
    )
    _figure(pen, count, (seen, area.y + 17))
    under, words = track.bottom + 17, f"{count.expected:.1f} expected"
    pen.text(str(count.low), (low, under), text.NOTE, CENTRE)
    if count.high > count.low:
        pen.text(str(count.high), (high, under), text.NOTE, CENTRE)
    if min(expected - low, high - expected) > text.width(words, text.NOTE) / 2 + 16:
        pen.text(words, (expected, under), text.NOTE, CENTRE)


def paint_key(pen: Pen, right: float, middle: float) -> None:
    """What the shading and the line stand for."""
    for words, look, height in (("The average", EXPECTED, 1.5), ("Fair dice, 95% of the time", BAND, 12)):
        right -= pen.text(words, (right, middle), text.NOTE, RIGHT) + 26
        pen.plate(FRect(right, middle - height / 2, 20, height), look)
        right -= 18


def _figure(pen: Pen, count: Count, at: tuple[float, float]) -> None:
    """One that is outside its range stands on a brass plate."""
    if not count.is_usual:
        width = text.width(str(count.seen), text.STRONG) + 12
        pen.plate(FRect(0, 0, width, 19).move_to(center=at), Plate(palette.BRASS, radius=9))
    pen.text(
        str(count.seen), at, text.STRONG.coloured(palette.TEXT if count.is_usual else palette.INK), CENTRE
    )


def _span(kind: Dice, faces: range) -> str:
    if kind.kind == SCATTER.kind:
        return f"{faces[0]}°+"
    return f"{faces[0]:02}–{faces[-1]:02}" if kind.kind == PERCENTILE.kind else f"{faces[0]}–{faces[-1]}"
