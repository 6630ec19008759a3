"""Plots made against what a veteran would plot in the foe's place. His real plot is never seen."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import cast

import numpy as np

from game.ai.hex.luck import luck_for
from game.ai.hex.manoeuvres import Council, plots
from game.ai.hex.moves import plotted_moves
from game.ai.hex.weighing import Guess, Scales
from game.rules.hex.orders import Plots
from game.rules.hex.pieces import Man
from game.rules.hex.state import State

TRUST = 0.7  # in the imagined plots. The veteran's own guesses have the rest, for a foe who is no veteran.
MOST_IMAGINED = 8
MEN_IMAGINED = 21  # the plots, times the men in the fight


def plots_to_imagine(state: State) -> int:
    """As many as there is time for. In a crowd that is none."""
    count = min(MOST_IMAGINED, MEN_IMAGINED // max(1, len(state.men())))
    return count if count > 1 else 0


@lru_cache(2)
def imagined_plots(stream: str, state: State, foe: int) -> tuple[Plots, ...]:
    """By streams that come from the guesser's own, so the whims of a real veteran stay hidden from him."""
    scales, streams = Scales(state), range(max(1, plots_to_imagine(state)))
    councils = (Council(state, luck_for(f"{stream}:imagined:{each}", state), scales) for each in streams)
    return tuple(cast(Plots, plots(council, foe).answer) for council in councils)


class Outguessing(Council):
    def __init__(self, state: State, luck: Random, scales: Scales, imagined: Sequence[Plots]) -> None:
        super().__init__(state, luck, scales)
        self._imagined = [plot for each in imagined for plot in each.men]

    def _thoughtful(self, foe: Man) -> Guess:
        usual, his = super()._thoughtful(foe), [plot for plot in self._imagined if plot.fighter == foe.id]
        if len(usual.chances) == 1 or not his:
            return usual
        chances = np.concatenate([(1 - TRUST) * usual.chances, np.full(len(his), TRUST / len(his))])
        return Guess(usual.moves.followed_by(plotted_moves(self.state, foe, his)), chances)
