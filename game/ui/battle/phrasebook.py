"""A battle order in words and on the table, for hints and explanations."""

from collections.abc import Sequence
from typing import Any

from game.engine.requests import Choose
from game.rules.battle import orders
from game.rules.battle.pieces import Mark
from game.rules.battle.state import Phase, State
from game.rules.common.rolls import compass
from game.ui.battle.controls.previews import preview
from game.ui.play.counsel.phrasebook import Phrase, Phrasebook, Sketch, way
from game.ui.play.singling import Focus
from game.ui.table.evidence import inches

ENDINGS = {
    Phase.DEPLOYMENT: "Be ready",
    Phase.CHARGES: "Declare no more charges",
    Phase.MOVEMENT: "End the moves",
    Phase.SHOOTING: "End the shooting",
}
PLAIN_DEEDS: dict[type, str] = {
    orders.Place: "set up here",
    orders.Charge: "charge {whom}",
    orders.Join: "join {whom}",
    orders.Shoot: "shoot at {whom}",
}


class BattlePhrasebook(Phrasebook[State]):
    def phrase(self, state: State, order: Any) -> Phrase:
        """As a command, which suits one model or many."""
        if not isinstance(order, orders.UnitOrder):
            return Phrase(ENDINGS.get(state.phase, "End the phase"))
        to = getattr(order, "to", getattr(order, "at", None))
        return Phrase(f"{{who}}: {_deed(state, order)}", order.unit, getattr(order, "target", None), to)

    def sketch(self, state: State, choose: Choose, answer: Any) -> Sketch:
        if choose.options or isinstance(answer, orders.EndPhase):
            return Sketch()
        shown = preview(state, choose, answer)
        return Sketch(shown.marks, shown.ghosts)

    def focus_on(self, state: State, piece: int) -> Focus:
        """The AI takes its units one by one, so it is asked as if the others had all finished."""
        others = (unit for unit in state.army(state.active) if unit.id != state.unit_of(piece).id)
        finished = (each for unit in others for each in unit.marked(Mark.DONE, Mark.SILENCED))
        return Focus(piece, state.put(*finished))

    def secrets(self, state: State) -> Sequence[int]:
        return [piece.id for piece in state.pieces if piece.has(Mark.HIDDEN)]


PHRASEBOOK = BattlePhrasebook()


def _deed(state: State, order: orders.UnitOrder) -> str:
    match order:
        case orders.Advance():
            wheel = f"wheel {abs(order.wheel):.0f}° {'right' if order.wheel > 0 else 'left'}"
            ahead = f"{'advance' if order.ahead > 0 else 'step back'} {inches(abs(order.ahead))}"
            return " and ".join([wheel] * bool(order.wheel) + [ahead] * bool(order.ahead)) or "stand"
        case orders.Go():
            return f"move {way(state.unit_of(order.unit).block.centre, order.to)}"
        case orders.Reform():
            facing = "" if order.facing is None else f" to face {compass(order.facing)}"
            return f"reform{facing}" + (f" in {order.files} files" if order.files else "")
        case orders.Bombard() | orders.Breathe():
            is_breath = isinstance(order, orders.Breathe) and not state.unit_of(order.unit).is_machine
            verb = (
                "fire" if isinstance(order, orders.Bombard) else "breathe" if is_breath else "fire grapeshot"
            )
            return f"{verb} at {'this spot' if order.target is None else '{whom}'}"
        case orders.Cast():
            return "cast the spell" + " at {whom}" * (order.target is not None)
    return PLAIN_DEEDS[type(order)]
