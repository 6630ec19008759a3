"""What a side can know of a battle."""

from msgspec.structs import replace

from game.rules.battle.mustering import cost_of
from game.rules.battle.pieces import Mark, Office, Piece, Where
from game.rules.battle.state import State


def known_to(state: State, side: int) -> State:
    """challenge.assassin: each hidden enemy is the trooper that he passes for. Every piece keeps its id."""
    for piece in state.pieces:
        if piece.has(Mark.HIDDEN) and piece.side != side and piece.is_in_play and piece.joined is not None:
            state = state.put(_one_stronger(state.pieces[piece.joined]), _nobody(piece))
    return state


def _one_stronger(troops: Piece) -> Piece:
    more = replace(troops, count=troops.count + 1, mustered=troops.mustered + 1)
    return replace(more, points=troops.points + cost_of(more) - cost_of(troops))


def _nobody(piece: Piece) -> Piece:
    """Off the table, and worth no victory points for being so."""
    return replace(piece, where=Where.GONE, joined=None, points=0, office=Office.NONE)
