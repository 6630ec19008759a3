"""What an event changes on the table, acted out: who falls, who leaves, and who steps to a new place."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.requests import Event
from game.rules.battle.evidence import Loss
from game.rules.battle.state import State
from game.rules.common.words import counted
from game.table.geometry import between
from game.ui.battle import figures, measures
from game.ui.battle.looks import trooper_of
from game.ui.kit import palette
from game.ui.table.animations import Animation, Burst, Fade, Jolt, Showing, eased, turned
from game.ui.table.marks import Film, Mark, Tag, above
from game.ui.table.oblongs import Oblong
from game.ui.table.pieces import Figure, Piece
from game.ui.theatre.stagecraft import BEAT, DWELL, OVER_BADGES

STIRRED = 0.05  # inches


class Step(Animation, frozen=True):
    """A piece goes from how it `was` to how it is `now`. Troopers each take the nearest new place."""

    was: Piece
    now: Piece

    def pose(self, share: float) -> Piece:
        start, end, gone = self.was.base, self.now.base, eased(share)
        moved = self.now.moved(between(start.at, end.at, gone), turned(start.facing, end.facing, gone))
        if not (self.was.ranks and self.now.ranks):
            return replace(moved, lift=0.8 * math.sin(math.pi * share))
        ranks = (Figure(new.look, *between(old.place, new.place, gone)) for old, new in self._pairs())
        return replace(moved, ranks=tuple(ranks))

    def _pairs(self) -> Iterator[tuple[Figure, Figure]]:
        shift = (figures.base_of(self.was).depth - figures.base_of(self.now).depth) / 2
        free = list(self.was.ranks)

        def way(old: Figure, new: Figure) -> float:
            return math.dist(old.place, (new.ahead + shift, new.right))

        # Those who need not stir choose first.
        for new in sorted(self.now.ranks, key=lambda new: min(way(old, new) for old in self.was.ranks)):
            old = min(free, key=partial(way, new=new), default=new)
            free = [each for each in free if each is not old]
            yield old, new


class Falling(Animation, frozen=True):
    """The slain of a regiment redden, and fade where they stood."""

    slain: tuple[Piece, ...]

    def ghosts(self, share: float) -> Iterator[Piece]:
        return (replace(each, opacity=min(1, 2 * (1 - share))) for each in self.slain)

    def marks(self, share: float) -> Iterator[Mark]:
        for each in self.slain:
            yield Film(figures.base_of(each).block.corners, measures.STRUCK, 0.55 * (1 - share), edge=0)


def acted_out(event: Event, shown: State, but: Collection[int] = ()) -> Iterator[Animation]:
    """For all pieces `but` those that are moved in some other way."""
    were, are = figures.pieces(shown), figures.pieces(shown.showing(event.evidence))
    losses = [each for each in event.evidence if isinstance(each, Loss)]
    for loss in losses:
        yield from _loss(loss, shown, are)
    for id in were.keys() - are.keys() - set(but):
        yield Fade(DWELL, replace(were[id], gauges=(), name=""))
    for id in are.keys() - set(but) - {loss.piece for loss in losses}:
        if id not in were:
            yield Burst(BEAT, are[id].base.at)
        elif _has_stirred(were[id], are[id]):
            yield Step(BEAT, were[id], are[id])


def slain(before: State, loss: Loss) -> tuple[Piece, ...]:
    """The troopers of a regiment that fights on, as they stood."""
    troops = before.pieces[loss.piece]
    if troops.stance is None or len(loss.fallen) == troops.count:
        return ()
    return tuple(Piece(troops.id, trooper_of(troops), Oblong.of(block)) for block in loss.fallen)


def toll(before: State, losses: Sequence[Loss]) -> tuple[str, str]:
    """What one piece has lost, in a few words and a note."""
    piece, fallen = before.pieces[losses[0].piece], sum(len(loss.fallen) for loss in losses)
    if piece.mustered > 1 and fallen:
        return f"{fallen} slain", "" if piece.stance else piece.name
    return f"−{counted(sum(loss.wounds for loss in losses), 'wound')}", piece.name


def _has_stirred(was: Piece, now: Piece) -> bool:
    places = [at for _, at in was.figures]
    return was.base.facing != now.base.facing or (
        was != now and any(min(math.dist(at, old) for old in places) > STIRRED for _, at in now.figures)
    )


def _loss(loss: Loss, shown: State, standing: dict[int, Piece]) -> Iterator[Animation]:
    if (piece := figures.piece_for(shown, loss.piece)) is None:
        return
    if fallen := slain(shown, loss):
        yield Falling(DWELL + BEAT, fallen)
    elif piece.id in standing and not piece.ranks:
        yield Jolt(BEAT, standing[piece.id], 0.2)
    yield from (Burst(BEAT, block.centre) for block in loss.fallen)
    yield Showing(DWELL, (Tag(above(piece.base), *toll(shown, [loss]), palette.BAD, OVER_BADGES),))
