"""What the scenario asks of a side, read from its parts, and each warrior's errand."""

import math
from functools import lru_cache, partial
from typing import TypeVar

from game.ai.skirmish.fray import Fray
from game.ai.skirmish.jobs import SPARE, Errand, Job
from game.ai.skirmish.memory import Memory
from game.ai.skirmish.posts import Posts, middle_of
from game.ai.skirmish.temper import Temper
from game.ai.skirmish.threats import threats_to
from game.ai.skirmish.ways import Goal, pace, roughly, turns_to
from game.engine.lazy import lazy
from game.rules.skirmish.deploying import home
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import standing_opponents
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.standing import speed
from game.rules.skirmish.state import Objective, State
from game.scenarios.skirmish.parts import Carry, CarryOff, Search
from game.scenarios.skirmish.parts.carrying import COUNTER_RADIUS, got_home, taken_off
from game.scenarios.skirmish.parts.searching import CLAIM, is_found
from game.table.bases import CONTACT
from game.table.geometry import Point, Polygon, between, centroid, distance_to_polygon

P = TypeVar("P", bound=Objective)

CARRYING, SEARCHING = 2.0, 1.5  # stakes, in ordinary warriors
LEADER_STAYS = 0.3  # turns by which a leader must be quicker to be sent on an errand
DAWDLING = 2.0  # turns that one who is stupid is likely to lose on the way
WORTH_A_DETOUR = 1.0  # turns that a carrier will spend on counters that would complete the share
SCREEN = 3.0  # how far from a carrier, toward the danger, his escort stands
GUARD_ROOM = 4.0
PICKET = 1.5  # how far outside its zone the guards of a thing may stand
CAUTION_TO_LAST, RELUCTANCE_IN_A_HURRY = 0.4, 0.3  # when the clock is for it, and against it
PATIENCE, NO_PATIENCE = 12, 18  # the rounds between which caution fades, so that no stand-off lasts
BESIEGING = 0.7  # the patience of a side that finds the prize held in force
SPARRING, NO_SPARRING = 3, 7  # the rounds between which reluctance fades, where there is no objective
LAST_CHANCE = 1.5  # turns before the enemy's carrier is home and wins
HUNTERS_FORESIGHT = 5  # turns
WITHIN_CALL = 2.0  # turns from a melee, within which a man who can be spared goes to it
AT_HAND = 2.0


_turns_known: Memory[dict[Model, float | None]] = Memory(4)


