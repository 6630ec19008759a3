"""The `recruit` level. It thinks of the blows that it will give, and not of those that it will get."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.ai.chooser import Candidate
from game.ai.hex import veteran
from game.ai.hex.fighting import Exchange
from game.ai.hex.luck import luck_for
from game.ai.hex.manoeuvres import Council, plots
from game.ai.hex.moves import Moves
from game.ai.hex.repertoire import Array
from game.ai.hex.weighing import Guess, Scales
from game.engine.requests import Choose
from game.rules.hex.orders import Declarations, Plot, Plots
from game.rules.hex.pieces import Man
from game.rules.hex.state import State


class RashScales(Scales):
    def _meetings(self, moves: Moves, guesses: Sequence[Guess]) -> tuple[Array, Array, Array, Array]:
        """He does not see what a move lays him open to."""
        gain, loss, crashes, charges = super()._meetings(moves, guesses)
        return gain, np.zeros_like(loss), crashes, charges

    def _patience(self, man: Man, guesses: Sequence[Guess]) -> float:
        """A footman leaves his hedge to get at a rider."""
        return 0.0


class RashCouncil(Council):
    def _thoughtful(self, foe: Man) -> Guess:
        """It credits no foe with a plan: he will stand, or go straight on."""
        return self._plain_guess(foe)

    def _armed(self, moves: Moves) -> Moves:
        """He clings to the weapon in his hand, though it be a lance in a press."""
        return moves.with_grips([self._grip(Plot(moves.man.id, weapon=moves.man.weapon.id))])

    def _foes(self, man: Man) -> list[Man]:
        """He has eyes only for the nearest."""
        return super()._foes(man)[:1]


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    if choose.shape is Plots:
        yield plots(RashCouncil(state, luck_for(stream, state), RashScales(state)), choose.side)
    elif choose.shape is Declarations:
        yield _all_out(Exchange(state, luck_for(stream, state)), choose.side)
    else:
        yield from veteran.candidates(stream, state, choose)


def _all_out(exchange: Exchange, side: int) -> Candidate:
    """The best blows at a foe who only parries. So it never dodges, and parries only with what is left."""
    theirs = [exchange.parrying(1 - side)]
    return exchange.declared(exchange.answer(exchange.parrying(side), theirs), theirs)
