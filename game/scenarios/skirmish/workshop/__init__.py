"""The skirmish ruleset's workshop: how the sandbox edits its positions, and writes them down."""

import math
from collections.abc import Sequence

from game.rules.skirmish.model import Model
from game.rules.skirmish.state import Counter, Phase, State
from game.scenarios.sandbox.editing import NEAR_ENOUGH, Handling
from game.scenarios.sandbox.fields import Field, Section, Value, refusal, told
from game.scenarios.sandbox.inches import OnInches
from game.scenarios.sandbox.workshop import Edit, Handle, Workshop
from game.scenarios.skirmish.parts.carrying import COUNTER_RADIUS
from game.scenarios.skirmish.parts.pause import paused
from game.scenarios.skirmish.workshop import (
    handling,
    inspecting,
    refitting,
    shards,
    stock,
    tables,
    tablewide,
    writing,
)
from game.scenarios.skirmish.workshop.mending import mended, opened
from game.table.bases import Base
from game.table.geometry import Point


class SkirmishWorkshop(OnInches[State]):
    title = "Skirmish"
    game = "a skirmish"
    bare_sizes = tables.BARE_SIZES
    opened = staticmethod(opened)
    mended = staticmethod(mended)
    paused = staticmethod(paused)
    blank = staticmethod(tables.blank)
    deployed = staticmethod(tables.deployed)
    stock = staticmethod(stock.stock_for)
    sample = staticmethod(handling.sample)
    added = staticmethod(handling.add)
    switched = staticmethod(tablewide.switch)
    tablewide = tablewide
    writing = writing

    def handle_at(self, state: State, at: Point) -> Handle | None:
        """A shard is small, so it comes before any model that stands on it."""
        lying = [Handle(counter.id, is_counter=True) for counter in state.counters]
        for handles in (lying, [Handle(model.id) for model in state.on_table()]):
            away = {each: base.distance_to(at) for each in handles if (base := self.base_of(state, each))}
            if min(away.values(), default=math.inf) <= NEAR_ENOUGH:
                return min(away, key=away.__getitem__)
        return None

    def base_of(self, state: State, handle: Handle) -> Base | None:
        if not 0 <= handle.id < len(state.counters if handle.is_counter else state.models):
            return None
        if not handle.is_counter:
            return state.models[handle.id].base
        at = state.counters[handle.id].at
        return Base(at, COUNTER_RADIUS, 0) if at else None

    def fields(self, state: State, handle: Handle | None) -> Sequence[Section]:
        """As it stands, for to open a game may be to set its table up."""
        return self.sections(state, handle)

    def grasped(self, state: State, handle: Handle) -> tuple[Handling, Model | Counter]:
        if handle.is_counter:
            return shards, state.counters[handle.id]
        return handling, state.models[handle.id]

    def inspected(self, state: State, handle: Handle) -> Sequence[Section]:
        return [] if handle.is_counter else inspecting.fields_of(state, state.models[handle.id])

    def refitted(self, state: State, handle: Handle, field: Field, value: Value) -> Edit:
        model = state.models[handle.id]
        return Edit(refitting.change(state, model, field.key, value), told(field, value, model.name), handle)

    def check_playable(self, state: State) -> None:
        if state.phase is not Phase.DEPLOYMENT and not (state.outcome or any(state.on_table())):
            raise refusal("Put a model on the table first.")


WORKSHOP: Workshop = SkirmishWorkshop()
