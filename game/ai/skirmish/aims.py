"""Each warrior's errand."""

import math
from functools import partial

from game.ai.skirmish.jobs import SPARE, Errand, Job
from game.ai.skirmish.memory import Memory
from game.ai.skirmish.posts import middle_of
from game.ai.skirmish.situation import Situation
from game.ai.skirmish.temper import Temper
from game.ai.skirmish.ways import pace, roughly, turns_to
from game.engine.lazy import lazy
from game.rules.skirmish.deploying import home
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import standing_opponents
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import speed
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.part import is_fit_for_errands
from game.scenarios.skirmish.parts.searching import CLAIM
from game.table.bases import CONTACT
from game.table.geometry import Point, between

LEADER_STAYS = 0.3  # turns by which a leader must be quicker to be sent on an errand
DAWDLING = 2.0  # turns that one who is stupid is likely to lose on the way
WORTH_A_DETOUR = 1.0  # turns that a carrier will spend on counters that would complete the share
SCREEN = 3.0  # how far from a carrier, toward the danger, his escort stands
GUARD_ROOM = 4.0
PICKET = 1.5  # how far outside its zone the guards of a thing may stand
HUNTERS_FORESIGHT = 5  # turns
WITHIN_CALL = 2.0  # turns from a melee, within which a man who can be spared goes to it
AT_HAND = 2.0

_turns_known: Memory[dict[Model, float | None]] = Memory(4)


class Aims(Situation):
    """A side's situation, and whom it sends to do what about it."""

    def __init__(self, state: State, side: int, hand: int, temper: Temper) -> None:
        super().__init__(state, side, hand, temper)
        self._errands: dict[int, Errand] = {}

    @lazy
    def runner(self) -> Model | None:
        """Whom the side sends for the prize. Nobody is sent alone into the enemy's midst."""
        state = self.state
        own = (model for model in self.searchers if model.side == self.side)
        if still := [model for model in own if self.search and self.search.is_searching(state, model)]:
            return min(still, key=lambda model: math.dist(model.at, self.prize[0]))
        if not self.prize or (self.is_shut_out and self.patience):
            return None
        # Between one decision and the next, most of them have not changed.
        turns = _turns_known.recall((state.setting, state.turn, self.prize, state.led), dict)
        for model in (warriors := state.warriors(self.side)):
            if model not in turns:
                turns[model] = self._turns_to_prize(model) if is_fit_for_errands(model) else None
        able = sorted((each, model.id) for model in warriors if (each := turns[model]) is not None)
        return next(
            (state.models[id] for _, id in able if not standing_opponents(state, state.models[id])), None
        )

    @property
    def first_to_move(self) -> list[Model]:
        return [each for each in (*self.carriers, self.runner) if each]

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
