"""Whether to get on a mount, catch one, or get off to fight."""

import math
from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.jobs import RUNNERS, Job
from game.ai.skirmish.spots import urgency
from game.ai.skirmish.ways import turns_to
from game.ai.skirmish.worth import IN_THE_SADDLE, unsteadiness, worth
from game.rules.skirmish import leading, orders, saddle
from game.rules.skirmish.ground import those_within
from game.rules.skirmish.model import Model

MOST_TURNS_SAVED = 10.0
FIGHT_COMING = 16.0  # how far beyond his reach an enemy may be
ROUNDS_OF_A_FIGHT = 4


def changes_of_seat(aims: Aims, model: Model, inches: float, can_run: bool) -> Iterator[Candidate]:
    """A mount within so many inches is judged by the turns that it saves."""
    state, errand = aims.state, aims.errand(model)
    if risk := _risk_in_the_saddle(aims, model, errand.job):
        yield Candidate(orders.Dismount(model.id), risk, "is no horseman, and will fight better on foot")
    if model.mount or model.kit.species or model.is_down:
        return
    animals, haste = [each for each in state.models if each.base and each.is_mount], urgency(aims, errand.job)
    for animal in those_within(model, inches, animals):
        if not (saddle.will_carry(animal, model) and leading.is_free_for(state, animal, model)):
            continue
        rider = model.astride(animal).standing_on(animal.placed)
        if (riding := turns_to(state, rider, errand.goal)) == math.inf:
            continue
        saved = min(turns_to(state, model, errand.goal) - riding - 1, MOST_TURNS_SAVED)
        gain = haste * (1 + saved) + (errand.job not in RUNNERS) * IN_THE_SADDLE
        gain -= 2 * _risk_in_the_saddle(aims, rider, errand.job)
        yield Candidate(orders.Mount(model.id, animal.id), gain, f"is better off on {animal.name}")
        if animal.drover is None and leading.has_free_hand(state, model):
            order = orders.TakeLead(model.id, animal.id, can_run)
            yield Candidate(order, gain - haste, f"catches {animal.name}")


def _risk_in_the_saddle(aims: Aims, rider: Model, job: Job) -> float:
    """For one without the skill, when a fight is coming. He stays up for a chase, or for a journey."""
    if not rider.mount or job in (*RUNNERS, Job.SHELTER) or (job is Job.HUNT and aims.cannot_let_one_go):
        return 0.0
    if job is Job.HOLD and not aims.posts.is_at_post(rider):
        return 0.0
    if all(math.dist(rider.at, each.at) > each.reach + FIGHT_COMING for each in aims.fray.threats):
        return 0.0
    return ROUNDS_OF_A_FIGHT * unsteadiness(aims.state, rider) * worth(aims, rider)
