"""Shots and spells."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np
from msgspec.structs import replace

from game.ai.chooser import Candidate
from game.ai.skirmish import clashes
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.jobs import Job
from game.ai.skirmish.memory import Memory
from game.ai.skirmish.spots import Survey
from game.ai.skirmish.threats import longest_shot
from game.ai.skirmish.worth import SEVERITY, harm, harm_of_shot, likeness, worth
from game.engine.requests import Refusal
from game.rules.skirmish import casting, forecasts, orders, shooting, vetting
from game.rules.skirmish.casting import CastPlan
from game.rules.skirmish.catalogue import Item, Slot, Spell, Working
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged, sight, those_within
from game.rules.skirmish.missiles import can_fire_twice, range_of
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import fighter, lenders, speed
from game.rules.skirmish.state import State

TARGETS_WEIGHED = 3
GOOD_SHOT = 0.25  # the share of a target's worth that few shots can be expected to take
BOON = 0.1
RAISING = 1.0
HURRYING = 0.05  # a called one's extra move toward its errand
LANDINGS_TRIED = 3
SPELLS_REMEMBERED = 4096

_spell_harm: Memory[float] = Memory(SPELLS_REMEMBERED)


def shots(aims: Aims, model: Model) -> Iterator[Candidate]:
    """At the first enemy whom he may shoot at, and at the next few if he may."""
    state = aims.state
    for weapon in _weapons(state, model):
        marks = iter(_marks(aims, model, range_of(fighter(state, model), weapon)))
        if first := next(_shots_at(aims, model, weapon, marks), None):
            yield first
            yield from _shots_at(aims, model, weapon, islice(marks, TARGETS_WEIGHED - 1))


def likely_shot(aims: Aims, model: Model, to_beat: float = 0.0) -> float:
    """What he would gain by standing still to shoot, if that is likely to be more than `to_beat`."""
    state = aims.state
    if not _weapons(state, model):
        return 0.0
    for target in _marks(aims, model, longest_shot(state, model))[:TARGETS_WEIGHED]:
        if (prize := worth(aims, target)) * GOOD_SHOT <= to_beat:
            break
        if not target.has(Mark.HIDDEN) and (view := sight(state, model, target)).seen:
            return harm_of_shot(state, model, target, view.cover) * prize
    return 0.0


def spells(aims: Aims, model: Model) -> Iterator[Candidate]:
    state = aims.state
    if not model.spells or vetting.why_not(state, model, casting.check_can_cast):
        return
    for spell in model.spells:
        if spell.working in casting.BOONS:
            yield Candidate(orders.Cast(model.id, spell.id), BOON, f"{spell.name} can only help")
            continue
        if spell.working is Working.RAISING:
            yield Candidate(orders.Cast(model.id, spell.id), RAISING, "raises a fallen zombie")
            continue
        if spell.working is Working.CALL:
            yield from _calls(aims, model, spell)
            continue
        if spell.working is Working.FLIGHT:
            yield from _flights(aims, model, spell)
        near = [enemy for enemy in state.enemies(model) if spell.range and is_engaged(state, enemy)]
        for target in [*_marks(aims, model, spell.range)[:TARGETS_WEIGHED], *near[:TARGETS_WEIGHED]]:
            order = orders.Cast(model.id, spell.id, target.id)
            try:
                plan = casting.plan_cast(state, model, order)
            except Refusal:
                continue
            yield Candidate(order, _spell_gain(aims, plan), f"{spell.name} on {plan.casting.victim.name}")


def _marks(aims: Aims, model: Model, distance: float) -> list[Model]:
    """Enemies in range and out of melee: those with a stake first, then the nearest."""
    state = aims.state
    near = (e for e in those_within(model, distance, state.enemies(model)) if not is_engaged(state, e))
    return sorted(near, key=lambda enemy: (-aims.stake(enemy), math.dist(model.at, enemy.at)))


def _weapons(state: State, model: Model) -> list[Item]:
    weapons = model.kit.carried(Slot.MISSILE)
    return weapons if weapons and not vetting.why_not(state, model, shooting.check_can_shoot) else []


def _shots_at(aims: Aims, model: Model, weapon: Item, targets: Iterable[Model]) -> Iterator[Candidate]:
    """The better of one shot and two, at each of them that the rules allow."""
    for target in targets:
        order = orders.Shoot(model.id, target.id, weapon.id)
        if (plan := _aimed(aims.state, model, order)) is None:
            continue
        found = [_shot(aims, order, plan)]
        double = replace(order, twice=True)
        if can_fire_twice(plan.volley.shooter, weapon, plan.span.inches) and (
            plan := _aimed(aims.state, model, double)
        ):
            found.append(_shot(aims, double, plan))
        yield max(found, key=lambda shot: shot.score)


def _aimed(state: State, model: Model, order: orders.Shoot) -> shooting.ShotPlan | None:
    try:
        return shooting.plan_shot(state, model, order)
    except Refusal:
        return None


def _shot(aims: Aims, order: orders.Shoot, plan: shooting.ShotPlan) -> Candidate:
    odds, target = forecasts.shot_odds(plan.volley).outcomes, plan.target
    reason = f"hurts {target.name} {float(1 - odds.get(Fate.UNHARMED, 0)):.0%} of the time"
    return Candidate(order, harm(odds, target) * worth(aims, target), reason)


def _spell_gain(aims: Aims, plan: CastPlan) -> float:
    state, (caster, spell, victim) = (
        aims.state,
        (plan.casting.caster, plan.casting.spell, plan.casting.victim),
    )
    if victim.side == caster.side:
        return -1.0
    if spell.working is Working.FLIGHT:
        gain = clashes.clash(aims, caster, victim) - clashes.duty(aims, caster)
        return forecasts.casting_chance(state, plan) * gain
    return _harm_of(state, plan) * worth(aims, victim)


def _harm_of(state: State, plan: CastPlan) -> float:
    """A spell's odds are dear, and hang only on what the key holds."""
    caster, spell, victim = plan.casting.caster, plan.casting.spell, plan.casting.victim
    tests_nerve = spell.working is Working.DREAD or victim.mount
    nerve = lenders(state, victim) if tests_nerve else ()

    def expected() -> float:
        if spell.working is Working.DREAD:
            return forecasts.flight_chance(state, plan) * SEVERITY[Fate.STUNNED]
        return harm(forecasts.spell_odds(state, plan).outcomes, victim)

    key = spell, likeness(state, caster), likeness(state, victim), nerve, state.options
    return _spell_harm.recall(key, expected)


