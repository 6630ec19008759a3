"""What the file of a skirmish lesson holds."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.files.typed import Written
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.options import Options
from game.rules.skirmish.state import Phase
from game.scenarios.lessons.script import Script, Teaching
from game.scenarios.warbands import WarbandFile
from game.table.geometry import Bounds, Point
from game.table.terrain import Going, Kind

Posture = Literal["standing", "reared", "knocked-down", "stunned"]
Side = Literal[0, 1]
Few = Annotated[int, Meta(ge=0, le=50)]
Length = Annotated[float, Meta(ge=0, le=500)]


class Piece(Written, frozen=True):
    """Terrain: a `box` of left, top, right and bottom, or any `outline`."""

    kind: Kind
    box: Bounds | None = None
    outline: tuple[Point, ...] = ()
    height: Length | None = None
    going: Going | None = None
    roofed: bool = False
    name: str = ""


class Actor(Written, frozen=True):
    """A warrior, an attack animal of some `species`, or with `animal` an unridden mount.

    With no `at` he is out of action already.
    """

    name: str
    side: Side = 0
    at: Point | None = None
    facing: float | None = None
    profile: str = "4 3 3 3 3 1 3 1 7"
    people: str = ""
    role: Role = Role.HENCHMAN
    group: str = ""
    experience: Annotated[int, Meta(ge=0)] = 0
    hired_rating: Annotated[int, Meta(ge=0)] = 0
    species: str = ""
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mount: str = ""
    mount_name: str = ""
    animal: str = ""
    led_by: str = ""
    bolting: float | None = None
    state: Posture = "standing"
    wounds: Few | None = None
    marks: frozenset[Mark] = frozenset()
    carrying: Few = 0

    def __post_init__(self) -> None:
        if self.animal and (self.mount or self.gear or self.species or self.spells or self.carrying):
            raise ValueError("an animal has no mount, gear, species, spells or counters")
        if self.species and (self.mount or self.gear):
            raise ValueError("an attack animal has no mount or gear")
        if not self.animal and (self.led_by or self.bolting is not None):
            raise ValueError("only an animal is led or bolts")
        if self.state != "standing" and (self.state == "reared") != bool(self.mount):
            raise ValueError("only a rider can be reared, and a rider cannot be down")


class Expected(Written, frozen=True):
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
    """With a `scenario` it has that table and those objectives; with no models too, that whole set-up."""

    models: tuple[Actor, ...] = ()
    scenario: str = ""
    size: tuple[Length, Length] = (24.0, 14.0)
    terrain: tuple[Piece, ...] = ()
    counters: tuple[Point, ...] = ()
    notes: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    options: dict[str, Any] = {}  # noqa: RUF012
    dense: bool = False
    rounds: Annotated[int, Meta(ge=1)] | None = None
    side: Side = 0
    phase: Phase = Phase.CHARGES
    expect: dict[str, Expected] = {}  # noqa: RUF012
    left_lying: int | None = None  # counters on the ground at the end
    ending: Ending | None = None

    def __post_init__(self) -> None:
        if self.scenario and self.terrain:
            raise ValueError("a lesson has a scenario's table or terrain of its own, not both")


class Muster(Written, frozen=True):
    """A warband to review, written out or named, and what the review must find."""

    caption: str
    warband: WarbandFile | str
    options: Options = Options()
    cost: int | None = None
    rating: int | None = None
    breaches: tuple[str, ...] = ()  # the rule of each


class RosterLesson(Teaching, frozen=True, kw_only=True):
    """It teaches a rule of the lists, and so has no table."""

    rosters: Annotated[tuple[Muster, ...], Meta(min_length=1)]
