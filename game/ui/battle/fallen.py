"""The fallen of a regiment, as pieces that can fade where they stood."""

from game.rules.battle.evidence import Loss
from game.rules.battle.state import State
from game.ui.battle.looks import look_of
from game.ui.table.oblongs import Oblong
from game.ui.table.pieces import Piece

MOST_MODELS = 1000  # of one piece, so that each of the fallen has an id of its own


def fallen(before: State, loss: Loss) -> list[Piece]:
    """Their ids are below zero, and so are no piece's of the rules."""
    troops = before.pieces[loss.piece]
    return [
        Piece(-(MOST_MODELS * troops.id + troops.count - number), look_of(troops), Oblong.of(block))
        for number, block in enumerate(loss.fallen)
    ]
