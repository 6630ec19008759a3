"""What an attack and its victim are to the dice, and the tally of its harm. No geometry."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.requests import Modifier
from game.rules.titan.catalogue import Datasheet, Weapon
from game.table.blocks import Face

QUADRANTS = {Face.FRONT: 0, Face.LEFT: 1, Face.RIGHT: 1, Face.REAR: 2}
QUADRANT_NAMES = ("front", "side", "rear")


class Volley(Struct, frozen=True, cache_hash=True):
    """All the shots, or all the blows, of one kind of weapon. `skill` is the roll that they need."""

    by: int
    weapon: Weapon
    shots: int
    skill: int
    modifiers: tuple[Modifier, ...] = ()
    is_monstrous: bool = False


class Victim(Struct, frozen=True, cache_hash=True):
    """`wounds` are all that its models have left, and `face` is the one that it shows the attack."""

    id: int
    sheet: Datasheet
    wounds: int
    face: Face = Face.FRONT
    cover: bool = False

    @property
    def armour(self) -> int:
        assert self.sheet.armour is not None
        return self.sheet.armour[QUADRANTS[self.face]]

    @property
    def quadrant(self) -> str:
        return QUADRANT_NAMES[QUADRANTS[self.face]]


class Toll(NamedTuple):
    """`wounds` are hull points too.

    A `coarse` one keeps the odds quick: it notes lesser damage only as some or none, until a wound is lost.
    """

    wounds: int = 0
    penetrations: int = 0
    temporary: int = 0
    permanent: int = 0
    coarse: bool = False

    def plus(self, wounds: int = 0, penetrations: int = 0, temporary: int = 0, permanent: int = 0) -> "Toll":
        wounds, temporary, permanent = (
            self.wounds + wounds,
            self.temporary + temporary,
            self.permanent + permanent,
        )
        if not self.coarse:
            return Toll(wounds, self.penetrations + penetrations, temporary, permanent)
        return Toll(wounds, coarse=True) if wounds else Toll(0, 0, min(1, temporary), min(1, permanent), True)

    def is_fatal(self, victim: Victim) -> bool:
        return self.wounds >= victim.wounds

    def models_left(self, victim: Victim) -> int:
        return -((self.wounds - victim.wounds) // victim.sheet.wounds)
