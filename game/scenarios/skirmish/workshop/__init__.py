"""The skirmish ruleset's workshop: how the sandbox edits its positions, and writes them down."""

import math
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.rules.skirmish.model import Model
from game.rules.skirmish.state import Counter, Phase, State
from game.scenarios.offers import Offer, rule_offers
from game.scenarios.sandbox.editing import NEAR_ENOUGH
from game.scenarios.sandbox.fields import Section, Value, allowed, fields_in, refusal, told
from game.scenarios.sandbox.inches import OnInches
from game.scenarios.sandbox.workshop import Edit, Handle, Workshop
from game.scenarios.skirmish.parts.carrying import COUNTER_RADIUS
from game.scenarios.skirmish.parts.pause import paused
from game.scenarios.skirmish.workshop import (
    handling,
    inspecting,
    refitting,
    stock,
    tables,
    tablewide,
    writing,
)
from game.scenarios.skirmish.workshop.mending import mended, opened
from game.table.bases import Base
from game.table.geometry import Point, offset, on_grain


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
    names = staticmethod(writing.names_in)
    written_order = staticmethod(writing.written_order)
    as_lesson = staticmethod(writing.as_lesson)
    expected = staticmethod(writing.expected)
    as_scenario = staticmethod(writing.as_scenario)

    def handle_at(self, state: State, at: Point) -> Handle | None:
        """A shard is small, so it comes before any model that stands on it."""
        shards = [Handle(counter.id, is_counter=True) for counter in state.counters]
        for handles in (shards, [Handle(model.id) for model in state.on_table()]):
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
        if handle is None:
            return tablewide.fields_of(state)
        return [] if handle.is_counter else inspecting.fields_of(state, state.models[handle.id])

    def offers(self, state: State) -> Sequence[Offer]:
        return rule_offers(state.options)

    def add(self, state: State, key: str, side: int, at: Point) -> Edit:
        return self.edited(state, lambda now: handling.add(now, key, side, at))

    def copy(self, state: State, handle: Handle) -> Edit:
        return self._handled(
            state, handle, handling.copy, lambda now, _, at: handling.lay_shard(now, offset(at, 0, 0.8))
        )

    def move(self, state: State, handle: Handle, to: Point) -> Edit:
        def slide(now: State, shard: Counter, at: Point) -> Edit:
            return Edit(
                now.put(replace(shard, at=on_grain(now.table.clamped(to, 0)))), "A shard is moved.", handle
            )

        return self._handled(state, handle, lambda now, model: handling.move(now, model, to), slide)

    def turn(self, state: State, handle: Handle, facing: float) -> Edit:
        if handle.is_counter:
            raise refusal("A shard faces no way.")
        return self.edited(state, lambda now: handling.turn(now, now.models[handle.id], facing))

    def remove(self, state: State, handle: Handle) -> Edit:
        def lift(now: State, shard: Counter, at: Point) -> Edit:
            return Edit(handling.without_counters(now, [shard]), "A shard is removed.")

        return self._handled(state, handle, handling.remove, lift)

    def change(self, state: State, handle: Handle | None, key: str, value: Value) -> Edit:
        def made(now: State) -> Edit:
            field = fields_in(self.fields(now, handle))[key]
            wanted = allowed(field, value)
            if handle is None:
                return Edit(tablewide.change(now, key, wanted), told(field, wanted))
            model = now.models[handle.id]
            return Edit(refitting.change(now, model, key, wanted), told(field, wanted, model.name), handle)

        return self.edited(state, made)

    def switch(self, state: State, option: str, value: str) -> Edit:
        return self.switched(state, option, value, tablewide.switch)

    def check_playable(self, state: State) -> None:
        if state.phase is not Phase.DEPLOYMENT and not (state.outcome or any(state.on_table())):
            raise refusal("Put a model on the table first.")

    def _handled(
        self,
        state: State,
        handle: Handle,
        if_model: Callable[[State, Model], Edit],
        if_shard: Callable[[State, Counter, Point], Edit],
    ) -> Edit:
        base = self.base_of(state, handle)
        assert base is not None, "only what is on the table is handled"
        if handle.is_counter:
            return self.edited(state, lambda now: if_shard(now, now.counters[handle.id], base.at))
        return self.edited(state, lambda now: if_model(now, now.models[handle.id]))


WORKSHOP: Workshop = SkirmishWorkshop()
