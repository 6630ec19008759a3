"""What a place is worth to the mission."""

import math

from game.ai.titan.worth import THE_RUNNER
from game.rules.titan import hitting, missions, shooting
from game.rules.titan.attacks import Victim
from game.rules.titan.state import Pace, State
from game.rules.titan.units import Unit
from game.table.bases import Base
from game.table.geometry import Point

AN_OBJECTIVE = 0.3  # of a force's points, in the last round
A_ROUND_EARLY = 0.8  # by how much it matters less
A_ROUND_AWAY = 0.6
NOT_QUITE_THERE = 0.8
ONE_MORE_GUARD = 0.12  # where friends are enough already
OUTWEIGHED = 0.35
USUAL_DASH = 3.5
A_RUNNERS_INCH = 0.004  # of its worth
A_HUNTERS_INCH = 0.002  # of the runner's worth, while a gun that could hurt it is out of range
SLACK = 0.8  # the share of its move that a runner counts on, for the ground in its way


def rounds_left(state: State) -> int:
    """After this one."""
    return state.setting.rounds - state.round


def moves_left(state: State, unit: Unit) -> int:
    return rounds_left(state) + (not unit.has_acted)


class Aims:
    """Scores places for one unit."""

    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit = state, unit
        self._spread = unit.spread
        self.stakes = {
            spot: self._stake(number, spot) for number, spot in enumerate(state.setting.objectives)
        }
        runner = None if state.setting.runner is None else state.units[state.setting.runner]
        self._quarry = runner if runner and runner.side != unit.side and runner.is_in_play else None
        self._reach = _reach_against(unit, self._quarry) if self._quarry else 0.0

    @property
    def goal(self) -> str:
        if self._unit.id == self._state.setting.runner:
            return "the far edge"
        return "the runner" if self._quarry else "an objective"

    def score(self, base: Base) -> float:
        if self._unit.id == self._state.setting.runner:
            return THE_RUNNER * self._running(base)
        if self._quarry:
            return -THE_RUNNER * A_HUNTERS_INCH * max(0.0, self._quarry.distance_to(base.at) - self._reach)
        return max((stake * self._nearness(base, spot) for spot, stake in self.stakes.items()), default=0.0)

    def _stake(self, number: int, spot: Point) -> float:
        state = self._state
        early = 0 if state.setting.options.scores_every_round else rounds_left(state)
        force = sum(each.cost for each in state.units if each.side == self._unit.side)
        return AN_OBJECTIVE * force * self._need(number, spot) * A_ROUND_EARLY**early

    def _need(self, number: int, spot: Point) -> float:
        """Each other unit is taken to go for the objective that is nearest to it."""
        state, unit = self._state, self._unit
        going = [
            each for each in state.in_play if each.id != unit.id and nearest_objective(state, each) == spot
        ]
        ahead = (
            each
            for each in going
            if each.side == unit.side and rounds_to(each, spot) <= rounds_to(unit, spot)
        )
        friends = sum(each.points_left for each in ahead)
        foes = sum(
            each.points_left
            for each in going
            if each.side != unit.side and rounds_to(each, spot) <= moves_left(state, each)
        )
        is_safe = friends > foes or (not foes and missions.holder_of(state, number) == unit.side)
        if is_safe:
            return ONE_MORE_GUARD
        return 1.0 if friends + unit.points_left > foes else OUTWEIGHED

    def _nearness(self, base: Base, spot: Point) -> float:
        """A squad is there when all of it is."""
        short = base.distance_to(spot) + self._spread - missions.HOLDS_WITHIN
        if short <= 0:
            return 1.0
        rounds = short / (self._unit.movement + USUAL_DASH)
        is_in_time = rounds <= rounds_left(self._state) or short < 2 * self._spread
        return NOT_QUITE_THERE * math.pow(A_ROUND_AWAY, rounds) * is_in_time

    def _running(self, base: Base) -> float:
        """It must be past the middle by the end, and wins at once at the edge."""
        state, side = self._state, self._unit.side
        if missions.to_the_far_edge(state, side, base) <= missions.AT_THE_EDGE:
            return 10.0
        beyond = missions.beyond_the_middle(state, side, base.at)
        behind_time = -beyond - SLACK * rounds_left(state) * self._unit.movement
        return A_RUNNERS_INCH * beyond - (1 + behind_time / 10) * (behind_time >= 0)


def _reach_against(unit: Unit, runner: Unit) -> float:
    """The range of the shortest gun that can hurt it. One that has none goes to get in its way."""
    victim = Victim(runner.id, runner.sheet, runner.wounds)
    ranges = (
        gun.range
        for at, gun in unit.weapons.items()
        if gun.is_gun and hitting.can_harm(shooting.volley_of(unit, at, 1, Pace.STANDS, False), victim)
    )
    return min(ranges, default=0.0)


def nearest_objective(state: State, unit: Unit) -> Point:
    return min(state.setting.objectives, key=lambda spot: math.dist(spot, unit.centre))


def rounds_to(unit: Unit, spot: Point) -> float:
    return max(0.0, unit.distance_to(spot) - missions.HOLDS_WITHIN) / (unit.movement + USUAL_DASH)
