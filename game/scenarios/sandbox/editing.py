"""The course that every edit takes, in any ruleset's workshop."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from game.scenarios.sandbox.workshop import Edit, Handle
from game.table.blocks import Block

S = TypeVar("S")

NEAR_ENOUGH = 0.15  # inches by which a click may miss


class Editing(ABC, Generic[S]):
    """A state is opened, changed, mended, and paused again."""

    @abstractmethod
    def opened(self, state: S) -> S:
        """Any state between rules, made fit to be edited."""

    @abstractmethod
    def mended(self, before: S, state: S) -> S:
        """An edited state, made fit for the rules to go on from."""

    @abstractmethod
    def paused(self, state: S) -> S: ...

    def edited(self, state: S, make: Callable[[S], Edit]) -> Edit:
        before = self.opened(state)
        edit = make(before)
        return edit._replace(state=self.paused(self.mended(before, edit.state)))

    def switched(self, state: S, option: str, value: str, switch: Callable[[S, str, str], S]) -> Edit:
        words = f"The option {option} is now {value}."
        return self.edited(state, lambda now: Edit(switch(now, option, value), words))

    def block_of(self, state: S, handle: Handle) -> Block | None:
        return None
