"""The orders that a player may give. Each names units by their ids."""

from typing import Protocol

from game.engine.requests import Step
from game.files.names import class_slug
from game.files.typed import Written
from game.rules.titan.state import State
from game.table.geometry import Point


class Command(Written, frozen=True, tag_field="do", tag=class_slug, omit_defaults=True):
    pass


class Done(Command, frozen=True):
    """Ends a deployment, or the activation of a unit: by default the one in hand, or else the first ready."""

    unit: int | None = None


class UnitOrder(Command, frozen=True):
    unit: int


class Place(UnitOrder, frozen=True):
    """In deployment: its centre goes `to` a point."""

    to: Point
    facing: float | None = None


class Move(UnitOrder, frozen=True):
    """Its centre goes `to` a point that is within its move, or as near as the ground lets it."""

    to: Point
    facing: float | None = None


class Advance(UnitOrder, frozen=True):
    """Rolls the D6 that the move which follows may add."""


class Charge(UnitOrder, frozen=True):
    target: int


class Shoot(UnitOrder, frozen=True):
    """With these weapons, or else with all that can harm the target. A unit that has not moved stands."""

    target: int
    weapons: tuple[int, ...] = ()


class Strike(UnitOrder, frozen=True):
    """Fights another round of the melee that it is in."""


Order = Done | Place | Move | Advance | Charge | Shoot | Strike


class Plan(Protocol):
    """An order that the rules allow, with all that was measured for it."""

    def carry_out(self, state: State) -> Step[State]: ...
