"""A side's chance of winning, by how the mission stands and what is left to carry it out."""

from game.ai.leads import chance_from
from game.ai.titan.aims import A_ROUND_AWAY, SLACK, moves_left, nearest_objective, rounds_left, rounds_to
from game.rules.titan import missions
from game.rules.titan.ruleset import TITAN
from game.rules.titan.state import State
from game.rules.titan.units import Unit

# Each is the lead that it gives.
A_WHOLE_FORCE = 2.0  # for each round in which it can still be used
AN_OBJECTIVE = 3.0  # in the last round
A_WHOLE_RUNNER = 3.4  # this and WOUNDED_A_ROUND are fitted to games between veterans
AN_INCH_LATE = 0.5

POSSESSION = 30  # the points that holding an objective counts for, since it stays with its holder
WOUNDED_A_ROUND = 0.25  # the share of a runner that all the defenders take


def chance(state: State, side: int) -> float:
    if state.setting.runner is not None:
        runner = state.units[state.setting.runner]
        return chance_from(_runners_lead(state, runner) * (1 if runner.side == side else -1))
    forces = TITAN.strength(state, side) - TITAN.strength(state, 1 - side)
    claims = sum(_claim(state, number, side) for number in range(len(state.setting.objectives)))
    rounds = rounds_left(state) + 1
    if state.setting.options.scores_every_round:
        claims += (state.holding.points[side] - state.holding.points[1 - side]) / rounds
    return chance_from(A_WHOLE_FORCE * forces * rounds + AN_OBJECTIVE * claims / rounds)


def _claim(state: State, number: int, side: int) -> float:
    """From 1, for an objective that is surely this side's, to -1."""
    own, theirs = (_pull(state, number, each) for each in (side, 1 - side))
    return (own - theirs) / (own + theirs or 1)


def _pull(state: State, number: int, side: int) -> float:
    """The points that are there, or can be in time."""
    spot = state.setting.objectives[number]
    coming = (
        unit.points_left * A_ROUND_AWAY**away
        for unit in state.army(side)
        if nearest_objective(state, unit) == spot
        and (away := rounds_to(unit, spot)) <= moves_left(state, unit)
    )
    return float(sum(coming) + POSSESSION * (missions.holder_of(state, number) == side))


def _runners_lead(state: State, runner: Unit) -> float:
    """It has to outlast the fire that is still to come, and to be over the middle in time."""
    defence = sum(unit.cost for unit in state.units if unit.side != runner.side) or 1
    guns = (unit.points_left * moves_left(state, unit) for unit in state.foes(runner))
    margin = runner.wounds / runner.sheet.wounds - WOUNDED_A_ROUND * sum(guns) / defence
    short = -missions.beyond_the_middle(state, runner.side, runner.centre)
    late = short - SLACK * moves_left(state, runner) * runner.movement
    return A_WHOLE_RUNNER * margin - AN_INCH_LATE * max(0.0, late)
