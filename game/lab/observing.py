"""What is noted of one finished game."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.game import Game, Outcome
from game.engine.journal import Chosen, rules_named
from game.engine.requests import Event
from game.lab.heat import Heat, square_of, squares_along
from game.lab.witnesses import Lot, witness_of
from game.rules.ruleset import SIDES
from game.scenarios.systems import system
from game.table.geometry import Point


class Result(Struct, frozen=True):
    """`first` is the side that had the first turn, if they take turns.

    `strengths` are the shares of each force left at the end. `comeback` is the most by which the
    winner's share had trailed the loser's.
    """

    outcome: Outcome
    rounds: int
    first: int | None
    zones: tuple[str, str]
    strengths: tuple[float, float]
    comeback: float
    decisions: int


class Showing(NamedTuple):
    """How one model fared."""

    piece: int
    side: int
    name: str
    survived: bool
    kills: int


class Observation(Struct, frozen=True):
    """A batch keeps each game's `result`, and only the sums of the rest."""

    result: Result
    models: list[Showing]
    rules_fired: Counter[str]
    heat: Heat


class Fall(NamedTuple):
    piece: int
    at: Point | None
    by: int | None


class Observer:
    def __init__(self, ruleset: str, game: Game[Any]) -> None:
        self._rules, self._witness, self._game = system(ruleset).rules, witness_of(ruleset), game
        self._end = game.state
        self._states = [*(action.before for action in game.actions), game.state]

    def observation(self) -> Observation:
        falls = list(self._falls())
        fired = Counter(rule for entry in self._game.entries() for rule in rules_named(entry))
        return Observation(self._result(), list(self._showings(falls)), fired, self._heat(falls))

    def _result(self) -> Result:
        outcome, rules = self._game.outcome, self._rules
        assert outcome is not None
        turns = {
            (moment.round, moment.side): state
            for state in self._states
            if (moment := rules.moment(state)).round
        }
        one, other = (round(rules.strength(self._end, side), 3) for side in SIDES)
        comeback = 0.0
        if (winner := outcome.winner) is not None:
            deficits = (
                rules.strength(each, 1 - winner) - rules.strength(each, winner) for each in turns.values()
            )
            comeback = round(max([comeback, *deficits]), 3)
        return Result(
            outcome,
            rules.moment(self._end).round,
            next((side for _, side in turns), None),
            self._witness.zones(self._end),
            (one, other),
            comeback,
            sum(isinstance(entry, Chosen) and not entry.automatic for entry in self._game.entries()),
        )

    def _falls(self) -> Iterator[Fall]:
        witness = self._witness
        for piece in self._rules.pieces(self._end):
            if self._is_out(self._end, piece) and (after := self._first_out(piece)):
                ruling = self._game.actions[after - 1]
                by = witness.felled_by(self._states[after], piece, ruling.entries)
                yield Fall(piece, witness.place(ruling.before, piece), by)

    def _first_out(self, piece: int) -> int:
        return bisect_left(self._states, True, key=lambda state: self._is_out(state, piece))

    def _is_out(self, state: Any, piece: int) -> bool:
        return piece in self._rules.pieces(state) and self._witness.lot(state, piece) is Lot.OUT

    def _side_of(self, piece: int) -> int:
        """The one that it began on: a mule may be stolen."""
        opening = self._states[0]
        return self._rules.side_of(opening if piece in self._rules.pieces(opening) else self._end, piece)

    def _showings(self, falls: list[Fall]) -> Iterator[Showing]:
        kills = Counter(
            fall.by
            for fall in falls
            if fall.by is not None and self._side_of(fall.by) != self._side_of(fall.piece)
        )
        for piece in self._rules.pieces(self._end):
            if (lot := self._witness.lot(self._end, piece)) is not Lot.ABSENT:
                name = self._rules.name(self._end, piece)
                yield Showing(piece, self._side_of(piece), name, lot is not Lot.OUT, kills[piece])

    def _heat(self, falls: list[Fall]) -> Heat:
        heat = Heat()
        for action in self._game.actions:
            evidence = (
                each for entry in action.entries if isinstance(entry, Event) for each in entry.evidence
            )
            for move in self._witness.moves(action.before, evidence):
                layer = heat.bolted if move.is_bolt else heat.went[self._side_of(move.piece)]
                layer.update(squares_along(move.points))
        for fall in falls:
            if fall.at:
                heat.fell[self._side_of(fall.piece)][square_of(fall.at)] += 1
        return heat
