"""Charges, leaps and dives, and the weapons to make them with."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.horsemanship import nimbleness
from game.ai.skirmish.jobs import RUNNERS, Job
from game.ai.skirmish.memory import Memory
from game.ai.skirmish.worth import IN_THE_SADDLE, blows_of, harms_to, likeness, unsteadiness, worth
from game.engine.requests import Refusal
from game.rules.skirmish import cavalry, charging, forecasts, heights, orders, vetting
from game.rules.skirmish.blows import place_in_order
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.ground import opponents, standing_opponents, those_within
from game.rules.skirmish.kit import grips
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import charge_reach, fighter, speed
from game.rules.skirmish.state import State

PINNING = 0.5  # the share of a model's stake that is won by holding him in melee
SHIELDING = 0.3  # for holding an enemy who could charge a friend with a stake
RESCUING = 0.6  # for setting on one who holds such a friend in melee, whatever the errand
FORESTALLING = 0.1  # for striking before an enemy who could charge first
WORTH_REARMING = 0.02
GANGING_UP = 0.2  # for joining a melee: a friend is spared blows, and two can finish what one begins
MOST_REPRISALS = 2
BACKING, BACKERS_NEAR = 0.5, 9.0  # a friend this near draws that share of the reprisals that a charger does
NEAREST_WEIGHED = 3
LARGEST_WARBAND = 24
GROPING = 0.6  # a charge at an unseen enemy may come to nothing
TUMBLE = 0.2  # the share of his worth that a failed leap or dive is likely to cost
FLEETING = 0.25  # the share of a stake that a dive is worth besides: a carrier passes beneath only once
# What a charge must be worth before he will leave his errand for it.
DUTY = {
    Job.SEARCH: 5.0,
    Job.CARRY: 5.0,
    Job.DRIVE: 5.0,
    Job.CATCH: 0.1,
    Job.FETCH: 0.6,
    Job.SEEK: 0.6,
    Job.ESCORT: 0.8,
    Job.CLEAR: 0.2,
    Job.HUNT: 0.6,
    Job.GUARD: 0.6,
    Job.HOLD: 0.3,
    Job.SHELTER: 0.8,
    Job.AID: 0.0,
    Job.FIGHT: 0.3,
}
A_DROVERS_DUTY_IN_BATTLE = 0.1  # with one animal, whose lead he keeps as he fights

_first: Memory[bool] = Memory(1024)


def duty(aims: Aims, model: Model) -> float:
    """One who waits on a perch has no errand to leave."""
    job = aims.errand(model).job
    if job is Job.DRIVE and aims.fray.brawls and len(aims.state.led_by(model)) == 1:
        return A_DROVERS_DUTY_IN_BATTLE
    if job in (*RUNNERS, Job.HOLD):
        return DUTY[job]
    return DUTY[job] * aims.temper.duty * aims.caution * (not model.placed.aloft)


def clash(aims: Aims, charger: Model, target: Model) -> float:
    """What the first round after a charge gains for the charger's side."""
    return exchange(aims, forecasts.charging(charger), target)


def exchange(aims: Aims, charger: Model, target: Model) -> float:
    """What one round of blows, as the two are now, gains for the first one's side."""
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
        gain += PINNING * aims.stake(target) + unsteadiness(state, target) * worth(aims, target)
    gain -= unsteadiness(state, charger) * worth(aims, charger)
    if _first.recall(
        (likeness(state, charger), likeness(state, target)), lambda: _is_first(state, charger, target)
    ):
        return gain - loss * (1 - blows.flooring)
    return gain * (1 - replies.flooring) - loss


def _is_first(state: State, charger: Model, target: Model) -> bool:
    one, other = fighter(state, charger), fighter(state, target)
    return place_in_order(_facing(one, other))[0] <= place_in_order(_facing(other, one))[0]


def _facing(striker: Fighter, victim: Fighter) -> Fighter:
    return striker.against(victim) if striker.kit.has(On.EVADE) else striker


def charges(aims: Aims) -> Iterator[Candidate]:
    """A warband compares all its charges after each. In a crowd, each man in turn makes his own or none."""
    warriors = aims.state.warriors(aims.side)
    if len(warriors) <= LARGEST_WARBAND:
        yield from _charges_of(aims, warriors)
        return
    last = max((place for place, model in enumerate(warriors) if model.has(Mark.CHARGED)), default=-1)
    for model in warriors[last + 1 :]:
        yield from (found := list(_charges_of(aims, [model])))
        if any(each.score > 0 for each in found):
            return


def _charges_of(aims: Aims, company: list[Model]) -> Iterator[Candidate]:
    """The best charge that would arrive. They are measured in order of promise, for measuring is dear."""
    state = aims.state
    hopes = [
        (promise(aims, _at_his_best(model), target), model, target)
        for model in company
        if (targets := quarries(aims, model)) and not vetting.why_not(state, model, charging.check_can_charge)
        for target in targets
    ]
    best = 0.0
    for hope, model, target in sorted(hopes, key=lambda each: -each[0]):
        if hope <= best:
            break
        order = orders.Charge(model.id, target.id)
        if (plan := arriving(state, model, order)) is None:
            continue
        score = prospect(aims, model, plan)
        best = max(best, score)
        yield Candidate(order, score, _odds_in_words(state, model, target))
        if score > 0:
            yield from _rearming(aims, plan, score)


