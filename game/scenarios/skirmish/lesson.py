"""What the file of a skirmish lesson holds."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.files.typed import Name, Written
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.scenery import Length, Scenery
from game.scenarios.lessons.script import Script, Teaching
from game.scenarios.lessons.stagers import SIDE_NAMES, Side
from game.scenarios.skirmish.actors import Actor as Actor
from game.scenarios.skirmish.actors import Posture
from game.scenarios.skirmish.parts import AnyPart
from game.scenarios.skirmish.parts.position import Due
from game.scenarios.skirmish.warband_file import WarbandFile
from game.table.geometry import Point


class Expected(Written, frozen=True, omit_defaults=True):
    """What must be true of one model at the end."""

    state: Literal[Posture, "out"] | None = None
    where: Where | None = None
    at: Point | None = None
    level: float | None = None
    wounds: int | None = None
    mounted: bool | None = None
    side: Side | None = None
    led_by: str | None = None
    tied_to: str | None = None
    bolting: bool | None = None
    touching: tuple[str, ...] | None = None
    marks: frozenset[Mark] = frozenset()
    no_marks: frozenset[Mark] = frozenset()
    carrying: int | None = None
    spells: tuple[str, ...] | None = None
    experience: int | None = None


class Ending(Written, frozen=True):
    cause: str
    winner: Side | None = None
    spoils: dict[str, int] | None = None  # of the winner's warband


class Lesson(Script, frozen=True, kw_only=True):
    """With a `scenario` it has that table and those objectives; with no models too, that whole set-up.

    The keys that it shares with a `Position` mean what they do there.
    """

    models: tuple[Actor, ...] = ()
    scenario: str = ""
    map: str = ""
    parts: tuple[AnyPart, ...] = ()
    size: tuple[Length, Length] = (24.0, 14.0)
    terrain: tuple[Scenery, ...] = ()
    counters: tuple[Point, ...] = ()
    notes: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    options: dict[str, Any] = {}  # noqa: RUF012
    dense: bool = False
    rounds: Annotated[int, Meta(ge=1)] | None = None
    rout: bool | None = None  # whether losses can end the game
    sides: tuple[str, str] = SIDE_NAMES
    homes: tuple[str, str] | None = None
    turn: Annotated[int, Meta(ge=1)] | None = None
    side: Side = 0
    phase: Phase = Phase.CHARGES
    due: Due | None = None
    expect: dict[str, Expected] = {}  # noqa: RUF012
    left_lying: int | None = None  # counters on the ground at the end
    ending: Ending | None = None

    def __post_init__(self) -> None:
        if sum(map(bool, (self.scenario, self.map, self.terrain))) > 1:
            raise ValueError("a lesson has a scenario's table, or else a map or terrain, not both")
        if self.scenario and self.parts:
            raise ValueError("a lesson has a scenario's objectives or parts of its own, not both")
        if any(part.prepares for part in self.parts):
            raise ValueError("a lesson's parts are objectives: it sets up its table for itself")


class Muster(Written, frozen=True):
    """A warband to review, written out or named, and what the review must find."""

    caption: str
    warband: WarbandFile | str
    options: Options = Options()
    cost: int | None = None
    rating: int | None = None
    breaches: tuple[Name, ...] = ()  # the rule of each


class RosterLesson(Teaching, frozen=True, kw_only=True):
    """It teaches a rule of the lists, and so has no table."""

    rosters: Annotated[tuple[Muster, ...], Meta(min_length=1)]
