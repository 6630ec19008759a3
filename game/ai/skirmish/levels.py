"""The evaluator of each level, and the champion's playbook."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.ai.chooser import Evaluator
from game.ai.playbook import Playbook
from game.ai.skirmish import at_random, recruit, veteran
from game.ai.skirmish.playbook import playbook_for
from game.rules.skirmish.state import State


def _hand(stream: str) -> int:
    """A coin makes it left- or right-handed for the game: a fixed habit would suit one end of some maps."""
    return Random(stream).choice((1, -1))


EVALUATORS: dict[str, Callable[[str], Evaluator[State]]] = {
    "random": lambda stream: partial(at_random.candidates, stream),
    "recruit": lambda stream: partial(recruit.candidates, _hand(stream)),
    "veteran": lambda stream: partial(veteran.candidates, _hand(stream)),
}


def playbook(stream: str) -> Playbook[State]:
    return playbook_for(_hand(stream))
