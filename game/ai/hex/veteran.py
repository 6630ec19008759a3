"""The `veteran` level."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.engine.requests import Choose
from game.rules.hex.actions import top_speed
from game.rules.hex.declaring import possible_blows
from game.rules.hex.orders import Attack, Blow, Declaration, Declarations, Plot, Plots
from game.rules.hex.paths import cheapest_paths
from game.rules.hex.pieces import Horse, Man
from game.rules.hex.state import State
from game.table.hexes import steps_between


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    men = [man for man in state.men(choose.side) if not man.is_down]
    if choose.shape is Plots:
        yield Candidate(Plots(tuple(_plot(state, man) for man in men)), 1.0, "to close")
    elif choose.shape is Declarations:
        yield Candidate(Declarations(tuple(_declaration(state, man) for man in men)), 1.0, "to strike")


def _plot(state: State, man: Man) -> Plot:
    carrier = state.carrier(man)
    if isinstance(carrier, Horse) and carrier.is_wild:
        return Plot(man.id)
    foes = [state.carrier(foe).placed.at for foe in state.men(1 - man.side)]
    goal = min(foes, key=lambda at: steps_between(at, carrier.placed.at))
    most = min(top_speed(carrier), 2 * carrier.combat_speed - 1)
    filled = state.filled().keys() - set(carrier.hexes)
    paths = cheapest_paths(state.board, carrier, carrier.placed, most, filled)
    best = min(paths, key=lambda pose: abs(steps_between(pose.at, goal) - 2) + 3 * (not pose.faces(goal)))
    return Plot(man.id, paths[best])


def _declaration(state: State, man: Man) -> Declaration:
    blows: tuple[Blow, ...] = ()
    while open_to_him := list(possible_blows(state, man, blows)):
        blows += (max(open_to_him, key=lambda blow: list(Attack).index(blow.attack)),)
    return Declaration(man.id, blows)
