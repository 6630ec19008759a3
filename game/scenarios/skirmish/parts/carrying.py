"""Parts for picking counters up and carrying them home."""

import math

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step
from game.files.errors import BadInput
from game.rules.common.ground import COSTS
from game.rules.ruleset import SIDES
from game.rules.skirmish.deploying import home
from game.rules.skirmish.ground import LOW_BARRIER
from game.rules.skirmish.model import ON_FOOT, Model, Where
from game.rules.skirmish.routing import end_game, warband
from game.rules.skirmish.state import Counter, State
from game.scenarios.skirmish.parts.errands import Arriving, Errand
from game.scenarios.skirmish.parts.part import Part, is_ready_on_the_ground
from game.scenarios.skirmish.parts.searching import is_found
from game.scenarios.skirmish.parts.stashing import Stash
from game.table.bases import CONTACT
from game.table.contact import nearest_footing
from game.table.geometry import Point, distance_to_polygon, nearest_on_line, offset
from game.table.space import Layer
from game.table.surfaces import Ground, Mover
from game.table.terrain import Battlefield
from game.table.veering import nearest_edge

COUNTER_RADIUS = 0.3


class Carry(Part, frozen=True, kw_only=True):
    """A warrior picks up any counter that he touches, on the move or standing."""

    rule: str = "scenario.counters"

    def can_take(self, state: State, model: Model, at: Point) -> bool:
        if not is_ready_on_the_ground(model):
            return False
        return not model.mount or state.options.ride_indoors or not state.table.near(at, 0, Layer.INDOORS)

    def after_move(self, state: State, model: int, line: tuple[Point, ...]) -> Step[State]:
        mover = state.models[model]
        for counter, at in _lying(state):
            passed_by = math.dist(at, nearest_on_line(at, line)[0]) - mover.placed.radius
            if passed_by <= COUNTER_RADIUS + CONTACT and self.can_take(state, mover, at):
                state = yield from self._take(state, mover, counter)
        return state

    def review(self, state: State) -> Step[State]:
        for counter, at in _lying(state):
            near = state.table.near(at, COUNTER_RADIUS + CONTACT, Layer.MODELS)
            takers = (state.models[thing.piece] for thing in near)
            if taker := next((model for model in takers if self.can_take(state, model, at)), None):
                state = yield from self._take(state, taker, counter)
        return state

    def hint(self, state: State, model: Model) -> str:
        carried = len(state.carried_by(model))
        return f"Carrying {carried} of {len(state.counters)}." if carried else ""

    def _take(self, state: State, model: Model, counter: Counter) -> Step[State]:
        taken = Counter(counter.id, carrier=model.id)
        return (yield from state.after(self.rule, model.id, "{who} picks up a counter.", taken))


def _lying(state: State) -> list[tuple[Counter, Point]]:
    return [(counter, counter.at) for counter in state.counters if counter.at] if is_found(state) else []


class Drop(Part, frozen=True, kw_only=True):
    """A carrier who is gone from the table, but not safely home, leaves his counters behind."""

    rule: str = "scenario.counters"

    def on_removal(self, state: State, model: int, last_seen: Point) -> Step[State]:
        carrier = state.models[model]
        if not (carried := state.carried_by(carrier)) or got_home(state, carrier, last_seen):
            return state
        man = replace(ON_FOOT, at=last_seen)
        ground = Ground(state.table, Mover(man, LOW_BARRIER, COSTS, ignoring=tuple(range(len(state.models)))))
        at = nearest_footing(ground, last_seen) or last_seen
        dropped = [Counter(counter.id, at) for counter in carried]
        return (yield from state.after(self.rule, model, "{who} leaves what he carried behind.", *dropped))


def got_home(state: State, model: Model, last_seen: Point) -> bool:
    """Whether a model left by choice, over an edge of its own zone. For ambushers any edge will do."""
    if model.where is not Where.LEFT or not any(state.homes):
        return False
    exit_point = offset(last_seen, *nearest_edge(state.table, last_seen))
    return distance_to_polygon(exit_point, home(state, model.side)) <= CONTACT


class CarryOff(Part, frozen=True, kw_only=True):
    """A warband wins on taking this share of the counters off the table from its own zone."""

    rule: str = "scenario.counters"
    share: float = 0.5

    def check(self, battlefield: Battlefield) -> None:
        if not 0 < self.share <= 1:
            raise BadInput(f"share must be above 0 and at most 1, not {self.share}")

    def errands(self, opening: State) -> tuple[Errand, ...]:
        stashes = (part.middle(opening) for part in opening.setting.objectives if isinstance(part, Stash))
        return (Errand(None, "carry the counters off", Arriving.LEAVING, via=next(stashes, None)),)

    def needed(self, state: State) -> int:
        return math.ceil(len(state.counters) * self.share)

    def on_removal(self, state: State, model: int, last_seen: Point) -> Step[State]:
        carrier = state.models[model]
        if not (carried := state.carried_by(carrier)) or not got_home(state, carrier, last_seen):
            return state
        safe = [Counter(counter.id, carrier=model, taken_by=carrier.side) for counter in carried]
        return (
            yield from state.after(
                self.rule, model, f"{{who}} gets away with {len(safe)} of {len(state.counters)}.", *safe
            )
        )

    def review(self, state: State) -> Step[State]:
        for side in SIDES:
            if 0 < self.needed(state) <= taken_off(state, side):
                text = f"{warband(state, side)} have their share of the stash, and win."
                return (yield from end_game(state, Outcome(side, "objective"), self.rule, text))
        return state

    def progress(self, state: State) -> str:
        if not state.counters or not is_found(state):
            return ""
        needed = self.needed(state)
        scores = [
            f"{name} have {taken} of {needed} home"
            for side, name in enumerate(state.setting.warbands)
            if (taken := taken_off(state, side))
        ]
        return "; ".join(scores) or f"first to carry {needed} home wins"


def taken_off(state: State, side: int) -> int:
    return sum(counter.taken_by == side for counter in state.counters)
