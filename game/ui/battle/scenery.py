"""Gathers all that is to be seen on the table in one frame."""

import math
from collections.abc import Collection, Iterator

from game.engine.requests import Choose
from game.rules.skirmish.state import State
from game.table.evidence import Span
from game.table.geometry import centroid
from game.ui.battle import figures, guides
from game.ui.battle.battle import Battle
from game.ui.battle.landscaper import pieces_so_far
from game.ui.battle.previews import Preview
from game.ui.kit import palette
from game.ui.table import evidence
from game.ui.table.marks import Glow, Line, Mark, Names, Ring, Tag, above, beside
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene


def scene_of(battle: Battle, preview: Preview, lit: Collection[int], extra: Collection[Mark]) -> Scene:
    """`lit` are the pieces of a ruling that has been picked from the log."""
    state, commander, stage = battle.shown, battle.commander, battle.playback.stage
    pieces = stage.posed(figures.pieces(state, commander.ready if commander else ()))
    zones = guides.zones(state)
    regions, marks = list(zones.regions), [*pieces_so_far(state), *zones.marks]
    if commander and commander.selected and commander.selected.id in pieces:
        marks.append(Glow(pieces[commander.selected.id].base))
    if commander and not stage.busy:  # measuring a reach takes long enough to make a glide stutter
        regions += commander.guides.regions
        marks += commander.guides.marks
    if question := battle.question:
        marks += _question(battle, question)
    if picked := [pieces[id] for id in lit if id in pieces]:
        marks += [Glow(piece.base, palette.BRASS) for piece in picked]
        marks.append(Names(tuple((piece.base.at, state.models[piece.id].name) for piece in picked)))
    counters = [counter.at for counter in state.counters if counter.at]
    return Scene(pieces, counters, regions, [*marks, *preview.marks, *stage.marks(), *extra], preview.ghosts)


def ruler(state: State, gesture: Gesture | None) -> list[Mark]:
    """From base edge to base edge where an end lies on a model, as the rules measure."""
    if gesture is None or gesture.dragged_to is None:
        return []
    one, other = (figures.base_or_point(state, at) for at in (gesture.at, gesture.dragged_to))
    span = Span.between(one, other)
    if math.isclose(span.inches, 0):
        return []
    line = span.start, span.end
    rings = [Ring(base, palette.TEXT, 0.08) for base in (one, other)]
    return [
        Line(line, palette.TEXT, 6, ruled=True),
        *rings,
        Tag(beside(line), evidence.inches(span.inches), fill=palette.TEXT),
    ]


def _question(battle: Battle, question: Choose) -> Iterator[Mark]:
    """Each option's model or zone, numbered as its button is."""
    state, zones = battle.shown, dict(battle.zones_offered(question))
    yield from evidence.shown(question.evidence)
    for id in (question.who, question.whom):
        if id is not None and (base := state.models[id].base):
            yield Glow(base)
    for number, option in enumerate(question.options, 1):
        if option.who is not None and (base := state.models[option.who].base):
            yield Ring(base, palette.BRASS)
            yield Tag(above(base), str(number), state.models[option.who].name, raised=22)
        elif option.key in zones:
            yield Tag(centroid(zones[option.key].outline), str(number), option.label)
