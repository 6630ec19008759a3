"""The evaluator of each level, and the champion's playbook."""

from collections.abc import Callable
from functools import partial

from game.ai.battle import at_random, recruit, veteran
from game.ai.battle.playbook import PLAYBOOK
from game.ai.chooser import Evaluator
from game.ai.playbook import Playbook
from game.rules.battle.state import State

EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "recruit": lambda _: recruit.candidates,
    "veteran": lambda _: veteran.candidates,
}


def playbook(stream: str) -> Playbook[State]:
    return PLAYBOOK
