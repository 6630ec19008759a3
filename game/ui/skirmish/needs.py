"""The rolls behind some odds, boiled down to what a player wants to know before he attacks."""

from collections.abc import Iterable

from game.engine.odds import Odds
from game.engine.requests import Modifier, Roll
from game.rules.common.purposes import AGAIN
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.hitting import ToHit
from game.ui.hud.odds_tip import Needs, OddsBar
from game.ui.kit.text import sentence

PARRY = "melee.parry"
# Darker is worse from "wounded" on, so the bar reads without its hues.
FATES = {
    Fate.UNHARMED: ("No harm", "#7b7466"),
    Fate.WOUNDED: ("Wounded", "#fbf6e4"),
    Fate.REARED: ("Rears", "#f3e3a4"),
    Fate.KNOCKED_DOWN: ("Knocked down", "#f2cd72"),
    Fate.STUNNED: ("Stunned", "#ee9a48"),
    Fate.OUT: ("Out", "#e0523e"),
}


def odds_bar(label: str, odds: Odds[Fate]) -> OddsBar:
    return OddsBar.of(label, odds, FATES, attacks_in(odds.rolls))


def attacks_in(rolls: Iterable[Roll]) -> list[Needs]:
    """Only the rolls that can fail. A re-roll adds no more than its reason. No modifier is named twice."""
    attacks: list[Needs] = []
    named: set[Modifier] = set()
    was_to_hit = False
    for roll in rolls:
        if roll.who is None or not (needs := roll.reading.needs(roll.bonus)):
            continue
        is_to_hit = isinstance(roll.reading, ToHit)
        if not attacks or (is_to_hit and not was_to_hit and not roll.purpose.endswith(AGAIN)):
            attacks.append(Needs({}, []))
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
