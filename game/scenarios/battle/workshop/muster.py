"""A game's list of pieces. It is only ever added to, so one that is removed stays in it, on no side."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.battle.pieces import Office, Piece, Where
from game.rules.battle.state import State
from game.scenarios.battle.roster import MOST_MODELS, OFF_THE_TABLE, Entry, Roster
from game.scenarios.sandbox.editing import NO_SIDE
from game.scenarios.sandbox.fields import refusal, unused_name


def counting(state: State) -> list[Piece]:
    """All but those that were removed."""
    return [piece for piece in state.pieces if piece.side != NO_SIDE]


def body_of(state: State, id: int) -> Piece:
    """The piece on whose base one is."""
    return state.unit_of(id).carrier_of(state.pieces[id])


def champions_of(state: State, troops: Piece) -> list[Piece]:
    return [each for each in state.pieces if each.joined == troops.id and each.office is Office.CHAMPION]


def recruited(entry: Entry, side: int, people: str) -> tuple[Piece, ...]:
    roster = Roster()
    roster.enlist(entry, side, people)
    return roster.mustered()


def appended(state: State, newcomers: Sequence[Piece]) -> tuple[State, Piece]:
    """As a unit that is yet to be put down, under new ids and names. Returns its lead, which is the first."""
    lead = len(state.pieces)
    if lead + len(newcomers) > MOST_MODELS:
        raise refusal(f"A game can have {MOST_MODELS} pieces, counting those that were removed.")
    for id, piece in enumerate(newcomers, lead):
        name = unused_name(piece.name, [each.name for each in counting(state)])
        piece = replace(
            piece,
            id=id,
            name=name,
            stance=OFF_THE_TABLE if id == lead else None,
            joined=None if id == lead or piece.joined is None else lead,
            mount=None if piece.mount is None else lead,
            post=None,
        )
        state = replace(state, pieces=(*state.pieces, piece))
    return state, state.pieces[lead]


def struck_off(piece: Piece) -> Piece:
    """As if it had never been: it is worth nothing to either side."""
    return Piece(piece.id, NO_SIDE, piece.name, piece.kit, where=Where.GONE)
