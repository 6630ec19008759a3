"""The ways out of the builder, and the buttons that lead to them."""

from collections.abc import Callable
from typing import NamedTuple

from game.scenarios.skirmish.warbands import Warband
from game.ui.kit import buttons, text
from game.ui.kit.buttons import Button
from game.ui.screens.page import Deed

BACK = Button("back", "Back", "Esc", style=text.HEADING)
PRINT = Button("print", "Print", style=text.HEADING)
CAMPAIGN = Button("campaign", "Begin a campaign", style=text.HEADING)
PLAY = Button("play", "Play", finish=buttons.BRASS, style=text.HEADING)


class Exits(NamedTuple):
    """`play` and `campaign` are given a warband that is legal, and on file if it could be saved."""

    back: Deed
    play: Callable[[Warband], None]
    campaign: Callable[[Warband], None]
    rule: Callable[[str], None]


def ways_to_war(is_legal: bool) -> list[Button]:
    return [each if is_legal else each._replace(finish=buttons.DIMMED) for each in (CAMPAIGN, PLAY)]
