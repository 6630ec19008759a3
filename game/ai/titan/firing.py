"""Matches guns to targets."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from game.ai.chooser import Candidate
from game.ai.titan.worth import harm_worth
from game.engine.requests import Refusal
from game.rules.titan import shooting
from game.rules.titan.orders import Shoot
from game.rules.titan.state import State
from game.rules.titan.units import Unit

Aim = Callable[[Unit, float], float]  # how much a unit likes a target, given the harm that it would do


def at_most_harm(target: Unit, harm: float) -> float:
    return harm


def shots(state: State, unit: Unit, aim: Aim = at_most_harm) -> Iterator[Candidate]:
    """The guns that its move allows, each at the target that it likes best; an order for each target."""

    def liking(shot: tuple[float, int, int]) -> tuple[float, int]:
        harm, target, _ = shot
        return aim(state.units[target], harm), target

    doing = state.activation(unit)
    aimed = (max(_targets(state, unit, weapon), key=liking, default=None) for weapon in unit.weapons)
    best = sorted(filter(None, aimed), reverse=True)[
        : shooting.weapons_allowed(unit, doing) - len(doing.fired)
    ]
    by_target = defaultdict(list)
    for gain, target, weapon in best:
        by_target[target].append((gain, weapon))
    for target, guns in by_target.items():
        order = Shoot(unit.id, target, tuple(weapon for _, weapon in guns))
        harm = sum(gain for gain, _ in guns)
        yield Candidate(order, harm, expecting(harm))


def expecting(harm: float) -> str:
    return f"expects to do about {harm:.0f} points of harm"


def _targets(state: State, unit: Unit, weapon: int) -> Iterator[tuple[float, int, int]]:
    for foe in state.foes(unit):
        try:
            plan = shooting.plan_shot(state, unit, foe, (weapon,))
        except Refusal:
            continue
        yield harm_worth(state, plan.volleys.values(), plan.victim), foe.id, weapon
