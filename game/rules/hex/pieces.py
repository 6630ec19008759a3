"""Men and horses, as they stand in a game."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.rules.hex.tables import Armour, Weapon
from game.table.hexes import Hex, Pose

WARHORSE_SPEED = 5
WARHORSE_KV, UNTRAINED_KV = 50, 10


class Standing(StrEnum):
    FIGHTING = "fighting"
    OUT = "out"  # unconscious
    GONE = "gone"  # off the map
    ABSENT = "absent"  # no part of this game


class Bridle(StrEnum):
    """Which hand holds it."""

    SHIELD = "shield"
    WEAPON = "weapon"
    NONE = "none"


class Body(Struct, frozen=True, kw_only=True, tag=True):
    """A rider has no `pose`, `speed` or `run` of his own: they are his horse's."""

    id: int
    side: int
    name: str
    combat_speed: int
    kv: int
    armour: Armour = Armour.NO
    damage: int = 0
    standing: Standing = Standing.FIGHTING
    pose: Pose | None = None
    speed: int = 0  # in this phase's move, or until that is made in the last
    halted: bool = False  # that move was stopped short
    run: int = 0  # hexes in a straight line, up to now

    @property
    def placed(self) -> Pose:
        assert self.pose is not None, f"{self.name} is not on the board"
        return self.pose

    @property
    def is_fighting(self) -> bool:
        return self.standing is Standing.FIGHTING

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.hexes_in(self.pose) if self.pose else ()

    def hexes_in(self, pose: Pose) -> tuple[Hex, ...]:
        return (pose.at,)


class Man(Body, frozen=True, kw_only=True):
    """The first of his `weapons` is in his hand."""

    combat: int
    horsemanship: int
    balance: int
    weapon_actions: int
    shield_actions: int
    weapons: tuple[Weapon, ...]
    people: str = "human"
    horse: int | None = None  # the one that he is riding
    bridle: Bridle = Bridle.NONE
    down_until: int = 0  # the last phase that he spends on the ground
    # For this phase alone.
    busy: bool = False  # with mounting or dismounting
    rearmed: bool = False
    parries: int = 0  # declared, and not yet used
    dodging: bool = False

    @property
    def weapon(self) -> Weapon:
        return self.weapons[0]

    @property
    def can_charge(self) -> bool:
        """He is mounted, with lance or spear in hand."""
        return self.horse is not None and bool(self.weapon.charge)

    @property
    def is_down(self) -> bool:
        return self.down_until > 0


class Horse(Body, frozen=True, kw_only=True):
    """Its pose is that of its body, and its head is in the hex ahead."""

    trained: bool
    rider: int | None = None
    frightened: bool = False  # hurt, and not yet calmed
    is_bolting: bool = False
    course: int | None = None  # the direction in which it bolts, or goes out of control
    distance: int = 0  # how far it must go that way in this phase

    @property
    def is_wild(self) -> bool:
        return self.course is not None

    def calmed(self) -> "Horse":
        return replace(self, frightened=False, is_bolting=False, course=None, distance=0)

    def hexes_in(self, pose: Pose) -> tuple[Hex, ...]:
        return pose.at, pose.ahead


Piece = Man | Horse
