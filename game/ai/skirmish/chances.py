"""A side's chance of winning, guessed from the table. docs/ai.md says how the weights were found."""

from game.ai.leads import chance_from
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.droving import DrovingAims
from game.ai.skirmish.reading import aims_of
from game.ai.skirmish.ways import turns_to
from game.ai.skirmish.worth import blows_of
from game.rules.skirmish import routing
from game.rules.skirmish.ground import opponents, standing_opponents
from game.rules.skirmish.model import Model
from game.rules.skirmish.standing import leader
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.escorting import score

# For as many men as would break the warband.
OUT, OUT_BEYOND, FLOORED, RIDING, BLOWS = -1.55, -0.4, -0.3, 0.3, 0.6
SHAKEN, ABOUT_TO_TEST, LEADERLESS = -0.25, -0.4, -0.25
# For the objective. A journey counts in full only at its end.
SCORED, DRIVING, GOING_HOME, RACING, HOLDING, MARKED_MAN_DOWN = 0.5, 0.45, 2.2, 0.6, 0.3, -1.0
HALFWAY, HELD_UP = 2.0, 4.0  # the turns from its end at which it counts for half; those that a melee costs


def chance(state: State, side: int) -> float:
    return chance_from(_standing(state, side) - _standing(state, 1 - side))


def _standing(state: State, side: int) -> float:
    return _nerve(state, side) + _muscle(state, side) + _progress(aims_of(state, side))


def _breaking(state: State, side: int) -> float:
    return routing.breaking_point(routing.losses(state, side)[1])


def _nerve(state: State, side: int) -> float:
    lost, chief = routing.losses(state, side)[0] / _breaking(state, side), leader(state, side)
    shaken = routing.must_test(state, side) * (SHAKEN + ABOUT_TO_TEST * (state.active == side))
    return OUT * min(lost, 1) + OUT_BEYOND * max(0, lost - 1) + shaken + LEADERLESS * (chief is None)


def _muscle(state: State, side: int) -> float:
    def of(model: Model) -> float:
        if not model.is_steady:
            return FLOORED * bool(standing_opponents(state, model))
        harm = max((blows_of(state, model, each).harm for each in opponents(state, model)), default=0.0)
        return BLOWS * harm + RIDING * bool(model.mount)

    return sum(map(of, state.warriors(side))) / _breaking(state, side)


def _progress(aims: Aims) -> float:
    state, side, posts = aims.state, aims.side, aims.posts
    carriers = [each for each in aims.carriers if each.side == side]
    progress = HOLDING * sum(map(posts.is_at_post, state.warriors(side)))
    progress += MARKED_MAN_DOWN * bool(posts.ward and not posts.ward.is_steady)
    if isinstance(aims, DrovingAims):
        driven = sum(len(aims.string_of(each)) * _nearness_to_home(aims, each) for each in carriers)
        return progress + SCORED * score(state)[side] + DRIVING * driven
    if aims.is_winning:
        return progress + GOING_HOME * min((_nearness_to_home(aims, each) for each in carriers), default=1.0)
    if aims.runner and aims.prize:
        return progress + RACING * _nearness(turns_to(state, aims.runner, aims.prize))
    return progress


def _nearness_to_home(aims: Aims, carrier: Model) -> float:
    is_held = not carrier.is_steady or bool(standing_opponents(aims.state, carrier))
    return _nearness(turns_to(aims.state, carrier, aims.exits(aims.side)) + HELD_UP * is_held)


def _nearness(turns: float) -> float:
    return HALFWAY / (HALFWAY + turns)
