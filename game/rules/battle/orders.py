"""The orders that a player may give. Each names pieces by their ids."""

from typing import Protocol

from game.engine.requests import Step
from game.files.names import class_slug
from game.files.typed import Written
from game.rules.battle.state import State
from game.table.geometry import Point


class Command(Written, frozen=True, tag_field="do", tag=class_slug, omit_defaults=True):
    pass


class EndPhase(Command, frozen=True):
    pass


class UnitOrder(Command, frozen=True):
    unit: int


class Place(UnitOrder, frozen=True):
    """In deployment: its centre goes `to` a point."""

    to: Point
    facing: float | None = None


class Charge(UnitOrder, frozen=True):
    target: int


class Advance(UnitOrder, frozen=True):
    """A block wheels so many degrees to its right, and then goes so many inches ahead."""

    ahead: float = 0.0
    wheel: float = 0.0


class Go(UnitOrder, frozen=True):
    """One who turns freely goes straight `to` a point. A character in a unit leaves it so."""

    to: Point
    facing: float | None = None


class Reform(UnitOrder, frozen=True):
    """A block spends its whole move to face anew about its centre, with as many files as it likes."""

    facing: float | None = None
    files: int | None = None


class Join(UnitOrder, frozen=True):
    target: int


class Shoot(UnitOrder, frozen=True):
    """With bows, guns or a bolt thrower, at a unit or at a character in one."""

    target: int


class Bombard(UnitOrder, frozen=True):
    """With a stone or a cannonball: `at` a spot, or else at the best one for a `target`."""

    at: Point | None = None
    target: int | None = None


class Breathe(UnitOrder, frozen=True):
    """A monster's breath or a cannon's grapeshot, toward a point or a target."""

    at: Point | None = None
    target: int | None = None


class Cast(UnitOrder, frozen=True):
    """`unit` is the wizard himself."""

    target: int | None = None
    to: Point | None = None


Order = EndPhase | Place | Charge | Advance | Go | Reform | Join | Shoot | Bombard | Breathe | Cast


class Plan(Protocol):
    """An order that the rules allow, with all that was measured for it."""

    def carry_out(self, state: State) -> Step[State]: ...
