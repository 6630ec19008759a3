"""The hex ruleset, as the engine and the floors above see it."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.common.adapter import AgendaRules
from game.rules.common.pause import Pausing
from game.rules.hex import blows, control, falls, moving, phases
from game.rules.hex.pieces import Man, Piece, Standing
from game.rules.hex.state import Do, Setting, Stage, State, Task, task
from game.rules.hex.wounds import knockout_chance
from game.rules.ruleset import SIDES, Moment

PAUSING = Pausing(task(Do.PAUSE), task(Do.RESUME))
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
    Do.PAUSE: PAUSING.ask,
    Do.RESUME: phases.resume,
}


class HexRules(AgendaRules[State]):
    key = "hex"
    state_type = State

    def cast(self, state: State) -> tuple[Piece, ...]:
        return state.pieces

    def sides(self, state: State) -> tuple[str, str]:
        return state.setting.sides

    def as_seen(self, before: State) -> State:
        match before.agenda:
            case [Task(Do.BEGIN_PHASE, first), *_]:
                stage = Stage(str(first[0])) if first else Stage.CONTROL
                return replace(before, phase=before.phase + 1, stage=stage, openings=())
        return before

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


HEX = HexRules(RULES)


def opening(setting: Setting, pieces: Iterable[Piece], first: Stage = Stage.CONTROL) -> State:
    return State(setting, tuple(pieces), (task(Do.BEGIN_PHASE, first.value),))
