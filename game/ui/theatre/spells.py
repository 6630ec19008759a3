"""How a spell is seen and heard, in the rulesets that have magic."""

import math
from collections.abc import Iterator, Sequence

from game.engine.journal import Entry, Rolled
from game.engine.requests import Event
from game.table.evidence import SightLine
from game.table.geometry import Point, offset
from game.ui.kit import palette
from game.ui.sound import Sound
from game.ui.table.animations import GOLDEN, Animation, Burst, Flight
from game.ui.table.marks import Mark, Puff

CASTING = 1.3  # seconds
GATHERED, STRUCK = 0.35, 0.68  # shares of that
MOTES, MOTE_REACH = 14, 1.9  # how many, and from how many inches they come


class Casting(Animation, frozen=True):
    """Motes of light whirl in to a wizard. The light flies to each of its `ends`, or else bursts on him."""

    at: Point
    ends: tuple[Point, ...]
    light: str

    def marks(self, share: float) -> Iterator[Mark]:
        if share < GATHERED:
            yield from self._motes(self.at, 1 - share / GATHERED)
        elif share < STRUCK and self.ends:
            for flight in self._flights:
                yield from flight.marks((share - GATHERED) / (STRUCK - GATHERED))
        else:
            since = STRUCK if self.ends else GATHERED
            for end in self.ends or (self.at,):
                yield from Burst(self.seconds, end, self.light).marks(age := (share - since) / (1 - since))
                yield from self._motes(end, age)

    def calm_marks(self, share: float) -> Iterator[Mark]:
        yield Puff(self.at, 1.2, self.light, 0.5)
        yield from (mark for flight in self._flights for mark in flight.calm_marks(share))

    def sounds(self) -> Iterator[Sound]:
        yield Sound("spell", after=0.1)

    @property
    def _flights(self) -> list[Flight]:
        return [Flight(self.seconds, self.at, end, self.light) for end in self.ends]

    def _motes(self, centre: Point, out: float) -> Iterator[Mark]:
        yield Puff(centre, 0.7 + 0.7 * (1 - out), self.light, 0.8 * (1 - out))
        for number in range(MOTES):
            reach = MOTE_REACH * out * (0.6 + 0.4 * (number * GOLDEN % 1))
            at, opacity = offset(centre, 360 * number / MOTES + 110 * out, reach), math.sin(math.pi * out)
            yield Puff(at, 0.3, self.light, opacity)
            yield Puff(at, 0.12, palette.WHITE, opacity)


def casting(rolled: Rolled, at: Point, earlier: Sequence[Entry], light: str) -> Iterator[Animation]:
    """If the roll casts a spell. That goes along any sight line which was drawn for it."""
    if rolled.rule == "magic.cast" and rolled.account.passed:
        aimed = [each for event in earlier if isinstance(event, Event) for each in event.evidence]
        yield Casting(CASTING, at, tuple(line.end for line in aimed if isinstance(line, SightLine)), light)
