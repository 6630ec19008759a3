"""Computer players. An answer depends on the seed, the state and the request, and on nothing else."""

from collections.abc import Callable
from functools import partial

from game.ai.chooser import Chooser, Evaluator
from game.ai.skirmish import at_random, veteran
from game.files.names import look_up
from game.rules.skirmish.state import State

# Each level makes its evaluator from the name of the random stream that it may draw on.
LEVELS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "veteran": lambda stream: veteran.candidates,
}
DEFAULT_LEVEL = "veteran"


def player_for(level: str, side: int, seed: int) -> Chooser[State]:
    return Chooser(look_up(level, LEVELS, "AI level")(f"ai:{side}:{seed}"))
