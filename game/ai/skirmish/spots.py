"""Where a model would best stand: every cell in reach is weighed at once, with no test of sight."""

import math
from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple

import numpy as np

from game.ai.atlas import MARGIN, Atlas, Cells, Flags, Floats, Places
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.jobs import RUNNERS, SPARE, Errand, Job
from game.ai.skirmish.threats import Threat, distances
from game.ai.skirmish.ways import field_to, gait_of, next_stretch
from game.ai.skirmish.worth import harms_to, worth
from game.engine.lazy import lazy
from game.rules.skirmish.model import Model
from game.rules.skirmish.moving import TOO_NEAR_TO_RUN
from game.rules.skirmish.standing import speed
from game.table.geometry import Point

# What a turn's run toward his goal is worth.
URGENCY = {
    Job.SEARCH: 0.0,
    Job.SEEK: 2.0,
    Job.FETCH: 2.5,
    Job.CARRY: 3.0,
    Job.CATCH: 1.5,
    Job.DRIVE: 2.0,
    Job.HUNT: 0.5,
    Job.ESCORT: 1.0,
    Job.CLEAR: 2.0,
    Job.GUARD: 0.3,
    Job.HOLD: 1.2,
    Job.SHELTER: 0.3,
    Job.AID: 1.0,
    Job.FIGHT: 0.15,
}
IMPATIENCE = 2.0  # the urgency of those who support, once the side will wait no longer
TOGETHER = 5.0  # how far from the middle of his warband he is still with it
COVER = 0.08  # against one shooter
MOST_SHOOTERS, MOST_THREATS = 3, 12
SHELTERED = 0.5  # the cosine of the widest angle between a shelter and the enemy at which it serves
HEMMING = 0.12  # the share of a turn's run that is lost by ending near an enemy
BLOCKING, BLOCKING_A_TRAIN = 0.3, 0.8
# The most of a turn's run that he gives up to avoid a charge, for waiting only brings more.
DARING = 0.05
DARING_WITH_A_TRAIN = {Job.CATCH: 0.5, Job.DRIVE: 0.5, Job.CLEAR: 1.0}
OUT_IN_FRONT = 0.45  # the share of a turn's run that a drover gives up to stay behind his escort
APART = 2.0  # between the spots of a shortlist
ROOMIEST = 3.0  # more than the largest base keeps another's centre from its own
NO_WAY = 1000.0  # inches, for a cell from which the atlas knows no way


def urgency(aims: Aims, job: Job) -> float:
    usual = URGENCY[job] * (aims.temper.watch if job is Job.GUARD else 1.0)
    return max(usual, IMPATIENCE * (1 - aims.patience)) if job in SPARE else usual


class Spot(NamedTuple):
    """`gain` is over staying where he is."""

    at: Point
    gain: float


