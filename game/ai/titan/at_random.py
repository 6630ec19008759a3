"""The `random` level: any legal thing, by any unit."""

from collections.abc import Iterator
from random import Random

from game.ai.chooser import Candidate
from game.engine.requests import Choose
from game.rules.titan.missions import course_of
from game.rules.titan.moving import allowance
from game.rules.titan.orders import Advance, Charge, Done, Move, Order, Shoot, Strike
from game.rules.titan.state import Phase, State
from game.rules.titan.units import Unit
from game.table.geometry import offset, on_grain

WANDER = 120  # degrees either side of the way to the enemy
REASON = "at random"


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    doing = state.acting and (state.acting.unit, state.acting.dash, sorted(state.acting.fired))
    luck = Random(f"{stream}:{state.round}:{doing}:{[(each.wounds, each.has_acted) for each in state.units]}")
    yield from (Candidate(option.key, luck.random(), REASON) for option in choose.options)
    if choose.options or state.phase is Phase.DEPLOYMENT:
        return
    unit = state.units[state.acting.unit] if state.acting else luck.choice(state.ready(choose.side))
    yield Candidate(Done(unit.id), 0.0, REASON)
    for kind in _orders(state, unit, luck):
        score = luck.random()
        yield from (Candidate(order, score, REASON) for order in kind)


def _orders(state: State, unit: Unit, luck: Random) -> Iterator[list[Order]]:
    """Those of one kind together, so that each kind is as likely as another."""
    foes = luck.sample(state.foes(unit), len(state.foes(unit)))
    course = course_of(state, unit.side) + luck.uniform(-WANDER, WANDER)
    spot = offset(unit.centre, course, allowance(state, unit) * luck.uniform(0.3, 0.99))
    yield [Move(unit.id, on_grain(spot))]
    yield [Advance(unit.id)]
    yield [Shoot(unit.id, foe.id) for foe in foes]
    yield [Strike(unit.id), *(Charge(unit.id, foe.id) for foe in foes)]
