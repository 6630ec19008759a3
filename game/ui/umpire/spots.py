"""The column's places that answer to the mouse: "ANYTHING:RULE" for a rule, and "die ROLL DIE" for a die."""

from pygame import FRect

from game.rules import rulebook
from game.ui.kit.pen import Pen

WHY = "why"


def link(pen: Pen, name: str, rule: str, area: FRect) -> bool:
    """Make an area stand for a rule, if that has an entry. True while the mouse is over it."""
    return rule in rulebook.rules() and pen.spot(f"{name}:{rule}", area)


def rule_at(spot: str | None) -> str:
    """The id of the rule that a spot stands for, if it stands for one."""
    rule = (spot or "").partition(":")[2]
    return rule if rule in rulebook.rules() else ""


def die_key(roll: int, place: int) -> str:
    return f"die {roll} {place}"


def die_at(spot: str | None) -> tuple[int, int] | None:
    """The roll's place among its ruling's rolls, and the die's in the pool."""
    match (spot or "").split():
        case ["die", roll, place]:
            return int(roll), int(place)
    return None
