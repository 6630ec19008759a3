"""Charges, interceptions, and where and how to strike."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import RUNNERS, Aims, Job
from game.ai.skirmish.horsemanship import nimbleness
from game.ai.skirmish.worth import IN_THE_SADDLE, blows_of, cost_of_charge, worth
from game.engine.requests import Choose, Refusal
from game.rules.skirmish import cavalry, charging, forecasts, heights, melee, orders, vetting, whips
from game.rules.skirmish.blows import place_in_order
from game.rules.skirmish.charging import ChargePlan, could_charge_next_turn
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fighter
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
TUMBLE = 0.2  # the share of his worth that a failed leap or dive is likely to cost
DISARMING = 0.35  # how often a try at a weapon comes off
ROUNDS_DISARMED = 2
# What a charge must be worth before he will leave his errand for it.
DUTY = {
    Job.SEARCH: 5.0,
    Job.CARRY: 5.0,
    Job.DRIVE: 5.0,
    Job.CATCH: 0.6,
    Job.FETCH: 0.6,
    Job.SEEK: 0.6,
    Job.ESCORT: 0.8,
    Job.CLEAR: 0.2,
    Job.HUNT: 0.6,
    Job.GUARD: 0.6,
    Job.FIGHT: 0.3,
}


def duty(aims: Aims, model: Model) -> float:
    job = aims.errand(model).job
    return DUTY[job] * (1.0 if job in RUNNERS else aims.caution)


def clash(aims: Aims, charger: Model, target: Model) -> float:
    """What the first round after a charge gains for the charger's side."""
    return _exchange(aims, forecasts.charging(charger), target)


def _exchange(aims: Aims, charger: Model, target: Model) -> float:
    state = aims.state
    blows = blows_of(state, charger, target)
    gain = blows.harm * worth(aims, target)
    if not target.is_steady:
        return gain
    replies = blows_of(state, target, charger)
    loss = replies.harm * worth(aims, charger)
    if standing_opponents(state, target):
        loss /= 2
    else:
        gain += PINNING * aims.stake(target)
    one, other = fighter(state, charger), fighter(state, target)
    if place_in_order(_facing(one, other))[0] <= place_in_order(_facing(other, one))[0]:
        return gain - loss * (1 - blows.flooring)
    return gain * (1 - replies.flooring) - loss


def _facing(striker: Fighter, victim: Fighter) -> Fighter:
    return striker.against(victim) if striker.kit.has(On.EVADE) else striker


def charges(aims: Aims) -> Iterator[Candidate]:
    """The best charge that would arrive. They are measured in order of promise, for measuring is dear."""
    state = aims.state
    hopes = [
        (promise(aims, _at_his_best(model), target), model, target)
        for model in state.warriors(aims.side)
        if (targets := [other for other in charging.prospects(state, model) if not other.is_mount])
        and not vetting.why_not(state, model, charging.check_can_charge)
        for target in targets
    ]
    best = 0.0
    for hope, model, target in sorted(hopes, key=lambda each: -each[0]):
        if hope <= best:
            break
        order = orders.Charge(model.id, target.id)
        if (plan := arriving(aims, model, order)) is None:
            continue
        score = _prospect(aims, model, plan)
        best = max(best, score)
        yield Candidate(order, score, f"{model.name} has the better of {target.name}")
        if score > 0:
            yield from _rearming(aims, plan, score)


def arriving(aims: Aims, model: Model, order: orders.Charge) -> ChargePlan | None:
    try:
        return charging.plan_charge(aims.state, model, order, must_reach=True)
    except Refusal:
        return None


