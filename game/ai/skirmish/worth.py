"""What things are worth. The unit is one ordinary warrior put out of action."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import NamedTuple

from game.ai.skirmish.aims import Aims
from game.rules.skirmish import forecasts
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import SURROUNDINGS, fighter
from game.rules.skirmish.state import State

# The share of a model's worth that each fate takes from its side.
SEVERITY = {
    Fate.UNHARMED: 0.0,
    Fate.WOUNDED: 0.25,
    Fate.REARED: 0.4,
    Fate.KNOCKED_DOWN: 0.4,
    Fate.STUNNED: 0.55,
    Fate.OUT: 1.0,
}
BY_ROLE = {Role.LEADER: 1.6, Role.HERO: 1.15, Role.HIRED_SWORD: 1.15, Role.HENCHMAN: 1.0, Role.MOUNT: 0.1}
IN_THE_SADDLE = 0.3
PRUDENCE = 4.0  # a friend counts for this many like enemies: a few losses, and the warband routs
PRUDENCE_AHEAD = 6.0  # when only a rout or the loss of its carrier can stop the side from winning
BLOWS_REMEMBERED = 20_000
TRAVEL_MARKS = frozenset({Mark.MOVED, Mark.WALKED, Mark.RAN, Mark.HEMMED, Mark.HALTED})  # nothing to a melee


class Blows(NamedTuple):
    harm: float
    flooring: float  # the chance that the victim is in no state to strike back


_blows: dict[Hashable, Blows] = {}


def worth(aims: Aims, model: Model) -> float:
    own = BY_ROLE[model.warrior.role] + IN_THE_SADDLE * bool(model.mount)
    if model.side == aims.side:
        own *= 1 + aims.caution * ((PRUDENCE_AHEAD if aims.has_enough(aims.side) else PRUDENCE) - 1)
    return own + aims.stake(model)


def harm(outcomes: Mapping[Fate, Fraction], victim: Model) -> float:
    """The share of his worth that an attack can be expected to take, beyond what he has lost already."""
    lost = SEVERITY[victim.state]
    return sum(float(chance) * max(0.0, SEVERITY[fate] - lost) for fate, chance in sorted(outcomes.items()))


def cost_of_charge(aims: Aims, enemy: Model, victim: Model) -> float:
    return blows_of(aims.state, forecasts.charging(enemy), victim).harm * worth(aims, victim)


def blows_of(state: State, attacker: Model, victim: Model) -> Blows:
    """One round of them. Like models meet again and again, wherever they stand."""
    key = _likeness(state, attacker), _likeness(state, victim), state.options
    if (known := _blows.get(key)) is None:
        if len(_blows) >= BLOWS_REMEMBERED:
            _blows.clear()
        outcomes = forecasts.melee_odds(state, attacker, victim).outcomes
        flooring = sum(float(chance) for fate, chance in sorted(outcomes.items()) if fate >= Fate.REARED)
        known = _blows[key] = Blows(harm(outcomes, victim), flooring)
    return known


def _likeness(state: State, model: Model) -> Hashable:
    """All of a model that a fighter is made from."""
    steed, marks = model.mount.kit if model.mount else None, model.marks - TRAVEL_MARKS
    now = None if model.kit.circumstances.isdisjoint(SURROUNDINGS) else fighter(state, model).now
    passing = marks, model.enchantments, model.set_aside, now
    return model.kit, steed, model.grip, model.wounds, model.state, passing
