"""What a charge is worth: its blows both ways, the reprisals, and the errand that he would leave."""

import math

from game.ai.skirmish.aims import Aims
from game.ai.skirmish.jobs import RUNNERS, Job
from game.ai.skirmish.memory import Memory
from game.ai.skirmish.worth import blows_of, harms_to, likeness, unsteadiness, worth
from game.rules.skirmish import forecasts
from game.rules.skirmish.blows import place_in_order
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.ground import opponents, standing_opponents, those_within
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import charge_reach, fighter, speed
from game.rules.skirmish.state import State

PINNING = 0.5  # the share of a model's stake that is won by holding him in melee
SHIELDING = 0.3  # for holding an enemy who could charge a friend with a stake
RESCUING = 0.6  # for setting on one who holds such a friend in melee, whatever the errand
FORESTALLING = 0.1  # for striking before an enemy who could charge first
GANGING_UP = 0.2  # for joining a melee: a friend is spared blows, and two can finish what one begins
MOST_REPRISALS = 2
BACKING, BACKERS_NEAR = 0.5, 9.0  # a friend this near draws that share of the reprisals that a charger does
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