class Aims:
    """One side's reading of one state. It knows counters, and a subclass may know another kind of prize.

    `hand`, 1 or -1, is the way that it turns when left and right are as good.
    """

    def __init__(self, state: State, side: int, hand: int, temper: Temper) -> None:
        self.state, self.side, self.hand, self.temper = state, side, hand, temper
        self.search = None if is_found(state) else part_of(state, Search)
        self.taking = part_of(state, Carry)
        self.winning = part_of(state, CarryOff) if self.taking else None
        self.lying = tuple(counter.at for counter in state.counters if counter.at) if self.winning else ()
        held = (counter.carrier for counter in state.counters if counter.taken_by is None and self.winning)
        self.carriers = [state.models[id] for id in dict.fromkeys(held) if id is not None]
        self.posts = Posts(state, side)
        self._errands: dict[int, Errand] = {}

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
    def runner(self) -> Model | None:
        """Whom the side sends for the prize. Nobody is sent alone into the enemy's midst."""
        state = self.state
        own = (model for model in self.searchers if model.side == self.side)
        if still := [model for model in own if self.search and self.search.is_searching(state, model)]:
            return min(still, key=lambda model: math.dist(model.at, self.prize[0]))
        if not self.prize or (self._is_shut_out and self.patience):
            return None
        # Between one decision and the next, most of them have not changed.
        turns = _turns_known.recall((state.setting, state.turn, self.prize, state.led), dict)
        for model in (warriors := state.warriors(self.side)):
            if model not in turns:
                is_able = model.is_steady and not model.kit.species
                turns[model] = self._turns_to_prize(model) if is_able else None
        able = sorted((each, model.id) for model in warriors if (each := turns[model]) is not None)
        return next(
            (state.models[id] for _, id in able if not standing_opponents(state, state.models[id])), None
        )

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
        return min(self._fading(PATIENCE, NO_PATIENCE), BESIEGING if self._is_shut_out else 1.0)

    @lazy
    def _is_shut_out(self) -> bool:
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

    @property
    def first_to_move(self) -> list[Model]:
        return [each for each in (*self.carriers, self.runner) if each]

    def exits(self, side: int) -> Goal:
        return _exits(home(self.state, side), self.state.setting.battlefield.size)

    def has_enough(self, side: int) -> bool:
        """Whether the side would win if its carriers got home."""
        state = self.state
        carried = sum(len(state.carried_by(model)) for model in self.carriers if model.side == side)
        return bool(self.winning and 0 < self.winning.needed(state) <= carried + taken_off(state, side))

    def errand(self, model: Model) -> Errand:
        if model.id not in self._errands:
            model = self.state.models[model.id]
            errand = self._errand(model)
            self._errands[model.id] = self._aiding(model, errand.job) or errand
        return self._errands[model.id]

    def _aiding(self, model: Model, job: Job) -> Errand | None:
        if job not in SPARE or not self.fray.brawls or (job is Job.HUNT and self.cannot_let_one_go):
            return None
        brawl = min(self.fray.brawls, key=partial(math.dist, model.at))
        if math.dist(model.at, brawl) > WITHIN_CALL * pace(self.state, model):
            return None
        return Errand(Job.AID, (roughly(self.state, model, brawl),), AT_HAND)

    def _errand(self, model: Model) -> Errand:
        if any(carrier.id == model.id for carrier in self.carriers):
            wants_more = self.lying and not self.is_winning
            if wants_more and turns_to(self.state, model, self.lying) <= WORTH_A_DETOUR:
                return Errand(Job.FETCH, self.lying)
            return Errand(Job.CARRY, self.exits(self.side))
        if self.runner and self.runner.id == model.id:
            if not self.search:
                return Errand(Job.FETCH, self.prize)
            if self.poachers and self.state.note(CLAIM) == self.side:
                return Errand(Job.FIGHT, (self.poachers[0].at,))
            return Errand(Job.SEARCH if self.search.is_searching(self.state, model) else Job.SEEK, self.prize)
        return self._supporting(model)

    def _supporting(self, model: Model) -> Errand:
        state = self.state
        by_nearness = sorted(self.carriers, key=lambda carrier: math.dist(model.at, carrier.at))
        friend = next((carrier for carrier in by_nearness if carrier.side == self.side), None)
        enemy = next((carrier for carrier in by_nearness if carrier.side != self.side), None)
        if friend and self.is_winning and not (enemy and self._is_ahead(enemy, friend)):
            return self._escorting(model, friend)
        if enemy and (self.has_enough(enemy.side) or not self.lying):
            if (meeting := self._cutting_off(model, enemy)) is not None:
                return Errand(Job.HUNT, (roughly(state, model, meeting),))
        elif self.prize and not self.posts.posts:
            return Errand(Job.GUARD, self.prize, GUARD_ROOM)
        return self._fighting(model)

    def _escorting(self, model: Model, carrier: Model) -> Errand:
        return Errand(Job.ESCORT, (roughly(self.state, model, self._screening(carrier)),), 1.0)

    def _fighting(self, model: Model) -> Errand:
        state, posts = self.state, self.posts
        if (ward := posts.ward) and ward.id == model.id:
            return Errand(Job.SHELTER, (middle_of(home(state, self.side)),), GUARD_ROOM)
        if post := posts.post_for(model):
            return Errand(Job.HOLD, post.spots, PICKET * post.guards)
        if posts.quarry:
            return Errand(Job.HUNT, (roughly(state, model, posts.quarry.at),))
        if ward or posts.must_last:
            return Errand(Job.SHELTER, (middle_of(home(state, self.side)),), GUARD_ROOM)
        nearest = min(self._enemy_places, key=partial(math.dist, model.at), default=model.at)
        return Errand(Job.FIGHT, (roughly(state, model, nearest),))

    @lazy
    def _enemy_places(self) -> list[Point]:
        return [enemy.at for enemy in self.state.warriors(1 - self.side)]

    def _turns_to_prize(self, model: Model) -> float:
        """One who leads an animal will be the quicker home."""
        turns = turns_to(self.state, model, self.prize) + LEADER_STAYS * (model.warrior.role is Role.LEADER)
        return turns - bool(self.state.led_by(model)) + DAWDLING * model.kit.has(On.STUPIDITY)

    def _is_ahead(self, enemy: Model, friend: Model) -> bool:
        theirs, ours = (turns_to(self.state, each, self.exits(each.side)) for each in (enemy, friend))
        return self.has_enough(enemy.side) and theirs < ours

    def _screening(self, carrier: Model) -> Point:
        """Between the carrier and whoever is likeliest to catch him."""
        threats = (each for each in self.fray.threats if each.enemy.is_steady)
        at = carrier.at
        worst = min(threats, key=lambda each: math.dist(each.at, at) - each.reach, default=None)
        if worst is None:
            return carrier.at
        return between(carrier.at, worst.at, min(0.5, SCREEN / max(CONTACT, math.dist(carrier.at, worst.at))))

    def _cutting_off(self, hunter: Model, carrier: Model) -> Point | None:
        """The first point on the carrier's way home at which the hunter could charge him, if there is one."""
        way_out = min(self.exits(carrier.side), key=partial(math.dist, carrier.at))
        left = max(CONTACT, math.dist(carrier.at, way_out))
        stride, run = speed(self.state, carrier), pace(self.state, hunter)
        for turns in range(1, HUNTERS_FORESIGHT + 1):
            # He is seldom free to run all the way, and may be stopped by others.
            there = between(carrier.at, way_out, min(1.0, turns * stride / left))
            if math.dist(hunter.at, there) <= (turns + 1) * run:
                return (
                    there if carrier.is_steady and not standing_opponents(self.state, carrier) else carrier.at
                )
        return None


def part_of(state: State, kind: type[P]) -> P | None:
    return next((part for part in state.setting.objectives if isinstance(part, kind)), None)


@lru_cache(maxsize=16)
def _exits(zone: Polygon, size: Point) -> Goal:
    """Points of the table's edge that lie in a zone, an inch apart."""
    width, depth = size
    rim = [(x + 0.5, y) for x in range(int(width)) for y in (0.0, depth)]
    rim += [(x, y + 0.5) for y in range(int(depth)) for x in (0.0, width)]
    return tuple(point for point in rim if distance_to_polygon(point, zone) <= CONTACT) or (centroid(zone),)
