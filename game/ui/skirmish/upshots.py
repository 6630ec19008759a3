"""What a hinted order would come to, in words that need no knowledge of the rules."""

from typing import Any

from game.engine.requests import Choose
from game.rules.skirmish import orders, shooting, vetting
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.state import Phase, State
from game.ui.skirmish.previews import preview
from game.ui.skirmish.previews.parts import Attack

PLAIN_REASONS = {
    "stays, unless a move gains more": "It finds no place in his reach this turn that is worth the move",
    "holds fire, unless a shot is worth taking": "He has no shot or spell that is worth taking",
    "stops here, unless an order gains something": "No order that is left would gain anything",
}
AFTER_THE_PHASE = {
    Phase.CHARGES: "Those who have not charged can move next",
    Phase.MOVEMENT: "Those who have not moved stay where they are",
}


def upshot(state: State, choose: Choose, order: Any) -> str:
    if isinstance(order, orders.EndPhase):
        return AFTER_THE_PHASE.get(state.phase, "")
    if not isinstance(order, orders.ModelOrder):
        return ""
    model = state.models[order.model]
    match order:
        case orders.Hold() if state.phase is Phase.MOVEMENT:
            return _of_standing(state, model)
        case orders.Move(run=True, leave=False):
            loses_a_shot = _can_shoot(state, model) and not _can_shoot(state, model.marked(Mark.RAN))
            return "A run may go twice as far as a walk" + ", but costs him his shot" * loses_a_shot
        case orders.Move(leave=False) if _can_shoot(state, model.marked(Mark.WALKED)):
            return "After a walk he can still shoot"
        case orders.Hide():
            return "While he is hidden he cannot be shot at or charged"
    shown: Any = order
    forecast = preview(state, choose, shown).forecast
    return ". ".join(map(_chance_of_harm, forecast.attacks)) if forecast else ""


def _of_standing(state: State, model: Model) -> str:
    if is_engaged(state, model):
        return "He will fight in this turn's melee"
    return "He shoots best if he has not moved" if _can_shoot(state, model) else ""


def _can_shoot(state: State, model: Model) -> bool:
    return not vetting.why_not(state, model, shooting.check_can_shoot)


def _chance_of_harm(attack: Attack) -> str:
    harm = float(1 - attack.odds.chance(Fate.UNHARMED))
    return f"{attack.attacker.name} harms {attack.defender.name} {harm:.0%} of the time"
