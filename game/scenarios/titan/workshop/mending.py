"""Makes any state fit to be edited, and an edited one fit for the rules to go on from."""

from msgspec.structs import replace

from game.rules.titan.melee import melee_of
from game.rules.titan.ruleset import PAUSING
from game.rules.titan.state import Do, Phase, State, Task
from game.rules.titan.turns import afresh
from game.scenarios.sandbox.fields import refusal
from game.scenarios.titan.agendas import OF_A_CLASH, OPENINGS, clash_in, starting_at, units_in
from game.scenarios.titan.roster import MOST_MODELS
from game.scenarios.titan.workshop.muster import counting


def opened(state: State) -> State:
    """What is about to begin has begun, and a game that is over goes on from the start of its last round."""
    if state.outcome:
        return starting_at(afresh(replace(state, outcome=None)), Phase.ACTIVATIONS, max(1, state.round))
    match (state := PAUSING.lifted(state)).agenda:
        case [Task(Do.BEGIN_ROUND)]:
            return starting_at(afresh(state), Phase.INITIATIVE)
        case [Task(Do.HAND_TO, [side])]:
            return replace(
                state, active=int(side), phase=Phase.ACTIVATIONS, agenda=OPENINGS[Phase.ACTIVATIONS]
            )
    return state


def set_up(state: State) -> State:
    """With any deployment over."""
    state = opened(state)
    return starting_at(state, Phase.INITIATIVE, 1) if state.phase is Phase.DEPLOYMENT else state


def mended(before: State, state: State) -> State:
    """A charge or a melee that is under way is called off, if the edit changes who is in it."""
    if _models_in(state) > max(MOST_MODELS, _models_in(before)):
        raise refusal(f"The table holds {MOST_MODELS} models at most, counting the fallen.")
    state = _without_the_removed(state)
    bonds = (bond for bond in state.bonds if len({state.units[id].side for id in bond.pair}) > 1)
    state = replace(state, bonds=tuple(bonds))
    if state.acting:
        was, unit = before.units[state.acting.unit], state.units[state.acting.unit]
        if unit.side != state.active or not unit.has_acted or unit.is_in_play > was.is_in_play:
            return starting_at(state, Phase.ACTIVATIONS)
    if _plight(before) != _plight(state):
        return replace(
            state, fight=None, agenda=tuple(job for job in state.agenda if job.do not in OF_A_CLASH)
        )
    return state


def _models_in(state: State) -> int:
    return sum(len(unit.models) for unit in counting(state))


def _without_the_removed(state: State) -> State:
    """Nothing names one that was removed."""
    ids = {unit.id for unit in counting(state)}
    state = state.put(*(replace(unit, slain_by=None) for unit in state.units if unit.slain_by not in ids))
    return (
        state if state.setting.runner in ids else replace(state, setting=replace(state.setting, runner=None))
    )


def _plight(state: State) -> object:
    """All that the charge or melee under way depends on. Names, wounds and damage may be corrected in it."""
    ids = [
        *(id for job in clash_in(state) for id in units_in(job)),
        *(state.fight.units if state.fight else ()),
    ]
    units = [each for id in ids for each in melee_of(state, state.units[id])]
    return [(each.id, each.side, each.where, each.sheet.initiative) for each in units]
