"""The tables of assets/campaign/."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Literal, Protocol, TypeVar

from game.engine.readings import Chart, Row
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.campaign.goods import Amount, Goods
from game.rules.skirmish.roster.careers import Stat

FOLDER = ASSETS / "campaign"


class Line(Protocol):
    @property
    def highest(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def note(self) -> str: ...


L = TypeVar("L", bound=Line)


def chart_of(lines: Iterable[L]) -> Chart[L]:
    return Chart(tuple(Row(line.highest, line, line.name, line.note) for line in lines))


class Turn(StrEnum):
    """A turn of fortune that has a rule of its own."""

    DEAD = "dead"
    MULTIPLE = "multiple"
    ROBBED = "robbed"
    CAPTURED = "captured"
    PIT = "pit"


class Grudge(StrEnum):
    """Whom a hero comes to hate."""

    CULPRIT = "culprit"
    LEADER = "leader"
    WARBAND = "warband"
    LIST = "list"


class Hurt(Written, frozen=True):
    """A row of the serious injuries. His story has it `told` after his name."""

    highest: int
    name: str
    note: str = ""
    told: str = ""
    turn: Turn | None = None
    lasting: str = ""
    misses: Amount | None = None
    experience: int = 0
    hates: Grudge | None = None
    then: tuple["Hurt", ...] = ()


class Pit(Written, frozen=True):
    profile: str
    gear: tuple[str, ...]
    gold: int
    experience: int
    worst_after_losing: int


class Captivity(Written, frozen=True):
    gold_a_pip: int
    zombie: str
    sacrificers: tuple[str, ...]
    experience: int


class Injuries(Written, frozen=True):
    rows: tuple[Hurt, ...]
    pit: Pit
    captives: Captivity

    def on(self, d66: int) -> Hurt:
        return next(row for row in self.rows if d66 <= row.highest)


class Advance(Written, frozen=True):
    highest: int
    name: str
    gives: Literal["skill", "promotion"] | None = None
    stats: tuple[Stat, ...] = ()
    by_die: bool = False

    @property
    def note(self) -> str:
        return "" if len(self.stats) < 2 else "a D6 decides" if self.by_die else "choose"


class Ladder(Written, frozen=True):
    at: tuple[int, ...]
    rows: tuple[Advance, ...]


class Advances(Written, frozen=True):
    underdog: tuple[int, ...]
    hero: Ladder
    henchman: Ladder


class Find(Written, frozen=True):
    """What exploring turns up, or a part of that. Its `set` is a face, and how many dice show it.

    A warband of a list in `by_list` gets that in its place. Otherwise, in this order: the `goods`, unless
    their roll is a double and it has `on_a_double`; a `hero` is named, for all that follows; he takes a
    `test`; the player picks `either` of some; a D6 is `then` rolled; and the rest befalls the hero.
    """

    name: str = ""
    note: str = ""
    set: tuple[int, int] | None = None
    highest: int = 0
    rule: str = "after.explore"
    house: str = ""
    by_list: dict[str, "Find"] | None = None
    goods: tuple[Goods, ...] = ()
    on_a_double: "Find | None" = None
    hero: Literal["leader", "chosen"] | None = None
    test: Literal["leadership", "toughness"] | None = None
    passed: "Find | None" = None
    failed: "Find | None" = None
    either: tuple["Find", ...] = ()
    then: tuple["Find", ...] = ()
    misses: int = 0
    dies: bool = False
    experience: Amount | None = None
    learns: str = ""
    gifted: Stat | None = None
    skill: str = ""


class Wyrdstone(Written, frozen=True):
    sums: tuple[int, ...]
    sizes: tuple[int, ...]
    prices: tuple[tuple[int, ...], ...]

    def found_by(self, total: int) -> int:
        return 1 + sum(total > highest for highest in self.sums)

    def price(self, shards: int, warriors: int) -> int:
        row = self.prices[min(shards, len(self.prices)) - 1]
        return row[sum(warriors > size for size in self.sizes)] if shards else 0


class Ground(Written, frozen=True):
    highest: int
    scenario: str
    name: str
    note: str = ""


class Frame(Written, frozen=True):
    renown_for_a_shard: int
    renown_for_a_victory: int
    most_rounds: int
    veterans_fee: int
    lengths: dict[str, int]
    battles: tuple[Ground, ...]

    def name_of(self, scenario: str) -> str:
        return next((each.name for each in self.battles if each.scenario == scenario), scenario)


@cache
def injuries() -> Injuries:
    return read_toml(FOLDER / "injuries.toml", Injuries)


@cache
def advances() -> Advances:
    return read_toml(FOLDER / "advances.toml", Advances)


@cache
def finds() -> dict[str, Find]:
    return read_toml(FOLDER / "finds.toml", dict[str, Find])


@cache
def wyrdstone() -> Wyrdstone:
    return read_toml(FOLDER / "wyrdstone.toml", Wyrdstone)


@cache
def frame() -> Frame:
    return read_toml(FOLDER / "season.toml", Frame)
