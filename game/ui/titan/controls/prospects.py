"""A preview whose odds may be still to come."""

from typing import NamedTuple

from game.rules.titan.units import Unit
from game.table.blocks import Block
from game.ui.play.foresight import Preview
from game.ui.titan.controls import tolls
from game.ui.titan.controls.tolls import Attack


class Prospect(NamedTuple):
    """Each of its `attacks` gives the preview's tip a bar, and each of its `risks` a line."""

    preview: Preview = Preview()
    attacks: tuple[Attack, ...] = ()
    risks: tuple[Attack, ...] = ()
    is_sketch: bool = False  # it has more to show when the pointer rests

    def as_known(self) -> Preview:
        if (tip := self.preview.tip) is None:
            return self.preview
        bars = [found.bar for found in map(tolls.reckoning, self.attacks) if found]
        risks = (f"{risk.label}: {tolls.in_brief(risk)}" for risk in self.risks)
        remarks = [*risks, *tip.remarks, *[tolls.WORKING] * (len(bars) < len(self.attacks))]
        return self.preview._replace(tip=tip._replace(remarks=remarks, bars=bars))


def room_of(*units: Unit) -> list[Block]:
    """What a tip should not cover, with the first unit's middle first."""
    middle = Block(units[0].centre, 0, 0, 0)
    return [
        middle,
        *(Block(base.at, 0, 0, 0).grown(base.extent) for unit in units for base in unit.bases.values()),
    ]
