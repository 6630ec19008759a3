"""Parts for finding counters and carrying them home."""

import math
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.game import Outcome
from game.engine.readings import Total
from game.engine.requests import Roll, Step, literal
from game.files.errors import BadInput
from game.rules.common.ground import COSTS
from game.rules.ruleset import SIDES
from game.rules.skirmish.deploying import home
from game.rules.skirmish.ground import LOW_BARRIER, is_engaged
from game.rules.skirmish.model import ON_FOOT, Mark, Model, Where
from game.rules.skirmish.routing import end_game, warband
from game.rules.skirmish.state import Counter, State
from game.scenarios.skirmish.parts.errands import Arriving, Errand
from game.scenarios.skirmish.parts.part import Part
from game.table.bases import CONTACT
from game.table.contact import nearest_footing
from game.table.geometry import (
    Point,
    bounds,
    centroid,
    contains,
    distance_to_polygon,
    nearest_on_line,
    offset,
    on_grain,
)
from game.table.space import Layer
from game.table.surfaces import Ground, Mover
from game.table.terrain import Battlefield, Zone
from game.table.veering import nearest_edge

COUNTER_RADIUS = 0.3
SPREAD = 0.45  # of counters laid in a heap
MOST_COUNTERS = 50
CLAIM, SEARCHED = "claim", "searched"
BUSY = frozenset(
    {Mark.MOVED, Mark.SHOT, Mark.FOUGHT, Mark.STOOD, Mark.STUPEFIED, Mark.SQUABBLING, Mark.RALLIED}
)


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


class Search(Part, frozen=True, kw_only=True):
    """Nothing can be taken until the first warband to get into a zone has spent a turn searching it."""

    rule: str = "finders.search"
    zone: str

    def check(self, battlefield: Battlefield) -> None:
        battlefield.zone(self.zone)

    def errands(self, opening: State) -> tuple[Errand, ...]:
        return (Errand(opening.setting.battlefield.zone(self.zone), "search it", on_foot=True),)

    def is_there(self, state: State, model: Model) -> bool:
        if model.mount or model.kit.species or not model.is_steady or model.placed.aloft:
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
    return bool(state.note(SEARCHED)) or not any(
        isinstance(part, Search) for part in state.setting.objectives
    )


class Carry(Part, frozen=True, kw_only=True):
    """A warrior picks up any counter that he touches, on the move or standing."""

    rule: str = "scenario.counters"

    def can_take(self, state: State, model: Model, at: Point) -> bool:
        if model.kit.species or not model.is_steady or model.placed.aloft:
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
