"""The evaluator of each level, and the champion's playbook."""

from collections.abc import Callable
from functools import partial

from game.ai.chooser import Evaluator
from game.ai.playbook import Playbook
from game.ai.titan import at_random, recruit, veteran
from game.ai.titan.playbook import PLAYBOOK
from game.rules.titan.state import State

EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "recruit": lambda _: recruit.candidates,
    "veteran": lambda _: veteran.candidates,
}


def playbook(stream: str) -> Playbook[State]:
    return PLAYBOOK
