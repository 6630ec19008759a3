"""The giants' workshop: how the sandbox edits their positions, and writes them down."""

import math
from collections.abc import Sequence

from game.rules.titan.ruleset import PAUSING
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.scenarios.offers import Offer
from game.scenarios.sandbox.editing import Handling
from game.scenarios.sandbox.fields import Field, Section, Value, refusal, told
from game.scenarios.sandbox.inches import OnInches
from game.scenarios.sandbox.workshop import Edit, Handle, Workshop
from game.scenarios.titan.scenario import offers_in
from game.scenarios.titan.workshop import (
    handling,
    inspecting,
    objectives,
    refitting,
    stock,
    tables,
    tablewide,
    writing,
)
from game.scenarios.titan.workshop.mending import mended, opened
from game.table.bases import Base
from game.table.geometry import Point

NEAR_ENOUGH = 0.3  # inches by which a click may miss, so that one between a squad's models finds it


class TitanWorkshop(OnInches[State]):
    """A squad is handled as one, and an objective as a counter."""

    title = "Giants"
    game = "a game of giants"
    counter = stock.OBJECTIVE
    passing = "{side}: the activation is over."
    bare_sizes = tables.BARE_SIZES
    is_scarred = True
    opened = staticmethod(opened)
    mended = staticmethod(mended)
    paused = staticmethod(PAUSING.paused)
    blank = staticmethod(tables.blank)
    deployed = staticmethod(tables.deployed)
    stock = staticmethod(stock.stock_for)
    sample = staticmethod(handling.sample)
    added = staticmethod(handling.add)
    tablewide = tablewide
    writing = writing

    def handle_at(self, state: State, at: Point) -> Handle | None:
        """An objective is small, so it comes before any unit that stands on it."""
        for number, spot in enumerate(state.setting.objectives):
            if math.dist(spot, at) <= objectives.RADIUS:
                return Handle(number, is_counter=True)
        near = (unit for unit in state.in_play if unit.distance_to(at) <= NEAR_ENOUGH)
        nearest = min(near, key=lambda unit: unit.distance_to(at), default=None)
        return Handle(nearest.id) if nearest else None

    def base_of(self, state: State, handle: Handle) -> Base | None:
        """A squad's is the circle round its models."""
        if not 0 <= handle.id < len(state.setting.objectives if handle.is_counter else state.units):
            return None
        if handle.is_counter:
            return Base(state.setting.objectives[handle.id], objectives.RADIUS, 0)
        if (unit := state.units[handle.id]).count < 2:
            return unit.base if unit.is_in_play else None
        return Base(unit.centre, unit.spread + unit.sheet.radius, 0, facing=unit.base.facing)

    def offers(self, state: State) -> Sequence[Offer]:
        return offers_in(state.setting)

    def grasped(self, state: State, handle: Handle) -> tuple[Handling, Unit | int]:
        return (objectives, handle.id) if handle.is_counter else (handling, state.units[handle.id])

    def inspected(self, state: State, handle: Handle) -> Sequence[Section]:
        if handle.is_counter:
            return objectives.fields_of(state, handle.id)
        return inspecting.fields_of(state, state.units[handle.id])

    def refitted(self, state: State, handle: Handle, field: Field, value: Value) -> Edit:
        if handle.is_counter:
            words = told(field, value, f"Objective {handle.id + 1}")
            return Edit(objectives.held_by(state, handle.id, str(value)), words, handle)
        unit = state.units[handle.id]
        after = refitting.change(state, unit, field.key, value)
        return Edit(after, told(field, value, unit.name), handle if self.base_of(after, handle) else None)

    def check_playable(self, state: State) -> None:
        if not (state.outcome or state.in_play):
            raise refusal("Put a unit on the table first.")


WORKSHOP: Workshop = TitanWorkshop()
