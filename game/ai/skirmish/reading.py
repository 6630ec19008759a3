"""Which kind of `Aims` a scenario calls for."""

from game.ai.skirmish.aims import Aims
from game.ai.skirmish.droving import DrovingAims
from game.ai.skirmish.temper import STEADY, Temper
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.escorting import escort_of


def aims_of(
    state: State,
    side: int,
    hand: int = 1,
    temper: Temper = STEADY,
    kinds: tuple[type[Aims], type[DrovingAims]] = (Aims, DrovingAims),
) -> Aims:
    plain, droving = kinds
    escort = escort_of(state)
    return droving(state, side, hand, temper, escort) if escort else plain(state, side, hand, temper)
