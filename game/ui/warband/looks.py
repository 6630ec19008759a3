"""The miniature of a warrior who is not yet on a table."""

from msgspec.structs import replace

from game.rules.skirmish.kit import Warrior
from game.rules.skirmish.ruleset import muster
from game.scenarios.skirmish.warband_file import cloth
from game.ui.art.miniatures import Look
from game.ui.skirmish.facts import look_of


def look_for(warrior: Warrior, colour: str = "", side: int = 0) -> Look:
    """`colour` is as a warband's file gives it."""
    return replace(look_of(muster([[warrior]])[0]), side=side, cloth=cloth(colour) or warrior.colour)
