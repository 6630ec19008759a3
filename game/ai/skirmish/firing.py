"""Shots and spells."""

import math
from collections.abc import Hashable, Iterator

import numpy as np

from game.ai.chooser import Candidate
from game.ai.skirmish import fighting
from game.ai.skirmish.aims import Aims, Job
from game.ai.skirmish.spots import Survey
from game.ai.skirmish.worth import SEVERITY, harm, worth
from game.engine.requests import Refusal
from game.rules.skirmish import casting, forecasts, orders, shooting, vetting
from game.rules.skirmish.casting import CastPlan
from game.rules.skirmish.catalogue import Slot, Spell, Working
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged, those_within
from game.rules.skirmish.missiles import can_fire_twice, range_of
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import fighter, speed
from game.rules.skirmish.state import State

TARGETS_WEIGHED = 3  # that he can in fact shoot at
BOON = 0.1
RAISING = 1.0
HURRYING = 0.05  # a called one's extra move toward its errand
LANDINGS_TRIED = 3
SPELLS_REMEMBERED = 4096

_spell_harm: dict[Hashable, float] = {}


def shots(aims: Aims, model: Model, most: int = TARGETS_WEIGHED) -> Iterator[Candidate]:
    state = aims.state
    if not model.kit.carried(Slot.MISSILE) or vetting.why_not(state, model, shooting.check_can_shoot):
        return
    for weapon in model.kit.carried(Slot.MISSILE):
        weighed = 0
        for target in _marks(aims, model, range_of(fighter(state, model), weapon)):
            order = orders.Shoot(model.id, target.id, weapon.id)
            try:
                plan = shooting.plan_shot(state, model, order)
            except Refusal:
                continue
            yield _shot(aims, order, plan)
            if can_fire_twice(plan.volley.shooter, weapon, plan.span.inches):
                yield from _double_shot(aims, model, orders.Shoot(model.id, target.id, weapon.id, twice=True))
            if (weighed := weighed + 1) == most:
                break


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


def _shot(aims: Aims, order: orders.Shoot, plan: shooting.ShotPlan) -> Candidate:
    share = harm(forecasts.shot_odds(plan.volley).outcomes, plan.target)
    return Candidate(order, share * worth(aims, plan.target), f"{plan.model.name} aims at {plan.target.name}")


def _double_shot(aims: Aims, model: Model, order: orders.Shoot) -> Iterator[Candidate]:
    try:
        yield _shot(aims, order, shooting.plan_shot(aims.state, model, order))
    except Refusal:
        return


def _spell_gain(aims: Aims, plan: CastPlan) -> float:
    state, (caster, spell, victim) = (
        aims.state,
        (plan.casting.caster, plan.casting.spell, plan.casting.victim),
    )
    if victim.side == caster.side:
        return -1.0
    if spell.working is Working.FLIGHT:
        gain = fighting.clash(aims, caster, victim) - fighting.duty(aims, caster)
        return forecasts.casting_chance(state, plan) * gain
    return _harm_of(state, plan) * worth(aims, victim)


def _harm_of(state: State, plan: CastPlan) -> float:
    """A spell's odds are dear, and hang only on what the key holds."""
    spell, victim = plan.casting.spell, plan.casting.victim
    key = spell, fighter(state, plan.casting.caster).reroll(), fighter(state, victim), state.options
    if key not in _spell_harm:
        if len(_spell_harm) >= SPELLS_REMEMBERED:
            _spell_harm.clear()
        if spell.working is Working.DREAD:
            _spell_harm[key] = forecasts.flight_chance(state, plan) * SEVERITY[Fate.STUNNED]
        else:
            _spell_harm[key] = harm(forecasts.spell_odds(state, plan).outcomes, victim)
    return _spell_harm[key]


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
                order, fighting.promise(aims, called, prey), f"drives {called.name} at {prey.name}"
            )
        survey = Survey(aims, called, errand)
        cells, _ = survey.atlas.around(survey.atlas.cell(called.at), stride)
        for spot in survey.best_of(cells, 1):
            order = orders.Cast(model.id, spell.id, called.id, spot.at)
            yield Candidate(order, min(spot.gain, HURRYING), f"hurries {called.name} on")


def _flights(aims: Aims, model: Model, spell: Spell) -> Iterator[Candidate]:
    errand = aims.errand(model)
    if errand.job is Job.SEARCH or (is_engaged(aims.state, model) and not aims.stake(model)):
        return
    survey = Survey(aims, model, errand)
    atlas = survey.atlas
    in_range = (atlas.x - model.at[0]) ** 2 + (atlas.y - model.at[1]) ** 2 < spell.range**2
    for spot in survey.best_of(np.flatnonzero(in_range & atlas.has_room), LANDINGS_TRIED):
        yield Candidate(orders.Cast(model.id, spell.id, to=spot.at), spot.gain, f"flies: {errand.job.value}")
