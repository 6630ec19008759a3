"""The marks that show a trail, a sight line or a measured distance."""

from collections.abc import Iterable, Iterator, Sequence

from game.rules.common.words import inches as inches
from game.table.bases import Base
from game.table.evidence import Manner, SightLine, Span, Trail
from game.table.geometry import Point
from game.ui.kit import palette
from game.ui.table import strokes
from game.ui.table.marks import Caption, Line, Mark, Ring, Tag, beside

CHOSEN_WAYS = {Manner.WALK: palette.MOVE, Manner.RUN: palette.MOVE, Manner.CHARGE: palette.CHARGE}
CLEAR_OF_BASE = 0.62
SHORTEST = 0.3  # inches: a shorter way is not worth a mark


def shown(evidence: Iterable[object]) -> Iterator[Mark]:
    """Evidence of any other kind has no mark."""
    for each in evidence:
        match each:
            case Trail():
                colour = CHOSEN_WAYS.get(each.manner, palette.WHITE)
                yield path(each.points, colour, dashed=each.manner not in CHOSEN_WAYS)
            case SightLine():
                yield from sight(each)
            case Span():
                yield from measure(each)


def path(points: Sequence[Point], colour: str, dashed: bool = False, short_by: float = 0.0) -> Line:
    """An arrow from the rim of a base, which ends `short_by` inches before the path does."""
    return arrow(strokes.without_start(strokes.without_end(points, short_by), CLEAR_OF_BASE), colour, dashed)


def arrow(points: tuple[Point, ...], colour: str, dashed: bool, kind: type[Line] = Line) -> Line:
    """A move that is chosen is bold and ruled, and any other `dashed`."""
    return kind(points, colour, 4 if dashed else 6, dashed, arrow=True, ruled=not dashed)


def ruler(span: Span, *ends: Base) -> list[Mark]:
    """With a ring round the base at each end."""
    if not round(span.inches, 6):
        return []
    line = span.start, span.end
    return [
        Line(line, palette.TEXT, 6, ruled=True),
        *(Ring(base, palette.TEXT, 0.1) for base in ends),
        Tag(beside(line), inches(span.inches), fill=palette.TEXT),
    ]


def sight(line: SightLine) -> Iterator[Mark]:
    stop = line.blocked_at or line.end
    yield Line((line.start, stop), palette.TEXT, 2)
    if line.blocked_at is None:
        return
    colour, effect = (palette.CHARGE, "Cover") if line.clear else (palette.BAD, "Blocked")
    yield Line((stop, line.end), colour, 2, dashed=True)
    words = f"{effect}: {line.blocker}" if line.blocker else effect
    yield Caption(stop, words, colour, "hide" if line.clear else "cross", raised=22)


def measure(span: Span) -> Iterator[Mark]:
    yield Line((span.start, span.end), palette.TEXT, 2, dashed=True)
    yield Tag(beside((span.start, span.end), 0.4, 0.8), inches(span.inches), fill=palette.TEXT)
