"""A hex game at one moment. It is frozen, and holds what is still to be done as data."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Outcome
from game.rules.common.agenda import AgendaEntry
from game.rules.common.states import AgendaState
from game.rules.hex.evidence import Opening
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.tables import Tables
from game.table.hexes import Hex, HexBoard

PHASE_LIMIT = 150


class Stage(StrEnum):
    """The parts of a phase."""

    CONTROL = "control"
    MOVEMENT = "movement"
    DECLARING = "declaring"
    BLOWS = "blows"
    OVER = "over"


class Do(StrEnum):
    """The short rules that an agenda can hold. ruleset.py says which function each one is."""

    BEGIN_PHASE = "begin-phase"
    ENTER = "enter"
    CONTROL = "control"
    MOVE = "move"
    STOP_SHORT = "stop-short"
    LEAVE_MAP = "leave-map"
    DECLARE = "declare"
    STRIKE = "strike"
    DROP = "drop"
    END_PHASE = "end-phase"
    PAUSE = "pause"
    RESUME = "resume"


class Task(AgendaEntry[Do], frozen=True):
    pass


task = Task.of


class Setting(Struct, frozen=True, cache_hash=True):
    """What does not change during a game."""

    board: HexBoard
    tables: Tables
    sides: tuple[str, str]
    phases: int = PHASE_LIMIT
    practice: bool = False  # no loss of fighters ends the game


class State(AgendaState, frozen=True):
    setting: Setting
    pieces: tuple[Piece, ...]
    agenda: tuple[Task, ...] = ()
    phase: int = 0
    stage: Stage = Stage.CONTROL
    openings: tuple[Opening, ...] = ()  # those that this phase's move has given
    outcome: Outcome | None = None

    @property
    def board(self) -> HexBoard:
        return self.setting.board

    @property
    def tables(self) -> Tables:
        return self.setting.tables

    def man(self, id: int) -> Man:
        piece = self.pieces[id]
        assert isinstance(piece, Man)
        return piece

    def horse(self, id: int) -> Horse:
        piece = self.pieces[id]
        assert isinstance(piece, Horse)
        return piece

    def men(self, side: int | None = None) -> list[Man]:
        """Those who are conscious and on the map."""
        men = (piece for piece in self.pieces if isinstance(piece, Man))
        return [man for man in men if man.is_fighting and side in (None, man.side)]

    def on_board(self) -> list[Piece]:
        """Horses, and men on foot."""
        return [piece for piece in self.pieces if piece.pose]

    def horse_of(self, man: Man) -> Horse | None:
        return None if man.horse is None else self.horse(man.horse)

    def rider_of(self, horse: Horse) -> Man | None:
        return None if horse.rider is None else self.man(horse.rider)

    def carrier(self, piece: Piece) -> Piece:
        """Whose legs it moves on."""
        return (self.horse_of(piece) if isinstance(piece, Man) else None) or piece

    def filled(self) -> dict[Hex, Piece]:
        return {at: piece for piece in self.pieces for at in piece.hexes}

    def put(self, *changed: Piece) -> "State":
        pieces = list(self.pieces)
        for piece in changed:
            pieces[piece.id] = piece
        return replace(self, pieces=tuple(pieces))

    def showing(self, evidence: Iterable[object]) -> "State":
        return self.put(*(thing for thing in evidence if isinstance(thing, Piece)))
