"""Templates and cannonballs hit models where they stand, whatever their side."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.readings import Successes
from game.engine.requests import Event, Roll, Step
from game.rules.battle import casualties, missiles
from game.rules.battle.evidence import Sent, Template
from game.rules.battle.pieces import Mark
from game.rules.battle.state import State
from game.rules.battle.targets import figure_of
from game.rules.battle.wounding import BOULDERS, Hit
from game.rules.common.words import counted
from game.table.blocks import Block, cover_of, crossed_at
from game.table.geometry import Point, Polygon
from game.table.space import Layer

PARTLY_UNDER = 4


class Caught(NamedTuple):
    """One model's base. A hidden assassin passes for a trooper."""

    piece: int
    base: Block
    wholly: bool = True


def under(state: State, outline: Polygon, but: int | None = None) -> list[Caught]:
    units = (thing.piece for thing in state.table.overlapping(outline, Layer.MODELS) if thing.piece != but)
    covers = ((piece, base, cover_of(outline, base)) for piece, base in _bases(state, units))
    return [Caught(piece, base, cover == 1) for piece, base, cover in covers if cover]


def along(state: State, start: Point, end: Point, but: int | None = None) -> list[Caught]:
    """With a line of no length, whoever stands on its point."""

    def is_crossed(block: Block) -> bool:
        return crossed_at(block, start, end) is not None

    units = (id for id, unit in state.units.items() if id != but and is_crossed(unit.block))
    return [Caught(piece, base) for piece, base in _bases(state, units) if is_crossed(base)]


def drawn(outline: Polygon, caught: Iterable[Caught], breath: bool = False) -> Template:
    wholly, partly = ([each.base for each in caught if each.wholly is whole] for whole in (True, False))
    return Template(outline, tuple(wholly), tuple(partly), breath)


def tally(caught: Sequence[Caught]) -> str:
    """Who is under a template, in words."""
    wholly = sum(each.wholly for each in caught)
    shares = {"wholly": wholly, "partly": len(caught) - wholly}
    under = [f"{counted(count, 'model')} {how}" for how, count in shares.items() if count]
    return f"covering {' and '.join(under) or 'nobody'}"


def strike_all(state: State, caught: Iterable[Caught], hit: Hit) -> Step[State]:
    """All who are hit are known before any falls."""
    hits: dict[int, int] = {}
    for piece, bases in groupby(sorted(caught, key=lambda each: each.piece), key=lambda each: each.piece):
        wholly = [each.wholly for each in bases]
        count = sum(wholly)
        if grazed := len(wholly) - count:
            reading = Successes(PARTLY_UNDER, "hit", "hits")
            count += yield Roll(hit.rule, piece, "partly under the template", Dice(grazed), reading)
        if count and state.pieces[piece].is_in_play:
            piece = yield from _after_warning(state, piece, hit)
            hits[piece] = hits.get(piece, 0) + count
    for piece, count in hits.items():
        if state.pieces[piece].is_in_play:
            figure = figure_of(state.unit_of(piece), state.pieces[piece])
            tolls = yield from missiles.on_figure(figure, hit, count)
            state = yield from casualties.apply(state, tolls, hit.by)
    return state


def _after_warning(state: State, id: int, hit: Hit) -> Step[int]:
    """character.look-out-sir: the piece that takes a hit that was going to this one."""
    unit, piece = state.unit_of(id), state.pieces[id]
    if hit.source not in BOULDERS or piece.joined is None or unit.troops is None:
        return id
    character = next(iter(unit.riders_of(piece)), piece)
    if not character.is_character or not (yield from missiles.look_out_sir(character.id)):
        return id
    text = "One of {whom} shoves {who} aside, and takes the hit."
    yield Event("character.look-out-sir", character.id, text, unit.troops.id, (Sent(unit.troops.id, 1),))
    return unit.troops.id


def _bases(state: State, units: Iterable[int]) -> Iterator[tuple[int, Block]]:
    for unit in (state.units[id] for id in sorted(units)):
        for cell in unit.formation.cells:
            piece = unit.id if state.pieces[cell.piece].has(Mark.HIDDEN) else cell.piece
            yield piece, unit.block_of(cell).on_grain()
