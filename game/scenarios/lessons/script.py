"""What the lessons of every ruleset have in common, and what a ruleset adds to play one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Protocol

from msgspec import Meta

from game.engine.requests import Choose
from game.files.errors import BadInput
from game.files.typed import Name, Written
from game.rules.ruleset import USUAL_RULESET
from game.table.tiled import TableMap


class Circle(Written, frozen=True):
    """A distance that is drawn round a piece."""

    of: str
    inches: Annotated[float, Meta(gt=0, le=100)]
    label: str = ""


class Cue(Written, frozen=True):
    """One step. Play runs on, ending phases and taking defaults, until its order or answer is due.

    It then runs on until its dice are rolled, and `until` what is named, if anything is. An order that
    should be `refused` names the rule.
    """

    caption: str
    order: dict[str, Any] | None = None
    refused: Name = ""
    answer: str = ""
    dice: tuple[int, ...] = ()
    until: str = ""
    shot: bool = False  # of the steps in which a rule fires, this makes the best picture

    def __post_init__(self) -> None:
        if self.order is None and self.refused:
            raise ValueError("only an order can be refused")
        if self.order is not None and self.answer:
            raise ValueError("a step has an order or an answer, not both")


class Beat(Cue, frozen=True):
    """A step on a table, where `until` names a phase. An order given `now` does not wait for its own.

    `measure` and `rings` only add to the picture, for distances that the rules leave no evidence of.
    """

    now: bool = False
    measure: tuple[tuple[str, str], ...] = ()
    rings: tuple[Circle, ...] = ()

    def __post_init__(self) -> None:
        if self.order is None and (self.refused or self.now):
            raise ValueError("refused and now need an order")
        super().__post_init__()


class Teaching(Written, frozen=True, kw_only=True):
    title: str
    shows: Annotated[tuple[Name, ...], Meta(min_length=1)]
    ruleset: Name = USUAL_RULESET


class Script(Teaching, frozen=True, kw_only=True):
    """A lesson that is played on a table. Each ruleset adds how that is staged, and what is expected."""

    steps: Annotated[tuple[Beat, ...], Meta(min_length=1)]


class Stager(Protocol):
    """A ruleset's part in its lessons. Where a method is given a `lesson`, that is of its own `shape`."""

    shape: type[Script]
    phases: tuple[str, ...]

    def stage(self, lesson: Any, beside: Path) -> Any:
        """The state that it starts from."""

    def table_map(self, lesson: Any, beside: Path, start: Any) -> TableMap: ...

    def order(self, state: Any, written: dict[str, Any]) -> object:
        """A step's order, with its names turned into pieces."""

    def is_due(self, state: Any, choose: Choose, order: Any) -> bool:
        """Whether this request for an order is the one that it is meant for."""

    def passes(self, order: Any) -> bool:
        """Whether it only hands on the turn, so that what follows is the point of its step."""

    def check(self, lesson: Any, end: Any) -> None:
        """Raises `BadInput` unless the state is as the lesson expects."""

    def conditions(self, state: Any) -> Mapping[str, Sequence[str]]:
        """What can be said of each piece or side, by its name, such as "is stunned".

        Only what is new is ever told, so the usual state of things is worded as a return to it.
        """


def compare(key: str, expected: object, found: object) -> None:
    if expected is not None and expected != found:
        raise BadInput(f"{key}: expected {expected}, but found {found}")
