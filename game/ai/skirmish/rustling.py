"""Animals in the charge phase: scared out of an enemy's hands, or let go for the sake of a charge."""

import math
from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.clashes import reprisals
from game.ai.skirmish.droving import DrovingAims
from game.ai.skirmish.fighting import arriving, prospect, quarries
from game.ai.skirmish.horsemanship import FREE_OF_CHARGE
from game.ai.skirmish.jobs import RUNNERS
from game.ai.skirmish.ways import turns_to
from game.rules.skirmish import charging, leading, moving, mules, orders, vetting
from game.rules.skirmish.model import Mark, Model
from game.table.geometry import heading, offset

LOOSED = 0.3  # for each animal that the enemy must catch again
GOOD_RIDDANCE = 1.2  # to a side that wins if it is never seen again, or is about to see it scored
CAUGHT = 1.0  # if a friend is placed to take it in this same turn
LET_GO = 0.1  # for each of its own that it must catch again
NEARLY_HOME = 1.0  # turns
LIKELY_BOLT = 7.0  # inches


def scares(aims: DrovingAims) -> Iterator[Candidate]:
    """The most promising that would arrive with nobody stepping in."""
    state = aims.state
    hopes = [
        (_promise(aims, model, animal), model, animal)
        for model in state.warriors(aims.side)
        if aims.errand(model).job not in RUNNERS
        for animal in charging.prospects(state, model)
        if animal in aims.animals and animal.drover is not None and mules.will_not_wait(animal)
        if not vetting.why_not(state, model, charging.check_can_charge)
    ]
    for hope, model, animal in sorted(hopes, key=lambda each: -each[0]):
        if hope <= 0:
            return
        order = orders.Charge(model.id, animal.id)
        if (plan := arriving(state, model, order)) and not plan.interceptions:
            yield Candidate(order, hope, f"{model.name} scares {animal.name} loose")
            return


def lettings_go(aims: Aims) -> Iterator[Candidate]:
    """In a battle, one whose animal will not budge leaves it, if he then has a charge to make.

    He does so first, for the phase ends when nobody is able to charge.
    """
    state = aims.state
    for model in state.having(Mark.HELD_BACK):
        if model.side != aims.side or not (led := state.led_by(model)) or not aims.fray.brawls:
            continue
        freed = state.put(*(animal.unled() for animal in led))
        if vetting.why_not(freed, model, charging.check_can_charge):
            continue
        for target in quarries(aims, model):
            plan = arriving(freed, model, orders.Charge(model.id, target.id))
            if plan and (gain := prospect(aims, model, plan) - LET_GO * len(led)) > 0:
                reason = f"frees {model.name} to charge {target.name}"
                yield Candidate(orders.DropLead(model.id), FREE_OF_CHARGE + gain, reason)
                break


def _promise(aims: DrovingAims, model: Model, animal: Model) -> float:
    state, loosed = aims.state, [animal]
    for link in loosed:
        loosed += [each for each in aims.animals if each.tied_to == link.id]
    ends = offset(animal.at, heading(model.at, animal.at), LIKELY_BOLT)
    is_awaited = state.table.clamped(ends, 0) == ends and any(
        friend.id != model.id
        and math.dist(friend.at, ends) <= moving.allowance(state, friend, run=not friend.has(Mark.HEMMED))
        and leading.can_lead(state, friend, animal.unled())
        and not vetting.why_not(state, friend, moving.check_can_walk)
        for friend in state.warriors(aims.side)
    )
    assert animal.drover is not None
    is_nearly_home = turns_to(state, state.models[animal.drover], aims.exits(animal.side)) <= NEARLY_HOME
    gain = LOOSED * len(loosed) + CAUGHT * is_awaited + GOOD_RIDDANCE * (aims.would_lead() or is_nearly_home)
    return gain - reprisals(aims, model, animal) / 2
