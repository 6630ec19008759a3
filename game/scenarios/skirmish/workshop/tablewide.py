"""The fields of the whole table, and what setting each does."""

from typing import Any

from msgspec.structs import replace

from game.files.errors import BadInput
from game.rules.skirmish.options import REVISED, Options
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Phase, State
from game.rules.skirmish.turns import SEQUENCE
from game.scenarios.offers import with_options
from game.scenarios.sandbox.fields import Field, Section, Toggle, refusal
from game.scenarios.sandbox.sides import SIDE_KEYS, naming, renamed
from game.scenarios.sandbox.turns import last_round, turn_section
from game.scenarios.skirmish.parts import Search
from game.scenarios.skirmish.parts.part import part_of
from game.scenarios.skirmish.parts.searching import CLAIM, SEARCHED
from game.scenarios.skirmish.scenario import MOST_ROUNDS, PRESET
from game.scenarios.skirmish.workshop.footing import refooted
from game.scenarios.skirmish.workshop.mending import set_up


def fields_of(state: State) -> list[Section]:
    setting, now = state.setting, SKIRMISH.moment(state)
    turn = turn_section(setting.warbands, now, SEQUENCE, setting.rounds)
    ending: list[Field] = [
        Toggle("rout", "Rout tests apply", not setting.practice),
        last_round(now, setting.rounds, MOST_ROUNDS),
    ]
    if part_of(state, Search):
        ending.append(Toggle(SEARCHED, "The stash has been found", bool(state.note(SEARCHED))))
    return [turn, naming(setting.warbands), Section("Ending", ending)]


def change(state: State, key: str, value: Any) -> State:
    """The value is one that the field allows."""
    if key in SIDE_KEYS:
        names = renamed(state.setting.warbands, key, value)
        return replace(state, setting=replace(state.setting, warbands=names))
    if key == SEARCHED:
        return state.noting(SEARCHED, 1 if value else None).noting(CLAIM, None)
    if key == "rout":
        return replace(state, setting=replace(state.setting, practice=not value))
    if key == "rounds":
        return replace(state, setting=replace(state.setting, rounds=value))
    state = set_up(state)
    if key == "round":
        return _in_turn(state, state.turn + 2 * (value - state.round))
    if key == "side":
        return _afresh(replace(state, active=int(value)))
    goes_back = SEQUENCE.index(Phase(value)) <= SEQUENCE.index(state.phase) and state.agenda
    return replace(_afresh(state) if goes_back else state, phase=Phase(value), agenda=())


def switch(state: State, option: str, value: str) -> State:
    """To change what a preset has set is to leave the preset."""
    options = state.options
    if option == PRESET:
        options = replace(options, preset="original", **{key: getattr(Options(), key) for key in REVISED})
    elif option.replace("-", "_") in REVISED:
        options = replace(options, preset="original")
    try:
        state = replace(state, setting=replace(state.setting, options=with_options(options, {option: value})))
    except BadInput as error:
        raise refusal(str(error)) from None
    for rider in [model for model in state.on_table() if model.mount]:
        state = state.put(refooted(state, rider))  # he may no longer be allowed indoors
    return state


def _afresh(state: State) -> State:
    """At the start of its phase, with nobody having done anything in this turn."""
    rested = (replace(model.rested(), reloading=()) for model in state.on_table())
    return replace(state.put(*rested), agenda=())


def _in_turn(state: State, turn: int) -> State:
    """A weapon takes as long to reload as it would have."""
    later = turn - state.turn
    loading = (
        replace(model, reloading=tuple((id, max(0, ready + later)) for id, ready in model.reloading))
        for model in state.on_table()
    )
    return replace(state.put(*loading), turn=turn)
