"""What plotting and declaring have in common: an order for each man, kept secret until all are given."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from game.engine.requests import Choose
from game.rules.hex.pieces import Man
from game.rules.hex.state import State
from game.table.hexes import Hex
from game.ui.hex.figures import pair_of, piece_in
from game.ui.kit.stepping import stepped

T = TypeVar("T")


class Hand(Generic[T]):
    """`men` are those who have anything to decide. Its methods raise a `Refusal`, and change nothing."""

    def __init__(self, state: State, choose: Choose, men: Sequence[Man]) -> None:
        self.state, self.choose, self.men = state, choose, men
        self.orders: dict[int, T] = {}
        self.selected: Man | None = men[0] if men else None
        self.last_ordered: Man | None = None
        self.last_time: Mapping[int, T] = {}  # the side's orders of this kind in an earlier phase
        self._earlier: list[tuple[dict[int, T], Man | None, Man | None]] = []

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

    def vet(self, orders: Mapping[int, T]) -> None:
        self.choose.plan(self.answer_with(orders))

    def give(self, orders: Mapping[int, T]) -> None:
        """In place of all that have been given."""
        self.vet(orders)
        if orders != self.orders:
            self._earlier.append((self.orders, self.selected, self.last_ordered))
            self.orders, self.last_ordered = dict(orders), self.selected

    def repeat(self, man: Man, order: T) -> None:
        """The precedent stands, and the next who is waiting is taken up, so that one key serves them all."""
        precedent = self.last_ordered
        self.give(self.orders | {man.id: order})
        self.last_ordered = None if precedent is man else precedent
        later = (each for each in self.waiting if each.id > man.id)
        self.select(next(later, next(iter(self.waiting), man)))

    def undo(self) -> None:
        if self._earlier:
            self.orders, self.selected, self.last_ordered = self._earlier.pop()

    def clear(self, man: Man) -> None:
        self.give({id: order for id, order in self.orders.items() if id != man.id})

    def own_at(self, at: Hex) -> Man | None:
        piece = piece_in(self.state, at)
        man = pair_of(self.state, piece)[0] if piece else None
        return man if man in self.men else None

    def select(self, man: Man) -> None:
        self.selected = man

    def select_next(self, backward: bool = False) -> None:
        if self.selected:
            self.select(stepped(self.men, self.selected, -1 if backward else 1))