def leaps(aims: Aims, model: Model) -> Iterator[Candidate]:
    """From the saddle. Nobody intercepts a leap, but it leaves him on foot."""
    state = aims.state
    if not model.kit.has(On.RUNNING_DISMOUNT) or vetting.why_not(state, model, cavalry.check_can_leap):
        return
    leaper, tests = model.afoot().marked(Mark.DIVED), heights.tests_for(cavalry.SADDLE_HEIGHT)
    for target in charging.prospects(state, model):
        if not target.is_mount:
            score = _risking(aims, model, tests, promise(aims, leaper, target)) - IN_THE_SADDLE / 2
            yield Candidate(orders.LeapingCharge(model.id, target.id), score, f"leaps on {target.name}")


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
        if option.who is None:
            continue
        victim = state.models[option.who]
        odds = blows_of(state, striker, victim)
        danger = blows_of(state, victim, striker).harm * victim.is_steady
        score = odds.harm * worth(aims, victim) + odds.flooring * danger * worth(aims, striker)
        yield Candidate(option.key, score, f"{victim.name} is floored {odds.flooring:.0%} of the time")


def skills(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    """Of several cavalry skills, the one that does most in this round."""
    assert choose.who is not None
    rider, keys = aims.state.models[choose.who], frozenset(option.key for option in choose.options)
    for option in choose.options:
        relying = replace(rider, set_aside=keys - {option.key})
        gains = (_exchange(aims, relying, victim) for victim in melee.targets(aims.state, rider))
        yield Candidate(option.key, max(gains, default=0.0), f"{option.label} does most")


def disarmings(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    """At the weapon, if it makes more odds to the victim's blows than a lash would to the victim."""
    assert choose.who is not None and choose.whom is not None
    state = aims.state
    striker, victim = state.models[choose.who], state.models[choose.whom]
    yield Candidate(whips.WOUND, blows_of(state, striker, victim).harm * worth(aims, victim), "may wound him")
    spares = (g for g in grips(victim.kit, victim.mount is not None) if victim.grip.main not in g.items)
    left = max((blows_of(state, replace(victim, grip=grip), striker).harm for grip in spares), default=0.0)
    spared = (blows_of(state, victim, striker).harm - left) * worth(aims, striker)
    yield Candidate(whips.DISARM, DISARMING * ROUNDS_DISARMED * spared, "he is far less without his weapon")


def promise(aims: Aims, model: Model, target: Model) -> float:
    """A charge's worth, over that of going on with his errand."""
    state = aims.state
    score = clash(aims, model, target)
    wards = [w for w in (*aims.carriers, *aims.searchers) if w.side == aims.side and w.id != model.id]
    if target.is_steady and not is_engaged(state, target):
        reach = charge_reach(state, target)
        score += SHIELDING * bool(those_within(target, reach, wards))
        score += FORESTALLING * bool(those_within(target, reach, [model]))
    holds_a_ward = target.is_steady and any(ward in wards for ward in opponents(state, target))
    if holds_a_ward and not aims.stake(model):
        score += RESCUING
    else:
        score -= duty(aims, model)
    return score - reprisals(aims, model, target) if score > 0 else score


def reprisals(aims: Aims, model: Model, target: Model) -> float:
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
    if plan.dive:
        return _risking(aims, model, plan.dive.jump.tests, promise(aims, _at_his_best(model), plan.target))
    met = (plan.target, *(each.enemy for each in plan.interceptions))
    return min(promise(aims, model, enemy) for enemy in met) * (GROPING if plan.unseen else 1.0)


def _at_his_best(model: Model) -> Model:
    return model.marked(Mark.DIVED) if model.placed.aloft else model


def _risking(aims: Aims, model: Model, tests: int, gain: float) -> float:
    """A gain that he has only by passing some Initiative tests."""
    lands = nimbleness(aims.state, model) ** tests
    return lands * gain - (1 - lands) * TUMBLE * worth(aims, model)


def _rearming(aims: Aims, plan: ChargePlan, as_armed: float) -> Iterator[Candidate]:
    """Other weapons, to be taken up first. Each change betters the best charge, so the changing ends."""
    model, best = plan.model, as_armed
    for grip in () if model.has(Mark.LOCKED) else grips(model.kit, model.mount is not None):
        if (score := _prospect(aims, replace(model, grip=grip), plan)) > best + WORTH_REARMING:
            best = score
            order = orders.Wield(model.id, *(item.id for item in grip.items))
            yield Candidate(order, score, f"{grip} will do better against {plan.target.name}")
