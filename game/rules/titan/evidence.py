"""What the giants' rules measure, as events and refusals show it."""

from msgspec import Struct

from game.rules.titan.catalogue import Weapon
from game.table.bases import Base
from game.table.blocks import Face
from game.table.evidence import Manner
from game.table.geometry import Point


class Path(Struct, frozen=True):
    """The way that one model went, by its place in its unit."""

    model: int
    points: tuple[Point, ...]


class Journey(Struct, frozen=True):
    """`underfoot` are the enemy's bases that a giant strode through."""

    unit: int
    paths: tuple[Path, ...]
    manner: Manner
    underfoot: tuple[Base, ...] = ()


class Fire(Struct, frozen=True):
    """So many shots of a gun, or blows."""

    unit: int
    target: int
    weapon: Weapon
    shots: int


class Quadrant(Struct, frozen=True):
    """The armour that a vehicle shows to a point."""

    unit: int
    face: Face
    armour: int
    toward: Point


class Blast(Struct, frozen=True):
    """The wound rolls that one shell gives, of the `most` that it could."""

    target: int
    rolls: int
    most: int


class Loss(Struct, frozen=True):
    """The wounds or hull points that a unit has lost, and where its fallen stood."""

    unit: int
    wounds: int
    fallen: tuple[Base, ...] = ()


class Crippling(Struct, frozen=True):
    """Damage to these weapons, or to so many sixths of M."""

    unit: int
    is_permanent: bool
    weapons: tuple[int, ...] = ()
    sixths: int = 0


class Explosion(Struct, frozen=True):
    """It reaches so many inches from the wreck's base."""

    unit: int
    base: Base
    inches: int
    caught: tuple[Base, ...]


class Claim(Struct, frozen=True):
    """The points' worth of models that each side has near an objective."""

    objective: int
    points: tuple[int, int]
