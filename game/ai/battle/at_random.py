"""The `random` level: any legal thing, by any unit."""

from collections.abc import Iterator
from random import Random

from game.ai.chooser import Candidate
from game.engine.requests import Choose
from game.rules.battle import steering
from game.rules.battle.orders import Bombard, Breathe, Cast, Charge, EndPhase, Go, Join, Order, Reform, Shoot
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.battle.vetting import can_act
from game.table.geometry import offset, on_grain

END_PHASE = 0.3  # an order is given only if it scores more than this, out of 1
RARELY = 0.4  # the most that a seldom useful order scores
WANDER = 70  # degrees either side of straight ahead
REASON = "at random"


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    luck = Random(
        f"{stream}:{state.turn}:{state.phase}:{choose.who}:{[each.stance for each in state.pieces]}"
    )
    yield from (Candidate(option.key, luck.random(), REASON) for option in choose.options)
    if choose.options:
        return
    yield Candidate(EndPhase(), END_PHASE, REASON)
    ready = [unit for unit in state.army(choose.side) if can_act(state, unit)]
    for unit in ready:
        yield from (
            Candidate(order, most * luck.random(), REASON) for order, most in _orders(state, unit, luck)
        )


def _orders(state: State, unit: Unit, luck: Random) -> Iterator[tuple[Order, float]]:
    """Each with the most that it may score."""
    foes = [member.id for foe in state.foes(unit) for member in (foe.lead, *foe.guests)]
    nearby = on_grain(
        offset(unit.block.at, unit.block.facing + luck.uniform(-WANDER, WANDER), luck.uniform(2, 20))
    )
    if state.phase is Phase.CHARGES:
        yield from ((Charge(unit.id, foe.id), RARELY + END_PHASE) for foe in state.foes(unit))
    elif state.phase is Phase.MOVEMENT and not unit.lead.spent:
        if move := steering.toward(state, unit, nearby, marching=luck.random() < 0.5):
            yield move[0], 1.0
        yield Reform(unit.id, round(luck.uniform(0, 360)), luck.randint(3, 8)), RARELY
        yield from ((Join(unit.id, friend.id), RARELY) for friend in state.friends(unit))
        yield from ((Go(guest.id, nearby), RARELY) for guest in unit.guests)
    elif state.phase is Phase.SHOOTING:
        for foe in luck.sample(foes, min(len(foes), 4)):
            yield from ((order, 1.0) for order in (Shoot(unit.id, foe), Bombard(unit.id, target=foe)))
            yield Breathe(unit.id, target=foe), RARELY
            yield from ((Cast(each.id, foe), 1.0) for each in unit.members if each.spell)
