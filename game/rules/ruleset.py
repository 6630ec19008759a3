"""What the floors above may ask of any ruleset."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from game.engine.game import Ruleset

S = TypeVar("S")

SIDES = (0, 1)
USUAL_RULESET = "skirmish"  # of whatever names none


class Moment(NamedTuple):
    """Where a game has got to. Before the first turn, `round` is 0."""

    round: int
    side: int | None  # whose turn it is; None while both act at once
    phase: str
    round_name: str = "Round"

    @property
    def title(self) -> str:
        return f"{self.round_name} {self.round}" if self.round else ""


class Rules(Ruleset[S], Protocol):
    key: str
    state_type: type[S]

    def sides(self, state: S) -> tuple[str, str]:
        """Their names."""

    def pieces(self, state: S) -> range:
        """The ids of all, on the table or not."""

    def side_of(self, state: S, piece: int) -> int: ...

    def as_seen(self, before: S) -> S:
        """An action's snapshot, as it should be shown while that action is told."""

    def showing(self, state: S, evidence: Iterable[object]) -> S:
        """With the changes that an event's evidence holds."""

    def moment(self, state: S) -> Moment: ...

    def stint(self, state: S) -> Hashable:
        """Tells one unbroken run of a side's orders from every other. Mostly that is a phase."""

    def strength(self, state: S, side: int) -> float:
        """The share of a side's force that has not been put out of the fight."""

    def progress(self, state: S) -> str:
        """A few words on how the objective stands."""
