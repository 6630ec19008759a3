"""Computer players. An answer depends on the seed and on what is on the table, and on nothing else."""

from importlib import import_module
from typing import Any

from game.ai.champion import Champion
from game.ai.chooser import Chooser
from game.files.names import known_name
from game.rules.ruleset import USUAL_RULESET

# What each level is like to play against, from the weakest up.
MANNERS = {
    "random": "Gives any legal order, with no plan at all.",
    "recruit": "Plays to win, but rushes in. For a first game.",
    "veteran": "Weighs the odds, and punishes a rash move.",
    "champion": "Tries its plans out first, and gives no quarter.",
}
LEVELS = tuple(MANNERS)
DEFAULT_LEVEL, CHAMPION = "veteran", "champion"


def player_for(
    level: str, side: int, seed: int, ruleset: str = USUAL_RULESET, opening: Any = None
) -> Chooser[Any]:
    """Each ruleset's `levels` makes a level's play from the name of the random stream that it may draw on.

    A champion who joins in the middle of a phase is told its `opening`.
    """
    levels, stream = import_module(f"game.ai.{ruleset}.levels"), f"ai:{side}:{seed}"
    if level == CHAMPION:
        return Champion(levels.playbook(stream), side, stream, opening)
    return Chooser(levels.EVALUATORS[known_name(level, LEVELS, "AI level")](stream))
