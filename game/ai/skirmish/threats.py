"""What each enemy could do to whoever comes near. They keep still while a side moves, so one list serves."""

from typing import NamedTuple

import numpy as np

from game.ai.atlas import Atlas, Floats, Places
from game.ai.skirmish.memory import Memory
from game.ai.skirmish.ways import atlas_of
from game.rules.skirmish import forecasts
from game.rules.skirmish.approach import DIVE
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.missiles import range_of
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import charge_reach, fighter
from game.rules.skirmish.state import State
from game.table.geometry import Point

ALONG_A_ROOF = 2.0  # how far one who dives is likely to go to the brink


class Threat(NamedTuple):
    """`reach` is his charge's, from his centre. A rider's goes only where his `riding` atlas has room."""

    enemy: Model
    charging: Model
    at: Point
    reach: float
    longest_shot: int
    riding: Atlas | None


_threats: Memory[list[Threat]] = Memory(8)


def threats_to(state: State, side: int) -> list[Threat]:
    enemies = state.warriors(1 - side)
    return _threats.recall(
        (state.setting, *enemies, *state.led),
        lambda: [_threat(state, enemy) for enemy in enemies if enemy.state is not Fate.STUNNED],
    )


def _threat(state: State, enemy: Model) -> Threat:
    reach = (ALONG_A_ROOF + DIVE if enemy.placed.aloft else charge_reach(state, enemy)) + enemy.placed.extent
    riding = atlas_of(state, enemy) if enemy.mount else None
    return Threat(enemy, forecasts.charging(enemy), enemy.at, reach, longest_shot(state, enemy), riding)


def longest_shot(state: State, model: Model) -> int:
    weapons = model.kit.carried(Slot.MISSILE)
    if weapons and model.kit.has(On.RANGE):
        return max(range_of(fighter(state, model), weapon) for weapon in weapons)
    return max((weapon.range for weapon in weapons), default=0)


def distances(threats: list[Threat], places: Places) -> Floats:
    """A row for each threat."""
    starts: Places = np.array([complex(*threat.at) for threat in threats])
    return np.abs(places - starts[:, None])
