"""The evaluator of each level, and the champion's playbook."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.ai.chooser import Evaluator
from game.ai.hex import at_random, recruit, veteran
from game.ai.hex.playbook import playbook_for
from game.rules.hex.state import State
from game.rules.ruleset import SIDES

EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "recruit": lambda stream: partial(recruit.candidates, stream),
    "veteran": lambda stream: partial(veteran.candidates, stream),
}

playbook = lru_cache(len(SIDES))(playbook_for)
