"""The rolls behind some odds, boiled down to what a player wants to know before he attacks."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.requests import Modifier, Roll
from game.rules.skirmish.hitting import ToHit
from game.ui.kit.text import sentence

PARRY = "melee.parry"
AGAIN = ", again"


class Attack(NamedTuple):
    """The rolls of one striker. A roll that changes, as a save does after a fall, has several numbers."""

    needs: dict[str, list[str]]
    modifiers: list[Modifier]  # less those that an earlier attack has named


def attacks_in(rolls: Iterable[Roll]) -> list[Attack]:
    """Only the rolls that can fail. A re-roll adds no more than its reason."""
    attacks: list[Attack] = []
    named: set[Modifier] = set()
    was_to_hit = False
    for roll in rolls:
        if roll.who is None or not (needs := roll.reading.needs(roll.bonus)):
            continue
        is_to_hit = isinstance(roll.reading, ToHit)
        if not attacks or (is_to_hit and not was_to_hit and not roll.purpose.endswith(AGAIN)):
            attacks.append(Attack({}, []))
        was_to_hit = is_to_hit
        if roll.rule == PARRY:  # its target is whatever was rolled to hit, so it has no one number
            attacks[0].needs["May be parried"] = []
            continue
        if not roll.purpose.endswith(AGAIN):
            numbers = attacks[-1].needs.setdefault(_label(roll), [])
            numbers += [needs] * (needs not in numbers)
        attacks[-1].modifiers.extend(modifier for modifier in roll.modifiers if modifier not in named)
        named.update(roll.modifiers)
    return attacks


def _label(roll: Roll) -> str:
    label = sentence(roll.purpose.removeprefix("to ").removeprefix("armour "))
    return f"{label} ×{roll.dice.count}" if isinstance(roll.reading, ToHit) and roll.dice.count > 1 else label
