"""A game that waits while its table is edited, and one that is taken up from a written position."""

from game.engine.requests import Step
from game.rules.common.pause import PLAY_ON, request_to_play_on
from game.rules.titan.state import Do, State, task


def paused(state: State) -> State:
    return state.next_up([task(Do.PAUSE)])


def pause(state: State) -> Step[State]:
    return state if (yield request_to_play_on(state.active)) == PLAY_ON else paused(state)


def resume(state: State) -> Step[State]:
    return (yield from state.after("titan.round", None, f"Round {state.round} of {state.setting.rounds}."))
