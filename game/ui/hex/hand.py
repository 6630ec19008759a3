"""What plotting and declaring have in common: an order for each man, kept secret until all are given."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from game.engine.requests import Choose
from game.rules.hex.pieces import Man
from game.rules.hex.state import State
from game.table.hexes import Hex
from game.ui.hex.figures import pair_of, piece_in

T = TypeVar("T")


class Hand(Generic[T]):
    """`men` are those who have anything to decide. Its methods raise a `Refusal`, and change nothing."""

    def __init__(self, state: State, choose: Choose, men: Sequence[Man]) -> None:
        self.state, self.choose, self.men = state, choose, men
        self.orders: dict[int, T] = {}
        self.selected: Man | None = men[0] if men else None
        self._earlier: list[tuple[dict[int, T], Man | None]] = []

    @property
    def waiting(self) -> list[Man]:
        return [man for man in self.men if man.id not in self.orders]

    @property
    def draft(self) -> object:
        """It differs after any change."""
        return self.orders, self.selected

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def answer(self) -> object:
        return self.answer_with(self.orders)

    def answer_with(self, orders: Mapping[int, T]) -> object:
        raise NotImplementedError

    def give(self, orders: Mapping[int, T]) -> None:
        """In place of all that have been given."""
        self.choose.plan(self.answer_with(orders))
        if orders != self.orders:
            self._earlier.append((self.orders, self.selected))
            self.orders = dict(orders)

    def undo(self) -> None:
        if self._earlier:
            self.orders, self.selected = self._earlier.pop()

    def clear(self, man: Man) -> None:
        self.give({id: order for id, order in self.orders.items() if id != man.id})

    def own_at(self, at: Hex) -> Man | None:
        piece = piece_in(self.state, at)
        man = pair_of(self.state, piece)[0] if piece else None
        return man if man in self.men else None

    def select_next(self, backward: bool = False) -> None:
        if self.selected:
            self.selected = self.men[
                (self.men.index(self.selected) + (-1 if backward else 1)) % len(self.men)
            ]