def _odds_in_words(state: State, model: Model, target: Model) -> str:
    charger = forecasts.charging(model)
    if not target.is_steady:
        return f"{target.name} is down, and can be finished"
    wins, falls = blows_of(state, charger, target).flooring, blows_of(state, target, charger).flooring
    return f"floors {target.name} {wins:.0%} of the time, and a reply floors {model.name} {falls:.0%}"


def quarries(aims: Aims, model: Model) -> list[Model]:
    """The nearest few in reach, and any others who matter or are helpless."""
    near = [other for other in charging.prospects(aims.state, model) if not other.is_mount]
    farther = (other for other in near[NEAREST_WEIGHED:] if aims.stake(other) or not other.is_standing)
    return [*near[:NEAREST_WEIGHED], *farther]


def arriving(state: State, model: Model, order: orders.Charge) -> ChargePlan | None:
    try:
        return charging.plan_charge(state, model, order, must_reach=True)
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


def dive_from(aims: Aims, aloft: Model, drop: float, target: Model) -> float:
    """What a dive from this height would be worth, were the target below."""
    try:
        jump = heights.jump_down(aloft, replace(aloft.placed, level=aloft.placed.level - drop))
    except Refusal:
        return 0.0
    return _diving(aims, aloft, jump.tests, target)


def _diving(aims: Aims, model: Model, tests: int, target: Model) -> float:
    gain = promise(aims, _at_his_best(model), target)
    return _risking(aims, model, tests, gain) + FLEETING * aims.stake(target) * (gain > 0)


def promise(aims: Aims, model: Model, target: Model) -> float:
    """A charge's worth, over that of going on with his errand. A hopeless one is not weighed to the end."""
    motive = _motive(aims, model, target)
    if (at_most := motive + worth(aims, target) + PINNING * aims.stake(target)) <= 0:
        return at_most
    harm = blows_of(aims.state, forecasts.charging(model), target).harm
    if (at_most := at_most - (1 - harm) * worth(aims, target)) <= 0:
        return at_most
    score = motive + clash(aims, model, target)
    return score - reprisals(aims, model, target) * aims.reluctance if score > 0 else score


def _motive(aims: Aims, model: Model, target: Model) -> float:
    """All that speaks for a charge or against it, apart from the blows."""
    state, score = aims.state, aims.temper.zeal
    wards = [w for w in (*aims.carriers, *aims.searchers) if w.side == aims.side and w.id != model.id]
    held = opponents(state, target)
    if target.is_steady and not held:
        reach = charge_reach(state, target)
        score += SHIELDING * bool(those_within(target, reach, wards))
        score += FORESTALLING * bool(those_within(target, reach, [model]))
    score += GANGING_UP * bool(held and target.is_steady)
    holds_a_ward = target.is_steady and any(ward in wards for ward in held)
    return score + RESCUING if holds_a_ward and not aims.stake(model) else score - duty(aims, model)


def reprisals(aims: Aims, model: Model, target: Model) -> float:
    """What the target's friends could do about it, the less for each other man whom they must answer.

    One from whom he could not walk away may charge him whatever he does, and so does not count.
    """
    fray, walk = aims.fray, speed(aims.state, model)
    chargers = [each for each in fray.chargers_of(target) if math.dist(model.at, each.at) + walk > each.reach]
    if not chargers:
        return 0.0
    harm = sum(sorted(harms_to(aims.state, model, [each.charging for each in chargers]))[-MOST_REPRISALS:])
    backers = fray.friends_near(target.at, BACKERS_NEAR) - (math.dist(model.at, target.at) <= BACKERS_NEAR)
    return aims.temper.reprisal * harm * worth(aims, model) / (1 + fray.charges_made + BACKING * backers)


def prospect(aims: Aims, model: Model, plan: ChargePlan) -> float:
    """The enemy picks who meets the charge."""
    if plan.dive:
        return _diving(aims, model, plan.dive.jump.tests, plan.target)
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
    model = plan.model
    if model.has(Mark.LOCKED):
        return
    ways = [grip for grip in grips(model.kit, model.mount is not None) if grip.main != model.kit.spare]
    armed = (replace(model, grip=grip) for grip in ways)
    best = max(armed, key=lambda each: clash(aims, each, plan.target), default=model)
    if best.grip != model.grip and (score := prospect(aims, best, plan)) > as_armed + WORTH_REARMING:
        order = orders.Wield(model.id, *(item.id for item in best.grip.items))
        yield Candidate(order, score, f"{best.grip} will do better against {plan.target.name}")
