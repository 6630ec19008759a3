"""The orders that a player can give. Models are named by id, and points are in inches."""

from typing import Protocol

from game.engine.requests import Step
from game.files.names import class_slug
from game.files.typed import Written
from game.rules.skirmish.state import State
from game.table.geometry import Point


class _Order(Written, frozen=True, omit_defaults=True, tag_field="do", tag=class_slug):
    pass


class EndPhase(_Order, frozen=True):
    """In deployment, whoever is still waiting is placed first."""


class PlaceAll(_Order, frozen=True):
    """Deploy all who are still waiting."""


class ModelOrder(_Order, frozen=True):
    model: int


class Place(ModelOrder, frozen=True):
    at: Point
    facing: float | None = None


class Move(ModelOrder, frozen=True):
    """Walk, run or crawl. With `toward`, as far as he gets. With `leave`, off the edge nearest to `to`."""

    to: Point
    via: tuple[Point, ...] = ()
    facing: float | None = None
    run: bool = False
    toward: bool = False
    leave: bool = False


class Charge(ModelOrder, frozen=True):
    """`contact` picks the side of the target to arrive on: the one that faces this point."""

    target: int
    contact: Point | None = None


class Hide(ModelOrder, frozen=True):
    pass


class Hold(ModelOrder, frozen=True):
    """Do nothing more in this phase."""


class Climb(ModelOrder, frozen=True):
    """Up a wall that he touches, or down the one that he stands on, on the side nearest to `toward`."""

    toward: Point


class JumpDown(ModelOrder, frozen=True):
    toward: Point


class JumpGap(ModelOrder, frozen=True):
    to: Point


class Mount(ModelOrder, frozen=True):
    animal: int


class Dismount(ModelOrder, frozen=True):
    toward: Point | None = None


class TakeLead(ModelOrder, frozen=True):
    """Walk or run to an unled animal."""

    animal: int
    run: bool = False


class DropLead(ModelOrder, frozen=True):
    """Of one animal, or else of all."""

    animal: int | None = None


class TrickRide(ModelOrder, frozen=True):
    pass


class Vault(ModelOrder, frozen=True):
    """Athletic Mount."""

    animal: int


class RunningDismount(ModelOrder, frozen=True):
    """Ride toward a point, and get down there on the side that faces `toward`."""

    to: Point
    via: tuple[Point, ...] = ()
    toward: Point | None = None


class LeapingCharge(ModelOrder, frozen=True):
    """A Running Dismount that ends in contact."""

    target: int


class Wield(ModelOrder, frozen=True):
    main: str
    off: str = ""


class Shoot(ModelOrder, frozen=True):
    """With no `weapon`, the first of his that can make the shot."""

    target: int
    weapon: str = ""
    twice: bool = False


class Cast(ModelOrder, frozen=True):
    """With no `spell`, his first. A flight goes `to` a point or at a target; a boon needs neither.

    A raised zombie stands as near `to` as it can. A called `target` moves toward it, and charges
    an enemy who stands there.
    """

    spell: str = ""
    target: int | None = None
    to: Point | None = None


Order = (
    EndPhase
    | PlaceAll
    | Place
    | Move
    | Charge
    | Hide
    | Hold
    | Climb
    | JumpDown
    | JumpGap
    | Mount
    | Dismount
    | TakeLead
    | DropLead
    | TrickRide
    | Vault
    | RunningDismount
    | LeapingCharge
    | Wield
    | Shoot
    | Cast
)


class Plan(Protocol):
    """An order that the rules have allowed, with its measuring done."""

    def carry_out(self, state: State) -> Step[State]: ...
