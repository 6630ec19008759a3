"""What a benchmark gives: a measured figure, with the target that it is held to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """With no target it is only for information."""

    what: str
    value: float
    unit: str = ""
    under: float | None = None
    at_least: float | None = None

    @property
    def missed(self):
        too_high = self.under is not None and self.value >= self.under
        too_low = self.at_least is not None and self.value < self.at_least
        return too_high or too_low

    @property
    def target(self):
        if self.under is not None:
            return f"under {self.under:g}"
        return "" if self.at_least is None else f"at least {self.at_least:g}"


Row = Callable[[], Iterable[Figure]]


def figures_of(row: Row) -> list[Figure]:
    """As a list, which can be sent from one process to another."""
    return list(row())
