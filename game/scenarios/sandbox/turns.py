"""The fields that say where a game of alternate turns has got to, and when it ends."""

from collections.abc import Iterable

from game.rules.ruleset import Moment
from game.scenarios.sandbox.fields import Choice, Number, Section
from game.scenarios.sandbox.sides import Names, side_choice


def turn_section(names: Names, now: Moment, phases: Iterable[str], last: int) -> Section:
    rows = (
        side_choice(names, "Turn of", now.side),
        Choice("phase", "Phase", now.phase, {str(each): each.capitalize() for each in phases}),
        Number("round", "Round", max(1, now.round), 1, max(last, now.round)),
    )
    return Section("", rows)


def last_round(now: Moment, last: int, most: int) -> Number:
    return Number("rounds", "Last round", last, max(1, now.round), most)
