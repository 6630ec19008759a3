"""The evaluator of each level, and the champion's playbook."""

from collections.abc import Callable
from functools import partial

from game.ai.battle import at_random, recruit, veteran
from game.ai.battle.playbook import PLAYBOOK
from game.ai.chooser import Evaluator
from game.ai.playbook import Playbook
from game.rules.battle.disguises import known_to
from game.rules.battle.state import State


def _fairly(evaluator: Evaluator[State]) -> Evaluator[State]:
    """It is shown only what its side can know. The real request still vets its answers."""
    return lambda state, choose: evaluator(known_to(state, choose.side), choose)


EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: _fairly(partial(at_random.candidates, stream)),
    "recruit": lambda _: _fairly(recruit.candidates),
    "veteran": lambda _: _fairly(veteran.candidates),
}


def playbook(stream: str) -> Playbook[State]:
    return PLAYBOOK
