"""The reasons that keep a model from acting at all. Each check raises a `Refusal`, or passes."""

from game.engine.requests import Refusal
from game.rules.skirmish.effects import Effect, On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import opponents, standing_opponents
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import trait
from game.rules.skirmish.state import State
from game.table.bases import Base

Bars = dict[Mark, tuple[str, str]]

_BARS_TO_ACTING: Bars = {
    Mark.FLEEING: ("turn.rally", "{who} is fleeing."),
    Mark.STUPEFIED: ("nerve.stupidity", "{who} is too stupid to act this turn."),
    Mark.SQUABBLING: ("warband.animosity", "{who} is busy squabbling this turn."),
}
_BARS_TO_MOVING: Bars = {
    Mark.RALLIED: ("turn.rally", "{who} has just rallied, and cannot move."),
    Mark.DAUNTED: ("nerve.fear", "{who} dared not charge, and does not move this turn."),
    Mark.LEAPT: ("cavalry.running-dismount", "{who} has leapt from the saddle, and moves no more."),
    Mark.CHARGED: ("charge.declare", "{who} has charged this turn."),
    Mark.FAILED_CHARGE: ("charge.failed", "{who} has made a failed charge this turn."),
}


def check_marks(model: Model, bars: Bars) -> None:
    if not model.marks.isdisjoint(bars):
        rule, reason = next(bar for mark, bar in bars.items() if mark in model.marks)
        raise Refusal(rule, reason, model.id)


def check_can_act(model: Model, rule_when_down: str) -> None:
    if model.is_down:
        raise Refusal(rule_when_down, f"{{who}} is {model.state.word.replace('-', ' ')}.", model.id)
    if model.state is Fate.REARED:
        raise Refusal("whoa-boy.rear", "{who} is fighting his rearing mount, and loses this turn.", model.id)
    check_marks(model, _BARS_TO_ACTING)


def check_free_to_move(state: State, model: Model) -> None:
    check_can_act(model, "turn.recovery")
    check_marks(model, _BARS_TO_MOVING)
    if enemies := standing_opponents(state, model):
        raise Refusal(
            "melee.leave", "{who} cannot leave the melee while {whom} stands.", model.id, enemies[0].id
        )
    if model.has(Mark.HALTED):
        if model.has(Mark.CHANGED_SEAT):
            raise Refusal("mount.mounting", "Getting on or off took the whole of his move.", model.id)
        raise Refusal("move.walk", "{who} moves no more this turn.", model.id)


def check_clear_of_enemies(state: State, model: Model, base: Base, rule: str = "charge.declare") -> None:
    if enemies := opponents(state, model, base):
        raise Refusal(rule, "Only a charge ends in contact with {whom}.", model.id, enemies[0].id)


def held_back_by(state: State, model: Model) -> Model | None:
    """The stubborn or stupid animal that he must leave if he is to move."""
    animals = (model.mount, *state.led_by(model)) if model.has(Mark.HELD_BACK) else ()
    return next((animal for animal in animals if animal and _obstinacy(animal)), None)


def check_not_held_back(state: State, model: Model) -> None:
    if (animal := held_back_by(state, model)) and (cause := _obstinacy(animal)):
        reason = "{whom} will not move this turn: {who} must stay, or leave it."
        raise Refusal(cause.rule, reason, model.id, animal.id)


def _obstinacy(animal: Model) -> Effect | None:
    return trait(animal, On.STUBBORN) or trait(animal, On.STUPIDITY)
