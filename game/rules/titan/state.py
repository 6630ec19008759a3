"""A game of giants at one moment. It is frozen, and holds what is still to be done as data."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Refusal, literal
from game.files.typed import Written
from game.rules.common.agenda import AgendaEntry
from game.rules.common.states import AgendaState
from game.rules.titan.evidence import Journey
from game.rules.titan.units import Model, Unit
from game.table.geometry import Point
from game.table.space import Table, table_with
from game.table.terrain import Battlefield

ROUNDS = 5


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    INITIATIVE = "initiative"
    ACTIVATIONS = "activations"
    SCORING = "scoring"
    OVER = "over"


class Do(StrEnum):
    """The short rules that an agenda can hold. ruleset.py says which function each one is."""

    DEPLOY = "deploy"
    BEGIN_ROUND = "begin-round"
    HAND_TO = "hand-to"
    ORDERS = "orders"
    END_ACTIVATION = "end-activation"
    DEFEND = "defend"
    CLOSE = "close"
    OPEN_MELEE = "open-melee"
    STRIKE = "strike"
    RESULT = "result"
    HOLD_NERVE = "hold-nerve"
    END_ROUND = "end-round"
    PAUSE = "pause"
    RESUME = "resume"


class Task(AgendaEntry[Do], frozen=True):
    pass


task = Task.of


class Pace(StrEnum):
    STANDS = "stands"
    MOVES = "moves"
    ADVANCES = "advances"
    FIGHTS = "fights"


class Options(Written, frozen=True, omit_defaults=True, cache_hash=True):
    scoring: Literal["held-at-the-end", "every-round"] = "held-at-the-end"

    @property
    def scores_every_round(self) -> bool:
        return self.scoring == "every-round"


class Activation(Struct, frozen=True):
    """What the unit in hand has done. `dash` is an advance's D6, while the move is still to be made."""

    unit: int
    pace: Pace = Pace.STANDS
    inches: float = 0.0
    dash: int | None = None
    fired: frozenset[int] = frozenset()


class Bond(Struct, frozen=True):
    """Two units in melee."""

    charger: int
    target: int

    @property
    def pair(self) -> tuple[int, int]:
        return self.charger, self.target


class Fight(Struct, frozen=True):
    """The round of melee in progress, with the `wounds` and `penetrations` that each side has caused."""

    units: tuple[int, ...]
    aloof: tuple[int, ...] = ()
    wounds: tuple[int, int] = (0, 0)
    penetrations: tuple[int, int] = (0, 0)


class Holding(Struct, frozen=True):
    """The side that has each objective, and the points that the rounds so far have given."""

    holders: tuple[int | None, ...] = ()
    points: tuple[int, int] = (0, 0)


class Setting(Struct, frozen=True, cache_hash=True):
    """What does not change. A game is for its `objectives`, or else one side has a `runner` to get across."""

    battlefield: Battlefield
    armies: tuple[str, str]
    options: Options = Options()
    zones: tuple[str, str] = ("", "")
    rounds: int = ROUNDS
    objectives: tuple[Point, ...] = ()
    runner: int | None = None
    course: float = 0.0  # the heading from the first side's end of the table to the second's
    practice: bool = False  # no loss of units ends the game


class State(AgendaState, frozen=True, dict=True):
    setting: Setting
    units: tuple[Unit, ...]
    agenda: tuple[Task, ...] = ()
    round: int = 0
    active: int = 0
    phase: Phase = Phase.DEPLOYMENT
    acting: Activation | None = None
    bonds: tuple[Bond, ...] = ()
    fight: Fight | None = None
    holding: Holding = Holding()
    outcome: Outcome | None = None

    @cached_property
    def _models(self) -> tuple[Model, ...]:
        return tuple(model for unit in self.units for model in unit.models)

    @cached_property
    def _first_slots(self) -> tuple[int, ...]:
        return tuple(accumulate((len(unit.models) for unit in self.units), initial=0))

    @property
    def table(self) -> Table:
        """Ask for it anew after every `yield` and for every state: all states share the one table."""
        return table_with(self.setting.battlefield, self._models)

    def slots(self, *units: Unit) -> tuple[int, ...]:
        """The ids by which the table knows their models."""
        return tuple(self._first_slots[unit.id] + place for unit in units for place in unit.bases)

    def owner_of(self, slot: int) -> Unit:
        return next(unit for unit in self.units if slot < self._first_slots[unit.id + 1])

    @cached_property
    def in_play(self) -> list[Unit]:
        return [unit for unit in self.units if unit.is_in_play]

    def army_name(self, side: int) -> str:
        """Safe to put into a request's text."""
        return literal(self.setting.armies[side])

    def army(self, side: int) -> list[Unit]:
        return [unit for unit in self.in_play if unit.side == side]

    def foes(self, unit: Unit) -> list[Unit]:
        return self.army(1 - unit.side)

    def ready(self, side: int) -> list[Unit]:
        return [unit for unit in self.army(side) if not unit.has_acted]

    def unit(self, id: int) -> Unit:
        """Raises a `Refusal` unless it is on the table."""
        if not 0 <= id < len(self.units):
            raise Refusal("titan.round", "There is no such unit.")
        if not self.units[id].is_in_play:
            raise self.refusal("titan.round", "{who} [is|are] not on the table.", id)
        return self.units[id]

    def opponents(self, unit: Unit) -> list[Unit]:
        return [self.units[sum(bond.pair) - unit.id] for bond in self.bonds if unit.id in bond.pair]

    def binders(self, unit: Unit) -> list[Unit]:
        """giant.unbound"""
        return [each for each in self.opponents(unit) if each.sheet.is_giant or not unit.sheet.is_giant]

    def activation(self, unit: Unit) -> Activation:
        """One that has done nothing yet, unless this is the unit in hand."""
        return self.acting if self.acting and self.acting.unit == unit.id else Activation(unit.id)

    @property
    def combat(self) -> Fight:
        assert self.fight is not None
        return self.fight

    def put(self, *changed: Unit) -> "State":
        """Whoever is gone is in no melee."""
        units = list(self.units)
        for unit in changed:
            units[unit.id] = unit
        bonds = tuple(bond for bond in self.bonds if all(units[id].is_in_play for id in bond.pair))
        return replace(self, units=tuple(units), bonds=bonds)

    def freed(self, unit: Unit) -> "State":
        return replace(self, bonds=tuple(bond for bond in self.bonds if unit.id not in bond.pair))

    def showing(self, evidence: Iterable[object]) -> "State":
        state = self
        for thing in evidence:
            if isinstance(thing, Unit):
                state = state.put(thing)
            elif isinstance(thing, Journey):
                state = state.freed(state.units[thing.unit])
            elif isinstance(thing, Bond) and thing not in state.bonds:
                state = replace(state, bonds=(*state.bonds, thing))
            elif isinstance(thing, Holding):
                state = replace(state, holding=thing)
        return state

    def agreed(self, who: int, text: str) -> str:
        return self.units[who].agreed(text)
