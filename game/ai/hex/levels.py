"""The evaluator of each level."""

from collections.abc import Callable
from functools import partial

from game.ai.chooser import Evaluator
from game.ai.hex import at_random, recruit, veteran
from game.rules.hex.state import State

EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "recruit": lambda stream: partial(recruit.candidates, stream),
    "veteran": lambda stream: partial(veteran.candidates, stream),
}