def _calls(aims: Aims, model: Model, spell: Spell) -> Iterator[Candidate]:
    """Into a charge that is worth making, or else on toward its errand."""
    state = aims.state
    for called in those_within(model, spell.range, state.warriors(model.side)):
        if not called.kit.has(On.HEEDS_THE_CALL):
            continue
        errand, stride = aims.errand(called), speed(state, called)
        for prey in those_within(called, stride, state.enemies(called)):
            order = orders.Cast(model.id, spell.id, called.id, prey.at)
            yield Candidate(
                order, clashes.promise(aims, called, prey), f"drives {called.name} at {prey.name}"
            )
        survey = Survey(aims, called, errand)
        cells, _ = survey.atlas.around(survey.atlas.cells(called.at), stride)
        for spot in survey.best_of(cells, 1):
            order = orders.Cast(model.id, spell.id, called.id, spot.at)
            yield Candidate(order, min(spot.gain, HURRYING), f"hurries {called.name} on")


def _flights(aims: Aims, model: Model, spell: Spell) -> Iterator[Candidate]:
    errand = aims.errand(model)
    if errand.job is Job.SEARCH or (is_engaged(aims.state, model) and not aims.stake(model)):
        return
    survey = Survey(aims, model, errand)
    atlas = survey.atlas
    in_range = abs(atlas.places - complex(*model.at)) < spell.range
    for spot in survey.best_of(np.flatnonzero(in_range & atlas.has_room), LANDINGS_TRIED):
        yield Candidate(orders.Cast(model.id, spell.id, to=spot.at), spot.gain, f"flies: {errand.job.value}")
