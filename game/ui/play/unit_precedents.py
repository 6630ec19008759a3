"""What it means to repeat an order among regiments or giants. An order is known by its fields."""

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from game.table.geometry import Point, on_grain
from game.ui.play.commanding import Commands
from game.ui.play.repeating import NOBODY_SELECTED, Precedent, impossible, way_in_words
from game.ui.table.evidence import inches
from game.ui.theatre import Theatre

VERBS = {"Charge": "charge", "Join": "join"}  # by the name of an order that has a target


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


class CommandsUnits(Commands, Protocol):
    @property
    def own(self) -> Numbered | None: ...


@runtime_checkable
class Approaching(Protocol):
    """The plan of a charge, which is allowed even with no way in."""

    approach: object


@runtime_checkable
class Aimed(Protocol):
    target: int | None


@runtime_checkable
class Bound(Protocol):
    unit: int
    to: Point | None


@runtime_checkable
class Advancing(Protocol):
    ahead: float
    wheel: float


def precedent_of(theatre: Theatre, order: object) -> Precedent[Any] | None:
    if not theatre.rules.moment(theatre.shown).round:
        return None
    kind: Callable[..., object] = type(order)
    match order:
        case Aimed(target=int(target)):
            return _precedent(
                f"{VERBS.get(type(order).__name__, 'aim at')} {theatre.name(target)}",
                lambda unit: kind(unit, target=target),
            )
        case Advancing(ahead=ahead, wheel=wheel):
            parts = [f"wheel {abs(wheel):.0f}°"] * bool(round(wheel)) + [f"{inches(ahead)} ahead"] * bool(
                ahead
            )
            return _precedent(", ".join(parts), lambda unit: kind(unit, ahead, wheel)) if parts else None
        case Bound(unit=mover, to=(x, y)) if theatre.places([mover]):
            from_x, from_y = theatre.places([mover])[-1]
            shift = x - from_x, y - from_y
            return _precedent(way_in_words(shift), lambda unit: kind(unit, to=_shifted(theatre, unit, shift)))
    return None


def _shifted(theatre: Theatre, unit: int, shift: Point) -> Point:
    x, y = theatre.places([unit])[-1]
    return on_grain((x + shift[0], y + shift[1]))


def _precedent(words: str, order_for: Callable[[int], object]) -> Precedent[Any]:
    def like(commander: CommandsUnits) -> object:
        if commander.own is None:
            raise impossible(NOBODY_SELECTED)
        plan = commander.choose.plan(order := order_for(commander.own.id))
        if isinstance(plan, Approaching) and plan.approach is None:
            raise impossible("The charge of {who} would fail.", commander.own.id)
        return order

    return Precedent(words, like)
