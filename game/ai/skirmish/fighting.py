"""Charges, interceptions and where to aim blows."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import RUNNERS, Aims, Job
from game.ai.skirmish.worth import blows_of, cost_of_charge, stake, worth
from game.engine.requests import Choose, Refusal
from game.rules.skirmish import charging, forecasts, orders, vetting
from game.rules.skirmish.blows import place_in_order
from game.rules.skirmish.charging import ChargePlan, could_charge_next_turn
from game.rules.skirmish.ground import is_engaged, opponents, standing_opponents, those_within
from game.rules.skirmish.kit import grips
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import charge_reach, fighter

PINNING = 0.5  # the share of a model's stake that is won by holding him in melee
SHIELDING = 0.3  # for holding an enemy who could charge a friend with a stake
RESCUING = 0.6  # for setting on one who holds such a friend in melee, whatever the errand
FORESTALLING = 0.1  # for striking before an enemy who could charge first
WORTH_REARMING = 0.02
REPRISAL = 0.5  # the share of a possible counter-charge that is reckoned with
MOST_REPRISALS = 2
GROPING = 0.6  # a charge at an unseen enemy may come to nothing
# What a charge must be worth before he will leave his errand for it.
DUTY = {
    Job.SEARCH: 5.0,
    Job.CARRY: 5.0,
    Job.FETCH: 0.6,
    Job.SEEK: 0.6,
    Job.ESCORT: 0.8,
    Job.HUNT: 0.6,
    Job.GUARD: 0.6,
    Job.FIGHT: 0.3,
}


def duty(aims: Aims, model: Model) -> float:
    job = aims.errand(model).job
    return DUTY[job] * (1.0 if job in RUNNERS else aims.caution)


def clash(aims: Aims, charger: Model, target: Model) -> float:
    """What the first round after a charge gains for the charger's side."""
    state, charger = aims.state, forecasts.charging(charger)
    blows = blows_of(state, charger, target)
    gain = blows.harm * worth(aims, target)
    if not target.is_steady:
        return gain
    replies = blows_of(state, target, charger)
    loss = replies.harm * worth(aims, charger)
    if standing_opponents(state, target):
        loss /= 2
    else:
        gain += PINNING * stake(aims, target)
    if place_in_order(fighter(state, charger))[0] <= place_in_order(fighter(state, target))[0]:
        return gain - loss * (1 - blows.flooring)
    return gain * (1 - replies.flooring) - loss


def charges(aims: Aims) -> Iterator[Candidate]:
    """The best charge that would arrive. They are measured in order of promise, for measuring is dear."""
    state = aims.state
    hopes = [
        (_promise(aims, model, target), model, target)
        for model in state.warriors(aims.side)
        if (targets := [other for other in charging.prospects(state, model) if not other.is_mount])
        and not vetting.why_not(state, model, charging.check_can_charge)
        for target in targets
    ]
    best = 0.0
    for promise, model, target in sorted(hopes, key=lambda hope: -hope[0]):
        if promise <= best:
            break
        order = orders.Charge(model.id, target.id)
        try:
            plan = charging.plan_charge(state, model, order, must_reach=True)
        except Refusal:
            continue
        score = _prospect(aims, model, plan)
        best = max(best, score)
        yield Candidate(order, score, f"{model.name} has the better of {target.name}")
        if score > 0:
            yield from _rearming(aims, plan, score)


def interceptions(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    assert choose.who is not None and choose.whom is not None
    models = aims.state.models
    for option in choose.options:
        met = models[choose.whom if option.who is None else option.who]
        yield Candidate(option.key, -clash(aims, models[choose.who], met), f"{met.name} takes the charge")


def blows(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    assert choose.who is not None
    state = aims.state
    striker = state.models[choose.who]
    for option in choose.options:
        assert option.who is not None
        victim = state.models[option.who]
        odds = blows_of(state, striker, victim)
        danger = blows_of(state, victim, striker).harm * victim.is_steady
        score = odds.harm * worth(aims, victim) + odds.flooring * danger * worth(aims, striker)
        yield Candidate(option.key, score, f"{victim.name} is floored {odds.flooring:.0%} of the time")


def _promise(aims: Aims, model: Model, target: Model) -> float:
    """A charge's worth, over that of going on with his errand."""
    state = aims.state
    score = clash(aims, model, target)
    wards = [w for w in (*aims.carriers, *aims.searchers) if w.side == aims.side and w.id != model.id]
    if target.is_steady and not is_engaged(state, target):
        reach = charge_reach(state, target)
        score += SHIELDING * bool(those_within(target, reach, wards))
        score += FORESTALLING * bool(those_within(target, reach, [model]))
    holds_a_ward = target.is_steady and any(ward in wards for ward in opponents(state, target))
    if holds_a_ward and not stake(aims, model):
        score += RESCUING
    else:
        score -= duty(aims, model)
    return score - _reprisals(aims, model, target) if score > 0 else score


def _reprisals(aims: Aims, model: Model, target: Model) -> float:
    """What the target's friends could do about it, the less for each other charger whom they must answer."""
    state = aims.state
    costs = [
        cost_of_charge(aims, enemy, model)
        for enemy in state.enemies(model)
        if those_within(enemy, charge_reach(state, enemy), [target]) and could_charge_next_turn(state, enemy)
    ]
    fighting = sum(friend.has(Mark.CHARGED) for friend in state.warriors(aims.side))
    return REPRISAL * sum(sorted(costs)[-MOST_REPRISALS:]) / (1 + fighting)


def _prospect(aims: Aims, model: Model, plan: ChargePlan) -> float:
    """The enemy picks who meets the charge."""
    met = (plan.target, *(each.enemy for each in plan.interceptions))
    return min(_promise(aims, model, enemy) for enemy in met) * (GROPING if plan.unseen else 1.0)


def _rearming(aims: Aims, plan: ChargePlan, as_armed: float) -> Iterator[Candidate]:
    """Other weapons, to be taken up first. Each change betters the best charge, so the changing ends."""
    model, best = plan.model, as_armed
    for grip in () if model.has(Mark.LOCKED) else grips(model.kit, model.mount is not None):
        if (score := _prospect(aims, replace(model, grip=grip), plan)) > best + WORTH_REARMING:
            best = score
            order = orders.Wield(model.id, *(item.id for item in grip.items))
            yield Candidate(order, score, f"{grip} will do better against {plan.target.name}")
