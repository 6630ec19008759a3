"""Bakes views on a thread of its own."""

import threading
from collections import deque
from collections.abc import Iterator

from game.ui.art.miniatures.baking import bake
from game.ui.art.miniatures.look import View
from game.ui.art.sculpt import Sprite

MOST_ORDERS = 256  # of each kind; the oldest are forgotten


class Oven:
    def __init__(self) -> None:
        self._urgent: deque[View] = deque(maxlen=MOST_ORDERS)
        self._ahead: deque[View] = deque(maxlen=MOST_ORDERS)
        self._baking: View | None = None
        self._done: deque[tuple[View, Sprite]] = deque(maxlen=MOST_ORDERS)
        self._is_open, self._is_held = True, False
        self._orders_changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="miniatures", daemon=True)
        self._thread.start()

    def order(self, view: View, *, urgent: bool) -> None:
        """Urgent orders go first, and the newest of them, which is the likeliest to be still on screen."""
        orders = self._urgent if urgent else self._ahead
        with self._orders_changed:
            if view != self._baking and view not in orders:
                orders.append(view)
                self._orders_changed.notify()

    def cancel_orders_ahead(self) -> None:
        with self._orders_changed:
            self._ahead.clear()

    def hold(self, is_held: bool) -> None:
        with self._orders_changed:
            if is_held != self._is_held:
                self._is_held = is_held
                self._orders_changed.notify()

    def collect(self) -> Iterator[tuple[View, Sprite]]:
        while self._done:
            yield self._done.popleft()

    def close(self) -> None:
        with self._orders_changed:
            self._is_open = False
            self._orders_changed.notify()
        self._thread.join()

    @property
    def _has_work(self) -> bool:
        return bool(self._urgent or self._ahead) and not self._is_held

    def _work(self) -> None:
        while view := self._next_order():
            self._done.append((view, bake(view)))

    def _next_order(self) -> View | None:
        with self._orders_changed:
            self._baking = None
            self._orders_changed.wait_for(lambda: self._has_work or not self._is_open)
            if self._is_open:
                self._baking = self._urgent.pop() if self._urgent else self._ahead.popleft()
            return self._baking
