"""A game's list of units. It is only ever added to, so one that is removed stays in it, on no side."""

from msgspec.structs import replace

from game.rules.titan.casualties import taken_off
from game.rules.titan.state import State
from game.rules.titan.units import Unit, Where
from game.scenarios.sandbox.editing import NO_SIDE
from game.scenarios.sandbox.fields import refusal, unused_name
from game.scenarios.titan.roster import MOST_MODELS


def counting(state: State) -> list[Unit]:
    """All but those that were removed."""
    return [unit for unit in state.units if unit.side != NO_SIDE]


def appended(state: State, unit: Unit) -> tuple[State, Unit]:
    """Under a new id and name. It is yet to be put down."""
    if len(state.units) >= MOST_MODELS:
        raise refusal(f"A game can have {MOST_MODELS} units, counting those that were removed.")
    name = unused_name(unit.name, [each.name for each in counting(state)])
    unit = replace(unit, id=len(state.units), name=name)
    return replace(state, units=(*state.units, taken_off(unit, Where.GONE))), unit


def struck_off(unit: Unit) -> Unit:
    """As if it had never been."""
    return replace(taken_off(unit, Where.GONE), side=NO_SIDE)
