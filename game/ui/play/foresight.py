"""What is shown of an order before it is given."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.requests import Refusal
from game.table.blocks import Block
from game.table.geometry import cut, length
from game.ui import hud
from game.ui.hud import OddsBar
from game.ui.play.notes import pixel_at
from game.ui.table.camera import Camera
from game.ui.table.marks import Caption, Line, Mark, Tag
from game.ui.table.oblongs import Oblong, box_round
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


def forecast(preview: Preview, camera: Camera) -> hud.Forecast | None:
    if (tip := preview.tip) is None:
        return None
    worth_seeing = [point for block in tip.about for point in (*block.corners, block.centre)]
    for mark in preview.marks:
        if isinstance(mark, Line):
            worth_seeing += [cut(mark.points, inch)[-1] for inch in range(0, int(length(mark.points)) + 1, 2)]
        elif isinstance(mark, Tag | Caption):
            worth_seeing += [(mark.at[0] + across, mark.at[1]) for across in (-1.5, 1.5)]
    return hud.Forecast(
        tip.title,
        pixel_at(camera, tip.about[0].centre),
        tuple(tip.bars),
        tip.side,
        tip.note,
        tuple(tip.remarks),
        tuple(pixel_at(camera, point) for point in worth_seeing),
        tuple(camera.panels),
        camera.in_pixels(box_round(Oblong.of(tip.about[0]))).size,
    )
