"""Fear."""

from game.engine.requests import Step
from game.rules.common.psychology import Dread, felt
from game.rules.skirmish.fighter import leadership_test
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import causes_fear, fighter, ignores_fear
from game.rules.skirmish.state import State


def fears(state: State, model: Model, enemy: Model) -> bool:
    own, theirs = (Dread(causes_fear(each)) for each in (model, enemy))
    return bool(felt(own, theirs)) and not model.is_mount and not ignores_fear(state, model)


def dares(state: State, model: Model, enemy: Model, purpose: str) -> Step[bool]:
    """Whether a model can bring itself to close with an enemy."""
    if not fears(state, model, enemy):
        return True
    return (yield from leadership_test(fighter(state, model), "nerve.fear", purpose))


def face(state: State, model: Model, enemy: Model) -> Step[State]:
    """An enemy has come at the model."""
    if (
        not model.is_standing
        or model.has(Mark.AFRAID)
        or (yield from dares(state, model, enemy, "to face a horror"))
    ):
        return state
    text = "{who} is afraid of {whom}, and hits only on 6s this round."
    return (yield from state.after("nerve.fear", model.id, text, model.marked(Mark.AFRAID), whom=enemy.id))
