"""What the state of a game of units does for its rules."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Event, Refusal, Step


class UnitsState(Struct, frozen=True):
    """A unit may be one model or many, so what is said of it must agree with its name."""

    if TYPE_CHECKING:

        @property
        def agenda(self) -> tuple[Any, ...]: ...

    def showing(self, evidence: Iterable[object]) -> Self:
        """With the changes that an event's evidence holds."""
        raise NotImplementedError

    def agreed(self, who: int, text: str) -> str:
        raise NotImplementedError

    def next_up(self, tasks: Iterable[Any]) -> Self:
        return replace(self, agenda=(*tasks, *self.agenda))

    def after(
        self, rule: str, who: int | None, text: str, *evidence: object, whom: int | None = None
    ) -> Step[Self]:
        """Announce what happened, and return the state with the changes that its evidence holds."""
        yield Event(rule, who, text if who is None else self.agreed(who, text), whom, evidence)
        return self.showing(evidence)

    def refusal(self, rule: str, text: str, who: int, whom: int | None = None, *evidence: object) -> Refusal:
        return Refusal(rule, self.agreed(who, text), who, whom, evidence)
