"""The `veteran` level. It weighs everything in victory points."""

from collections.abc import Iterator

from game.ai.battle.answers import answers
from game.ai.battle.charges import declarations
from game.ai.battle.firing import next_shot
from game.ai.battle.manoeuvres import Ground, next_move
from game.ai.chooser import Candidate
from game.engine.requests import Choose
from game.rules.battle.orders import EndPhase
from game.rules.battle.state import Phase, State


def candidates(state: State, choose: Choose) -> Iterator[Candidate]:
    if choose.options:
        yield from answers(state, choose)
    elif state.phase is Phase.CHARGES:
        yield Candidate(EndPhase(), 0.0, "no other charge is worth it")
        yield from declarations(state)
    elif state.phase is Phase.SHOOTING:
        yield from next_shot(state, choose)
    else:
        yield from next_move(state, choose, Ground)
