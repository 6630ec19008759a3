"""The evaluator of each level."""

from collections.abc import Callable
from functools import partial

from game.ai.chooser import Evaluator
from game.ai.skirmish import at_random, veteran
from game.rules.skirmish.state import State

EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "veteran": lambda stream: veteran.candidates,
}
