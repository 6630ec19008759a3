"""The champion's plans on hexes. Each is tried against plots that it imagines for the foe."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial
from random import Random

from game.ai.chooser import Candidate
from game.ai.hex import veteran
from game.ai.hex.fighting import declarations
from game.ai.hex.luck import luck_for
from game.ai.hex.manoeuvres import plots
from game.ai.hex.outguessing import MOST_IMAGINED, Outguessing, imagined_plots, plots_to_imagine
from game.ai.hex.weighing import Scales
from game.ai.hex.worth import might
from game.ai.leads import chance_from
from game.ai.playbook import Plan, Playbook
from game.ai.trials import DRAW
from game.engine.requests import Choose
from game.rules.hex.orders import Plots
from game.rules.hex.ruleset import HEX
from game.rules.hex.state import Stage, State

WORK, DOUBT = 40, 0.03
TWICE_THE_MIGHT = 2.0  # the lead that it gives
A_WHOLE_SIDE = 4.0  # the lead that an exchange would give, were it to cost the foe everything
WARINESS = {"meet the foe's likeliest moves": 1.0, "rush in": 0.2, "keep out of harm's way": 2.5}


def playbook_for(stream: str) -> Playbook[State]:
    outguessing = [Plan(name, partial(_outguessing, stream, wariness)) for name, wariness in WARINESS.items()]
    plain = Plan("allow for any move of the foe's", partial(veteran.candidates, stream))
    fighting = Plan("take the best odds", plain.evaluator)

    def plans(state: State, side: int) -> list[Plan[State]]:
        """A big fight leaves time for fewer."""
        if state.stage is not Stage.MOVEMENT:
            return [fighting]
        return [*outguessing, plain][: plots_to_imagine(state)] or [plain]

    guesses = tuple(partial(_guess, stream, number) for number in range(MOST_IMAGINED))
    sequel = partial(veteran.candidates, f"{stream}:imagined")
    return Playbook(HEX, plans, sequel, _has_moved, chance, WORK, DOUBT, guesses)


def chance(state: State, side: int) -> float:
    """Blows that are about to be declared count by their exact odds, which is surer than rolling for them."""
    own, theirs = might(state, side), might(state, 1 - side)
    if not (own and theirs):
        return float(own > theirs) if own or theirs else DRAW
    exchange = declarations(state, side, Random(0)).score if _is_at_blows(state) else 0.0
    return chance_from(TWICE_THE_MIGHT * math.log2(own / theirs) + A_WHOLE_SIDE * exchange)


def _is_at_blows(state: State) -> bool:
    return state.stage is Stage.DECLARING and bool(state.openings)


def _has_moved(start: State, now: State) -> bool:
    return now.phase > start.phase or _is_at_blows(now)


def _outguessing(stream: str, wariness: float, state: State, choose: Choose) -> Iterable[Candidate]:
    if choose.shape is not Plots:
        return veteran.candidates(stream, state, choose)
    return [_plots(stream, wariness, state, choose.side)]


@lru_cache(2 * len(WARINESS))
def _plots(stream: str, wariness: float, state: State, side: int) -> Candidate:
    imagined = imagined_plots(stream, state, 1 - side)
    return plots(Outguessing(state, luck_for(stream, state), Scales(state, wariness), imagined), side)


def _guess(stream: str, number: int, state: State, choose: Choose) -> Iterable[Candidate]:
    if choose.shape is not Plots:
        return veteran.candidates(f"{stream}:imagined", state, choose)
    imagined = imagined_plots(stream, state, choose.side)
    return [Candidate(imagined[number % len(imagined)], 0.0, "a guess")]
