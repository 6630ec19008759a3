"""The `veteran` level. It sees the state and nothing else, so never the other side's plot or declaration."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.hex.fighting import declarations
from game.ai.hex.luck import luck_for
from game.ai.hex.manoeuvres import Council, plots
from game.ai.hex.weighing import Scales
from game.engine.requests import Choose
from game.rules.hex.falls import JUMP
from game.rules.hex.orders import Declarations, Plots
from game.rules.hex.state import State


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    if choose.shape is Plots:
        yield plots(Council(state, luck_for(stream, state), Scales(state)), choose.side)
    elif choose.shape is Declarations:
        yield declarations(state, choose.side, luck_for(stream, state))
    else:
        yield Candidate(JUMP, 1.0, "to stay in the fight")
