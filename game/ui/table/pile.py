"""Labels that are read together, and so move together."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.table.geometry import Point
from game.ui.table.marks import Caption, Tag, Words
from game.ui.table.page import FOR_A_PIECE, Page

PITCH = 27  # interface units

Remark = tuple[str, str, str]  # words, a colour and an icon


class Pile(Words, frozen=True):
    """It moves no farther than it must to be seen whole."""

    labels: Sequence[Tag | Caption]

    @classmethod
    def of(cls, at: Point, up: int, head: Tag | None, remarks: Iterable[Remark] = ()) -> "Pile":
        """It rises from a place if `up` is 1, and hangs from it if -1."""
        labels: list[Tag | Caption] = [*filter(None, [head]), *(Caption(at, *remark) for remark in remarks)]
        return cls([replace(label, raised=up * row * PITCH) for row, label in enumerate(labels, 1)])

    def lay(self, page: Page) -> None:
        if self.labels:
            page.fit(*(each.slip(page) for each in self.labels), reach=math.inf, shy=FOR_A_PIECE)
