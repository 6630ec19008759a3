"""What each entry of a step leaves on the table, to stay there until the step is over."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.engine.requests import Event
from game.table.evidence import Manner, SightLine, Span, Trail
from game.table.geometry import Point, length
from game.ui.exhibit.programme import Step, Told
from game.ui.exhibit.tutor import Guide, Trace, ring
from game.ui.kit import palette
from game.ui.kit.labels import tag
from game.ui.table import evidence
from game.ui.table.labelling import Label, along_line, at_points, nameplate, round_base
from game.ui.table.marks import Caption, Line, Mark, Ring, Tag
from game.ui.table.pieces import Piece
from game.ui.theatre.stagecraft import Stagecraft

GHOSTLY = 0.42
SHORTEST = 0.3  # inches: a shorter move or span is not worth a mark
SHORTEST_LEAP = 3  # a shorter one is mostly up, down or off the table, so its length would mislead
SHORT_OF_PIECE = 0.15
NAMED_MANNERS = (Manner.RUN, Manner.CHARGE, Manner.BOLT)  # each of the others covers several kinds of move
FIGURES, THINNEST_LINE = 18, 3.5  # interface units


def traces_of(
    told: Told, step: Step, craft: Stagecraft[Any], spans: set[frozenset[Point]]
) -> Iterator[Trace]:
    """`spans` are the ends of the distances that the step has shown so far. None is shown twice."""
    event = told.entry
    if not isinstance(event, Event) or not (event.evidence or step.refuses(event)):
        return
    before, after = craft.scene(told.before).pieces, craft.scene(told.after).pieces
    lengths_told = set()
    is_measured = any(isinstance(each, Span) for each in event.evidence)  # one line is enough, if it is clear
    for each in event.evidence:
        match each:
            case Trail() if step.refuses(event):
                yield Trace(told.place, _refused_way(each))
            case Trail() if length(each.points) >= SHORTEST and each.piece in before:
                guide, words = _trail(each, after.get(each.piece)), evidence.inches(length(each.points))
                guide = guide._replace(labels=()) if words in lengths_told else guide
                lengths_told.add(words)
                yield Trace(told.place, guide, [ghost(before[each.piece])])
            case SightLine() if each.blocked_at or not is_measured:
                yield Trace(told.place, labelled(list(evidence.sight(each))))
            case Span() if each.inches >= SHORTEST and frozenset((each.start, each.end)) not in spans:
                spans.add(frozenset((each.start, each.end)))
                yield Trace(told.place, labelled(list(evidence.measure(each))))
    if step.refuses(event) and event.who is not None and event.who in before:
        base = before[event.who].base
        label = Label(partial(tag, "Not allowed", fill=palette.BAD), round_base(base))
        yield Trace(told.place, Guide((), [Ring(base, palette.BAD)], [label]))


def asked_for(step: Step, state: Any, craft: Stagecraft[Any]) -> Iterator[Guide]:
    """The measurements that a lesson's file adds."""
    pieces = craft.scene(state).pieces
    for one, other in step.measured:
        if one in pieces and other in pieces:
            marks = craft.ruler(state, pieces[one].base.at, pieces[other].base.at)
            yield labelled([mark for mark in marks if not isinstance(mark, Ring)])
    for id, inches, name in step.rings:
        if id in pieces:
            base, words = pieces[id].base, f"{name} {evidence.inches(inches)}".strip()
            others = [piece.base.at for piece in pieces.values() if piece.id != id] or [base.at]
            nearest_the_rim = min(others, key=lambda at: abs(math.dist(at, base.at) - inches))
            yield ring(base, inches, words, palette.MOVE, nearest_the_rim)


def ghost(piece: Piece) -> Piece:
    return replace(piece, opacity=GHOSTLY, badges=(), gauges=(), tied_to=None, carrying=0)


def labelled(marks: Sequence[Mark], in_place: bool = False) -> Guide:
    """With its words made into labels, which go where there is room: along its lines, or else `in_place`."""
    points: list[Point] = [point for mark in marks if isinstance(mark, Line) for point in mark.points]
    drawn: list[Mark] = []
    labels = []
    for mark in marks:
        match mark:
            case Tag():
                anchors = along_line(points) if len(points) > 1 and not in_place else at_points([mark.at])
                labels.append(Label(partial(tag, mark.words, mark.note, mark.fill, size=FIGURES), anchors))
            case Caption():
                labels.append(Label(nameplate(mark.words, mark.colour), at_points([mark.at])))
            case Line():
                drawn.append(replace(mark, width=max(THINNEST_LINE, mark.width)))
            case _:
                drawn.append(mark)
    return Guide((), drawn, labels, points)


def _refused_way(trail: Trail) -> Guide:
    words = Tag(trail.points[-1], evidence.inches(length(trail.points)), fill=palette.BAD)
    return labelled([evidence.path(trail.points, palette.BAD, dashed=True), words])


def _trail(trail: Trail, arrived: Piece | None) -> Guide:
    is_chosen, span = trail.manner in evidence.CHOSEN_WAYS, length(trail.points)
    colour = evidence.CHOSEN_WAYS.get(trail.manner, palette.WHITE)
    short_by = arrived.base.extent + SHORT_OF_PIECE if arrived else 0
    has_room = span > short_by + evidence.CLEAR_OF_BASE + SHORTEST
    arrows = [evidence.path(trail.points, colour, not is_chosen, short_by)] if has_room else []
    label = Label(
        partial(
            tag,
            evidence.inches(span),
            trail.manner.value * (trail.manner in NAMED_MANNERS),
            colour,
            size=FIGURES,
        ),
        along_line(trail.points),
    )
    is_hop = span < SHORTEST_LEAP and (arrived is None or trail.manner in (Manner.LEAP, Manner.FALL))
    return Guide((), arrows, [] if is_hop else [label], trail.points)
