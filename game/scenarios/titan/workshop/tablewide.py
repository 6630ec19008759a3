"""The fields of the whole table, and what setting each does."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.rules.ruleset import Moment
from game.rules.titan.catalogue import Build
from game.rules.titan.state import Phase, State
from game.rules.titan.turns import afresh
from game.scenarios.sandbox.fields import Choice, Field, Number, Section, Toggle
from game.scenarios.sandbox.sides import SIDE_KEYS, naming, renamed
from game.scenarios.sandbox.turns import last_round, turn_section
from game.scenarios.titan.agendas import OPENINGS, round_of, starting_at
from game.scenarios.titan.scenario import MOST_ROUNDS
from game.scenarios.titan.workshop.mending import set_up
from game.scenarios.titan.workshop.muster import counting

NOBODY = ""
POINTS = ("blue-points", "orange-points")
MOST_POINTS = 999
COURSES = {"0": "East", "90": "South", "180": "West", "270": "North"}


def fields_of(state: State) -> list[Section]:
    setting = state.setting
    side = state.active if state.phase is Phase.ACTIVATIONS else None
    now = Moment(round_of(state), side, state.phase.value)
    ending = (
        Toggle("earnest", "A side with nothing left loses", not setting.practice),
        last_round(now, setting.rounds, max(MOST_ROUNDS, setting.rounds)),
        *_mission(state),
    )
    turn = turn_section(setting.armies, now, OPENINGS, setting.rounds)
    return [turn, naming(setting.armies), Section("Ending", ending)]


def change(state: State, key: str, value: Any) -> State:
    """The value is one that the field allows."""
    if key in POINTS:
        first, second = (
            value if key == own else was for own, was in zip(POINTS, state.holding.points, strict=True)
        )
        return replace(state, holding=replace(state.holding, points=(first, second)))
    if key not in ("side", "phase", "round"):
        return replace(state, setting=replace(state.setting, **_of_the_setting(state, key, value)))
    state = set_up(state)
    if key == "round":
        return replace(state, round=state.round + value - round_of(state))
    if key == "side":
        return starting_at(replace(state, active=int(value)), Phase.ACTIVATIONS)
    return starting_at(state if value == Phase.SCORING else afresh(state), Phase(value))


def _mission(state: State) -> Iterator[Field]:
    setting = state.setting
    if setting.objectives and setting.options.scores_every_round:
        for key, name, points in zip(POINTS, setting.armies, state.holding.points, strict=True):
            yield Number(key, f"Points: {name}", points, 0, MOST_POINTS)
    creatures = (
        unit for unit in counting(state) if unit.sheet.build is Build.GARGANTUAN or unit.id == setting.runner
    )
    if runners := {str(unit.id): unit.name for unit in creatures}:
        runner = NOBODY if setting.runner is None else str(setting.runner)
        yield Choice("runner", "Must get across", runner, {NOBODY: "Nobody", **runners})
    if setting.runner is not None:
        yield Choice("course", f"The way ahead for {setting.armies[0]}", f"{setting.course:g}", COURSES)


def _of_the_setting(state: State, key: str, value: Any) -> dict[str, Any]:
    if key in SIDE_KEYS:
        return {"armies": renamed(state.setting.armies, key, value)}
    match key:
        case "earnest":
            return {"practice": not value}
        case "runner":
            return {"runner": None if value == NOBODY else int(value)}
        case "course":
            return {"course": float(value)}
    return {key: value}
