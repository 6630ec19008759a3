"""What the rulings of a hex game can show on the board."""

from enum import StrEnum

from msgspec import Struct

from game.table.hexes import Pose


class Track(Struct, frozen=True):
    """Every pose that a piece went through, from the one that it began in. A `wild` horse chose the way."""

    piece: int
    poses: tuple[Pose, ...]
    wild: bool = False


class Intent(Struct, frozen=True):
    """A track that is yet to be taken."""

    track: Track


class Way(StrEnum):
    """How a target can be got at."""

    WEAPON = "weapon"
    AHEAD = "ahead"  # of a horse
    BEHIND = "behind"


class Opening(Struct, frozen=True):
    """A target that was in reach in this phase, and how the two stood at the best moment for a blow."""

    striker: int
    target: int
    way: Way
    pose: Pose
    target_pose: Pose
    run: int = 0
    passing: bool = False  # they have since parted

    @property
    def key(self) -> tuple[int, int, Way]:
        """A phase has at most one opening for each."""
        return self.striker, self.target, self.way

    @property
    def is_faced(self) -> bool:
        return self.target_pose.faces(self.pose.at)


class Hit(Struct, frozen=True):
    """From the impact that a stroke delivers, through a horse's bulk and the armour, to `total` damage."""

    target: int
    place: str
    impact: int
    divisor: int
    armour: int
    times: int
    before: int
    kv: int

    @property
    def divided(self) -> int:
        return self.impact // self.divisor

    @property
    def damage(self) -> int:
        return max(0, self.divided - self.armour) * self.times

    @property
    def total(self) -> int:
        return self.before + self.damage
