"""Wrapped text in several styles, with links and highlights in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import palette, text
from game.ui.kit.pen import Pen, Point
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

HIGHLIGHT = Plate(palette.BRASS, radius=3, opacity=0.62)


class Run(NamedTuple):
    words: str
    style: Style
    link: str = ""  # what `link_at` makes of its spots
    highlight: Plate | None = None
    underline: str = ""  # a colour


Line = list[Run]


def link_at(spot: str | None) -> str:
    """A link may have several spots, so each has a number before it. Any other key is returned as it is."""
    return (spot or "").rpartition("|")[2]


def write(pen: Pen, runs: Sequence[Run], corner: Point, room: float, line_height: float) -> float:
    """From its top left corner. Returns its height."""
    lines = wrapped(runs, room)
    for number, line in enumerate(lines):
        write_line(pen, line, (corner[0], corner[1] + (number + 0.5) * line_height))
    return len(lines) * line_height


def write_line(pen: Pen, line: Sequence[Run], at: Point) -> None:
    left, middle = at
    for run in line:
        style, length = run.style, text.width(run.words, run.style)
        area = FRect(left, middle - style.line_height / 2, length, style.line_height)
        if run.highlight:
            pen.plate(area.inflate(2, -round(style.size / 6)), run.highlight)
        if run.link:
            pen.spot(f"{len(pen.spots)}|{run.link}", area)
        is_hovered = bool(run.link) and link_at(pen.hovered) == run.link
        if is_hovered or run.underline:
            pen.rule(
                (left, middle + style.size * 0.52), length, style.colour if is_hovered else run.underline
            )
        left += pen.text(run.words, (left, middle), style)


def width(runs: Sequence[Run]) -> float:
    return sum(text.width(run.words, run.style) for run in runs)


def wrapped(runs: Sequence[Run], room: float) -> list[Line]:
    lines: list[Line] = [[]]
    for word in _words(runs, room):
        if lines[-1] and width(_joined(lines[-1] + word)) > room:
            lines.append([])
        lines[-1] += word
    return [_joined(line) for line in lines]


def _words(runs: Sequence[Run], room: float) -> Iterator[Line]:
    """Each with the space after it. A word may be of several runs, as a link and its full stop are."""
    word: Line = []
    for run in runs:
        for piece in _pieces(run, room):
            word.append(run._replace(words=piece))
            if piece.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _pieces(run: Run, room: float) -> Iterator[str]:
    for piece in re.findall(r"[^ ]* |[^ ]+", run.words):
        if text.width(piece, run.style) <= room:
            yield piece
        else:
            yield from (f"{part} " for part in text.wrapped(piece, run.style, room))


def _joined(pieces: Line) -> Line:
    """Neighbours that look alike are lettered as one, and the last space is dropped."""
    alike = groupby(pieces, key=lambda piece: piece._replace(words=""))
    line = [look._replace(words="".join(piece.words for piece in group)) for look, group in alike]
    return [*line[:-1], *(last._replace(words=last.words.rstrip(" ")) for last in line[-1:])]
