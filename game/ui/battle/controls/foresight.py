"""What is shown of an order before it is given."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.requests import Refusal
from game.table.blocks import Block
from game.ui.hud import OddsBar
from game.ui.table.marks import Mark
from game.ui.table.pieces import Piece


class Tip(NamedTuple):
    """It stands beside the first of the blocks that it is `about`, and covers none of them if it can."""

    title: str
    about: Sequence[Block]
    side: int | None = None
    note: str = ""
    remarks: Sequence[str] = ()
    bars: Sequence[OddsBar] = ()


class Preview(NamedTuple):
    """`action` names the button that is lit. An order with a `doubt` is given only on second thoughts."""

    marks: Sequence[Mark] = ()
    ghosts: Sequence[Piece] = ()
    tip: Tip | None = None
    refusal: Refusal | None = None
    action: str = ""
    doubt: str = ""
