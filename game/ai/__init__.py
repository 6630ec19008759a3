"""Computer players. An answer depends on the seed, the state and the request, and on nothing else."""

from importlib import import_module
from typing import Any

from game.ai.chooser import Chooser
from game.files.names import known_name

# What each level is like to play against, from the weakest up.
MANNERS = {
    "random": "Gives any legal order, with no plan at all.",
    "recruit": "Plays to win, but rushes in. For a first game.",
    "veteran": "Weighs the odds, and punishes a rash move.",
}
LEVELS = tuple(MANNERS)
DEFAULT_LEVEL = "veteran"


def player_for(level: str, side: int, seed: int, ruleset: str = "skirmish") -> Chooser[Any]:
    """Each ruleset's `levels` makes an evaluator from the name of the random stream that it may draw on."""
    evaluators = import_module(f"game.ai.{ruleset}.levels").EVALUATORS
    return Chooser(evaluators[known_name(level, LEVELS, "AI level")](f"ai:{side}:{seed}"))
