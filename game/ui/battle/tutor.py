"""What a battle adds to its lessons: arcs and ranges, and its own kinds of evidence."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.requests import Event
from game.rules.battle import orders
from game.rules.battle.approach import charge_range
from game.rules.battle.deploying import zone_of
from game.rules.battle.evidence import Arc, Aura, Flight, Loss, March, Sent, Template
from game.rules.battle.shooting import shooters
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.common.scores import Score
from game.table.blocks import Block, gap
from game.table.evidence import Manner
from game.table.geometry import Point, between, bounds, length
from game.ui.battle import changes, figures, measures
from game.ui.battle.gunfire import Fire
from game.ui.battle.motion import course
from game.ui.exhibit.programme import Attempt, Step, Told
from game.ui.exhibit.traces import FIGURES, GHOSTLY, ghost, labelled
from game.ui.exhibit.tutor import Guide, Trace, Tutor, ring
from game.ui.kit import palette
from game.ui.kit.labels import tag
from game.ui.table import evidence
from game.ui.table.labelling import Label, along_line, at_points, name_of_zone, nameplate, round_base
from game.ui.table.marks import Caption, Mark, Puff, Tag, Wash
from game.ui.table.oblongs import Oblong
from game.ui.table.pieces import Piece

NEAR_THE_LIMIT = 3  # inches: a limit that is missed or made by less is kept in view
BOARD_ROOM = 9  # inches that are kept in view beside a combat, for its scores
EMBERS, SEE_THROUGH = 0.56, 0.4  # the moment of a breath at which its flames are left, and how faint
WAYS = {Manner.RUN: "march", Manner.LEAP: "flight"}


class BattleTutor(Tutor):
    def guides(self, attempt: Attempt) -> Sequence[Guide]:
        state, order = attempt.before, attempt.order
        if not isinstance(order, (orders.Charge, orders.Shoot)):
            return ()
        if not all(figures.piece_for(state, id) for id in (order.unit, order.target)):
            return ()
        unit, target = state.unit_of(order.unit), state.unit_of(order.target)
        found = [
            ring(Oblong.of(unit.block), inches, words, palette.CHARGE, target.block.centre, NEAR_THE_LIMIT)
            for inches, words in _limits(state, unit, order)
        ]
        shows_own_arc = attempt.refusal and any(isinstance(each, Arc) for each in attempt.refusal.evidence)
        if not (unit.turns_freely or shows_own_arc):
            sight = unit.block.arc(gap(unit.block, target.block) + 1)
            name = Label(
                nameplate("Front arc", palette.MOVE, 13), at_points(_within(unit.block, sight)), True, True
            )
            found.append(Guide(marks=[Wash(sight, palette.MOVE, 0.12, edge=1.2)], labels=[name]))
        return [*found, Guide(points=target.block.corners)]

    def traces(self, told: Sequence[Told], step: Step) -> Iterable[Trace]:
        things = [
            (each, thing) for each in told if isinstance(each.entry, Event) for thing in each.entry.evidence
        ]
        for each, thing in things:
            match thing:
                case March() if each.before.phase is Phase.DEPLOYMENT:
                    yield _placing(each, thing)
                case March():
                    yield _march(each, thing, step.refuses(each.entry))
                case Arc() | Aura() | Template() | Flight():
                    yield Trace(each.place, _measured(each, thing))
        yield from (Trace(each.place, _sizes(each)) for each in told)
        yield from _losses([(each, thing) for each, thing in things if isinstance(thing, Loss)])
        yield from _shares([(each, thing) for each, thing in things if isinstance(thing, Sent)])
        if scores := [(each, thing) for each, thing in things if isinstance(thing, Score)]:
            last, _ = scores[-1]
            yield _scores(last, [score for each, score in scores if each is last])

    def lingering(self, told: Told) -> Iterable[Guide]:
        """Where a shot or a breath fell stays in view while its hits are worked out."""
        for each in told.entry.evidence if isinstance(told.entry, Event) else ():
            if isinstance(each, Template) or (isinstance(each, Flight) and each.lands):
                yield _measured(told, each)._replace(labels=())

    def replaced(self, told: Told) -> Iterable[Mark]:
        if not isinstance(event := told.entry, Event):
            return ()
        return *measures.own(told.before, event.evidence), *measures.sizes(told.before, event)


TUTOR = BattleTutor()


def _limits(state: State, unit: Unit, order: orders.UnitOrder) -> Iterator[tuple[float, str]]:
    if isinstance(order, orders.Charge):
        reach = charge_range(state, unit)
        yield reach, f"Charge {evidence.inches(reach)}"
        return
    for weapon in {weapon for _, weapon, _ in shooters(unit)}:
        yield weapon.range, f"Range {evidence.inches(weapon.range)}"


def _within(block: Block, arc: Sequence[Point]) -> list[Point]:
    """Places for an arc's name, off the line of sight."""
    return [between(block.at, edge, share) for share in (0.7, 0.5, 0.9) for edge in (arc[3], arc[-4])]


def _sizes(told: Told) -> Guide:
    if not isinstance(event := told.entry, Event):
        return Guide()
    pieces = filter(None, (figures.piece_for(told.before, id) for id in (event.who, event.whom)))
    sizes: Iterable[tuple[Tag, Piece]] = zip(measures.sizes(told.before, event), pieces, strict=False)
    return Guide(
        labels=[
            Label(partial(tag, size.words, size.note, size.fill), round_base(piece.base))
            for size, piece in sizes
        ]
    )


