"""How the fighting stands for one side, whatever the scenario."""

import math
from statistics import median

import numpy as np

from game.ai.skirmish.threats import Threat, distances
from game.engine.lazy import lazy
from game.rules.skirmish.charging import could_charge_next_turn
from game.rules.skirmish.ground import opponents
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.state import State
from game.table.bases import CONTACT
from game.table.geometry import Point

UPON_THEM, IN_MELEE = 0.3, 0.35  # the heat of each enemy who is very near a friend, and more if they fight
VERY_NEAR, HELP_NEAR, ROUND_ABOUT = 5.0, 8.0, 0.5


class Fray:
    """`threats` are those that the side takes notice of."""

    def __init__(self, state: State, side: int, threats: list[Threat]) -> None:
        self._state, self._side, self.threats = state, side, threats
        self._chargers: dict[Model, list[Threat]] = {}
        self._could_charge: dict[int, bool] = {}

    @lazy
    def places(self) -> list[Point]:
        """Of the side's own warriors."""
        return [friend.at for friend in self._state.warriors(self._side)]

    @lazy
    def middle(self) -> Point:
        """Of the main body, which an outrider does not shift."""
        return median(x for x, _ in self.places), median(y for _, y in self.places)

    @lazy
    def brawls(self) -> list[Point]:
        """Where enemies are in melee."""
        state = self._state
        return [enemy.at for enemy in state.warriors(1 - self._side) if opponents(state, enemy)]

    @lazy
    def heat(self) -> float:
        """From 0, while a fight can be avoided, to 1 when battle is joined."""
        heat = IN_MELEE * len(self.brawls)
        if heat < 1 and self.threats and self.places:
            apart = distances(self.threats, np.array([complex(*at) for at in self.places]))
            heat += UPON_THEM * int(np.count_nonzero(apart.min(axis=1) <= VERY_NEAR))
        return min(1.0, heat)

    @lazy
    def charges_made(self) -> int:
        return sum(friend.has(Mark.CHARGED) for friend in self._state.warriors(self._side))

    def friends_near(self, point: Point, inches: float) -> int:
        return len([at for at in self.places if math.dist(at, point) <= inches])

    def is_held_in_force(self, point: Point) -> bool:
        """Whether one who went there would be set upon by several, with too little help near."""
        guards = [each for each in self.threats if math.dist(each.at, point) <= each.reach + ROUND_ABOUT]
        if len(guards) <= 1:
            return False
        return sum(map(self.could_charge, guards)) > self.friends_near(point, HELP_NEAR) + 1

    def chargers_of(self, target: Model) -> list[Threat]:
        """The enemies who could charge whoever came into contact with him."""
        if target not in self._chargers:
            base = target.placed
            at, rim = base.at, base.extent + CONTACT
            self._chargers[target] = [
                threat
                for threat in self.threats
                if math.dist(at, threat.at) <= threat.reach + rim
                and threat.enemy.id != target.id
                and base.distance_to(threat.at) <= threat.reach
                and self.could_charge(threat)
            ]
        return self._chargers[target]

    def could_charge(self, threat: Threat) -> bool:
        if (enemy := threat.enemy).id not in self._could_charge:
            self._could_charge[enemy.id] = could_charge_next_turn(self._state, enemy)
        return self._could_charge[enemy.id]
