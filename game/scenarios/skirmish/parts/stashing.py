"""The part that lays counters on the table."""

from typing import ClassVar

from game.engine.dice import Dice
from game.engine.readings import Total
from game.engine.requests import Roll, Step, literal
from game.files.errors import BadInput
from game.rules.skirmish.state import Counter, State
from game.scenarios.skirmish.parts.errands import Arriving, Errand
from game.scenarios.skirmish.parts.part import Part
from game.table.geometry import centroid, offset, on_grain
from game.table.terrain import Battlefield, Zone

SPREAD = 0.45  # of counters laid in a heap
MOST_COUNTERS = 50


class Stash(Part, frozen=True, kw_only=True):
    """Lays some counters in the middle of a zone: a number, or a roll such as "D3"."""

    prepares: ClassVar[bool] = True

    rule: str = "scenario.counters"
    zone: str
    counters: int | str
    name: str = "counter"

    def check(self, battlefield: Battlefield) -> None:
        battlefield.zone(self.zone)
        if not (
            Dice.parse(self.counters)
            if isinstance(self.counters, str)
            else 0 < self.counters <= MOST_COUNTERS
        ):
            raise BadInput(
                f"counters must be from 1 to {MOST_COUNTERS}, or a roll such as D3, not {self.counters!r}"
            )

    def middle(self, state: State) -> Zone:
        zone = state.setting.battlefield.zone(self.zone)
        return Zone(zone.name, (centroid(zone.outline),))

    def errands(self, opening: State) -> tuple[Errand, ...]:
        return (Errand(self.middle(opening), f"pick up a {self.name}", Arriving.TOUCHING),)

    def set_up(self, state: State) -> Step[State]:
        count = self.counters
        if isinstance(count, str) and (dice := Dice.parse(count)):
            count = yield Roll(self.rule, None, "the size of the stash", dice, Total())
        assert isinstance(count, int)
        (middle,) = self.middle(state).outline
        spots = [offset(middle, 90 + 360 * n / count, SPREAD * (count > 1)) for n in range(count)]
        laid = [Counter(len(state.counters) + n, on_grain(spot)) for n, spot in enumerate(spots)]
        text = f"The stash holds {count} {literal(self.name)}{'s' * (count > 1)}."
        return (yield from state.after(self.rule, None, text, *laid))
