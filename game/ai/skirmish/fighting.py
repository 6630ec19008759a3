"""Charges, leaps and dives, and the weapons to make them with."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.clashes import clash, promise
from game.ai.skirmish.horsemanship import nimbleness
from game.ai.skirmish.worth import IN_THE_SADDLE, blows_of, worth
from game.engine.requests import Refusal
from game.rules.skirmish import cavalry, charging, forecasts, heights, orders, vetting
from game.rules.skirmish.closing import ChargePlan
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import grips
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.state import State

WORTH_REARMING = 0.02
NEAREST_WEIGHED = 3
LARGEST_WARBAND = 24
GROPING = 0.6  # a charge at an unseen enemy may come to nothing
TUMBLE = 0.2  # the share of his worth that a failed leap or dive is likely to cost
FLEETING = 0.25  # the share of a stake that a dive is worth besides: a carrier passes beneath only once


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
