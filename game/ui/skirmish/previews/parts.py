"""What a preview is made of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.odds import Odds
from game.engine.requests import Refusal
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.bases import Base
from game.table.evidence import SightLine
from game.table.geometry import Point, length
from game.ui.skirmish.figures import piece_of
from game.ui.table.marks import Mark, Tag, beside
from game.ui.table.pieces import Piece

LONG_ENOUGH_FOR_A_LABEL = 3.5  # inches: on a shorter path it would cover the model


class Attack(NamedTuple):
    attacker: Model
    defender: Model
    odds: Odds[Fate]


class Forecast(NamedTuple):
    """The odds of what is pointed at: the attack, and in a melee the blows that would come back."""

    title: str
    note: str
    target: Model
    attacks: tuple[Attack, ...] = ()
    remarks: tuple[str, ...] = ()


class Preview(Struct, frozen=True):
    """`action` names the tool that the order amounts to."""

    marks: Sequence[Mark] = ()
    ghosts: Sequence[Piece] = ()
    forecast: Forecast | None = None
    refusal: Refusal | None = None
    action: str = ""


def path_tag(points: Sequence[Point], end: Base, words: str, note: str, colour: str) -> Tag:
    if length(points) < LONG_ENOUGH_FOR_A_LABEL:
        return Tag((end.at[0], max(points[0][1], end.at[1]) + end.extent), words, note, colour, raised=-22)
    return Tag(beside(points), words, note, colour)


def ghost(state: State, model: Model, base: Base) -> Piece:
    return replace(piece_of(state, model), base=base).as_ghost()


def blockers_named(state: State, things: Sequence[object]) -> Iterator[object]:
    for each in things:
        if isinstance(each, SightLine) and each.model is not None:
            yield replace(each, blocker=state.models[each.model].name)
        else:
            yield each