def _placing(told: Told, march: March) -> Trace:
    """The distance is of no account. It is the zone that matters."""
    state: State = told.before
    movers, side = figures.movers(state, march), state.pieces[march.unit].side
    zone = zone_of(state, side) if state.setting.zones[side] else ()
    names = [name_of_zone(zone)] if zone else []
    guide = Guide((), list(measures.march(march)), names, (*zone, *march.poses[0].corners))
    return Trace(told.place, guide, [ghost(piece) for piece in movers])


def _march(told: Told, march: March, is_refused: bool) -> Trace:
    """A block's way is drawn by its outer corner, which is what the rules measure."""
    start, end, movers = march.poses[0], march.poses[-1], figures.movers(told.before, march)
    is_block = march.unit in told.before.units and not told.before.units[march.unit].turns_freely
    goes = math.dist(start.centre, end.centre) > evidence.SHORTEST  # and does not only turn about
    way = course(march, by_corner=is_block and goes and march.manner in evidence.CHOSEN_WAYS)
    arrows = list(measures.march(march, palette.BAD * is_refused, way))
    is_measured = arrows and march.manner is not Manner.CHARGE and math.dist(start.centre, end.centre) > 1
    words = evidence.inches(length(way)), WAYS.get(march.manner, "")
    labels = [Label(partial(tag, *words, arrow.colour, size=FIGURES), along_line(way)) for arrow in arrows]
    guide = Guide((), arrows, labels if is_measured else (), (*start.corners, *end.corners))
    return Trace(told.place, guide, () if is_refused else [ghost(piece) for piece in movers])


def _measured(told: Told, thing: object) -> Guide:
    marks = list(measures.own(told.before, [thing]))
    guide = labelled([mark for mark in marks if not isinstance(mark, Caption)], in_place=True)
    names = [
        Label(nameplate(mark.words, mark.colour, 14), at_points(_places(mark, marks)), centred=True)
        for mark in marks
        if isinstance(mark, Caption)
    ]
    outlines = [point for mark in marks if isinstance(mark, Wash) for point in mark.outline]
    fire = Fire.filling(thing, 0).marks(EMBERS) if isinstance(thing, Template) and thing.breath else ()
    flames = [replace(puff, opacity=puff.opacity * SEE_THROUGH) for puff in fire if isinstance(puff, Puff)]
    return Guide(
        (),
        [*flames, *guide.marks],
        [*guide.labels, *names],
        [*guide.points, *outlines * (not isinstance(thing, Arc))],
    )


def _places(name: Caption, marks: Sequence[Mark]) -> list[Point]:
    """Its own, and failing that any on the edge of what it names."""
    edge = [point for mark in marks if isinstance(mark, Wash) for point in mark.outline]
    return sorted([name.at, *edge], key=partial(math.dist, name.at))


def _losses(losses: Sequence[tuple[Told, Loss]]) -> Iterator[Trace]:
    """The slain lie where they stood, and each piece that is left has the sum of its losses."""
    by_piece: defaultdict[int, list[tuple[Told, Loss]]] = defaultdict(list)
    for told, loss in losses:
        by_piece[loss.piece].append((told, loss))
        slain = [replace(each, opacity=GHOSTLY) for each in changes.slain(told.before, loss)]
        stains = [Wash(block.corners, measures.STRUCK, 0.55, edge=0) for block in loss.fallen if slain]
        yield Trace(told.place, Guide(marks=stains, figures=slain))
    for id, own in by_piece.items():
        last = own[-1][0]
        if piece := figures.piece_for(last.before, id):
            words, name = changes.toll(last.before, [loss for _, loss in own])
            if last.after.pieces[id].is_in_play or id != piece.id:
                words = words if last.after.pieces[id].is_in_play else "Slain"
                label = Label(partial(tag, words, name, palette.BAD), round_base(piece.base))
                yield Trace(last.place, Guide(labels=[label]))


def _shares(shares: Sequence[tuple[Told, Sent]]) -> Iterator[Trace]:
    totals: dict[tuple[int, str], tuple[Told, int]] = {}
    for told, share in shares:
        _, so_far = totals.get((share.piece, share.what), (told, 0))
        totals[share.piece, share.what] = told, so_far + share.count
    for (id, what), (told, count) in totals.items():
        if piece := figures.piece_for(told.before, id):
            words = measures.dealt(told.before, Sent(id, count, what))
            yield Trace(told.place, Guide(labels=[Label(partial(tag, *words), round_base(piece.base))]))


def _scores(told: Told, scores: Sequence[Score]) -> Trace:
    board = measures.scoreboard(told.before, scores)
    if not board.beside:
        corners = [corner for unit in told.before.units.values() for corner in unit.block.corners]
        board = replace(board, beside=tuple(corners) or ((0, 0),))
    left, top, right, bottom = bounds(board.beside)
    whole = FRect(left, top, right - left, bottom - top)
    beside = whole.right + BOARD_ROOM, whole.centery
    return Trace(told.place, Guide(labels=[Label(board.picture, [whole])], points=[*board.beside, beside]))
