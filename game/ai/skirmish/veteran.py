"""The `veteran` level. It deals with one warrior at a time, so that each request is little work."""

import math
from collections.abc import Callable, Iterator

from game.ai.chooser import Candidate
from game.ai.skirmish import fighting, firing, horsemanship, mustering, rustling, scaling, sparring
from game.ai.skirmish.aims import Aims
from game.ai.skirmish.droving import DrovingAims
from game.ai.skirmish.jobs import Job
from game.ai.skirmish.marching import March
from game.ai.skirmish.reading import aims_of
from game.ai.skirmish.temper import STEADY, Temper
from game.ai.skirmish.ways import turns_to
from game.engine.requests import Choose
from game.rules.skirmish import casting, heights, moving, orders, shooting, vetting
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts import Deploy
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.scenarios.skirmish.parts.part import part_of
from game.scenarios.skirmish.parts.plunder import KEEP, Loot
from game.table.geometry import centroid

HOLDING_FIRE = 1e-6
ENOUGH = Candidate(orders.EndPhase(), 0.0, "stops here, unless an order gains something")


def candidates(hand: int, state: State, choose: Choose, temper: Temper = STEADY) -> Iterator[Candidate]:
    return weighed(aims_of(state, choose.side, hand, temper), choose)


def weighed(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    """The rules' defaults are sound for a question that is not weighed here: the best Ld, and no retreat."""
    state = aims.state
    if choose.shape is PlacePiece:
        return
    if not choose.options:
        if state.phase is not Phase.DEPLOYMENT:  # there it is the default, and dear to vet
            yield ENOUGH
        if state.phase in _PHASES:
            yield from _PHASES[state.phase](aims, choose)
    elif choose.rule in _QUESTIONS:
        yield from _QUESTIONS[choose.rule](aims, choose)
    elif (loot := part_of(state, Loot)) and choose.rule == loot.rule and state.setting.has_aftermath:
        yield Candidate(KEEP, 0.0, "the market will pay as much for it later")
    elif (deploy := part_of(state, Deploy)) and choose.rule == deploy.rule:
        yield from _corners(aims, choose)


def _corners(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    state = aims.state
    own = [model for model in state.models if model.side == aims.side and not model.is_mount]
    for option in choose.options if aims.prize else ():
        start = centroid(state.setting.battlefield.zone(option.key).outline)
        turns = sum(turns_to(state, model, aims.prize, start) for model in own) / len(own)
        yield Candidate(option.key, -turns, f"{turns:.1f} turns from the stash")


def _waiting(aims: Aims) -> list[Model]:
    state = aims.state
    return [model for model in state.warriors(aims.side) if model.held_in != state.phase]


def _charges(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    yield from fighting.charges(aims)
    yield from rustling.lettings_go(aims)
    if isinstance(aims, DrovingAims):
        yield from rustling.scares(aims)
    for model in aims.state.warriors(aims.side):
        yield from horsemanship.vaults(aims, model)
        yield from fighting.leaps(aims, model)


def _moves(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    """Those who matter most go first, and then the foremost, to clear the way for those behind."""
    state = aims.state
    key_models = [each.id for each in aims.first_to_move]
    front = aims.prize[0] if aims.prize else next((each.at for each in state.warriors(1 - aims.side)), (0, 0))
    queue = [model for model in _waiting(aims) if not model.has(Mark.WALKED) or scaling.walks_walls(model)]
    for model in sorted(queue, key=lambda model: (model.id not in key_models, math.dist(model.at, front))):
        if _has_a_move(state, model):
            yield from March(aims, model, choose).candidates()
            return


def _has_a_move(state: State, model: Model) -> bool:
    """A spider's may go on, up a wall or down."""
    if model.has(Mark.WALKED):
        return not vetting.why_not(state, model, heights.check_can_climb)
    return not vetting.why_not(state, model, moving.check_can_walk)


def _volleys(aims: Aims, choose: Choose) -> Iterator[Candidate]:
    for model in _waiting(aims):
        if not (model.spells or model.kit.carried(Slot.MISSILE)):
            continue
        able = (shooting.check_can_shoot, casting.check_can_cast)
        is_able = not all(vetting.why_not(aims.state, model, check) for check in able)
        if is_able and aims.errand(model).job is not Job.SEARCH and not aims.posts.is_wrecking(model):
            yield Candidate(orders.Hold(model.id), HOLDING_FIRE, "holds fire, unless a shot is worth taking")
            yield from firing.shots(aims, model)
            yield from firing.spells(aims, model)
            return


Weigh = Callable[[Aims, Choose], Iterator[Candidate]]
_PHASES: dict[Phase, Weigh] = {
    Phase.DEPLOYMENT: lambda aims, choose: mustering.hitchings(aims),
    Phase.CHARGES: _charges,
    Phase.MOVEMENT: _moves,
    Phase.SHOOTING: _volleys,
}
_QUESTIONS: dict[str, Weigh] = {
    "charge.intercept": sparring.interceptions,
    "melee.hit": sparring.blows,
    "whip.reach": sparring.blows,
    "whip.disarm": sparring.disarmings,
    "cavalry.one-at-a-time": sparring.skills,
}
