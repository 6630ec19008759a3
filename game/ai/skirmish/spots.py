"""Where a model would best stand: every cell in reach is weighed at once, with no test of sight."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.ai.atlas import Cells, Floats
from game.ai.skirmish.aims import RUNNERS, Aims, Errand, Job
from game.ai.skirmish.ways import atlas_of, field_to, pace
from game.ai.skirmish.worth import cost_of_charge
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.charging import could_charge_next_turn
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.missiles import range_of
from game.rules.skirmish.model import Model
from game.rules.skirmish.moving import TOO_NEAR_TO_RUN
from game.rules.skirmish.standing import charge_reach, fighter, speed
from game.rules.skirmish.state import State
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
    Job.FIGHT: 0.15,
}
LEAST_CAUTION = 0.3
MARGIN = 0.5  # for the grain of the atlas
COVER = 0.08  # against one shooter
MOST_SHOOTERS = 3
SHELTERED = 0.5  # the cosine of the widest angle between a shelter and the enemy at which it serves
HEMMING = 0.12  # the share of a turn's run that is lost by ending near an enemy
BLOCKING, BLOCKING_A_TRAIN = 0.3, 0.8
DARING = 0.05  # the most of a turn's run that a runner gives up to avoid a charge: waiting only brings more
OUT_IN_FRONT = 0.45  # the share of a turn's run that a drover gives up to stay behind his escort
APART = 2.0  # between the spots of a shortlist
NO_WAY = 1000.0  # inches, for a cell from which the atlas knows no way


class Spot(NamedTuple):
    """`gain` is over staying where he is."""

    at: Point
    gain: float


class Survey:
    """How the table looks to one model on one errand."""

    def __init__(self, aims: Aims, model: Model, errand: Errand) -> None:
        self.aims, self.model, self.errand = aims, model, errand
        state = aims.state
        self.atlas = atlas_of(state, model)
        self.field = field_to(state, model, errand.goal)
        self._run = pace(state, model)
        self._enemies = [enemy for enemy in state.enemies(model) if enemy.state is not Fate.STUNNED]
        self._caution = max(LEAST_CAUTION, aims.caution)

    def best_of(self, cells: Cells, most: int) -> Iterator[Spot]:
        """The best free cells, well apart, as long as they are better than where he stands."""
        atlas, model = self.atlas, self.model
        cells = np.append(cells, atlas.cell(model.at))
        x, y = atlas.x[cells], atlas.y[cells]
        x[-1], y[-1] = model.at
        scores = self._progress(cells) + self._safety(cells, x, y) - self._in_the_carriers_way(cells)
        gains = np.where(self._is_free(x, y), scores - scores[-1], -math.inf)
        for _ in range(most):
            if gains[best := int(gains.argmax())] <= 0:
                return
            yield Spot(atlas.points[cells[best]], float(gains[best]))
            gains[(x - x[best]) ** 2 + (y - y[best]) ** 2 < APART**2] = -math.inf

    def _progress(self, cells: Cells) -> Floats:
        to_go = np.clip(self.field[cells], self.errand.room, NO_WAY)
        return to_go * (-URGENCY[self.errand.job] / self._run)

    def _safety(self, cells: Cells, x: Floats, y: Floats) -> Floats:
        if not self._enemies:
            return np.zeros(len(cells))
        places = np.array([enemy.at for enemy in self._enemies])
        east, south = places[:, :1] - x, places[:, 1:] - y
        apart = np.sqrt(east * east + south * south)
        score = self._cover(cells, east, south, apart) - self._danger(cells, apart) * self._caution
        if self.errand.job in RUNNERS:
            hemmed = apart.min(axis=0) <= TOO_NEAR_TO_RUN + 2 * self.model.placed.extent
            beyond_a_walk = self.field[cells] > speed(self.aims.state, self.model)
            score -= hemmed * beyond_a_walk * HEMMING * URGENCY[self.errand.job]
        return score

    def _danger(self, cells: Cells, apart: Floats) -> Floats:
        """Of being charged."""
        state = self.aims.state
        total, unscreened = np.zeros(len(cells)), np.zeros(len(cells), bool)
        for enemy, distances, nearest in zip(self._enemies, apart, apart.min(axis=1).tolist(), strict=True):
            reach = charge_reach(state, enemy) + enemy.placed.extent + self.model.placed.extent + MARGIN
            if nearest <= reach and (cost := self._cost_of_charge(enemy, reach)):
                exposed = distances <= reach
                if enemy.mount:
                    exposed &= atlas_of(state, enemy).has_room[cells]
                total += exposed * cost
                if self.errand.job is Job.DRIVE:
                    unscreened |= exposed & (distances < self._nearest_escort(enemy) + MARGIN)
        return total + unscreened * OUT_IN_FRONT * URGENCY[Job.DRIVE]

    def _nearest_escort(self, enemy: Model) -> float:
        """How far from an enemy the first friend stands who might step in, if there is any."""
        aims = self.aims
        free = (f for f in aims.state.warriors(aims.side) if f.is_steady and not aims.stake(f))
        return min((math.dist(friend.at, enemy.at) for friend in free), default=-math.inf)

    def _in_the_carriers_way(self, cells: Cells) -> Floats:
        aims, state = self.aims, self.aims.state
        blocking = np.zeros(len(self.field))
        cost = BLOCKING_A_TRAIN if self.errand.job is Job.CLEAR else BLOCKING
        for carrier in aims.carriers:
            if carrier.side == aims.side and carrier.id != self.model.id:
                atlas, to_home = atlas_of(state, carrier), field_to(state, carrier, aims.exits(aims.side))
                start = atlas.cell(carrier.at)
                ahead, costs = atlas.around(start, pace(state, carrier))
                blocking[ahead[costs + to_home[ahead] <= to_home[start] + MARGIN]] = cost
        return blocking[cells]

    def _cover(self, cells: Cells, east: Floats, south: Floats, apart: Floats) -> Floats:
        ranges = np.array([[_longest_shot(self.aims.state, enemy)] for enemy in self._enemies])
        screened = (
            east * self.atlas.shelter_x[cells] + south * self.atlas.shelter_y[cells] > SHELTERED * apart
        )
        shooters: Floats = (screened & (apart <= ranges)).sum(axis=0)
        return np.minimum(shooters, MOST_SHOOTERS) * COVER

    def _cost_of_charge(self, enemy: Model, reach: float) -> float:
        """He can charge only one of those in his reach."""
        aims, state, model = self.aims, self.aims.state, self.model
        if not could_charge_next_turn(state, enemy):
            return 0.0
        cost = cost_of_charge(aims, enemy, model)
        if self.errand.job in (*RUNNERS, Job.CLEAR):
            return min(cost, DARING * URGENCY[self.errand.job])
        others = sum(
            f.id != model.id and math.dist(f.at, enemy.at) <= reach for f in state.warriors(model.side)
        )
        return cost / (1 + others)

    def _is_free(self, x: Floats, y: Floats) -> Floats:
        """Clear of other bases; and of the counters, unless he is the one to take them."""
        model, state = self.model, self.aims.state
        others = [
            (*other.at, other.placed.extent + (MARGIN if other.side != model.side else 0.0))
            for other in state.on_table()
            if other.id != model.id and other.drover != model.id
        ]
        if self.errand.job is Job.GUARD:
            others += [(*at, MARGIN) for at in self.aims.lying]
        circles = np.array([*others, (*model.at, 0.0)])
        apart = (circles[:, :1] - x) ** 2 + (circles[:, 1:2] - y) ** 2
        free: Floats = (apart >= (circles[:, 2:] + model.placed.radius) ** 2).all(axis=0)
        return free


def _longest_shot(state: State, model: Model) -> int:
    weapons = model.kit.carried(Slot.MISSILE)
    if weapons and model.kit.has(On.RANGE):
        return max(range_of(fighter(state, model), weapon) for weapon in weapons)
    return max((weapon.range for weapon in weapons), default=0)
