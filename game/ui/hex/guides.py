"""What is laid over the board to explain an order."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.labels import badge
from game.ui.table.labelling import Label, Labels
from game.ui.table.marks import Line, Mark
from game.ui.table.pieces import Piece
from game.ui.table.regions import Region
from game.ui.table.view import Scene


class Guides(NamedTuple):
    marks: Sequence[Mark | Label] = ()
    ghosts: Sequence[Piece] = ()
    regions: Sequence[Region] = ()


def caption(words: str, colour: str, icon: str, anchors: Sequence[FRect]) -> Label:
    return Label(partial(badge, words, icon, colour), anchors)


def dressed(scene: Scene, guides: Sequence[Guides]) -> Scene:
    laid = [mark for each in guides for mark in each.marks]
    marks = [mark for mark in laid if isinstance(mark, Mark)]
    labels = sorted((mark for mark in laid if isinstance(mark, Label)), key=lambda label: label.optional)
    ghosts = [ghost for each in guides for ghost in each.ghosts]
    lines = [mark.points for mark in marks if isinstance(mark, Line)]
    return scene._replace(
        regions=[*scene.regions, *(region for each in guides for region in each.regions)],
        marks=[*scene.marks, *marks, Labels(labels, [*ghosts, *scene.pieces.values()], lines)],
        ghosts=ghosts,
    )
