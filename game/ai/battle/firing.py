"""What each unit shoots at, and what each wizard casts."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any

from msgspec.structs import replace

from game.ai.battle.worth import LOST_IN_FLIGHT, harm_worth, mean_of_a_hit, steadiness, unit_worth
from game.ai.chooser import Candidate, is_legal
from game.ai.odds import chance_of
from game.engine.dice import D6
from game.engine.requests import Choose, Refusal, Roll
from game.rules.battle import artillery, blasts, breath, forecasts, magic, missiles, shooting
from game.rules.battle.artillery import BombardPlan
from game.rules.battle.blasts import Caught
from game.rules.battle.breath import BreathPlan
from game.rules.battle.catalogue import Source
from game.rules.battle.magic import CastPlan
from game.rules.battle.orders import Bombard, Breathe, Cast, EndPhase, Order, Shoot
from game.rules.battle.shooting import ShotPlan
from game.rules.battle.sight import in_arc, view
from game.rules.battle.state import State
from game.rules.battle.targets import figure_of
from game.rules.battle.units import Unit
from game.rules.battle.vetting import can_act, vet
from game.rules.battle.wounding import BOULDERS, Hit
from game.table.blocks import gap
from game.table.templates import disc

A_BOON = 10.0  # points
NEAR_MISS = 1.3  # what a stone that scatters adds to one that does not
DANGER_CLOSE = 3.0  # inches within which a friend may well be hit instead
RESULTS = [row.value for row in artillery.ARTILLERY_DIE.rows]


def next_shot(state: State, choose: Choose) -> Iterator[Candidate]:
    """The options of the first unit that has any."""
    for unit in (each for each in state.army(state.active) if can_act(state, each)):
        if shots := [each for each in _shots(state, unit, choose) if each.score > 0]:
            yield from shots
            return
    yield Candidate(EndPhase(), 0.0, "nothing is left to shoot at")


def firepower(state: State, side: int) -> float:
    """The points of its missile troops and engines."""
    return sum(
        unit.lead.points for unit in state.army(side) if unit.lead.kit.missile or unit.lead.kit.breed.engine
    )


def has_a_shot(state: State, unit: Unit) -> bool:
    """Whether it is missile troops with an enemy in range and in view."""
    weapon = unit.lead.kit.missile
    if weapon is None or not unit.is_regiment:
        return False
    near = (foe for foe in state.foes(unit) if gap(unit.block, foe.block) <= weapon.range + foe.movement)
    return any(in_arc(unit, foe.block.centre) and view(state, unit, foe).seen for foe in near)


def _shots(state: State, unit: Unit, choose: Choose) -> Iterator[Candidate]:
    """The request's own plan would tell of what is hidden, so it is asked only what is allowed."""
    for order in (each for each in _orders(state, unit) if is_legal(choose, each)):
        try:
            plan: Any = vet(state, order)
        except Refusal:
            continue
        worth = _worth_of(state, unit, plan)
        yield Candidate(order, worth, f"expects it to be worth about {worth:.0f} victory points")


def _orders(state: State, unit: Unit) -> Iterator[Order]:
    engine, wizards = unit.lead.kit.breed.engine, [each for each in unit.members if each.spell]
    yield from (Cast(each.id) for each in wizards)
    for foe in (each for each in state.foes(unit) if not state.is_engaged(each)):
        for piece in (foe.lead, *foe.guests):
            if any(shooting.shooters(unit)) or (engine and engine.shot is Source.BOLT):
                yield Shoot(unit.id, piece.id)
            if engine and engine.shot in BOULDERS:
                yield Bombard(unit.id, target=piece.id)
            if breath.breath_of(unit) and gap(unit.block, foe.block) < breath.LENGTH:
                yield Breathe(unit.id, target=piece.id)
            yield from (Cast(each.id, piece.id) for each in wizards)


def _worth_of(state: State, unit: Unit, plan: ShotPlan | BombardPlan | BreathPlan | CastPlan) -> float:
    match plan:
        case ShotPlan():
            wounds: defaultdict[int, float] = defaultdict(float)
            for volley in plan.volleys:
                one = forecasts.mean(
                    forecasts.volley_odds((replace(volley, shots=1),), plan.quarry, plan.ranks)
                )
                for id, lost in one.items():
                    wounds[id] += lost * volley.shots
            return harm_worth(state, wounds, unit.camp)
        case BreathPlan():
            return _worth_of_hits(
                state, unit, plan.hit, [(each, 1.0 if each.wholly else 0.5) for each in plan.caught]
            )
        case BombardPlan():
            return (_worth_of_stone if plan.engine.shot is Source.STONE else _worth_of_ball)(
                state, unit, plan
            )
    return chance_of(plan.roll) * _worth_of_spell(state, unit, plan)


def _worth_of_spell(state: State, unit: Unit, plan: CastPlan) -> float:
    """A wizard does not fly at anybody."""
    if plan.quarry:
        return harm_worth(
            state, forecasts.mean(forecasts.spell_odds(plan.wizard, plan.spell, plan.quarry)), unit.camp
        )
    if plan.spell.working in magic.BOONS:
        return A_BOON
    if plan.landing or plan.target is None:
        return 0.0
    target = state.unit_of(plan.target)
    return (1 - steadiness(state, target)) * LOST_IN_FLIGHT * unit_worth(target)


def _worth_of_stone(state: State, unit: Unit, plan: BombardPlan) -> float:
    under = blasts.under(state, disc(plan.spot, artillery.STONE_TEMPLATE))
    centre = [(each, 1.0) for each in blasts.along(state, plan.spot, plan.spot, unit.id)[:1]]
    round_it = [
        (each, 1.0 if each.wholly else 0.5) for each in under if all(each.base != it.base for it, _ in centre)
    ]
    worth = _worth_of_hits(state, unit, plan.hit, round_it)
    worth += _worth_of_hits(state, unit, replace(plan.hit, strength=plan.engine.centre), centre)
    friends = sum(each.block.distance_to(plan.spot) < DANGER_CLOSE for each in state.friends(unit))
    return worth * chance_of(Roll(plan.rule, None, "", D6, artillery.SCATTER_HIT)) * NEAR_MISS / (1 + friends)


def _worth_of_ball(state: State, unit: Unit, plan: BombardPlan) -> float:
    """Each model on the line is hit by so many of the falls of the two dice."""
    farthest = 2 * max(filter(None, RESULTS))
    end = artillery.ball_stops(state, plan.muzzle, plan.beyond(farthest))
    chances = []
    for caught in blasts.along(state, plan.spot, end, unit.id):
        distance, half = math.dist(plan.spot, caught.base.centre), caught.base.depth / 2
        falls = (
            lands and lands - half <= distance <= lands + (bounce or 0) + half
            for lands, bounce in product(RESULTS, repeat=2)
        )
        chances.append((caught, sum(map(bool, falls)) / len(RESULTS) ** 2))
    return _worth_of_hits(state, unit, plan.hit, chances)


def _worth_of_hits(state: State, unit: Unit, hit: Hit, chances: list[tuple[Caught, float]]) -> float:
    wounds: dict[int, float] = {}
    for caught, chance in chances:
        piece = state.pieces[caught.piece]
        is_warned = hit.source in BOULDERS and piece.joined is not None
        share = chance * (1 - missiles.LOOKS_OUT / 6 if is_warned else 1)
        for id, lost in mean_of_a_hit(figure_of(state.unit_of(piece.id), piece), hit).items():
            wounds[id] = wounds.get(id, 0.0) + share * lost
    return harm_worth(state, wounds, unit.camp)
