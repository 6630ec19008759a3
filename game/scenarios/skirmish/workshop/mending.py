"""Makes any state fit to be edited, and an edited one fit for the rules to go on from."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.requests import Refusal
from game.engine.resolver import Resolution, resolve
from game.rules.skirmish.charging import is_compelled
from game.rules.skirmish.deploying import area, waiting
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.leading import can_lead, mend_strings
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.moving import is_hemmed
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Do, Phase, State, Task, task
from game.scenarios.skirmish.parts import Landscaping
from game.scenarios.skirmish.parts.pause import unpaused
from game.scenarios.skirmish.workshop.footing import put_down

OWN_SIDE_ONLY = (Do.RECOVER, Do.SQUABBLE, Do.MUST_CHARGE, Do.COMPULSORY_MOVE, Do.ALL_ALONE)


def opened(state: State) -> State:
    """A game that is over goes on again, and terrain that is still to be placed goes where the map has it."""
    state = unpaused(state)
    if state.outcome:
        state = state.put(*(replace(model, led_off_by=None) for model in state.on_table()))
        return replace(state, outcome=None, awards=(), phase=Phase.RECOVERY, agenda=())
    return _by_default(state, _has_terrain_to_place, seed=0)


def set_up(state: State, seed: int = 0) -> State:
    """With whatever comes before the first turn done in the usual way."""
    if state.phase is not Phase.DEPLOYMENT:
        return state
    state = _by_default(state, lambda now: now.agenda[0].do is not Do.BEGIN_TURN, seed)
    side, phase, *_ = *state.agenda[0].args, Phase.RECOVERY
    return replace(state, turn=state.turn + 1, active=int(side), phase=Phase(str(phase)), agenda=())


def mended(before: State, state: State) -> State:
    state = Resolution(mend_strings(_with_fit_drovers(state))).result
    state = state.put(*(_with_true_marks(before, state, model) for model in state.on_table()))
    agenda = [each for each in state.agenda if _is_still_due(state, each)]
    if state.phase is Phase.CHARGES and agenda[:1] == [task(Do.ORDERS)]:
        compelled = (
            task(Do.MUST_CHARGE, model.id) for model in filter(is_compelled, state.on_table(state.active))
        )
        agenda[1:] = [*compelled, *(each for each in agenda[1:] if each.do is not Do.MUST_CHARGE)]
    return replace(state, agenda=tuple(agenda))


def _by_default(state: State, goes_on: Callable[[State], bool], seed: int) -> State:
    dice = SeededDice(seed)
    while goes_on(state) and (rule := SKIRMISH.next_rule(state)):
        try:
            state = resolve(rule, dice).result
        except Refusal:
            state = _crowded_in(state, int(state.agenda[0].args[0]))
    return state


def _crowded_in(state: State, side: int) -> State:
    """Edits have left a side no room to deploy in, so it stands as near to that as it can."""
    assert waiting(state, side), "only a deployment is refused its default"
    where = area(state, side)
    for model in waiting(state, side):
        state = state.put(put_down(state, model, where.muster, where.facing, may_climb=False))
    return state


def _has_terrain_to_place(state: State) -> bool:
    parts = (state.setting.objectives[int(each.args[0])] for each in state.agenda if each.do is Do.SET_UP)
    return bool(state.setting.battlefield.lifted) or any(isinstance(part, Landscaping) for part in parts)


def _with_fit_drovers(state: State) -> State:
    """Each animal stays with its drover if he could take it up now. A laden one is of his side."""
    led = [animal for animal in state.models if animal.drover is not None]
    state = state.put(*(animal.unled() for animal in led))
    for animal in led:
        assert animal.drover is not None
        drover = state.models[animal.drover]
        if animal.is_standing and can_lead(state, drover, animal.unled()):
            state = state.put(replace(animal, side=drover.side) if animal.kit.has(On.LADEN) else animal)
    return state


def _with_true_marks(before: State, state: State, model: Model) -> Model:
    engaged = is_engaged(state, model)
    if not engaged:
        model = model.unmarked(Mark.LOCKED)
    if engaged or model.mount:
        model = model.unmarked(Mark.HIDDEN)
    if not model.mount:
        model = model.unmarked(Mark.TRICK_RIDING)
    if model.side != state.active or model.is_mount or model.has(Mark.MOVED) or not state.turn:
        return model
    was = before.models[model.id] if model.id < len(before.models) else None
    hemmed = is_hemmed(state, model)
    if was and was.base and was.side == model.side and is_hemmed(before, was) == hemmed:
        return model
    return model.marked(Mark.HEMMED) if hemmed else model.unmarked(Mark.HEMMED)


def _is_still_due(state: State, job: Task) -> bool:
    if job.do not in (*OWN_SIDE_ONLY, Do.LEARN_SPELL, Do.CONTROL_TEST, Do.LASH, Do.STRIKE):
        return True
    model = state.models[int(job.args[0])]
    if job.do is Do.LEARN_SPELL:
        return model.kit.has(On.WIZARD) and not model.spells and model.side in (0, 1)
    if job.do is Do.CONTROL_TEST and not model.mount:
        return False
    return model.base is not None and (job.do not in OWN_SIDE_ONLY or model.side == state.active)
