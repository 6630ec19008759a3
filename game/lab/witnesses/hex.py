"""A hex game, as the lab sees it."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.journal import Entry, Rolled
from game.lab.witnesses import Lot, Move, Terms
from game.rules.hex.evidence import Track
from game.rules.hex.pieces import Standing
from game.rules.hex.state import State
from game.table.geometry import Point

LOTS = {
    Standing.FIGHTING: Lot.IN_PLAY,
    Standing.OUT: Lot.OUT,
    Standing.GONE: Lot.GONE,
    Standing.ABSENT: Lot.ABSENT,
}


class HexWitness:
    terms = Terms("side", "model", "bolt", "bolt")

    def lot(self, state: State, piece: int) -> Lot:
        return LOTS[state.pieces[piece].standing]

    def place(self, state: State, piece: int) -> Point | None:
        pose = state.carrier(state.pieces[piece]).pose
        return state.board.centre(pose.at) if pose else None

    def felled_by(self, after: State, piece: int, ruling: Sequence[Entry]) -> int | None:
        rolls = (entry.roll for entry in reversed(ruling) if isinstance(entry, Rolled))
        return next((roll.who for roll in rolls if (roll.rule, roll.whom) == ("hex.knockout", piece)), None)

    def moves(self, state: State, evidence: Iterable[object]) -> Iterator[Move]:
        for track in (each for each in evidence if isinstance(each, Track)):
            yield Move(track.piece, [state.board.centre(pose.at) for pose in track.poses], track.wild)

    def zones(self, state: State) -> tuple[str, str]:
        return "", ""


WITNESS = HexWitness()
