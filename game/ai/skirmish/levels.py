"""The evaluator of each level."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.ai.chooser import Evaluator
from game.ai.skirmish import at_random, veteran
from game.rules.skirmish.state import State

EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    # A coin makes it left- or right-handed for the game: a fixed habit would suit one end of some maps.
    "veteran": lambda stream: partial(veteran.candidates, Random(stream).choice((1, -1))),
}
