"""Handling a counter that lies on the table."""

from msgspec.structs import replace

from game.rules.skirmish.state import Counter, State
from game.scenarios.sandbox.fields import refusal
from game.scenarios.sandbox.workshop import Edit, Handle
from game.scenarios.skirmish.workshop.handling import lay_shard, without_counters
from game.table.geometry import Point, offset, on_grain


def copy(state: State, shard: Counter) -> Edit:
    assert shard.at is not None, "only what is on the table is handled"
    return lay_shard(state, offset(shard.at, 0, 0.8))


def move(state: State, shard: Counter, to: Point) -> Edit:
    moved = replace(shard, at=on_grain(state.table.clamped(to, 0)))
    return Edit(state.put(moved), "A shard is moved.", Handle(shard.id, is_counter=True))


def turn(state: State, shard: Counter, facing: float) -> Edit:
    raise refusal("A shard faces no way.")


def remove(state: State, shard: Counter) -> Edit:
    return Edit(without_counters(state, [shard]), "A shard is removed.")
