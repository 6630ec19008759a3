"""What the file of an aftermath lesson holds. Warriors and groups are given by their names."""

from typing import Annotated, Literal

from msgspec import Meta

from game.files.typed import Name, Written
from game.rules.skirmish.kit import Role
from game.scenarios.lessons.script import Cue, Teaching
from game.scenarios.skirmish.warband_file import WarbandFile

MOST_WARBANDS = 8

Count = Annotated[int, Meta(ge=0, le=10_000)]
Several = Annotated[int, Meta(ge=1, le=1000)]
Place = Annotated[int, Meta(ge=0, lt=MOST_WARBANDS)]  # among the lesson's warbands


class Contender(Written, frozen=True):
    """A warband, written out or named, as it stands before the battle. A warrior `misses` so many games."""

    warband: WarbandFile | str
    gold: Count | None = None
    shards: Count = 0
    renown: Count = 0
    store: tuple[Name, ...] = ()
    misses: dict[str, Several] = {}  # noqa: RUF012 (msgspec copies it)


class Fallen(Written, frozen=True):
    who: str
    by: str = ""
    crushed: bool = False
    rises: bool = False
    dropped: tuple[Name, ...] = ()


class Earned(Written, frozen=True):
    who: str
    amount: Several = 1
    reason: str = "survived"


class Won(Written, frozen=True):
    what: Name
    amount: Several = 1
    side: Place = 0
    reason: str = "from the battle"


class Account(Written, frozen=True):
    """What the battle did. With no `scenario`, the lesson starts as the round does, by rolling for one."""

    scenario: Name = ""
    winner: Place | None = None
    out: tuple[Fallen, ...] = ()
    mounts: dict[str, Literal["crashed", "out", "bolted"]] = {}  # noqa: RUF012
    experience: tuple[Earned, ...] = ()
    spoils: tuple[Won, ...] = ()


class ExpectedWarrior(Written, frozen=True):
    gone: str | None = None
    role: Role | None = None
    profile: str | None = None
    experience: int | None = None
    misses: int | None = None
    mount: Name | None = None
    injuries: tuple[Name, ...] | None = None
    gear: tuple[Name, ...] | None = None
    skills: tuple[Name, ...] | None = None
    spells: tuple[Name, ...] | None = None


class ExpectedHoldings(Written, frozen=True):
    gold: int | None = None
    shards: int | None = None
    renown: int | None = None
    warriors: int | None = None
    store: tuple[Name, ...] | None = None


class Charter(Written, frozen=True):
    winner: Place


class AftermathLesson(Teaching, frozen=True, kw_only=True):
    warbands: Annotated[tuple[Contender, ...], Meta(min_length=2, max_length=MOST_WARBANDS)]
    steps: Annotated[tuple[Cue, ...], Meta(min_length=1)]
    length: Name = "short"
    battle: Account = Account()
    expect: dict[str, ExpectedWarrior] = {}  # noqa: RUF012
    holdings: dict[str, ExpectedHoldings] = {}  # noqa: RUF012
    ending: Charter | None = None

    def __post_init__(self) -> None:
        if len(self.warbands) % 2:
            raise ValueError("warbands fight in pairs, so there must be an even number of them")
