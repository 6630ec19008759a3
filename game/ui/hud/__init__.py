"""What lies over the table in a battle.

Each widget places itself. Set its `values` (None hides it), give every event to `handle`, which returns the
key of whatever was clicked, ask `covers(point)` before passing a click on to the table, and `draw` it.
`rect` and `spots` say where it and its buttons are, in pixels.
"""

from game.ui.hud.actions import Action, ActionBar, ShortCuts, ToolStrip
from game.ui.hud.facts import ModelFacts, ProfileRow
from game.ui.hud.model_card import ModelCard
from game.ui.hud.odds_tip import Forecast, OddsBar, OddsTip
from game.ui.hud.prompt import Prompt, PromptBar
from game.ui.hud.toast import Toast
from game.ui.hud.top_bar import Standing, TopBar
from game.ui.kit.layout import table_rect

__all__ = [
    "Action",
    "ActionBar",
    "Forecast",
    "ModelCard",
    "ModelFacts",
    "OddsBar",
    "OddsTip",
    "ProfileRow",
    "Prompt",
    "PromptBar",
    "ShortCuts",
    "Standing",
    "Toast",
    "ToolStrip",
    "TopBar",
    "table_rect",
]
