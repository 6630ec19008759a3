"""The `veteran` level. It weighs everything in points."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.titan import firing, manoeuvres
from game.ai.titan.answers import answers
from game.ai.titan.outlook import Outlook
from game.engine.requests import Choose
from game.rules.titan.orders import Done, Strike
from game.rules.titan.state import Phase, State
from game.rules.titan.units import Unit


def candidates(state: State, choose: Choose, outlook: type[Outlook] = Outlook) -> Iterator[Candidate]:
    return answers(state, choose) if choose.options else orders(state, choose.side, outlook)


def orders(state: State, side: int, outlook: type[Outlook]) -> Iterator[Candidate]:
    if state.phase is Phase.DEPLOYMENT:
        yield Candidate(Done(), 0.0, "the line will do")
    elif state.acting is None:
        yield from _activate(state, max(state.ready(side), key=_urgency), outlook)
    elif state.acting.dash is not None:
        yield from manoeuvres.after_the_dash(outlook(state, state.units[state.acting.unit]))
    else:
        yield from firing.shots(state, state.units[state.acting.unit], outlook.aim)


def _activate(state: State, unit: Unit, outlook: type[Outlook]) -> Iterator[Candidate]:
    if state.binders(unit):
        yield Candidate(Strike(unit.id), 0.0, "it is bound in melee")
    else:
        yield from manoeuvres.openings(outlook(state, unit))


def _urgency(unit: Unit) -> float:
    """The dear and the hurt strike before they are struck. The cheap see first who has the objectives."""
    health = unit.wounds / (unit.sheet.wounds * unit.count)
    return unit.points_left / health
