"""A game of giants, as the lab sees it. A squad counts as one piece, which is out when its last model is."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.journal import Entry
from game.lab.witnesses import Lot, Move, Terms
from game.rules.titan.evidence import Journey
from game.rules.titan.state import State
from game.rules.titan.units import Where
from game.table.evidence import Manner
from game.table.geometry import Point

LOTS = {Where.TABLE: Lot.IN_PLAY, Where.SLAIN: Lot.OUT, Where.GONE: Lot.GONE}


class TitanWitness:
    terms = Terms("force", "unit", "flee", "flight")

    def lot(self, state: State, piece: int) -> Lot:
        return LOTS[state.units[piece].where]

    def place(self, state: State, piece: int) -> Point | None:
        return state.units[piece].centre if state.units[piece].is_in_play else None

    def felled_by(self, after: State, piece: int, ruling: Sequence[Entry]) -> int | None:
        return after.units[piece].slain_by

    def moves(self, state: State, evidence: Iterable[object]) -> Iterator[Move]:
        for journey in (each for each in evidence if isinstance(each, Journey)):
            longest = max(journey.paths, key=lambda path: len(path.points))
            yield Move(journey.unit, longest.points, journey.manner is Manner.FORCED)

    def zones(self, state: State) -> tuple[str, str]:
        return state.setting.zones


WITNESS = TitanWitness()
