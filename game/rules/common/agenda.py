"""An entry of the agenda: a short rule that is still to be run, as data."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Generic, Protocol, Self, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

DoT = TypeVar("DoT", bound=StrEnum)


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


class AgendaEntry(Struct, Generic[DoT], frozen=True):
    """Each ruleset's `Task` names its own `Do`, so that a stored agenda is checked against that."""

    do: DoT
    args: tuple[int | str, ...] = ()

    @classmethod
    def of(cls, do: DoT, *args: int | str) -> Self:
        return cls(do, args)

    @classmethod
    def for_each(cls, do: DoT, pieces: Iterable[Numbered]) -> list[Self]:
        return [cls.of(do, piece.id) for piece in pieces]


class HasAgenda(Protocol):
    """A state, which is a Struct."""

    @property
    def agenda(self) -> tuple[AgendaEntry[Any], ...]: ...


StateT = TypeVar("StateT", bound=HasAgenda)


def with_agenda(state: StateT, agenda: Iterable[AgendaEntry[Any]]) -> StateT:
    return cast(StateT, replace(cast(Struct, state), agenda=tuple(agenda)))
