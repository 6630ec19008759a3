"""The `champion` level: at its first order of a phase it tries a few plans, and then keeps to the best."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from game.ai.chooser import Candidate, Chooser, Prospect
from game.ai.foresight import weigh_plans
from game.ai.playbook import Plan, Playbook
from game.engine.game import Action
from game.engine.journal import Chosen
from game.engine.requests import Choose
from game.rules.ruleset import Rules

S = TypeVar("S")

PHASES_REMEMBERED = 8  # so that a player who is made anew for each request need not think again

_weighed = lru_cache(PHASES_REMEMBERED)(weigh_plans)


class Champion(Chooser[S]):
    """All that it remembers is its `opening`: the state in which it gave its first order of this phase."""

    def __init__(self, playbook: Playbook[S], side: int, stream: str, opening: S | None = None) -> None:
        super().__init__(self._candidates)
        self._playbook, self._side, self._stream, self._opening = playbook, side, stream, opening

    def prospects(self, state: S, choose: Choose) -> Sequence[Prospect]:
        return [] if choose.options else [prospect for _, prospect in self._plans(state)]

    def _candidates(self, state: S, choose: Choose) -> Iterable[Candidate]:
        known = self._playbook.known_to(state, self._side)
        if choose.options:
            return self._playbook.plans(known, self._side)[0].evaluator(known, choose)
        plan, _ = self._plans(state)[0]
        return plan.evaluator(known, choose)

    def _plans(self, state: S) -> list[tuple[Plan[Any], Prospect]]:
        stint = self._playbook.rules.stint
        if self._opening is None or stint(self._opening) != stint(state):
            self._opening = state
        known = self._playbook.known_to(self._opening, self._side)
        return _weighed(self._playbook, self._side, self._stream, known)


def opening_of(rules: Rules[S], actions: Sequence[Action[S]], side: int) -> S:
    """For a request in the last of these actions, what a champion who had played them all would remember."""
    opening = actions[-1].before
    for action in reversed(actions):
        if action.edit or rules.stint(action.before) != rules.stint(opening):
            break
        if any(_is_an_order(entry, side) for entry in action.entries):
            opening = action.before
    return opening


def _is_an_order(entry: object, side: int) -> bool:
    """An option is chosen by its key, and anything else is an order."""
    if not isinstance(entry, Chosen) or entry.automatic:
        return False
    return entry.side == side and not isinstance(entry.answer, str)
