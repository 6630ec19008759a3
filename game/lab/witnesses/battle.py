"""A battle, as the lab sees it. A regiment counts as one piece, which is out when its last model is."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.journal import Entry
from game.lab.witnesses import Lot, Move, Terms
from game.rules.battle.evidence import March
from game.rules.battle.pieces import Where
from game.rules.battle.state import State
from game.table.evidence import Manner
from game.table.geometry import Point

LOTS = {Where.TABLE: Lot.IN_PLAY, Where.SLAIN: Lot.OUT, Where.GONE: Lot.GONE}


class BattleWitness:
    terms = Terms("army", "unit", "flee", "flight")

    def lot(self, state: State, piece: int) -> Lot:
        return LOTS[state.pieces[piece].where]

    def place(self, state: State, piece: int) -> Point | None:
        found = state.pieces[piece]
        return state.unit_of(piece).place_of(found).centre if found.is_in_play else None

    def felled_by(self, after: State, piece: int, ruling: Sequence[Entry]) -> int | None:
        return after.pieces[piece].slain_by

    def moves(self, state: State, evidence: Iterable[object]) -> Iterator[Move]:
        for march in (each for each in evidence if isinstance(each, March)):
            is_flight = march.manner in (Manner.FORCED, Manner.BOLT)
            yield Move(march.unit, [pose.centre for pose in march.poses], is_flight)

    def zones(self, state: State) -> tuple[str, str]:
        return state.setting.zones


WITNESS = BattleWitness()
