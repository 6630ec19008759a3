"""Laying objectives, moving them, and saying who holds them. Each is known by its place among them."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.titan.missions import HOLDS_WITHIN, holder_of
from game.rules.titan.state import State
from game.scenarios.sandbox.fields import Choice, Section, refusal
from game.scenarios.sandbox.workshop import Edit, Handle
from game.scenarios.titan.position import MOST_OBJECTIVES
from game.table.geometry import Point, offset, on_grain

RADIUS = 0.6  # inches, of its marker
NOBODY = ""

Held = tuple[Point, int | None]


def add(state: State, at: Point) -> Edit:
    if (number := len(state.setting.objectives)) >= MOST_OBJECTIVES:
        raise refusal(f"A table has {MOST_OBJECTIVES} objectives at most.")
    after = _with(state, [*_all(state), (_on_the_table(state, at), None)])
    return Edit(after, f"Objective {number + 1} is laid down.", Handle(number, is_counter=True))


def copy(state: State, number: int) -> Edit:
    return add(state, offset(state.setting.objectives[number], 0, 2 * HOLDS_WITHIN))


def move(state: State, number: int, to: Point) -> Edit:
    held = _all(state)
    held[number] = _on_the_table(state, to), holder_of(state, number)
    return Edit(_with(state, held), f"Objective {number + 1} is moved.", Handle(number, is_counter=True))


def turn(state: State, number: int, facing: float) -> Edit:
    raise refusal("An objective faces no way.")


def remove(state: State, number: int) -> Edit:
    others = (each for at, each in enumerate(_all(state)) if at != number)
    return Edit(_with(state, others), f"Objective {number + 1} is removed.")


def fields_of(state: State, number: int) -> list[Section]:
    options = {NOBODY: "Nobody", **{str(side): name for side, name in enumerate(state.setting.armies)}}
    holder = holder_of(state, number)
    return [Section("", [Choice("holder", "Held by", NOBODY if holder is None else str(holder), options)])]


def held_by(state: State, number: int, holder: str) -> State:
    held = _all(state)
    held[number] = held[number][0], None if holder == NOBODY else int(holder)
    return _with(state, held)


def _on_the_table(state: State, at: Point) -> Point:
    return on_grain(state.table.clamped(at, RADIUS))


def _all(state: State) -> list[Held]:
    return [(at, holder_of(state, number)) for number, at in enumerate(state.setting.objectives)]


def _with(state: State, objectives: Iterable[Held]) -> State:
    held = list(objectives)
    setting = replace(state.setting, objectives=tuple(at for at, _ in held))
    return replace(
        state, setting=setting, holding=replace(state.holding, holders=tuple(by for _, by in held))
    )
