"""The file of a battle lesson, its staging, and the check of what it expects."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import within
from game.files.names import look_up, slug
from game.files.typed import Name, Written
from game.rules.battle import catalogue, victory
from game.rules.battle.pieces import Mark, Piece, Reaction, Where
from game.rules.battle.ruleset import opening, schooling
from game.rules.battle.state import ROUNDS, Do, Options, Phase, Setting, State, task
from game.rules.battle.units import lead_of
from game.rules.ruleset import SIDES
from game.scenarios.battle.position import Position, taken_up
from game.scenarios.battle.roster import MOST_MODELS, named
from game.scenarios.battle.staging import Placed, laid_out
from game.scenarios.lessons.scenery import Length, Scenery, battlefield_of
from game.scenarios.lessons.script import Script, compare
from game.scenarios.lessons.stagers import (
    NEAR_ENOUGH,
    SIDE_NAMES,
    Side,
    check_each,
    check_one_of_each,
    check_winner,
    compare_names,
    compare_places,
)
from game.table.geometry import Point, turn_between


class Expected(Written, frozen=True, omit_defaults=True):
    """What must be true of one piece at the end. `at`, `facing` and `fighting` are of its unit."""

    where: Where | None = None
    count: int | None = None
    wounds: int | None = None
    at: Point | None = None
    facing: float | None = None
    fighting: tuple[str, ...] | None = None
    unit: str | None = None  # the piece that leads its unit
    reaction: Reaction | None = None
    marks: frozenset[Mark] = frozenset()
    no_marks: frozenset[Mark] = frozenset()


class Ending(Written, frozen=True):
    winner: Side | None = None
    points: tuple[int, int] | None = None


class BattleLesson(Script, frozen=True, kw_only=True):
    """It starts in a `phase` of that `side`'s turn, with `turn` turns played before that one.

    A `position` says all that for itself, and stands in place of `units`.
    """

    units: Annotated[tuple[Placed, ...], Meta(max_length=MOST_MODELS)] = ()
    position: Position | None = None
    in_earnest: bool = False  # losses can end the game, as they can with an `ending`
    map: str = ""
    size: tuple[Length, Length] = (32.0, 19.0)
    terrain: tuple[Scenery, ...] = ()
    sides: tuple[str, str] = SIDE_NAMES
    lists: tuple[Name, Name] | None = None
    options: Options = Options()
    rounds: Annotated[int, Meta(ge=1)] = ROUNDS
    turn: Annotated[int, Meta(ge=0)] = 0
    side: Side = 0
    phase: Literal["deployment", "start", "charges", "movement", "shooting", "melee"] = "charges"
    expect: dict[str, Expected] = {}  # noqa: RUF012 (msgspec copies it)
    ending: Ending | None = None

    def __post_init__(self) -> None:
        check_one_of_each(self.map, self.terrain, self.units, self.position)
        moment = self.sides, self.lists, self.turn, self.side, self.phase
        if self.position and moment != (SIDE_NAMES, None, 0, 0, "charges"):
            raise ValueError("sides, lists, turn, side and phase go inside the position")


def staged(lesson: BattleLesson, beside: Path) -> State:
    one, other = (
        look_up(each, catalogue.army_lists(), "list") if each else None for each in lesson.lists or ("", "")
    )
    field = battlefield_of(lesson.map, lesson.size, lesson.terrain, beside)
    practice = not (lesson.ending or lesson.in_earnest)
    setting = Setting(
        field, lesson.sides, (one, other), lesson.options, rounds=lesson.rounds, practice=practice
    )
    if lesson.position:
        return taken_up(lesson.position, setting)
    state = laid_out(setting, lesson.units)
    if Phase(lesson.phase) is Phase.DEPLOYMENT:
        return replace(opening(setting, state.pieces), contacts=state.contacts)
    agenda = (*schooling(state.pieces), task(Do.BEGIN_TURN, lesson.side, lesson.phase))
    return replace(state, agenda=agenda, turn=lesson.turn, active=lesson.side, phase=Phase(lesson.phase))


def check_expectations(lesson: BattleLesson, state: State) -> None:
    check_each(lesson.expect, lambda name, expected: _check_piece(state, named(state.pieces, name), expected))
    if lesson.ending:
        with within("ending"):
            check_winner(lesson.ending.winner, state.outcome)
            compare("points", lesson.ending.points, tuple(victory.score(state, side).total for side in SIDES))


def _check_piece(state: State, piece: Piece, expected: Expected) -> None:
    lead = lead_of(state.pieces, piece)
    at, facing = (lead.stance.at, lead.stance.facing) if lead.stance else (None, None)
    faces_so = (
        None not in (facing, expected.facing)
        and turn_between(facing or 0, expected.facing or 0) <= NEAR_ENOUGH
    )
    enemies = state.opponents(state.units[lead.id]) if lead.stance else []
    compare("where", expected.where, piece.where)
    compare("count", expected.count, piece.count)
    compare("wounds", expected.wounds, piece.wounds)
    compare_places(expected.at, at)
    compare("facing", expected.facing, expected.facing if faces_so else facing)
    compare_names("fighting", expected.fighting, (each.lead.name for each in enemies))
    compare("unit", expected.unit and slug(expected.unit), slug(lead.name))
    compare("reaction", expected.reaction, piece.reaction)
    compare("marks", sorted(expected.marks), sorted(expected.marks & piece.marks))
    compare("no-marks", [], sorted(expected.no_marks & piece.marks))
