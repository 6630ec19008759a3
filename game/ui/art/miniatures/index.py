"""The shape of assets/miniatures/index.toml, which says what each part is for."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, TypeVar

from msgspec import field

from game.files.names import slug
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.ui.art.sculpt import Layer

T = TypeVar("T")

FOLDER = ASSETS / "miniatures"


class Place(Written, frozen=True):
    """Where a part goes, in the units of the part that carries it."""

    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    lift: float = 0
    squash: float = 1  # a further scale from front to back
    mirror: bool = False

    def put(self, layers: Iterable[Layer]) -> list[Layer]:
        stretch = (-1 if self.mirror else 1, self.squash)
        return [
            layer.stretched(*stretch).placed(self.x, self.y, self.turn, self.scale, self.lift)
            for layer in layers
        ]


class Side(Written, frozen=True):
    bases: dict[str, str]
    colours: dict[str, str] = field(default_factory=dict)


class Role(Written, frozen=True):
    hat: str = ""
    cloak: str = ""


class Figure(Written, frozen=True, kw_only=True):
    colours: dict[str, str] = field(default_factory=dict)
    dark_base: bool = False


class FootFigure(Figure, frozen=True, kw_only=True):
    knocked_down: str
    stunned: str
    scale: float = 1
    large: bool = False


class Animal(FootFigure, frozen=True, kw_only=True):
    standing: str


class People(FootFigure, frozen=True, kw_only=True):
    body: str
    head: str
    feet: str = ""  # in place of boots
    back: str = ""  # a tail, wings or a cape, beneath any cloak
    hat: str = ""
    helmet: str = ""  # worn in place of the first role's hat; the other hats show rank, and stay
    unarmed: str = "guard"  # the grip with nothing in either hand
    roles: dict[str, Role] = field(default_factory=dict)
    own_art: dict[str, str] = field(default_factory=dict)  # for gear that this people makes in its own way


class Mount(Figure, frozen=True, kw_only=True):
    legs: str
    rearing_legs: str
    body: str
    head: str
    saddle: str
    seat: Place
    body_gear: dict[str, str] = field(default_factory=dict)
    head_gear: dict[str, str] = field(default_factory=dict)
    loads: dict[str, str] = field(default_factory=dict)  # carried in place of the saddle


class Rearing(Written, frozen=True):
    body: Place
    head: Place
    rider: Place


class Grip(Written, frozen=True):
    arms: str
    hands: str
    main_hand: Place = Place()
    off_hand: Place | None = None


class Gear(Written, frozen=True):
    kind: Literal["melee", "missile", "sidearm", "shield", "armour"]
    art: str
    grip: str = "guard"
    long: bool = False  # too long for the off hand
    riders_only: bool = False


class Index(Written, frozen=True):
    counter: str
    walking: str
    riding: str
    tokens: dict[str, str]
    sides: tuple[Side, ...]
    neutral: Side
    dark_base: dict[str, str]
    figures: dict[str, Place]
    rearing: Rearing
    roles: dict[str, Role]
    peoples: dict[str, People]
    animals: dict[str, Animal]
    mounts: dict[str, Mount]
    grips: dict[str, Grip]
    gear: dict[str, Gear]


@cache
def index() -> Index:
    return read_toml(FOLDER / "index.toml", Index)


def listed_name(name: str, entries: Mapping[str, object]) -> str | None:
    """`name`, or its longest ending that is listed: an "elf-bow" is a "bow"."""
    words = slug(name).split("-")
    endings = ("-".join(words[start:]) for start in range(len(words)))
    return next((ending for ending in endings if ending in entries), None)


def entry_or_first(name: str, entries: Mapping[str, T]) -> T:
    return entries[listed_name(name, entries) or next(iter(entries))]
