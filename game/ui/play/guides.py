"""What the controls mark on the table before anything is pointed at."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.table.marks import Mark
from game.ui.table.regions import Region


class Guides(NamedTuple):
    regions: Sequence[Region] = ()
    marks: Sequence[Mark] = ()

    @staticmethod
    def joined(*guides: "Guides") -> "Guides":
        return Guides(
            [region for each in guides for region in each.regions],
            [mark for each in guides for mark in each.marks],
        )
