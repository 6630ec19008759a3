"""What the scenario asks of a side, read from its parts: the prize, the stakes, and how much to risk."""

from functools import lru_cache

from game.ai.skirmish.fray import Fray
from game.ai.skirmish.posts import Posts, middle_of
from game.ai.skirmish.temper import Temper
from game.ai.skirmish.threats import threats_to
from game.ai.skirmish.ways import Goal, turns_to
from game.engine.lazy import lazy
from game.rules.skirmish.deploying import home
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts import Carry, CarryOff, Search
from game.scenarios.skirmish.parts.carrying import COUNTER_RADIUS, got_home, taken_off
from game.scenarios.skirmish.parts.part import part_of
from game.scenarios.skirmish.parts.searching import CLAIM, is_found
from game.table.bases import CONTACT
from game.table.geometry import Point, Polygon, centroid, distance_to_polygon

CARRYING, SEARCHING = 2.0, 1.5  # stakes, in ordinary warriors
CAUTION_TO_LAST, RELUCTANCE_IN_A_HURRY = 0.4, 0.3  # when the clock is for it, and against it
PATIENCE, NO_PATIENCE = 12, 18  # the rounds between which caution fades, so that no stand-off lasts
BESIEGING = 0.7  # the patience of a side that finds the prize held in force
SPARRING, NO_SPARRING = 3, 7  # the rounds between which reluctance fades, where there is no objective
LAST_CHANCE = 1.5  # turns before the enemy's carrier is home and wins


class Situation:
    """One side's reading of one state. It knows counters, and a subclass may know another kind of prize.

    `hand`, 1 or -1, is the way that it turns when left and right are as good.
    """

    def __init__(self, state: State, side: int, hand: int, temper: Temper) -> None:
        self.state, self.side, self.hand, self.temper = state, side, hand, temper
        self.search = None if is_found(state) else part_of(state, Search)
        self.winning = part_of(state, CarryOff) if part_of(state, Carry) else None
        self.lying = tuple(counter.at for counter in state.counters if counter.at) if self.winning else ()
        held = (counter.carrier for counter in state.counters if counter.taken_by is None and self.winning)
        self.carriers = [state.models[id] for id in dict.fromkeys(held) if id is not None]
        self.posts = Posts(state, side)

    @lazy
    def prize(self) -> Goal:
        """Where there is something to search or to pick up."""
        if self.search and self.lying:
            return (middle_of(self.state.setting.battlefield.zone(self.search.zone).outline),)
        return self.lying

    @lazy
    def searchers(self) -> list[Model]:
        """Those who hold the right to search, of whichever side."""
        state, search = self.state, self.search
        if not (search and self.lying) or (claim := state.note(CLAIM)) is None:
            return []
        return [model for model in state.warriors(claim) if search.is_there(state, model)]

    @lazy
    def poachers(self) -> list[Model]:
        """Enemies who stand over the counters, and would have them as soon as the search was done."""
        return [
            enemy
            for enemy in (self.state.warriors(1 - self.side) if self.searchers else ())
            if enemy.is_steady
            and any(enemy.placed.distance_to(at) <= COUNTER_RADIUS + CONTACT for at in self.lying)
        ]

    @lazy
    def caution(self) -> float:
        """From 1, while it can win without a fight, to 0 when only a fight will do, or one is upon it."""
        hope = 0.0 if self._is_about_to_lose() else self._hope_without_a_fight()
        return hope and hope * (1 - self.fray.heat)

    def _hope_without_a_fight(self) -> float:
        if not self.winning or not (self.lying or self.carriers):
            return CAUTION_TO_LAST * self.posts.must_last
        return self.patience

    def _is_about_to_lose(self) -> bool:
        state, enemy = self.state, 1 - self.side
        to_go = [turns_to(state, each, self.exits(enemy)) for each in self.carriers if each.side == enemy]
        return bool(to_go) and self.has_enough(enemy) and max(to_go) <= LAST_CHANCE

    @lazy
    def patience(self) -> float:
        """From 1 to 0, as it becomes plain that waiting will not win the game."""
        if self.is_winning or self.posts.must_last:
            return 1.0
        return min(self._fading(PATIENCE, NO_PATIENCE), BESIEGING if self.is_shut_out else 1.0)

    @lazy
    def is_shut_out(self) -> bool:
        return bool(self.prize) and self.fray.is_held_in_force(self.prize[0])

    @property
    def has_an_objective(self) -> bool:
        return self.winning is not None or self.posts.must_last or bool(self.posts.posts)

    @property
    def reluctance(self) -> float:
        """To be the first to commit itself. With nothing to do but fight, somebody must."""
        if self.posts.must_hurry:
            return RELUCTANCE_IN_A_HURRY
        if not self.has_an_objective:
            return self._fading(SPARRING, NO_SPARRING)
        return 1.0 if self.posts.must_last else self._fading(PATIENCE, NO_PATIENCE)

    def _fading(self, first: int, last: int) -> float:
        """From 1 to 0, between two rounds."""
        return min(1.0, max(0.0, (last - self.state.round) / (last - first)))

    def stake(self, model: Model) -> float:
        """How much of the scenario hangs on him."""
        return self._stakes.get(model.id, 0.0) + self._stakes_of_posts.get(model.id, 0.0)

    @lazy
    def _stakes_of_posts(self) -> dict[int, float]:
        return self.posts.stakes

    @lazy
    def _stakes(self) -> dict[int, float]:
        return (
            {poacher.id: SEARCHING for poacher in self.poachers}
            | {searcher.id: SEARCHING / len(self.searchers) for searcher in self.searchers}
            | {carrier.id: CARRYING for carrier in self.carriers}
        )

    @lazy
    def fray(self) -> Fray:
        return Fray(self.state, self.side, threats_to(self.state, self.side))

    @lazy
    def is_winning(self) -> bool:
        return self.has_enough(self.side)

    @property
    def cannot_let_one_go(self) -> bool:
        """Whether the game may hang on catching one man."""
        return bool(self.winning or self.posts.quarry)

    @property
    def needs_the_enemy(self) -> bool:
        """Whether it would not win by putting the last of them out."""
        return False

    def scores_by(self, model: Model, way_out: Point) -> bool:
        return got_home(self.state, model.taken_off(Where.LEFT), way_out)

    def exits(self, side: int) -> Goal:
        return _exits(home(self.state, side), self.state.setting.battlefield.size)

    def has_enough(self, side: int) -> bool:
        """Whether the side would win if its carriers got home."""
        state = self.state
        carried = sum(len(state.carried_by(model)) for model in self.carriers if model.side == side)
        return bool(self.winning and 0 < self.winning.needed(state) <= carried + taken_off(state, side))


@lru_cache(maxsize=16)
def _exits(zone: Polygon, size: Point) -> Goal:
    """Points of the table's edge that lie in a zone, an inch apart."""
    width, depth = size
    rim = [(x + 0.5, y) for x in range(int(width)) for y in (0.0, depth)]
    rim += [(x, y + 0.5) for y in range(int(depth)) for x in (0.0, width)]
    return tuple(point for point in rim if distance_to_polygon(point, zone) <= CONTACT) or (centroid(zone),)
