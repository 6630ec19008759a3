"""When the cavalry skills are worth using. Their odds are the rules' own."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.jobs import RUNNERS, Job
from game.ai.skirmish.ways import turns_to
from game.ai.skirmish.worth import harm, harm_of_shot, worth
from game.engine.odds import odds_of
from game.engine.requests import Modifier, Step
from game.rules.skirmish import cavalry, orders, vetting
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate, Fighter, initiative_test
from game.rules.skirmish.ground import is_engaged, sight
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import fighter, is_fit_to_fight
from game.rules.skirmish.state import State
from game.rules.skirmish.wounds import Harm, lose_control
from game.table.bases import Base

FREE_OF_CHARGE = 20.0  # for what costs him none of his turn, and so comes before all else


def nimbleness(state: State, model: Model) -> float:
    """His chance to pass one Initiative test."""
    return _nimbleness(replace(fighter(state, model), lenders=()))


def vaults(aims: Aims, model: Model) -> Iterator[Candidate]:
    state = aims.state
    if not model.kit.has(On.ATHLETIC_MOUNT) or vetting.why_not(state, model, cavalry.check_can_vault):
        return
    errand = aims.errand(model)
    for animal in () if errand.job is Job.SEARCH else cavalry.vaults(state, model):
        rider = model.astride(animal).standing_on(animal.placed)
        quicker = turns_to(state, rider, errand.goal) < turns_to(state, model, errand.goal)
        if quicker or errand.job not in RUNNERS:
            yield Candidate(orders.Vault(model.id, animal.id), FREE_OF_CHARGE, f"vaults onto {animal.name}")


def trick_ride(aims: Aims, model: Model, end: Base) -> Iterator[Candidate]:
    """If the missiles that it would spare him at the end of his move outweigh the risk of a fall."""
    state = aims.state
    if vetting.why_not(state, model, cavalry.check_can_trick_ride):
        return
    there = model.standing_on(end)
    shooters = [
        enemy
        for enemy in state.enemies(model)
        if enemy.kit.carried(Slot.MISSILE)
        and is_fit_to_fight(enemy)
        and not is_engaged(state, enemy)
        and sight(state, enemy, there).seen
    ]
    hanging = there.marked(Mark.TRICK_RIDING)
    spared = sum(harm_of_shot(state, each, there) - harm_of_shot(state, each, hanging) for each in shooters)
    holds_on = nimbleness(state, model)
    if (gain := holds_on * spared - (1 - holds_on) * _fall(state, model)) > 0:
        reason = f"ducks the shots of {len(shooters)}"
        yield Candidate(orders.TrickRide(model.id), FREE_OF_CHARGE + gain * worth(aims, model), reason)


def _fall(state: State, model: Model) -> float:
    def fate() -> Step[Fate]:
        cause = Modifier(cavalry.TRICKS, 0, "")
        return (yield from lose_control(fighter(state, model), Harm(model.wounds), cause)).fate

    return harm(odds_of(fate).outcomes, model)


@lru_cache(maxsize=256)
def _nimbleness(one: Fighter) -> float:
    return float(odds_of(partial(initiative_test, one, "charge.diving", "")).chance(True))
