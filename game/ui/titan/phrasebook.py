"""An order of the titan rules in words and on the table, for hints and explanations."""

from typing import Any

from game.engine.requests import Choose, literal
from game.rules.common.words import counted_up
from game.rules.titan import orders
from game.rules.titan.state import Phase, State
from game.ui.play.counsel.phrasebook import Phrase, Phrasebook, Sketch, way
from game.ui.titan.controls.previews import prospect

PLAIN_DEEDS: dict[type, str] = {
    orders.Place: "set up here",
    orders.Advance: "advance, with a D6 more of move",
    orders.Charge: "charge {whom}",
    orders.Strike: "fight another round",
}


class TitanPhrasebook(Phrasebook[State]):
    def phrase(self, state: State, order: Any) -> Phrase:
        """As a command, which suits one model or many."""
        if isinstance(order, orders.UnitOrder):
            whom, to = getattr(order, "target", None), getattr(order, "to", None)
            return Phrase(f"{{who}}: {_deed(state, order)}", order.unit, whom, to)
        if state.phase is Phase.DEPLOYMENT:
            return Phrase("Be ready")
        unit = state.acting.unit if state.acting else order.unit
        return Phrase("Hold") if unit is None else Phrase("{who}: hold, and end the activation", unit)

    def sketch(self, state: State, choose: Choose, answer: Any) -> Sketch:
        if choose.options or isinstance(answer, orders.Done | orders.Advance):
            return Sketch()
        shown = prospect(state, choose, answer, at_rest=False).preview
        return Sketch(shown.marks, shown.ghosts)


PHRASEBOOK = TitanPhrasebook()


def _deed(state: State, order: orders.UnitOrder) -> str:
    unit = state.units[order.unit]
    match order:
        case orders.Move():
            return f"move {way(unit.centre, order.to)}"
        case orders.Shoot():
            guns = counted_up(unit.sheet.arms[place].name for place in order.weapons)
            return "shoot at {whom}" + (f" with {literal(guns)}" if guns else "")
    return PLAIN_DEEDS[type(order)]
