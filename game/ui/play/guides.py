"""What the controls mark on the table before anything is pointed at."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.table.marks import Mark
from game.ui.table.regions import Region


class Guides(NamedTuple):
    regions: Sequence[Region] = ()
    marks: Sequence[Mark] = ()