class Survey:
    """How the table looks to one model on one errand."""

    def __init__(self, aims: Aims, model: Model, errand: Errand) -> None:
        self.aims, self.model, self.errand = aims, model, errand
        self.atlas, _, self._run = gait_of(aims.state, model)
        self.field = field_to(aims.state, model, errand.goal)
        self._threats = aims.fray.threats
        self._urgency, self._margin = urgency(aims, errand.job), model.placed.extent + MARGIN

    def best_of(self, cells: Cells, most: int) -> Iterator[Spot]:
        """The best free cells, well apart, as long as they are better than where he stands."""
        atlas, here = self.atlas, self.model.at
        cells = np.concatenate((cells, [atlas.cell(here, self.field)]))
        places = atlas.places[cells]
        places[-1] = complex(*here)
        farthest = float(np.abs(places - places[-1]).max())
        scores = self._scores(cells, places, farthest)
        to_beat, taken = float(scores[-1]), self._taken(farthest)
        scores -= atlas.tie_breaks(cells, here, self.aims.hand)
        while most and (gain := float(scores[best := scores.argmax()]) - to_beat) > 0:
            at = atlas.points[cells[best]]
            for centre, radius in taken:
                if math.dist(at, centre) < radius:
                    break
            else:
                yield Spot(at, gain)
                centre, radius, most = at, APART, most - 1
            scores[best] = scores[abs(places - complex(*centre)) < radius] = -math.inf

    def _scores(self, cells: Cells, places: Places, farthest: float) -> Floats:
        to_go = self.field[cells]
        scores = np.minimum(np.maximum(to_go, self.errand.room), NO_WAY) * (-self._urgency / self._run)
        if shooters := tuple([(each.at, each.longest_shot) for each in self._threats if each.longest_shot]):
            scores += _cover(self.atlas, shooters)[cells]
        for blocked in self._ways_of_carriers():
            scores[blocked[cells]] -= BLOCKING_A_TRAIN if self.errand.job is Job.CLEAR else BLOCKING
        if self.errand.job in RUNNERS and self._threats:
            hemmed = distances(self._threats, places) <= TOO_NEAR_TO_RUN + 2 * self.model.placed.extent
            beyond_a_walk = to_go > speed(self.aims.state, self.model)
            scores[hemmed.any(axis=0) & beyond_a_walk] -= HEMMING * self._urgency
        if self.errand.job not in RUNNERS and self._threats:
            scores += self._formation(places)
        if near := self._near(farthest + self._margin):
            scores -= self._danger(near, cells, places) * self._wariness()
        return scores

    def _formation(self, places: Places) -> Floats:
        """For threatening a charge; and for keeping with his friends, unless he has a place to be."""
        temper = self.aims.temper
        straying = np.maximum(np.abs(places - complex(*self.aims.fray.middle)), TOGETHER) / self._run
        is_abroad = self.errand.job in (Job.GUARD, Job.HUNT, Job.FIGHT)
        scores: Floats = straying * (-temper.cohesion * self._urgency * is_abroad)
        if temper.menace:
            scores += temper.menace * (distances(self._threats, places).min(axis=0) < self._run - 2 * MARGIN)
        return scores

    def _wariness(self) -> float:
        aims, temper = self.aims, self.aims.temper
        share = max(temper.wariness_in_battle, aims.caution) * aims.reluctance
        return share if self.errand.job in RUNNERS else share * temper.wariness

    def _near(self, farthest: float) -> list[Threat]:
        here = self.model.at
        near = [each for each in self._threats if math.dist(each.at, here) <= each.reach + farthest]
        if len(near) > MOST_THREATS:
            return nsmallest(MOST_THREATS, near, key=lambda each: math.dist(each.at, here) - each.reach)
        return near

    def _danger(self, threats: list[Threat], cells: Cells, places: Places) -> Floats:
        """Of being charged."""
        apart = distances(threats, places)
        exposed = apart <= np.array([each.reach + self._margin for each in threats])[:, None]
        reaching = np.flatnonzero(exposed.any(axis=1)).tolist()
        real = {row: threats[row] for row in reaching if self.aims.fray.could_charge(threats[row])}
        harms = harms_to(self.aims.state, self.model, [threat.charging for threat in real.values()])
        costs = np.zeros(len(threats))
        for (row, threat), harm in zip(real.items(), harms, strict=True):
            costs[row] = self._cost_of_charge(threat, harm)
            if threat.riding:
                exposed[row] &= threat.riding.has_room[cells]
        danger: Floats = np.dot(costs, exposed)
        if self.errand.job is Job.DRIVE:
            escorts = [[self._nearest_escort(each) + MARGIN] for each in threats]
            unscreened = (exposed & (apart < escorts))[np.flatnonzero(costs)].any(axis=0)
            danger[unscreened] += OUT_IN_FRONT * self._urgency
        return danger

    def _nearest_escort(self, threat: Threat) -> float:
        """How far from an enemy the first friend stands who might step in, if there is any."""
        aims = self.aims
        free = (f for f in aims.state.warriors(aims.side) if f.is_steady and not aims.stake(f))
        return min((math.dist(friend.at, threat.at) for friend in free), default=-MARGIN)

    def _ways_of_carriers(self) -> Iterator[Flags]:
        aims, state = self.aims, self.aims.state
        for carrier in aims.carriers:
            if carrier.side == aims.side and carrier.id != self.model.id:
                yield next_stretch(gait_of(state, carrier), aims.exits(aims.side), carrier.at)

    def _cost_of_charge(self, threat: Threat, harm: float) -> float:
        """He can charge only one of those in his reach."""
        cost, job, temper = harm * self._worth, self.errand.job, self.aims.temper
        if job in DARING_WITH_A_TRAIN:
            return min(cost, DARING_WITH_A_TRAIN[job] * temper.train_wariness * self._urgency)
        if job in RUNNERS:
            return min(cost, DARING * self._urgency)
        reach = threat.reach + self._margin
        others = self.aims.fray.friends_near(threat.at, reach) - (
            math.dist(self.model.at, threat.at) <= reach
        )
        return cost / (1 + temper.crowd_comfort * others)

    @lazy
    def _worth(self) -> float:
        return worth(self.aims, self.model)

    def _taken(self, farthest: float) -> list[tuple[Point, float]]:
        """The circles that his centre keeps out of: round other bases, and counters that are not for him."""
        model, here, radius = self.model, self.model.at, self.model.placed.radius
        circles = [
            (other.at, radius + other.placed.extent + MARGIN * (other.side != model.side))
            for other in self.aims.state.on_table()
            if math.dist(here, other.at) < farthest + ROOMIEST and model.id not in (other.id, other.drover)
        ]
        if self.errand.job is Job.GUARD:
            circles += [(at, radius + MARGIN) for at in self.aims.lying]
        return [*circles, (model.at, radius)]


@lru_cache(maxsize=16)
def _cover(atlas: Atlas, shooters: tuple[tuple[Point, int], ...]) -> Floats:
    """What each cell's shelter is worth against shooters, each with his range."""
    cells, screens = atlas.sheltered, np.zeros(len(atlas.points))
    for at, longest in shooters:
        toward = complex(*at) - atlas.places[cells]
        apart, facing = abs(toward), (toward / atlas.shelters[cells]).real
        screens[cells] += (facing > SHELTERED * apart) & (apart <= longest)
    return np.minimum(screens, MOST_SHOOTERS) * COVER
