"""The `veteran` level."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.engine.requests import Choose
from game.rules.skirmish import charging, orders, shooting, vetting
from game.rules.skirmish.ground import nearest_first
from game.rules.skirmish.state import Phase, State


def candidates(state: State, choose: Choose) -> Iterator[Candidate]:
    if choose.options:
        return
    for model in state.warriors(choose.side):
        if not vetting.has_yet_to_act(state, model):
            continue
        if state.phase is Phase.CHARGES and (plan := charging.charge_in_reach(state, model)):
            yield Candidate(orders.Charge(model.id, plan.target.id), 1, "an enemy is in reach")
        elif state.phase is Phase.MOVEMENT:
            for enemy in nearest_first(model, state.enemies(model))[:1]:
                yield Candidate(orders.Move(model.id, enemy.at, toward=True), 1, "closes with the enemy")
        elif state.phase is Phase.SHOOTING and not vetting.why_not(state, model, shooting.check_can_shoot):
            for shot in shooting.shots(state, model):
                yield Candidate(orders.Shoot(model.id, shot.target.id), 1, "has a shot")
