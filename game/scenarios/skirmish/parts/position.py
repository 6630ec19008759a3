"""The part that begins a game from a position, with every model where the file has it."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import known_name
from game.rules.ruleset import SIDES
from game.rules.skirmish.model import Model
from game.rules.skirmish.roster import Roster
from game.rules.skirmish.ruleset import preparations
from game.rules.skirmish.state import Counter, Do, Phase, Setting, State, Task, task
from game.rules.skirmish.turns import PROMPTS, SEQUENCE, after_phase
from game.scenarios.lessons.stagers import SIDE_NAMES, Side
from game.scenarios.skirmish.actors import Actor
from game.scenarios.skirmish.parts.opening import Briefing
from game.scenarios.skirmish.parts.part import Part
from game.scenarios.skirmish.placing import mustered, named, placed
from game.scenarios.skirmish.warbands import MOST_MODELS, Warband
from game.table.geometry import Point
from game.table.terrain import Battlefield

TURN = "turn.sequence"
# What may be `due` in the course of a phase: of the side, or of a model that is named.
SIDES_DUTIES = (Do.ROUT_TEST, Do.ANIMOSITY, Do.ORDERS, Do.ORDER_BLOWS)
MODELS_DUTIES = (
    Do.RECOVER,
    Do.SQUABBLE,
    Do.MUST_CHARGE,
    Do.COMPULSORY_MOVE,
    Do.CONTROL_TEST,
    Do.LASH,
    Do.STRIKE,
    Do.ALL_ALONE,
)

Due = tuple[tuple[str, ...], ...]


class Position(Part, frozen=True, kw_only=True):
    """Play begins at the start of a side's `phase`, or in the course of it if the file says what is `due`.

    With a `turn`, the game is under way: nobody has a spell to learn, or a mount to leave behind.
    """

    begins: ClassVar[bool] = True
    prepares: ClassVar[bool] = True

    rule: str = TURN
    sides: tuple[str, str] = SIDE_NAMES
    homes: tuple[str, str] = ("", "")
    turn: Annotated[int, Meta(ge=1)] | None = None
    side: Side = 0
    phase: Phase = Phase.CHARGES
    due: Due | None = None
    counters: tuple[Point, ...] = ()
    notes: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    models: tuple[Actor, ...]

    def check(self, battlefield: Battlefield) -> None:
        if not 0 < len(self.models) <= MOST_MODELS:
            raise BadInput(f"models: there must be from 1 to {MOST_MODELS}")
        if self.phase not in SEQUENCE:
            raise BadInput(f"phase: choose from {', '.join(SEQUENCE)}")
        for zone in filter(None, self.homes):
            battlefield.zone(zone)
        mustered(self.models)

    def warbands(self) -> tuple[Warband, Warband]:
        models = mustered(self.models)
        return self._warband(models, 0), self._warband(models, 1)

    def muster(self, opening: State) -> State:
        state = self.laid_out(opening.setting)
        if not all(map(state.warriors, SIDES)):
            raise BadInput("models: each side needs a warrior on the table")
        others = range(len(opening.setting.objectives) - 1)
        return state.next_up(task(Do.SET_UP, index) for index in others)

    def laid_out(self, setting: Setting) -> State:
        objectives = tuple(each for each in setting.objectives if not isinstance(each, Position))
        setting = replace(setting, warbands=self.sides, objectives=objectives)
        field = setting.battlefield
        state = State(
            setting,
            mustered(self.models),
            turn=(self.turn or 1) - 1,
            homes=(_zone_name(field, self.homes[0]), _zone_name(field, self.homes[1])),
            counters=tuple(Counter(id, at) for id, at in enumerate(self.counters)),
            notes=tuple(self.notes.items()),
        )
        state = placed(state, self.models)
        if self.due is not None:
            return self._under_way(state, self.due)
        first = preparations(setting, state.models) if self.turn is None else []
        return state.next_up([*first, task(Do.BEGIN_TURN, self.side, self.phase.value)])

    def _under_way(self, state: State, due: Due) -> State:
        state = replace(state, turn=state.turn + 1, active=self.side, phase=self.phase)
        with within("due"):
            duties = [_duty(state, written) for written in due]
        whose_turn = Briefing(rule=TURN, text=f"Round {state.round}: {self.sides[self.side]}.")
        objectives = state.setting.objectives
        state = replace(state, setting=replace(state.setting, objectives=(*objectives, whose_turn)))
        return state.next_up([task(Do.SET_UP, len(objectives)), *duties, *after_phase(self.phase)])

    def _warband(self, models: tuple[Model, ...], side: int) -> Warband:
        warriors = tuple(
            replace(model.warrior, mount=model.mount.warrior if model.mount else None)
            for model in models
            if model.side == side and not model.is_mount
        )
        return Warband(self.sides[side], "They stand where the scenario has them.", warriors, Roster("", ()))


def _duty(state: State, written: tuple[str, ...]) -> Task:
    do = Do(known_name("".join(written[:1]), (*SIDES_DUTIES, *MODELS_DUTIES), "task"))
    if do is Do.ORDERS and state.phase not in PROMPTS:
        raise BadInput(f"no orders are given in the {state.phase} phase")
    match written[1:]:
        case [] if do in SIDES_DUTIES:
            return task(do)
        case [name, *part] if do is Do.STRIKE and part in ([], ["mount"]):
            return task(do, named(state, name).id, len(part))
        case [name] if do in MODELS_DUTIES:
            return task(do, named(state, name).id)
    raise BadInput(f"{do} takes {'nothing more' if do in SIDES_DUTIES else 'the name of a model'}")


def _zone_name(battlefield: Battlefield, written: str) -> str:
    return battlefield.zone(written).name if written else ""
