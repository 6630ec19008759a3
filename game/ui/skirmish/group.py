"""Several models that are selected together, and what a click would do with them."""

from collections.abc import Sequence
from functools import lru_cache

from game.rules.skirmish import orders
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.table.geometry import Point
from game.ui.skirmish import marching
from game.ui.skirmish.marching import March
from game.ui.skirmish.previews import Preview, march_preview

MARCHES_KEPT = 32
STEP = 0.25  # inches; a march takes long to plan, so a trembling mouse should not start it afresh


class Group:
    """It lasts for one request for an order, as a commander does."""

    def __init__(self, state: State, members: Sequence[Model], keeps_together: bool = False) -> None:
        self.state, self.members = state, members
        self.may_run, self.keeps_together = True, keeps_together
        self._foreseen = lru_cache(MARCHES_KEPT)(self._foresee)

    @property
    def ids(self) -> list[int]:
        return [model.id for model in self.members]

    def shift_to(self, at: Point) -> Point:
        """What takes the middle of the group there."""
        across, down = (
            at[axis] - sum(model.at[axis] for model in self.members) / len(self.members) for axis in (0, 1)
        )
        return round(across / STEP) * STEP, round(down / STEP) * STEP

    def preview(self, shift: Point, may_run: bool = True) -> Preview:
        return self._foreseen(shift, may_run and self.may_run, self.keeps_together)[1]

    def moves(self, shift: Point, may_run: bool = True) -> list[orders.Move]:
        """Raises a `Refusal` if none of them can go."""
        march, _ = self._foreseen(shift, may_run and self.may_run, self.keeps_together)
        if not march.legs:
            raise march.staying[0][1]
        return [leg.order for leg in march.legs]

    def holds(self) -> list[orders.Hold]:
        return [orders.Hold(id) for id in self.ids]

    def _foresee(self, shift: Point, may_run: bool, keeps_together: bool) -> tuple[March, Preview]:
        if keeps_together:
            shift = marching.at_the_slowest_pace(self.state, self.members, shift, may_run)
        march = marching.march(self.state, self.members, shift, may_run)
        return march, march_preview(self.state, march)
