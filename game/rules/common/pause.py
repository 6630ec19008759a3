"""The question at which a game of any ruleset waits, while its table is being edited."""

from typing import Any, NamedTuple

from game.engine.requests import Choose, Option, Step
from game.rules.common.agenda import AgendaEntry, StateT, with_agenda

SANDBOX = "sandbox"  # stands where a rule's id would: on an edit, its refusal, and the pause that follows it
PLAY_ON = "play"


def request_to_play_on(side: int) -> Choose:
    options = Option(PLAY_ON, "Play on"), Option("wait", "Not yet")
    return Choose(SANDBOX, side, "The table is set.", PLAY_ON, options)


class Pausing(NamedTuple):
    """A ruleset's own tasks: to `wait`, and to `resume` from a written position by saying where it stands."""

    wait: AgendaEntry[Any]
    resume: AgendaEntry[Any]

    def paused(self, state: StateT) -> StateT:
        return with_agenda(state, (self.wait, *state.agenda))

    def lifted(self, state: StateT) -> StateT:
        return with_agenda(state, (job for job in state.agenda if job not in self))

    def ask(self, state: StateT, side: int = 0) -> Step[StateT]:
        """The rule for waiting."""
        return state if (yield request_to_play_on(side)) == PLAY_ON else self.paused(state)
