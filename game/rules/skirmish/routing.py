"""Rout tests, and the other ways in which any skirmish ends."""

import math

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Choose, Modifier, Option, Step, literal
from game.rules.ruleset import SIDES
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate, leadership_test
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.roster.worth import rout_weight
from game.rules.skirmish.standing import fighter, leader
from game.rules.skirmish.state import Do, Phase, State, task

BREAKING_POINT = 0.25
TEST, WITHDRAW = "test", "withdraw"


def warband(state: State, side: int) -> str:
    """Its name, for the text of a request."""
    return literal(state.setting.warbands[side])


def losses(state: State, side: int) -> tuple[float, float]:
    """How much of a warband is out, and its size. Mounts count for neither."""
    members = [model for model in state.models if model.side == side and not model.is_mount]
    out = sum(rout_weight(model.kit) for model in members if model.where is Where.OUT)
    return out, sum(rout_weight(model.kit) for model in members)


def breaking_point(size: float, step: float = 1) -> float:
    """The least loss that calls for a test, if warriors count for a `step` each."""
    return max(1, math.ceil(size * BREAKING_POINT / step)) * step


def must_test(state: State, side: int) -> bool:
    out, size = losses(state, side)
    return out > 0 and out >= size * BREAKING_POINT and not state.setting.practice


def rout_test(state: State) -> Step[State]:
    side, name = state.active, warband(state, state.active)
    if not must_test(state, side):
        return state
    out, size = losses(state, side)
    if (tester := _tester(state, side)) is None:
        return (
            yield from end_game(
                state, Outcome(1 - side, "rout"), "nerve.rout", f"{name} rout: nobody is fit to lead."
            )
        )
    options = (
        Option(TEST, f"Test on Ld {tester.profile.leadership}", tester.id),
        Option(WITHDRAW, "Withdraw, and lose"),
    )
    prompt = f"{name} have lost {out:g} of {size:g}. Do they test their nerve?"
    if (yield Choose("nerve.rout", side, prompt, TEST, options, who=tester.id)) == WITHDRAW:
        return (yield from end_game(state, Outcome(1 - side, "rout"), "nerve.rout", f"{name} withdraw."))
    remark = Modifier("nerve.rout", 0, f"{out:g} of {size:g} are out")
    alone = replace(fighter(state, tester), lenders=())
    if (yield from leadership_test(alone, "nerve.rout", "to hold the warband", (remark,))):
        return (yield from state.after("nerve.rout", tester.id, f"{name} fight on."))
    return (yield from end_game(state, Outcome(1 - side, "rout"), "nerve.rout", f"{name} rout."))


def end_if_deserted(state: State) -> Step[State]:
    present = [side for side in SIDES if state.warriors(side)]
    if len(present) == len(SIDES) or state.setting.practice:
        return state
    winner = present[0] if present else None
    text = (
        "Nobody is left on the table."
        if winner is None
        else f"{warband(state, 1 - winner)} have nobody left on the table."
    )
    return (yield from end_game(state, Outcome(winner, "nobody-left"), "game.end", text))


def end_game(state: State, outcome: Outcome, rule: str, text: str) -> Step[State]:
    """Whatever else was to be done gives way to the reckoning."""
    state = yield from state.after(rule, None, text)
    settling = (task(Do.SETTLE, index) for index in range(len(state.setting.objectives)))
    return replace(state, outcome=outcome, phase=Phase.OVER, agenda=(*settling, task(Do.COUNT_THE_COST)))


def _tester(state: State, side: int) -> Model | None:
    chief = leader(state, side)
    if chief and _is_fit_to_lead(chief):
        return chief
    fit = filter(_is_fit_to_lead, state.warriors(side))
    return max(fit, key=lambda model: model.profile.leadership, default=None)


def _is_fit_to_lead(model: Model) -> bool:
    return model.state is not Fate.STUNNED and not model.kit.has(On.NEVER_LEADS)
