"""The hex ruleset, as the engine and the floors above see it."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step
from game.rules.hex import blows, control, falls, moving, phases
from game.rules.hex.pieces import Man, Piece, Standing
from game.rules.hex.state import Do, Setting, Stage, State, Task, task
from game.rules.hex.wounds import knockout_chance
from game.rules.ruleset import SIDES, Moment

RULES: dict[Do, Callable[..., Step[State]]] = {
    Do.BEGIN_PHASE: phases.begin_phase,
    Do.ENTER: phases.enter,
    Do.CONTROL: control.control,
    Do.MOVE: moving.move,
    Do.STOP_SHORT: falls.stop_short,
    Do.LEAVE_MAP: falls.leave_map,
    Do.DECLARE: blows.declare,
    Do.STRIKE: blows.strike_now,
    Do.DROP: falls.drop,
    Do.END_PHASE: phases.end_phase,
    Do.PAUSE: phases.pause,
    Do.RESUME: phases.resume,
}


class HexRules:
    key = "hex"
    state_type = State

    def next_rule(self, state: State) -> Step[State] | None:
        if not state.agenda:
            return None
        job, *rest = state.agenda
        return RULES[job.do](replace(state, agenda=tuple(rest)), *job.args)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def name(self, state: State, piece: int) -> str:
        return state.pieces[piece].name

    def sides(self, state: State) -> tuple[str, str]:
        return state.setting.sides

    def pieces(self, state: State) -> range:
        return range(len(state.pieces))

    def side_of(self, state: State, piece: int) -> int:
        return state.pieces[piece].side

    def as_seen(self, before: State) -> State:
        match before.agenda:
            case [Task(Do.BEGIN_PHASE, first), *_]:
                stage = Stage(str(first[0])) if first else Stage.CONTROL
                return replace(before, phase=before.phase + 1, stage=stage, openings=())
        return before

    def showing(self, state: State, evidence: Iterable[object]) -> State:
        return state.showing(evidence)

    def moment(self, state: State) -> Moment:
        return Moment(state.phase, None, state.stage.value, "Phase")

    def strength(self, state: State, side: int) -> float:
        """A wounded man counts for less, by the chance that his next wound drops him."""
        men = [each for each in state.pieces if isinstance(each, Man) and each.side == side]
        mustered = sum(man.standing is not Standing.ABSENT for man in men)
        left = (100 - knockout_chance(state.tables.knockout, man.damage, man.kv) for man in state.men(side))
        return sum(left) / (100 * mustered) if mustered else 0.0

    def progress(self, state: State) -> str:
        return "{} against {} still fighting".format(*(len(state.men(side)) for side in SIDES))


HEX = HexRules()


def opening(setting: Setting, pieces: Iterable[Piece], first: Stage = Stage.CONTROL) -> State:
    return State(setting, tuple(pieces), (task(Do.BEGIN_PHASE, first.value),))
