"""Builds a new warband, by the rules that a person builds one by."""

from contextlib import suppress
from random import Random

from game.ai.campaign.outfitting import wishes
from game.engine.requests import Refusal
from game.rules.skirmish.roster import Roster
from game.rules.skirmish.roster.edits import Edit
from game.rules.skirmish.roster.shopping import Founding


def found(list: str, purse: int, luck: Random) -> Roster:
    roster = Roster(list, (), purse)
    while better := _with_best_wish(Founding(roster), luck):
        roster = better
    return roster


def _with_best_wish(shop: Founding, luck: Random) -> Roster | None:
    for wish in sorted(wishes(shop), key=lambda each: -each.score - luck.random()):
        assert isinstance(wish.answer, Edit)
        with suppress(Refusal):
            return shop.deal(wish.answer).roster
    return None
