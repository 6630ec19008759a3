"""Errands for a scenario of laden animals, for those who bring them and those who would have them."""

import math
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.ai.skirmish.aims import DAWDLING, Aims
from game.ai.skirmish.jobs import Errand, Job
from game.ai.skirmish.temper import Temper
from game.ai.skirmish.ways import Goal, pace, roughly
from game.engine.lazy import lazy
from game.rules.skirmish import leading, routing
from game.rules.skirmish.areas import whole_table
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import standing_opponents
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import speed, trait
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.escorting import Escort, Stretch, in_play, score
from game.scenarios.skirmish.parts.sides import defender
from game.table.geometry import Point, between, edges, heading, offset

DROVER, EACH_ANIMAL = 0.4, 0.4  # a drover's stake
HOPE_OF_THE_EMPTY_HANDED = 0.5  # a train is seldom taken without a fight
LAST_FEW = 3
FARTHEST_CATCH = 4.0  # turns
LEADER_LEAVES_STRAYS = 1.0  # turns by which a leader must be quicker to be sent after a stray
A_STEP_ASIDE = 1.0  # turns that a handler with a string will spend on one more
ELBOW_ROOM = 2.0
CLEAR_OF_THE_CORNERS = 1.5


class DrovingAims(Aims):
    """Its carriers are the drovers, and `exits` are the edges by which a side scores."""

    def __init__(self, state: State, side: int, hand: int, temper: Temper, escort: Escort) -> None:
        super().__init__(state, side, hand, temper)
        self.escort, self.animals = escort, in_play(state)
        drovers = dict.fromkeys(animal.drover for animal in self.animals)
        self.carriers = [state.models[id] for id in drovers if id is not None]
        self.strays = [animal for animal in self.animals if animal.drover is None]

    def string_of(self, drover: Model) -> list[Model]:
        return [animal for animal in self.animals if animal.drover == drover.id]

    def stake(self, model: Model) -> float:
        string = self.string_of(model)
        return DROVER + EACH_ANIMAL * len(string) if string else 0.0

    @property
    def first_to_move(self) -> list[Model]:
        """The drovers go last, into the room that the rest have made."""
        return [model for model in self.state.warriors(self.side) if not self.string_of(model)]

    def would_lead(self) -> bool:
        """Whether the side would win if the enemy got no more."""
        return self._in_hand(self.side) > score(self.state)[1 - self.side]

    def exits(self, side: int) -> Goal:
        if self._wins_by_ending_it(side):
            return _points_along(tuple(edges(whole_table(self.state))))
        return _points_along(self.escort.exits(self.state, side))

    def scores_by(self, model: Model, way_out: Point) -> bool:
        return self._wins_by_ending_it(model.side) or self.escort.scores_at(self.state, model.side, way_out)

    def has_enough(self, side: int) -> bool:
        return self._in_hand(side) > self._in_hand(1 - side) + len(self.strays)

    @property
    def has_an_objective(self) -> bool:
        return True

    @lazy
    def needs_the_enemy(self) -> bool:
        """With none of them left the animals would decide it, so the last few are left to rout."""
        state, enemy = self.state, 1 - self.side
        return (
            len(state.warriors(enemy)) <= LAST_FEW
            and routing.must_test(state, enemy)
            and not self.would_lead()
        )

    def _hope_without_a_fight(self) -> float:
        """None if the animals can no longer win it the game."""
        scores = score(self.state)
        if scores[self.side] + len(self.animals) < scores[1 - self.side]:
            return 0.0
        return self.patience * (HOPE_OF_THE_EMPTY_HANDED if self.has_enough(1 - self.side) else 1.0)

    @lazy
    def catchers(self) -> dict[int, Model]:
        """The stray that each warrior goes after, the shortest errands being given out first."""
        sent: dict[int, Model] = {}
        for _, warrior, stray in sorted(self._catches()):
            if warrior not in sent and all(each.id != stray for each in sent.values()):
                sent[warrior] = self.state.models[stray]
        return sent

    def _catches(self) -> Iterator[tuple[float, int, int]]:
        state = self.state
        strays = [each for each in self.strays if not self.fray.is_held_in_force(each.at)]
        for warrior in state.warriors(self.side) if strays else ():
            if standing_opponents(state, warrior):
                continue
            farthest = FARTHEST_CATCH if self.carriers else math.inf
            for stray in (each for each in strays if leading.can_lead(state, warrior, each)):
                turns = math.dist(warrior.at, stray.at) / pace(state, warrior)
                if turns <= (A_STEP_ASIDE if self.string_of(warrior) else farthest):
                    is_leader, is_stupid = warrior.warrior.role is Role.LEADER, trait(warrior, On.STUPIDITY)
                    yield (
                        turns + LEADER_LEAVES_STRAYS * is_leader + DAWDLING * bool(is_stupid),
                        warrior.id,
                        stray.id,
                    )

    def _wins_by_ending_it(self, side: int) -> bool:
        """Whether it stays ahead even if the animals that it holds score nothing."""
        scores = score(self.state)
        held = self._in_hand(side) - scores[side]
        return scores[side] > scores[1 - side] + len(self.animals) - held

    def _in_hand(self, side: int) -> int:
        led = sum(animal.side == side and animal.drover is not None for animal in self.animals)
        return score(self.state)[side] + led

    def _errand(self, model: Model) -> Errand:
        state = self.state
        if stray := self.catchers.get(model.id):
            return Errand(Job.CATCH, (roughly(state, model, stray.at),), animal=stray.id)
        if self.string_of(model):
            return Errand(Job.DRIVE, self.exits(self.side))
        for drover in sorted(self.carriers, key=lambda each: math.dist(model.at, each.at) / self.stake(each)):
            if drover.side == self.side and self.side == defender(state):
                return self._clearing(model, drover)
            if drover.side != self.side and (meeting := self._cutting_off(model, drover)) is not None:
                return Errand(Job.HUNT, (roughly(state, model, meeting),))
        return self._fighting(model)

    def _clearing(self, model: Model, drover: Model) -> Errand:
        """He screens the place that the drover will come to next."""
        state = self.state
        way_out = min(self.exits(self.side), key=lambda point: math.dist(point, drover.at))
        stride = min(
            speed(state, drover) if drover.has(Mark.HEMMED) else pace(state, drover),
            math.dist(drover.at, way_out),
        )
        if drover.has(Mark.MOVED) or drover.has(Mark.HELD_BACK) or standing_opponents(state, drover):
            stride = 0
        ahead = replace(drover.placed, at=offset(drover.at, heading(drover.at, way_out), stride))
        return Errand(
            Job.CLEAR, (roughly(state, model, self._screening(drover.standing_on(ahead))),), ELBOW_ROOM
        )


@lru_cache(maxsize=16)
def _points_along(stretches: tuple[Stretch, ...]) -> Goal:
    """An inch apart."""
    return tuple(
        between(start, end, inch / math.dist(start, end))
        for start, end in stretches
        for inch in range(
            math.ceil(CLEAR_OF_THE_CORNERS), int(math.dist(start, end) - CLEAR_OF_THE_CORNERS) + 1
        )
    ) or tuple(between(start, end, 0.5) for start, end in stretches)
