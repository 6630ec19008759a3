"""A skirmish at one moment. It is frozen, and holds what is still to be done as data."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.lazy import lazy
from game.engine.requests import Step
from game.rules.common.agenda import AgendaEntry
from game.rules.common.states import AgendaState
from game.rules.skirmish.effects import On
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.options import Options
from game.table.geometry import Point
from game.table.space import Table, table_with
from game.table.terrain import Battlefield

ROUND_LIMIT = 30
EXPERIENCE = "experience"  # as an award


class Phase(StrEnum):
    DEPLOYMENT = "deployment"
    RECOVERY = "recovery"
    CHARGES = "charges"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    MELEE = "melee"
    OVER = "over"


class Do(StrEnum):
    """The short rules that an agenda can hold. ruleset.py says which function each one is."""

    LIMIT_MOUNTS = "limit-mounts"
    LEARN_SPELL = "learn-spell"
    SET_UP = "set-up"
    OBJECTIVE = "objective"
    DEPLOY = "deploy"
    FIRST_TURN = "first-turn"
    BEGIN_TURN = "begin-turn"
    ENTER = "enter"
    ROUT_TEST = "rout-test"
    RECOVER = "recover"
    ANIMOSITY = "animosity"
    SQUABBLE = "squabble"
    ORDERS = "orders"
    MUST_CHARGE = "must-charge"
    COMPULSORY_MOVE = "compulsory-move"
    CONTROL_TEST = "control-test"
    ORDER_BLOWS = "order-blows"
    LASH = "lash"
    STRIKE = "strike"
    ALL_ALONE = "all-alone"
    END_TURN = "end-turn"
    SETTLE = "settle"
    COUNT_THE_COST = "count-the-cost"


class Task(AgendaEntry[Do], frozen=True):
    pass


task = Task.of


class Counter(Struct, frozen=True, omit_defaults=True):
    """It lies `at` a point or has a `carrier`. Once he is safely off, it is `taken_by` his side."""

    id: int
    at: Point | None = None
    carrier: int | None = None
    taken_by: int | None = None


class Award(Struct, frozen=True):
    """Something gained or lost by the battle. `to` is a hero, a henchman group or the warband."""

    side: int
    to: str
    what: str
    amount: int
    reason: str


class Objective(Struct, frozen=True):
    """A part of a scenario. The rules call on it at these points, and by default it does nothing."""

    def set_up(self, state: "State") -> "Step[State]":
        yield from ()
        return state

    def step(self, state: "State", *args: int | str) -> "Step[State]":
        """A task that it put on the agenda itself."""
        yield from ()
        return state

    def after_move(self, state: "State", model: int, line: tuple[Point, ...]) -> "Step[State]":
        yield from ()
        return state

    def on_removal(self, state: "State", model: int, last_seen: Point) -> "Step[State]":
        """A model has just left the table, in whatever way."""
        yield from ()
        return state

    def review(self, state: "State") -> "Step[State]":
        """After each short rule that changed a model."""
        yield from ()
        return state

    def end_turn(self, state: "State") -> "Step[State]":
        yield from ()
        return state

    def at_nightfall(self, state: "State") -> "Step[State]":
        """The rounds have run out. Unless it ends the game now, that is left unfinished."""
        yield from ()
        return state

    def settle(self, state: "State") -> "Step[State]":
        """The game is over."""
        yield from ()
        return state

    def progress(self, state: "State") -> str:
        """A few words on how it stands, for the players."""
        return ""

    def hint(self, state: "State", model: Model) -> str:
        """What this model is doing for it, or could do, if anything."""
        return ""


class Setting(Struct, frozen=True, cache_hash=True):
    """What does not change during a game."""

    battlefield: Battlefield
    warbands: tuple[str, str]
    options: Options = Options()
    objectives: tuple[Objective, ...] = ()
    dense: bool = False
    rounds: int = ROUND_LIMIT
    practice: bool = False  # no loss of models ends the game
    ratings: tuple[int, int] = (0, 0)
    has_aftermath: bool = False  # it is part of a campaign, which rolls for the mounts that crashed


class Census:
    """Who is where."""

    def __init__(self, models: tuple[Model, ...]) -> None:
        self.models = models
        self.on_table = [model for model in models if model.base]
        self.led = tuple([model for model in models if model.drover is not None])
        self.warriors: tuple[list[Model], list[Model]] = [], []
        for model in self.on_table:
            if not model.is_mount:
                self.warriors[model.side].append(model)

    @lazy
    def sides(self) -> list[tuple[Model, ...]]:
        return [tuple([model for model in self.on_table if model.side == side]) for side in (0, 1)]

    @lazy
    def laden(self) -> list[Model]:
        """On the table or not."""
        return [model for model in self.models if model.kit.has(On.LADEN)]


_latest = Census(())


def _census(models: tuple[Model, ...]) -> Census:
    """Most rules leave the models as they were, so one serves many states."""
    global _latest
    if (census := _latest).models is not models:
        census = _latest = Census(models)
    return census


class State(AgendaState, frozen=True, dict=True):
    setting: Setting
    models: tuple[Model, ...]
    agenda: tuple[Task, ...] = ()
    turn: int = 0  # each side's turn counts as one
    active: int = 0
    phase: Phase = Phase.DEPLOYMENT
    homes: tuple[str, str] = ("", "")  # the zone in which each side deployed
    counters: tuple[Counter, ...] = ()
    notes: tuple[tuple[str, int], ...] = ()  # what the objectives must remember
    outcome: Outcome | None = None
    awards: tuple[Award, ...] = ()

    @property
    def table(self) -> Table:
        """Ask for it anew after every `yield` and for every state: all states share the one table."""
        return table_with(self.setting.battlefield, self.models)

    @property
    def options(self) -> Options:
        return self.setting.options

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    def on_table(self, side: int | None = None) -> Iterator[Model]:
        return iter(self.census.on_table if side is None else self.census.sides[side])

    def having(self, mark: Mark) -> list[Model]:
        """The models on the table with a mark."""
        return [model for model in self.models if mark in model.marks and model.base]

    def warriors(self, side: int) -> list[Model]:
        """A side's models on the table, less unridden mounts."""
        return self.census.warriors[side].copy()

    def enemies(self, model: Model) -> list[Model]:
        return self.warriors(1 - model.side)

    def led_by(self, drover: Model) -> list[Model]:
        return [animal for animal in self.led if animal.drover == drover.id] if self.led else []

    @lazy
    def led(self) -> tuple[Model, ...]:
        """All the animals that anybody leads."""
        return self.census.led

    @lazy
    def census(self) -> Census:
        return _census(self.models)

    def carried_by(self, model: Model) -> list[Counter]:
        return [counter for counter in self.counters if counter.carrier == model.id]

    def note(self, key: str) -> int | None:
        return dict(self.notes).get(key)

    def noting(self, key: str, value: int | None) -> "State":
        others = tuple(note for note in self.notes if note[0] != key)
        return replace(self, notes=others if value is None else (*others, (key, value)))

    def put(self, *changed: Model | Counter) -> "State":
        models, counters = list(self.models), self.counters
        for thing in changed:
            if isinstance(thing, Model):
                models[thing.id] = thing
            else:
                counters = tuple({counter.id: counter for counter in (*counters, thing)}.values())
        return replace(self, models=tuple(models), counters=counters)

    def showing(self, evidence: Iterable[object]) -> "State":
        return self.put(*[thing for thing in evidence if isinstance(thing, (Model, Counter))])
