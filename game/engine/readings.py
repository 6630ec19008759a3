"""Readings turn the faces of a roll into the least that its rule needs to know.

The less a reading tells apart, the fewer branches the odds must follow. A reading never depends on the
order of the faces. `bonus` is the sum of the roll's modifiers.
"""

from collections.abc import Hashable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from game.engine.dice import D6, Dice, Faces

T = TypeVar("T")


class Row(Struct, Generic[T], frozen=True):
    """A row of a table, for totals up to `highest`. The last row takes all higher totals too."""

    highest: int
    value: T
    name: str
    note: str = ""


class Account(NamedTuple):
    """A roll as the umpire would tell it."""

    result: str
    passed: bool | None = None
    lit_row: int | None = None


class Reading(Hashable, Protocol):
    def read(self, faces: Faces, bonus: int) -> Any: ...

    def needs(self, bonus: int) -> str:
        """What the dice must show, or nothing when they cannot fail."""

    def account(self, faces: Faces, bonus: int) -> Account: ...


class AtLeast(Struct, frozen=True):
    """Whether the total reaches a target."""

    target: int
    passed: str = "Passed"
    failed: str = "Failed"

    def read(self, faces: Faces, bonus: int) -> bool:
        return sum(faces) + bonus >= self.target

    def needs(self, bonus: int) -> str:
        return f"{max(1, self.target - bonus)}+"

    def account(self, faces: Faces, bonus: int) -> Account:
        passed = self.read(faces, bonus)
        return Account(self.passed if passed else self.failed, passed)


class AtMost(Struct, frozen=True):
    """Whether the total stays at or under a limit."""

    limit: int
    passed: str = "Passed"
    failed: str = "Failed"

    def read(self, faces: Faces, bonus: int) -> bool:
        return sum(faces) + bonus <= self.limit

    def needs(self, bonus: int) -> str:
        return f"{self.limit - bonus} or less"

    def account(self, faces: Faces, bonus: int) -> Account:
        passed = self.read(faces, bonus)
        return Account(self.passed if passed else self.failed, passed)


class Successes(Struct, frozen=True):
    """How many dice of a pool reach a target, each by itself.

    A face under `lowest` always fails, and one of `surest` or more never does.
    """

    target: int
    singular: str
    plural: str
    lowest: int = 1
    surest: int | None = None

    def least(self, bonus: int) -> int:
        needed = max(self.lowest, self.target - bonus)
        return min(needed, self.surest or needed)

    def read(self, faces: Faces, bonus: int) -> int:
        return sum(face >= self.least(bonus) for face in faces)

    def needs(self, bonus: int) -> str:
        return f"{self.least(bonus)}+"

    def account(self, faces: Faces, bonus: int) -> Account:
        count = self.read(faces, bonus)
        return Account(f"{count or 'No'} {self.singular if count <= 1 else self.plural}", count > 0)


class Sorting(Struct, frozen=True):
    """The base of a reading that sorts a pool's dice into a few kinds, so that the odds count only those."""

    def kind(self, face: int) -> Hashable:
        """Faces of one kind must be read alike."""
        raise NotImplementedError


class Total(Struct, frozen=True):
    unit: str = ""
    singular: str = ""  # of the unit, if that differs

    def read(self, faces: Faces, bonus: int) -> int:
        return sum(faces) + bonus

    def needs(self, bonus: int) -> str:
        return ""

    def account(self, faces: Faces, bonus: int) -> Account:
        total = self.read(faces, bonus)
        return Account(f"{total} {(total == 1 and self.singular) or self.unit}".strip())


class Chart(Struct, Generic[T], frozen=True, cache_hash=True):
    """The value in the row that the total falls in."""

    rows: tuple[Row[T], ...]

    def read(self, faces: Faces, bonus: int) -> T:
        return self.rows[self._row_of(faces, bonus)].value

    def needs(self, bonus: int) -> str:
        return ""

    def account(self, faces: Faces, bonus: int) -> Account:
        index = self._row_of(faces, bonus)
        return Account(self.rows[index].name, lit_row=index)

    def spans(self, dice: Dice = D6, bonus: int = 0) -> list[str]:
        """Each row's totals, as a rulebook prints them. The last is open-ended if modifiers bear on it."""
        lows = [dice.count, *(row.highest + 1 for row in self.rows[:-1])]
        spans = [
            str(low) if low == row.highest else f"{low}–{row.highest}"
            for low, row in zip(lows, self.rows, strict=True)
        ]
        is_open = bonus > 0 or self.rows[-1].highest > dice.count * dice.sides
        return [*spans[:-1], f"{lows[-1]}+"] if is_open else spans

    def _row_of(self, faces: Faces, bonus: int) -> int:
        total = sum(faces) + bonus
        return next((n for n, row in enumerate(self.rows) if total <= row.highest), len(self.rows) - 1)
