"""What things are worth. The unit is one ordinary warrior put out of action."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.skirmish.aims import Aims
from game.ai.skirmish.memory import Memory
from game.rules.skirmish import forecasts
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.kit import Role
from game.rules.skirmish.missiles import aim, range_of
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import SURROUNDINGS, fighter
from game.rules.skirmish.state import State
from game.table.bases import gap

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
AHEAD = 1.5  # times the prudence, when only a rout or the loss of its carrier can stop the side from winning
BLOWS_REMEMBERED, VICTIMS_REMEMBERED, ATTACKERS_REMEMBERED = 4096, 256, 128
TRAVEL_MARKS = frozenset({Mark.MOVED, Mark.WALKED, Mark.RAN, Mark.HEMMED, Mark.HALTED})  # nothing to a melee


class Blows(NamedTuple):
    harm: float
    flooring: float  # the chance that the victim is in no state to strike back


_blows: Memory[Blows] = Memory(BLOWS_REMEMBERED)
_unsteadiness: Memory[float] = Memory(VICTIMS_REMEMBERED)
_harms: Memory[dict[Hashable, float]] = Memory(VICTIMS_REMEMBERED)


def worth(aims: Aims, model: Model) -> float:
    if model.side != aims.side and aims.needs_the_enemy:
        return -1.0
    own = BY_ROLE[model.warrior.role] + IN_THE_SADDLE * bool(model.mount)
    if model.side == aims.side:
        own *= 1 + aims.caution * (aims.temper.prudence * (AHEAD if aims.is_winning else 1) - 1)
    return own + aims.stake(model)


def harm(outcomes: Mapping[Fate, Fraction], victim: Model) -> float:
    """The share of his worth that an attack can be expected to take, beyond what he has lost already."""
    lost = SEVERITY[victim.state]
    return sum(float(outcomes[fate]) * max(0.0, SEVERITY[fate] - lost) for fate in sorted(outcomes))


def blows_of(state: State, attacker: Model, victim: Model) -> Blows:
    """One round of them. Like models meet again and again, wherever they stand."""
    key = likeness(state, attacker), likeness(state, victim), state.options
    return _blows.recall(key, lambda: _weighed(state, attacker, victim))


def harms_to(state: State, victim: Model, attackers: list[Model]) -> list[float]:
    """Of each one's blows. Many attackers are alike."""
    known = _harms.recall((likeness(state, victim), state.options), dict)
    harms = []
    for attacker in attackers:
        if (kind := likeness(state, attacker)) not in known:
            if len(known) >= ATTACKERS_REMEMBERED:
                known.clear()
            known[kind] = blows_of(state, attacker, victim).harm
        harms.append(known[kind])
    return harms


def unsteadiness(state: State, model: Model) -> float:
    """The harm that a rider without the skill can expect from his own mount, in each round of a melee."""
    if model.mount is None:
        return 0.0

    def expected() -> float:
        rider = replace(fighter(state, model), lenders=())
        return 0.0 if rider.can_ride else harm(forecasts.control_odds(rider).outcomes, model)

    return _unsteadiness.recall((likeness(state, model), state.options), expected)


def harm_of_shot(state: State, model: Model, target: Model, cover: bool = False) -> float:
    """With the best of his weapons, if he stood still and had a clear line."""
    shooter, victim = fighter(state, model), fighter(state, target)
    distance = gap(model.placed, target.placed)
    volleys = (
        aim(shooter, weapon, victim, state.options, distance=distance, cover=cover, moved=False)
        for weapon in model.kit.carried(Slot.MISSILE)
        if distance <= range_of(shooter, weapon)
    )
    return max((harm(forecasts.shot_odds(volley).outcomes, target) for volley in volleys), default=0.0)


def likeness(state: State, model: Model) -> Hashable:
    """All of a model that a fighter is made from, but for whose Leadership he may use."""
    own, heeds_surroundings = _own_likeness(model)
    return (own, fighter(state, model).now) if heeds_surroundings else own


@lru_cache(maxsize=512)
def _own_likeness(model: Model) -> tuple[Hashable, bool]:
    steed, marks = model.mount.kit if model.mount else None, model.marks - TRAVEL_MARKS
    passing = marks, model.enchantments, model.set_aside
    token = _token((model.kit, steed, model.grip, model.wounds, model.state, passing))
    return token, not model.kit.circumstances.isdisjoint(SURROUNDINGS)


@lru_cache(maxsize=4096)
def _token(features: Hashable) -> Hashable:
    """Stands for them in a key, and is quicker to compare."""
    return object()


def _weighed(state: State, attacker: Model, victim: Model) -> Blows:
    """One who has lost his last W is as easily hurt as one who has it still, so they share their odds."""
    outcomes = forecasts.melee_odds(state, attacker, replace(victim, wounds=max(1, victim.wounds))).outcomes
    flooring = sum(float(chance) for fate, chance in sorted(outcomes.items()) if fate >= Fate.REARED)
    return Blows(harm(outcomes, victim), flooring)
