"""What harm is worth, in points, by the resolver's own odds."""

from collections.abc import Iterable

from game.ai.odds import chance_of, results_of
from game.rules.titan import casualties, forecasts, hitting, melee, results
from game.rules.titan.attacks import Victim, Volley
from game.rules.titan.state import State
from game.rules.titan.units import Unit
from game.table.geometry import Point

# Shares of a vehicle's points.
PERMANENT, TEMPORARY = 0.1, 0.03
SOON_WRECKED = {1: 0.6, 2: 0.35, 3: 0.15}  # the chance of it, by the hull points left
THE_RUNNER = 2000  # points, since the game hangs on it
DRIVEN_OFF = 0.3  # the share of a unit that is lost by fleeing


def points_of(state: State, unit: Unit) -> float:
    """Of one model."""
    return THE_RUNNER if unit.id == state.setting.runner else unit.sheet.points


def worth_of(state: State, unit: Unit) -> float:
    """A giant fights as well on its last wound as on its first."""
    return points_of(state, unit) * unit.count


def harm_worth(state: State, volleys: Iterable[Volley], victim: Victim) -> float:
    unit = state.units[victim.id]
    means = [forecasts.mean_of(each, victim) for each in volleys if hitting.can_harm(each, victim)]
    share = min(1.0, sum(mean.wounds for mean in means) / victim.wounds)
    damage = sum(PERMANENT * mean.permanent + TEMPORARY * mean.temporary for mean in means)
    return worth_of(state, unit) * min(1.0, share + damage * (1 - share))


def blows_worth(state: State, unit: Unit, target: Unit, source: Point) -> float:
    return harm_worth(state, melee.blows_of(unit), casualties.victim_of(target, source))


def melee_gain(state: State, unit: Unit, target: Unit) -> float:
    """Of one round. The slower strikes with what is left of it."""
    given = blows_worth(state, unit, target, unit.centre)
    taken = harm_worth(state, melee.blows_of(target), Victim(unit.id, unit.sheet, unit.wounds))
    if unit.sheet.initiative > target.sheet.initiative:
        taken *= 1 - given / worth_of(state, target)
    elif unit.sheet.initiative < target.sheet.initiative:
        given *= 1 - taken / worth_of(state, unit)
    if giant := results.overbearing([unit, target]):
        loser = target if giant.id == unit.id else unit
        flees = 0.0 if loser.sheet.is_vehicle else 1 - chance_of(results.nerve_roll(loser, 1))
        given += flees * DRIVEN_OFF * worth_of(state, loser) * (1 if loser.id == target.id else -1)
    return given - taken


def blast_risk(state: State, wreck: Unit, unit: Unit, inches: float) -> float:
    """What a unit stands to lose, so far from a vehicle that may soon explode."""
    soon = SOON_WRECKED.get(wreck.wounds, 0.0) * wreck.sheet.is_vehicle
    if not soon:
        return 0.0
    whether, how_far = casualties.explosion_rolls(wreck)
    reaches = sum(chance for radius, chance in results_of(how_far).items() if radius >= inches)
    mean = forecasts.mean_of_a_hit(casualties.blast_of(wreck), Victim(0, unit.sheet, unit.sheet.wounds))
    return soon * chance_of(whether) * reaches * worth_of(state, unit) * mean.wounds / unit.sheet.wounds
