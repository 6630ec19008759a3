"""What may be left to do in a round that is taken up part of the way through."""

from msgspec.structs import replace

from game.rules.titan.state import Do, Phase, State, Task, task

OPENINGS = {
    Phase.INITIATIVE: (task(Do.BEGIN_ROUND),),
    Phase.ACTIVATIONS: (task(Do.ORDERS), task(Do.END_ACTIVATION)),
    Phase.SCORING: (task(Do.END_ROUND),),
}
# What a charge or a melee puts before the rest of an activation, with the types of each one's arguments
# as a file has them: a unit's name, or a number.
OF_A_CLASH: dict[Do, tuple[type, ...]] = {
    Do.DEFEND: (str, str),
    Do.CLOSE: (str, str),
    Do.OPEN_MELEE: (str,),
    Do.STRIKE: (int,),
    Do.RESULT: (),
    Do.HOLD_NERVE: (str, int),
}


def round_of(state: State) -> int:
    """A round is counted as its initiative is rolled, so until then a state has the number of the last."""
    return state.round + (task(Do.BEGIN_ROUND) in state.agenda)


def starting_at(state: State, phase: Phase, round: int | None = None) -> State:
    """With no unit in hand. Temporary damage that was about to pass stays."""
    round = (round or round_of(state)) - (phase is Phase.INITIATIVE)
    state = state.put(
        *(
            replace(unit, shocks=tuple(replace(each, fading=False) for each in unit.shocks))
            for unit in state.in_play
        )
    )
    return replace(state, agenda=OPENINGS[phase], round=round, phase=phase, acting=None, fight=None)


def clash_in(state: State) -> list[Task]:
    return [job for job in state.agenda if job.do in OF_A_CLASH]


def units_in(job: Task) -> list[int]:
    return [int(each) for kind, each in zip(OF_A_CLASH[job.do], job.args, strict=True) if kind is str]
