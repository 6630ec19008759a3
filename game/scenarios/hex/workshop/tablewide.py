"""The fields of the whole board, and what setting each does."""

from typing import Any

from msgspec.structs import replace

from game.rules.hex.phases import SEQUENCE
from game.rules.hex.state import Stage, State
from game.scenarios.hex.resuming import in_phase
from game.scenarios.hex.scenario import MOST_PHASES
from game.scenarios.hex.workshop.mending import starting_at
from game.scenarios.sandbox.fields import Choice, Field, Number, Section, Toggle
from game.scenarios.sandbox.sides import naming, renamed


def fields_of(state: State) -> list[Section]:
    setting = state.setting
    now: list[Field] = [
        Choice("stage", "Stage", state.stage.value, {each.value: each.capitalize() for each in SEQUENCE}),
        Number("phase", "Phase", state.phase, 1, setting.phases),
    ]
    ending: list[Field] = [
        Toggle("earnest", "A side with nobody left loses", not setting.practice),
        Number("phases", "Last phase", setting.phases, state.phase, MOST_PHASES),
    ]
    return [Section("", now), naming(setting.sides), Section("Ending", ending)]


def change(state: State, key: str, value: Any) -> State:
    """The value is one that the field allows."""
    setting = state.setting
    if key == "stage":
        return starting_at(state, Stage(value))
    if key == "phase":
        return in_phase(state, value)
    if key == "phases":
        return replace(state, setting=replace(setting, phases=value))
    if key == "earnest":
        return replace(state, setting=replace(setting, practice=not value))
    return replace(state, setting=replace(setting, sides=renamed(setting.sides, key, value)))
