"""What the state of every ruleset does for its rules."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Event, Refusal, Step
from game.rules.common.agenda import AgendaEntry


class AgendaState(Struct, frozen=True):
    """It has no fields, so that each ruleset's state sets the order of its own."""

    if TYPE_CHECKING:

        @property
        def agenda(self) -> tuple[Any, ...]: ...

    def showing(self, evidence: Iterable[object]) -> Self:
        """With the changes that an event's evidence holds."""
        raise NotImplementedError

    def next_up(self, tasks: Iterable[AgendaEntry[Any]]) -> Self:
        return replace(self, agenda=(*tasks, *self.agenda))

    def after(
        self, rule: str, who: int | None, text: str, *evidence: object, whom: int | None = None
    ) -> Step[Self]:
        """Announce what happened, and return the state with the changes that its evidence holds."""
        yield Event(rule, who, text if who is None else self.agreed(who, text), whom, evidence)
        return self.showing(evidence)

    def agreed(self, who: int, text: str) -> str:
        """With verbs that suit the piece's name, where a piece may be one model or many."""
        return text

    def refusal(self, rule: str, text: str, who: int, whom: int | None = None, *evidence: object) -> Refusal:
        return Refusal(rule, self.agreed(who, text), who, whom, evidence)
