"""What lies over the results while the lab does a chore."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.ui.app import App
from game.ui.kit import buttons
from game.ui.kit.dialog import Message, MessageBox
from game.ui.lab.run import Run
from game.ui.screens.page import Page

T = TypeVar("T")

DOTS_A_SECOND = 2.5
STOP = "stop"


class Waiting(Page, Generic[T]):
    """It gives way to `then` when the chore is done. The message's button, `STOP`, cuts the chore short."""

    def __init__(
        self, app: App, run: Run, message: Message, chore: Callable[[], T], then: Callable[[T], None]
    ) -> None:
        super().__init__(MessageBox(message), {}, escape=STOP)
        self._app, self._run, self._message, self._then = app, run, message, then
        self._chore: Future[T] = run.begin(chore)
        self._waited = 0.0
        self.is_stopped = False

    def clicked(self, key: str) -> None:
        self.is_stopped = True

    def update(self, seconds: float) -> None:
        if self._chore.done():
            self._app.dismiss()
            self._then(self._chore.result())
            return
        if self.is_stopped:
            self._run.laboratory.stop()
        self._waited += seconds
        dots = "." * (int(self._waited * DOTS_A_SECOND) % 4)
        offered = tuple(
            each._replace(finish=buttons.DIMMED) if self.is_stopped else each
            for each in self._message.buttons
        )
        self.widget.values = self._message._replace(title=self._message.title + dots, buttons=offered)

    def close(self) -> None:
        self._run.halt()
