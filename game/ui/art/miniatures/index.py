"""The shape of index.toml and ranks.toml in assets/miniatures, which say what each part is for."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar

from msgspec import field

from game.files.errors import within
from game.files.names import slug
from game.files.places import ASSETS
from game.files.reading import read_table, read_toml
from game.files.typed import Written, convert
from game.ui.art.sculpt import Layer

T = TypeVar("T")
Edge = Literal["smooth", "cogged", "roped"]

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
    edge: Edge  # of a square base
    colours: dict[str, str] = field(default_factory=dict)


class Role(Written, frozen=True):
    hat: str = ""
    cloak: str = ""
    scale: float = 1
    colours: dict[str, str] = field(default_factory=dict)
    kit: tuple[str, ...] = ()  # gear that is shown without being named
    mount: str = ""  # ridden when no other is named
    gilded: bool = False  # stands on a character's base


class Figure(Written, frozen=True, kw_only=True):
    colours: dict[str, str] = field(default_factory=dict)
    dark_base: bool = False


class FootFigure(Figure, frozen=True, kw_only=True):
    knocked_down: str = ""
    stunned: str = ""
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


class Part(Place, frozen=True, kw_only=True):
    art: tuple[str, ...]


class Station(Place, frozen=True):
    """Where a crewman stands, and how he is turned out."""

    role: str = ""
    gear: tuple[str, ...] = ()


class Carrier(Figure, frozen=True, kw_only=True):
    """A monster, chariot or war machine. It is drawn true to size."""

    parts: tuple[Part, ...]
    seat: Place | None = None
    stations: tuple[Station, ...] = ()
    astride: bool = False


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
    kind: Literal["melee", "missile", "sidearm", "magic", "standard", "shield", "armour"]
    art: str
    grip: str = "guard"
    long: bool = False  # too long for the off hand
    riders_only: bool = False
    pose: Place = Place()  # in the hand


class Index(Written, frozen=True):
    counter: str
    walking: str
    riding: str
    tokens: dict[str, str]
    sides: tuple[Side, ...]
    neutral: Side
    dark_base: dict[str, str]
    tray: dict[str, str]
    figures: dict[str, Place]
    rearing: Rearing
    roles: dict[str, Role]
    peoples: dict[str, People]
    animals: dict[str, Animal]
    mounts: dict[str, Mount]
    grips: dict[str, Grip]
    gear: dict[str, Gear]
    carriers: dict[str, Carrier] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)  # other names for peoples and mounts


@cache
def index() -> Index:
    return read_toml(FOLDER / "index.toml", Index)


@cache
def ranks_index() -> Index:
    """The index for square bases."""
    path = FOLDER / "ranks.toml"
    table = _overlaid(read_table(FOLDER / "index.toml"), read_table(path))
    with within(path):
        return convert(table, Index)


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return under | {
        key: _overlaid(under.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in over.items()
    }


def listed_name(name: str, entries: Mapping[str, object]) -> str | None:
    """`name`, or its longest ending that is listed: an "elf-bow" is a "bow"."""
    words = slug(name).split("-")
    endings = ("-".join(words[start:]) for start in range(len(words)))
    return next((ending for ending in endings if ending in entries), None)


def entry_or_first(name: str, entries: Mapping[str, T]) -> T:
    return entries[listed_name(name, entries) or next(iter(entries))]
