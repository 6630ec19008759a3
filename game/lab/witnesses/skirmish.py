"""A skirmish, as the lab sees it."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.journal import Entry
from game.lab.witnesses import Lot, Move, Terms
from game.rules.skirmish.model import Where
from game.rules.skirmish.state import State
from game.table.evidence import Manner, Trail
from game.table.geometry import Point

LOTS = {Where.WAITING: Lot.ABSENT, Where.OUT: Lot.OUT, Where.LEFT: Lot.GONE, Where.STRAYED: Lot.GONE}


class SkirmishWitness:
    terms = Terms("warband", "model", "bolt", "bolt")

    def lot(self, state: State, piece: int) -> Lot:
        return LOTS.get(state.models[piece].where, Lot.IN_PLAY)

    def place(self, state: State, piece: int) -> Point | None:
        bearers = (each for each in state.on_table() if piece in (each.id, each.mount and each.mount.id))
        return next((bearer.at for bearer in bearers), None)

    def felled_by(self, after: State, piece: int, ruling: Sequence[Entry]) -> int | None:
        return after.models[piece].put_out_by

    def moves(self, state: State, evidence: Iterable[object]) -> Iterator[Move]:
        trails = (each for each in evidence if isinstance(each, Trail))
        return (Move(trail.piece, trail.points, trail.manner is Manner.BOLT) for trail in trails)

    def zones(self, state: State) -> tuple[str, str]:
        return state.homes


WITNESS = SkirmishWitness()
