"""What a place is worth to the mission."""

import math

from game.ai.titan.worth import THE_RUNNER
from game.rules.titan import missions
from game.rules.titan.state import State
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
SLACK = 0.8  # the share of its move that a runner counts on, for the ground in its way


def rounds_left(state: State) -> int:
    """After this one."""
    return state.setting.rounds - state.round


class Aims:
    """Scores places for one unit."""

    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit = state, unit
        self._spread = max(math.dist(base.at, unit.centre) for base in unit.bases.values())
        self.stakes = {
            spot: self._stake(number, spot) for number, spot in enumerate(state.setting.objectives)
        }

    def score(self, base: Base) -> float:
        if self._unit.id == self._state.setting.runner:
            return THE_RUNNER * self._running(base)
        return max((stake * self._nearness(base, spot) for spot, stake in self.stakes.items()), default=0.0)

    def _stake(self, number: int, spot: Point) -> float:
        state = self._state
        early = 0 if state.setting.options.scoring == "every-round" else rounds_left(state)
        force = sum(each.cost for each in state.units if each.side == self._unit.side)
        return AN_OBJECTIVE * force * self._need(number, spot) * A_ROUND_EARLY**early

    def _need(self, number: int, spot: Point) -> float:
        """Each other unit is taken to go for the objective that is nearest to it."""
        state, unit = self._state, self._unit
        going = [each for each in state.in_play if each.id != unit.id and _nearest(state, each) == spot]
        ahead = (
            each
            for each in going
            if each.side == unit.side and _rounds_to(each, spot) <= _rounds_to(unit, spot)
        )
        friends = sum(each.sheet.points * each.count for each in ahead)
        foes = sum(
            each.sheet.points * each.count
            for each in going
            if each.side != unit.side and _rounds_to(each, spot) <= rounds_left(state) + (not each.has_acted)
        )
        is_safe = friends > foes or (not foes and missions.holder_of(state, number) == unit.side)
        if is_safe:
            return ONE_MORE_GUARD
        return 1.0 if friends + unit.sheet.points * unit.count > foes else OUTWEIGHED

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


def _nearest(state: State, unit: Unit) -> Point:
    return min(state.setting.objectives, key=lambda spot: math.dist(spot, unit.centre))


def _rounds_to(unit: Unit, spot: Point) -> float:
    return max(0.0, unit.distance_to(spot) - missions.HOLDS_WITHIN) / (unit.movement + USUAL_DASH)
