"""Rosters made as the builder makes them, one deal at a time."""

import pytest

from game.engine.requests import Refusal
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Roster
from game.rules.skirmish.roster.shopping import Founding


def after(roster, *edits, **options):
    for edit in edits:
        roster = Founding(roster, Options(**options)).deal(edit).roster
    return roster


def built(*edits, list="mercenaries", gold=5000, **options):
    return after(Roster(list, (), gold), *edits, **options)


def refusal(roster, edit, **options):
    with pytest.raises(Refusal) as refused:
        after(roster, edit, **options)
    return refused.value
