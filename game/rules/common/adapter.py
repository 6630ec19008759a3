"""What every ruleset that runs on an agenda answers in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from game.engine.game import Outcome
from game.engine.requests import Step
from game.rules.common.agenda import AgendaEntry, HasAgenda, with_agenda


class Piece(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def side(self) -> int: ...


class GameState(HasAgenda, Protocol):
    @property
    def outcome(self) -> Outcome | None: ...

    def showing(self, evidence: Iterable[object]) -> Self: ...


class HasMoments(Protocol):
    def moment(self, state: Any) -> Hashable: ...


S = TypeVar("S", bound=GameState)


class AgendaRules(ABC, Generic[S]):
    """`rules` has the function for each `Do`."""

    def __init__(self, rules: Mapping[Any, Callable[..., Step[S]]]) -> None:
        self._rules = rules

    @abstractmethod
    def cast(self, state: S) -> Sequence[Piece]:
        """All its pieces, in the order of their ids."""

    def perform(self, state: S, job: AgendaEntry[Any], /) -> Step[S]:
        """A ruleset adds here whatever may follow from any rule."""
        return self._rules[job.do](state, *job.args)

    def next_rule(self, state: S) -> Step[S] | None:
        return self.perform(with_agenda(state, state.agenda[1:]), state.agenda[0]) if state.agenda else None

    def stint(self: HasMoments, state: S) -> Hashable:
        return self.moment(state)

    def outcome(self, state: S) -> Outcome | None:
        return state.outcome

    def name(self, state: S, piece: int) -> str:
        return self.cast(state)[piece].name

    def pieces(self, state: S) -> range:
        return range(len(self.cast(state)))

    def side_of(self, state: S, piece: int) -> int:
        return self.cast(state)[piece].side

    def showing(self, state: S, evidence: Iterable[object]) -> S:
        return state.showing(evidence)
