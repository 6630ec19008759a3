"""The ground and the men that a scenario's goals make worth fighting for."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.ai.skirmish.ways import Goal
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts import Destroy, Hold, Survive
from game.scenarios.skirmish.parts.goal import goals_in, is_in, present
from game.table.geometry import Point, bounds, centroid, contains, distance_to_outline
from game.table.space import Layer, table_of
from game.table.terrain import Battlefield, Zone

WELL_INSIDE = 0.6  # inches from a zone's edge, and from anything solid in it
ENOUGH = 2  # the lead in a zone beyond which men are better sent to another
AT_POST, MARKED = 0.7, 3.0  # stakes, in ordinary warriors

middle_of = lru_cache(maxsize=32)(centroid)


class Post(NamedTuple):
    """A side that only `guards` it has nothing to win there but time."""

    zone: Zone
    middle: Point
    spots: Goal
    guards: bool


class Posts:
    """One side's reading of the parts `hold`, `destroy` and `survive`."""

    def __init__(self, state: State, side: int) -> None:
        self._state, self._side = state, side
        self.posts: list[Post] = []
        self.marked: list[Model] = []  # of either side, whose loss loses the game
        self.must_last = self.must_hurry = False
        for goal in goals_in(state):
            is_ours = side in goal.sides(state)
            match goal:
                case Hold():
                    self.posts += [self._post(zone, guards=False) for zone in goal.ground(state)]
                case Destroy() if goal.zone:
                    self.posts.append(self._post(goal.site(state), guards=not is_ours))
                case Destroy():
                    quarries = (goal.quarry(state, each) for each in goal.sides(state))
                    self.marked += [each for each in quarries if each and each.base]
                case Survive():
                    self.must_last, self.must_hurry = is_ours, not is_ours

    @property
    def stakes(self) -> dict[int, float]:
        enemies = self._state.warriors(1 - self._side)
        intruders = filter(self.is_at_post, enemies if self.posts else ())
        return {each.id: AT_POST for each in intruders} | {each.id: MARKED for each in self.marked}

    @property
    def quarry(self) -> Model | None:
        return next((each for each in self.marked if each.side != self._side), None)

    @property
    def ward(self) -> Model | None:
        return next((each for each in self.marked if each.side == self._side), None)

    def is_at_post(self, model: Model) -> bool:
        return any(is_in(post.zone, model) for post in self.posts)

    def is_wrecking(self, model: Model) -> bool:
        goals = goals_in(self._state)
        return any(isinstance(goal, Destroy) and goal.is_wrecking(self._state, model) for goal in goals)

    def post_for(self, model: Model) -> Post | None:
        """The nearest that is not safe without him."""
        by_nearness = sorted(self.posts, key=lambda post: math.dist(model.at, post.middle))
        wanting = (post for post in by_nearness if self._lead_without(model, post.zone) < ENOUGH)
        return next(wanting, next(iter(by_nearness), None))

    def _lead_without(self, model: Model, zone: Zone) -> int:
        """Those who came earlier in the roster keep their places, so that not all leave at once."""
        friends = [each for each in present(self._state, zone, self._side) if each.id != model.id]
        staying = [each for each in friends if each.id < model.id] if is_in(zone, model) else friends
        return len(staying) - len(present(self._state, zone, 1 - self._side))

    def _post(self, zone: Zone, guards: bool) -> Post:
        return Post(zone, middle_of(zone.outline), _spots_in(self._state.setting.battlefield, zone), guards)


@lru_cache(maxsize=32)
def _spots_in(battlefield: Battlefield, zone: Zone) -> Goal:
    """An inch apart, from the middle outward."""
    left, top, right, bottom = map(math.floor, bounds(zone.outline))
    grid = ((x + 0.5, y + 0.5) for x in range(left, right + 1) for y in range(top, bottom + 1))
    table, middle = table_of(battlefield), centroid(zone.outline)
    spots = [
        at
        for at in grid
        if contains(zone.outline, at)
        and distance_to_outline(at, zone.outline) >= WELL_INSIDE
        and table.holds(at, WELL_INSIDE)
        and not table.near(at, WELL_INSIDE, Layer.SOLIDS)
    ]
    return tuple(sorted(spots, key=lambda at: math.dist(at, middle))) or (middle,)
