"""The fields of the whole table, and what setting each does."""

from typing import Any

from msgspec.structs import replace

from game.rules.battle.ruleset import BATTLE
from game.rules.battle.state import Phase, State
from game.rules.battle.turns import SEQUENCE
from game.scenarios.battle.agendas import has_begun
from game.scenarios.battle.scenario import MOST_ROUNDS
from game.scenarios.battle.workshop.mending import afresh, set_up, starting_at
from game.scenarios.sandbox.fields import Section, Toggle
from game.scenarios.sandbox.sides import SIDE_KEYS, naming, renamed
from game.scenarios.sandbox.turns import last_round, turn_section


def fields_of(state: State) -> list[Section]:
    setting, now = state.setting, BATTLE.moment(state)
    ending = (
        Toggle("earnest", "A side with nothing left loses", not setting.practice),
        last_round(now, setting.rounds, MOST_ROUNDS),
    )
    turn = turn_section(setting.armies, now, SEQUENCE, setting.rounds)
    return [turn, naming(setting.armies), Section("Ending", ending)]


def change(state: State, key: str, value: Any) -> State:
    """The value is one that the field allows."""
    setting = state.setting
    if key in SIDE_KEYS:
        return replace(state, setting=replace(setting, armies=renamed(setting.armies, key, value)))
    if key == "earnest":
        return replace(state, setting=replace(setting, practice=not value))
    if key == "rounds":
        return replace(state, setting=replace(setting, rounds=value))
    state = set_up(state)
    if key == "round":
        return replace(state, turn=state.turn + 2 * (value - state.round))
    if key == "side":
        return starting_at(afresh(replace(state, active=int(value))), state.phase)
    is_played = SEQUENCE.index(Phase(value)) < SEQUENCE.index(state.phase) + has_begun(state)
    return starting_at(afresh(state) if is_played else state, Phase(value))
