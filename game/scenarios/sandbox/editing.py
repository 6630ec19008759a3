"""The course that every edit takes, in any ruleset's workshop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.scenarios.sandbox.fields import Field, Section, Value, allowed, fields_in, told
from game.scenarios.sandbox.workshop import Edit, Handle, Stock
from game.table.blocks import Block
from game.table.geometry import Point

S = TypeVar("S")

NEAR_ENOUGH = 0.15  # inches by which a click may miss
NO_SIDE = -1  # that of a piece that has been removed, so that no rule counts it
RETURNING = "back:"  # begins the key in the stock of one that has left the table, and its id follows


class Handling(Protocol):
    """A module with what a hand can do to one kind of thing: a piece, or a counter."""

    def copy(self, state: Any, thing: Any, /) -> Edit: ...

    def move(self, state: Any, thing: Any, to: Point, /) -> Edit: ...

    def turn(self, state: Any, thing: Any, facing: float, /) -> Edit: ...

    def remove(self, state: Any, thing: Any, /) -> Edit: ...


class Tablewide(Protocol):
    """A module with the fields of the whole table, and what setting each does."""

    def fields_of(self, state: Any, /) -> Sequence[Section]: ...

    def change(self, state: Any, key: str, value: Any, /) -> Any: ...


class Editing(ABC, Generic[S]):
    """A state is opened, changed, mended, and paused again."""

    tablewide: Tablewide
    counter = Stock("", "A counter", "", "It lies on the table.", "shard")
    passing = "{side} end the {phase} phase."

    @abstractmethod
    def opened(self, state: S) -> S:
        """Any state between rules, made fit to be edited."""

    @abstractmethod
    def mended(self, before: S, state: S) -> S:
        """An edited state, made fit for the rules to go on from."""

    @abstractmethod
    def paused(self, state: S) -> S: ...

    @abstractmethod
    def added(self, state: S, key: str, side: int, at: Point) -> Edit: ...

    @abstractmethod
    def grasped(self, state: S, handle: Handle) -> tuple[Handling, Any]:
        """What can be done to a thing, and the thing."""

    @abstractmethod
    def inspected(self, state: S, handle: Handle) -> Sequence[Section]: ...

    @abstractmethod
    def refitted(self, state: S, handle: Handle, field: Field, value: Value) -> Edit:
        """The value is one that the field allows."""

    @abstractmethod
    def switched(self, state: S, option: str, value: str) -> S: ...

    def block_of(self, state: S, handle: Handle) -> Block | None:
        return None

    def fields(self, state: S, handle: Handle | None) -> Sequence[Section]:
        return self.sections(self.opened(state), handle)

    def sections(self, state: S, handle: Handle | None) -> Sequence[Section]:
        return self.inspected(state, handle) if handle else self.tablewide.fields_of(state)

    def add(self, state: S, key: str, side: int, at: Point) -> Edit:
        return self._edited(state, lambda now: self.added(now, key, side, at))

    def copy(self, state: S, handle: Handle) -> Edit:
        return self._handled(state, handle, lambda hand, now, thing: hand.copy(now, thing))

    def move(self, state: S, handle: Handle, to: Point) -> Edit:
        return self._handled(state, handle, lambda hand, now, thing: hand.move(now, thing, to))

    def turn(self, state: S, handle: Handle, facing: float) -> Edit:
        return self._handled(state, handle, lambda hand, now, thing: hand.turn(now, thing, facing))

    def remove(self, state: S, handle: Handle) -> Edit:
        return self._handled(state, handle, lambda hand, now, thing: hand.remove(now, thing))

    def change(self, state: S, handle: Handle | None, key: str, value: Value) -> Edit:
        def made(now: S) -> Edit:
            field = fields_in(self.sections(now, handle))[key]
            wanted = allowed(field, value)
            if handle:
                return self.refitted(now, handle, field, wanted)
            return Edit(self.tablewide.change(now, key, wanted), told(field, wanted))

        return self._edited(state, made)

    def switch(self, state: S, option: str, value: str) -> Edit:
        words = f"The option {option} is now {value}."
        return self._edited(state, lambda now: Edit(self.switched(now, option, value), words))

    def _handled(self, state: S, handle: Handle, do: Callable[[Handling, S, Any], Edit]) -> Edit:
        def made(now: S) -> Edit:
            hand, thing = self.grasped(now, handle)
            return do(hand, now, thing)

        return self._edited(state, made)

    def _edited(self, state: S, make: Callable[[S], Edit]) -> Edit:
        before = self.opened(state)
        edit = make(before)
        return edit._replace(state=self.paused(self.mended(before, edit.state)))
