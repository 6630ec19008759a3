"""The `recruit` level. Each unit makes for the nearest enemy and fights him, whatever the odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.battle.answers import answers
from game.ai.battle.firing import next_shot
from game.ai.battle.manoeuvres import Ground, next_move
from game.ai.battle.prospects import Foe
from game.ai.chooser import Candidate
from game.engine.requests import Choose
from game.rules.battle import charging, pursuit
from game.rules.battle.orders import Bombard, Charge, EndPhase, Shoot
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.battle.vetting import can_act
from game.table.blocks import Block, gap


class RashGround(Ground):
    """It keeps no line, and looks neither for a flank nor for the charges that could be made on it."""

    def score(self, block: Block) -> float:
        return self._approach(block) * self.stake

    def _would_wait(self) -> bool:
        return False

    def _appeal(self, foe: Foe) -> float:
        return _nearness(self.unit, foe.unit)


def candidates(state: State, choose: Choose) -> Iterator[Candidate]:
    if choose.options:
        yield from _answers(state, choose)
    elif state.phase is Phase.CHARGES:
        yield Candidate(EndPhase(), 0.0, "no other fighting unit can reach the enemy")
        yield from _charges(state)
    elif state.phase is Phase.SHOOTING:
        yield from (_by_nearness(state, each) for each in next_shot(state, choose))
    else:
        yield from next_move(state, choose, RashGround)


def _answers(state: State, choose: Choose) -> Iterator[Candidate]:
    """It is too proud to flee from a charge, and too eager not to pursue."""
    if any(option.key == pursuit.PURSUE for option in choose.options):
        yield Candidate(pursuit.PURSUE, 1.0, "the enemy is running")
    else:
        yield from (each for each in answers(state, choose) if each.answer != charging.FLEE)


def _charges(state: State) -> Iterator[Candidate]:
    """Missile troops would sooner shoot."""
    for unit in state.army(state.active):
        if can_act(state, unit) and not (unit.is_regiment and unit.lead.kit.missile):
            for plan in charging.charges_in_reach(state, unit):
                target = state.units[plan.contact.target]
                reason = f"to get at {target.lead.name}, for the nearer the better"
                yield Candidate(Charge(unit.id, target.id), _nearness(unit, target), reason)


def _by_nearness(state: State, candidate: Candidate) -> Candidate:
    """Of the shots that could do some good, it judges by the range alone."""
    if not isinstance(shot := candidate.answer, Shoot | Bombard) or shot.target is None:
        return candidate
    nearness = _nearness(state.unit_of(shot.unit), state.unit_of(shot.target))
    return replace(candidate, score=nearness, reason=f"{candidate.reason}, for the nearer the better")


def _nearness(unit: Unit, other: Unit) -> float:
    return 1 / (1 + gap(unit.block, other.block))
