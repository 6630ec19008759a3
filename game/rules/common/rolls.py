"""Tests, re-rolls, roll-offs and random directions."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D6, SCATTER, TWO_D6, Dice, Faces
from game.engine.readings import Account, AtMost, Total
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.purposes import AGAIN

HIGHEST_PASS = 5
DEGREES_AN_HOUR = 30
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def attempt(roll: Roll, reroll: Modifier | None = None) -> Step[Any]:
    """A roll whose reading is false when it fails. No die is re-rolled twice, so one reason is enough."""
    result = yield roll
    if not result and reroll:
        result = yield again(roll, reroll)
    return result


def again(roll: Roll, reason: Modifier) -> Roll:
    return replace(roll, purpose=roll.purpose + AGAIN, modifiers=(*roll.modifiers, reason))


def characteristic_roll(rule: str, who: int, purpose: str, name: str, value: int) -> Roll:
    remark = Modifier(
        "test.characteristic", 0, f"{name} {value}" + ("; a 6 fails" if value > HIGHEST_PASS else "")
    )
    return Roll(rule, who, purpose, D6, AtMost(min(value, HIGHEST_PASS)), (remark,))


def leadership_roll(
    rule: str, who: int, purpose: str, value: int, remarks: tuple[Modifier, ...] = ()
) -> Roll:
    remark = Modifier("test.leadership", 0, f"Leadership {value}")
    return Roll(rule, who, purpose, TWO_D6, AtMost(value), (remark, *remarks))


def roll_off(
    rule: str,
    purposes: tuple[str, str],
    pieces: tuple[int | None, int | None] = (None, None),
    dice: Dice = D6,
) -> Step[int]:
    """Which of two rolls higher, 0 or 1. Ties are rolled again."""
    while True:
        first = yield Roll(rule, pieces[0], purposes[0], dice, Total())
        second = yield Roll(rule, pieces[1], purposes[1], dice, Total())
        if first != second:
            return int(second > first)


class Direction(Struct, frozen=True):
    """A heading: a scatter die's own, or a clock face's hour counted from `twelve`."""

    twelve: float | None = None

    def read(self, faces: Faces, bonus: int) -> float:
        return sum(faces) if self.twelve is None else (self.twelve + sum(faces) * DEGREES_AN_HOUR) % 360

    def needs(self, bonus: int) -> str:
        return ""

    def account(self, faces: Faces, bonus: int) -> Account:
        if self.twelve is not None:
            return Account(f"{sum(faces)} o'clock")
        return Account(compass(sum(faces)).capitalize())


def compass(heading: float) -> str:
    return COMPASS[round(heading / 45) % len(COMPASS)]


def scatter_roll(rule: str, who: int) -> Roll:
    return Roll(rule, who, "direction", SCATTER, Direction())


def clock_roll(rule: str, who: int, facing: float) -> Roll:
    return Roll(rule, who, "direction", TWO_D6, Direction(twelve=facing))
