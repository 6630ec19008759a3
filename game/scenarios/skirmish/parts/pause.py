"""What keeps a sandbox's game from running on while its table is being edited."""

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.common.pause import PLAY_ON, request_to_play_on
from game.rules.skirmish.model import Mark
from game.rules.skirmish.state import Do, Objective, State, task
from game.rules.skirmish.turns import begin_turn


class Pause(Objective, frozen=True):
    """It is the last of the objectives, and the first thing on the agenda, until play goes on."""

    def step(self, state: State, *args: int | str) -> Step[State]:
        state = unpaused(state)
        if (yield request_to_play_on(state.active)) != PLAY_ON:
            return paused(state)
        if state.agenda:
            return state.put()  # new models, so that the rules look over what the edits have done
        return (yield from begin_turn(replace(ready(state), agenda=()), state.active, state.phase))


def paused(state: State) -> State:
    """With an empty agenda, it stands at the start of its phase."""
    objectives = state.setting.objectives
    state = replace(state, setting=replace(state.setting, objectives=(*objectives, Pause())))
    return state.next_up([task(Do.OBJECTIVE, len(objectives))])


def unpaused(state: State) -> State:
    if Pause() not in state.setting.objectives:
        return state
    *objectives, _ = state.setting.objectives
    agenda = tuple(each for each in state.agenda if each != task(Do.OBJECTIVE, len(objectives)))
    return replace(state, setting=replace(state.setting, objectives=tuple(objectives)), agenda=agenda)


def ready(state: State) -> State:
    """To be played. One that stands at the start of its phase has its turn begun there."""
    if state.agenda:
        return state
    state = state.put(*(model.unmarked(Mark.HEMMED) for model in state.on_table()))
    return replace(state, turn=state.turn - 1, agenda=(task(Do.BEGIN_TURN, state.active, state.phase.value),))
