"""The `position` table of a lesson or a scenario: a game of giants under way, stated exactly."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.typed import Written
from game.rules.titan.catalogue import Build
from game.rules.titan.ground import footing_of
from game.rules.titan.missions import holder_of
from game.rules.titan.state import (
    Activation,
    Bond,
    Do,
    Fight,
    Holding,
    Pace,
    Phase,
    Setting,
    State,
    Task,
    task,
)
from game.rules.titan.units import Unit
from game.scenarios.duties import Duty, duty_of, task_from
from game.scenarios.lessons.stagers import SIDE_NAMES, Side, finder_among
from game.scenarios.titan.agendas import OF_A_CLASH, OPENINGS, clash_in, round_of, units_in
from game.scenarios.titan.roster import MOST_MODELS, named, weapon_named
from game.scenarios.titan.stated import Stated, stated, unit_from, weapon_names
from game.table.bases import CONTACT, gap
from game.table.geometry import Point

MOST_OBJECTIVES = 9

Names = Mapping[int, str]
Count = Annotated[int, Meta(ge=0, le=10_000)]


class Objective(Written, frozen=True, omit_defaults=True):
    at: Point
    held_by: Side | None = None


class InHand(Written, frozen=True, omit_defaults=True):
    """An `Activation`, with names for ids."""

    unit: str
    pace: Pace = Pace.STANDS
    inches: Annotated[float, Meta(ge=0, le=100)] = 0.0
    dash: Annotated[int, Meta(ge=1, le=6)] | None = None
    fired: tuple[str, ...] = ()


class Round(Written, frozen=True, omit_defaults=True):
    """A `Fight`, with names for ids."""

    units: tuple[str, ...]
    aloof: tuple[str, ...] = ()
    wounds: tuple[Count, Count] = (0, 0)
    penetrations: tuple[Count, Count] = (0, 0)


class Position(Written, frozen=True, kw_only=True, omit_defaults=True):
    """In the activations, that `side` is to pick a unit, unless one is `acting` or its turn is `ending`.

    `due` is what is left of a charge or a melee.
    """

    sides: tuple[str, str] = SIDE_NAMES
    round: Annotated[int, Meta(ge=1)] = 1
    side: Side = 0
    phase: Literal["initiative", "activations", "scoring"] = "activations"
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MOST_OBJECTIVES)] = ()
    points: tuple[Count, Count] = (0, 0)
    runner: str = ""
    course: Literal[0, 90, 180, 270] = 0
    melees: tuple[tuple[str, str], ...] = ()
    acting: InHand | None = None
    ending: bool = False
    due: tuple[Duty, ...] = ()
    fight: Round | None = None
    units: Annotated[tuple[Stated, ...], Meta(min_length=1, max_length=MOST_MODELS)]

    def __post_init__(self) -> None:
        if self.phase != "activations" and (self.acting or self.ending or self.due or self.fight):
            raise ValueError("acting, ending, due and fight belong to the activations")
        if sum(len(unit.models) for unit in self.units) > MOST_MODELS:
            raise ValueError(f"more than {MOST_MODELS} models")


def position_of(state: State, names: Names) -> Position:
    """With the units that have names. The state has been opened, and is in a round."""

    def called(ids: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(names[id] for id in ids)

    setting, doing, fight = state.setting, state.acting, state.fight
    fired = weapon_names(state.units[doing.unit], doing.fired) if doing else ()
    return Position(
        sides=setting.armies,
        round=round_of(state),
        side=1 if state.active else 0,
        phase=state.phase.value,  # type: ignore[arg-type]
        objectives=tuple(
            Objective(at, holder_of(state, number))  # type: ignore[arg-type]
            for number, at in enumerate(setting.objectives)
        ),
        points=state.holding.points,
        runner="" if setting.runner is None else names[setting.runner],
        course=round(setting.course),  # type: ignore[arg-type]
        melees=tuple((names[bond.charger], names[bond.target]) for bond in state.bonds),
        acting=InHand(names[doing.unit], doing.pace, doing.inches, doing.dash, fired) if doing else None,
        ending=state.phase is Phase.ACTIVATIONS and task(Do.ORDERS) not in state.agenda,
        due=tuple(duty_of(job, OF_A_CLASH[job.do], names) for job in clash_in(state)),
        fight=Round(called(fight.units), called(fight.aloof), fight.wounds, fight.penetrations)
        if fight
        else None,
        units=tuple(stated(state.units[id], names) for id in names),
    )


def taken_up(position: Position, setting: Setting) -> State:
    """The position gives the setting its sides, and what they are fighting for."""
    with within("position"):
        if position.round > setting.rounds:
            raise BadInput(f"round: the game has only {setting.rounds}")
        state = _with_units(position, replace(setting, armies=position.sides, course=float(position.course)))
        state = _with_mission(state, position)
        with within("melees"):
            state = state.showing(Bond(*_foes(state, *pair)) for pair in position.melees)
        with within("acting"):
            state = replace(state, acting=_activation(state, position.acting) if position.acting else None)
        with within("fight"):
            state = replace(state, fight=_fight(state, position.fight) if position.fight else None)
        with within("due"):
            due = [
                task_from(each, Task, OF_A_CLASH, lambda name: named(state.units, name).id)
                for each in position.due
            ]
            _check_due(state, due)
    state = replace(state, round=position.round - (state.phase is Phase.INITIATIVE))
    return replace(state, agenda=(task(Do.RESUME), *due, *OPENINGS[state.phase][position.ending :]))


def check_placed(state: State, unit: Unit) -> None:
    for place, base in unit.bases.items():
        footing = footing_of(state, unit, base)
        if thing := footing.in_the_way(base):
            what = f"the {thing.terrain.label}" if thing.terrain else state.owner_of(thing.piece).name
            raise BadInput(f"it overlaps {what}")
        if not footing.fits(base):
            raise BadInput("it must stand wholly on the table")
        if any(gap(base, other) < -CONTACT for at, other in unit.bases.items() if at < place):
            raise BadInput("two of its models overlap")


def _with_units(position: Position, setting: Setting) -> State:
    id_of = finder_among([each.name for each in position.units], "unit")
    state = State(setting, (), (), position.round, position.side, Phase(position.phase))
    units = []
    for written in position.units:
        with within(f"units: {written.name}"):
            units.append(unit_from(written, id_of, state.table))
    state = replace(state, units=tuple(units))
    for unit in state.in_play:
        with within(f"units: {unit.name}"):
            check_placed(state, unit)
    return state


def _with_mission(state: State, position: Position) -> State:
    objectives = tuple(each.at for each in position.objectives)
    if not all(map(state.table.holds, objectives)):
        raise BadInput("objectives: each must be on the table")
    with within("runner"):
        runner = named(state.units, position.runner) if position.runner else None
        if runner and runner.sheet.build is not Build.GARGANTUAN:
            raise BadInput(f"{runner.name} is no gargantuan creature")
    setting = replace(state.setting, objectives=objectives, runner=runner.id if runner else None)
    holding = Holding(tuple(each.held_by for each in position.objectives), position.points)
    return replace(state, setting=setting, holding=holding)


def _foes(state: State, name: str, other_name: str) -> tuple[int, int]:
    one, other = named(state.units, name), named(state.units, other_name)
    if not (one.is_in_play and other in state.foes(one)):
        raise BadInput(f"{one.name} and {other.name} must be enemies, and on the table")
    return one.id, other.id


def _activation(state: State, written: InHand) -> Activation:
    if (unit := named(state.units, written.unit)).side != state.active or not unit.has_acted:
        raise BadInput(f"{unit.name} must be of the side whose turn it is, and have `acted = true`")
    fired = frozenset(weapon_named(unit, name) for name in written.fired)
    return Activation(unit.id, written.pace, written.inches, written.dash, fired)


def _fight(state: State, written: Round) -> Fight:
    units, aloof = (
        tuple(named(state.units, name).id for name in names) for names in (written.units, written.aloof)
    )
    return Fight(units, aloof, written.wounds, written.penetrations)


def _check_due(state: State, due: list[Task]) -> None:
    """A charge is its fire and its closing, and a melee its opening, its blows, its result and its tests."""
    does = [job.do for job in due]
    blows = [Do.STRIKE] * does.count(Do.STRIKE) + [Do.RESULT]
    others = [Do.DEFEND, Do.CLOSE], [Do.CLOSE], [Do.OPEN_MELEE], [Do.HOLD_NERVE] * len(due)
    if state.fight and does != blows:
        raise BadInput("a fight has only strikes left, and then its result")
    if not state.fight and does not in others:
        raise BadInput("it must be the rest of one charge, or of one melee with its `fight`")
    for job in due:
        names = [state.units[id].name for id in units_in(job)]
        are_friends = job.do is Do.CLOSE and len({state.units[id].side for id in units_in(job)}) == 1
        if job.do is Do.DEFEND:
            _foes(state, *names)
        elif are_friends:
            raise BadInput(f"{names[0]} and {names[1]} must be enemies")
