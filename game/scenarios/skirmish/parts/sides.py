"""How a part names the sides."""

from typing import Literal

from game.rules.ruleset import SIDES
from game.rules.skirmish.state import State

DEFENDER = "defender"

Claimants = Literal["either", "attackers", "defenders"]


def defender(state: State) -> int:
    """The first side, until a part says otherwise."""
    return state.note(DEFENDER) or 0


def sides_meant(state: State, by: Claimants) -> tuple[int, ...]:
    if by == "either":
        return SIDES
    return (defender(state) if by == "defenders" else 1 - defender(state),)
