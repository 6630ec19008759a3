"""The part that keeps counters hidden until their zone has been searched."""

from functools import lru_cache

from game.engine.requests import Step
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.routing import warband
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.errands import Errand
from game.scenarios.skirmish.parts.part import Part, is_ready_on_the_ground, part_of
from game.table.geometry import Point, bounds, contains
from game.table.terrain import Battlefield

CLAIM, SEARCHED = "claim", "searched"
BUSY = frozenset(
    {Mark.MOVED, Mark.SHOT, Mark.FOUGHT, Mark.STOOD, Mark.STUPEFIED, Mark.SQUABBLING, Mark.RALLIED}
)


class Search(Part, frozen=True, kw_only=True):
    """Nothing can be taken until the first warband to get into a zone has spent a turn searching it."""

    rule: str = "finders.search"
    zone: str

    def check(self, battlefield: Battlefield) -> None:
        battlefield.zone(self.zone)

    def errands(self, opening: State) -> tuple[Errand, ...]:
        return (Errand(opening.setting.battlefield.zone(self.zone), "search it", on_foot=True),)

    def is_there(self, state: State, model: Model) -> bool:
        if model.mount or not is_ready_on_the_ground(model):
            return False
        return _is_inside(state.setting.battlefield, self.zone, model.at) and not is_engaged(state, model)

    def is_searching(self, state: State, model: Model) -> bool:
        """Whether he will have searched if he does nothing more this turn."""
        has_right = not state.note(SEARCHED) and state.note(CLAIM) == model.side == state.active
        return has_right and model.marks.isdisjoint(BUSY) and self.is_there(state, model)

    def review(self, state: State) -> Step[State]:
        if state.note(SEARCHED):
            return state
        left, top, right, bottom = bounds(state.setting.battlefield.zone(self.zone).outline)
        near = [
            model
            for model in state.on_table()
            if left <= model.at[0] <= right and top <= model.at[1] <= bottom
        ]
        present = [model for model in near if self.is_there(state, model)]
        if (claim := state.note(CLAIM)) is not None:
            if any(model.side == claim for model in present):
                return state
            state = yield from state.after(
                self.rule, None, f"{warband(state, claim)} lose the right to search."
            )
        if not present:
            return state.noting(CLAIM, None)
        first = present[0]
        state = yield from state.after(
            self.rule, first.id, "{who} is there first, and may spend a turn searching."
        )
        return state.noting(CLAIM, first.side)

    def end_turn(self, state: State) -> Step[State]:
        searcher = next(
            (model for model in state.on_table(state.active) if self.is_searching(state, model)), None
        )
        if searcher is None:
            return state
        state = yield from state.after(
            self.rule, searcher.id, "{who} has searched all turn, and finds the stash."
        )
        return state.noting(SEARCHED, 1).noting(CLAIM, None)

    def progress(self, state: State) -> str:
        if state.note(SEARCHED):
            return ""
        claim = state.note(CLAIM)
        return "not yet searched" if claim is None else f"{state.setting.warbands[claim]} may search"

    def hint(self, state: State, model: Model) -> str:
        if self.is_searching(state, model):
            return "Searching: he must not move, shoot or cast this turn."
        return (
            "He can search next turn."
            if state.note(CLAIM) == model.side and self.is_there(state, model)
            else ""
        )


@lru_cache(maxsize=512)
def _is_inside(battlefield: Battlefield, zone: str, point: Point) -> bool:
    """Asked after each order, though few have moved."""
    return contains(battlefield.zone(zone).outline, point)


def is_found(state: State) -> bool:
    """Whether counters can be taken yet."""
    return bool(state.note(SEARCHED)) or part_of(state, Search) is None
