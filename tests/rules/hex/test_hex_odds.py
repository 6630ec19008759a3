"""The odds of a blow, against the same blow worked out with icepool."""

from fractions import Fraction

import pytest
from icepool import Die, d

from game.scenarios.hex.attacks import odds_in

MAN = Die([5, 5, 3, 3, 3, 3, 2, 2, 2, 2]).map(lambda times: (times, 1))
HORSE = Die([(5, 3)] * 2 + [(3, 3)] * 5 + [(2, 2)] * 3)  # the multiplier and the divisor
WARHORSE = {"horse": {}, "horsemanship": 9, "weapon-actions": 3, "shield-actions": 1}


def either(percent, then, otherwise):
    return (d(100) <= percent).if_else(then, otherwise)


def wounding(chance, impact, places, armour, kv, before=0):
    def result(damage):
        total = before + damage
        drops = 0 if 10 * total < kv else (10, 25, 75, 98)[min(3, total // kv)]
        return either(drops, "out", "wounded") if damage else "unharmed"

    damage = places.map(
        lambda times, divisor: impact.map(lambda n: max(0, n // divisor - armour) * times), star=True
    )
    return either(chance, damage.map(result), "missed")


CASES = {
    "a sword at a parry": (
        {"defence": "parry", "attacker": {"combat": 6}, "defender": {"armour": "ml"}},
        wounding(50, d(10) + 2, MAN, 4, 20),
    ),
    "a short stroke at a dodge": (
        {"attack": "short", "defence": "dodge", "attacker": {"weapons": ["dagger"]}, "defender": {"kv": 40}},
        wounding(45, d(6) // 2, MAN, 0, 40),
    ),
    "a long mace stroke at a hurt man in plate": (
        {
            "attack": "long",
            "attacker": {"weapons": ["mace"], "weapon-actions": 3, "combat": 10},
            "defender": {"armour": "pl", "damage": 25},
        },
        wounding(95, (d(10) + 2) * 2, MAN, 12, 20, 25),
    ),
    "a lance at charge speed": (
        {
            "run": 10,
            "defence": "parry",
            "attacker": WARHORSE | {"weapons": ["lance"]},
            "defender": WARHORSE | {"armour": "br", "kv": 30},
        },
        wounding(35, 3 @ d(10), MAN, 6, 30),
    ),
    "a lance short of it": (
        {"run": 9, "attacker": WARHORSE | {"weapons": ["lance"]}, "defender": {}},
        wounding(75, d(10) + 1, MAN, 0, 20),
    ),
    "a spear at a barded warhorse": (
        {
            "target": "horse",
            "attacker": {"weapons": ["spear"]},
            "defender": {"horsemanship": 7, "horse": {"barding": "lt"}},
        },
        wounding(45, d(10) + 1, HORSE, 2, 50),
    ),
    "a sword at an untrained horse": (
        {"target": "horse", "attacker": {}, "defender": {"horse": {"trained": False}}},
        wounding(85, d(10) + 2, HORSE, 0, 10),
    ),
    "a kick": (
        {"attack": "kick", "attacker": WARHORSE, "defender": {"armour": "lt"}},
        wounding(35, d(10) + 2, MAN, 3, 20),
    ),
    "a stomp": (
        {"attack": "stomp", "attacker": WARHORSE, "defender": {"combat": 1}},
        wounding(45, 2 @ d(10), MAN, 0, 20),
    ),
    "a ram": (
        {"attack": "ram", "attacker": WARHORSE, "defender": {"balance": 4}},
        either(35, either(20, "unharmed", "knocked-down"), "missed"),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_odds_are_exact(case):
    file, die = CASES[case]
    odds = odds_in({"ruleset": "hex", **file})
    assert odds.exact
    assert odds.outcomes == {
        result: Fraction(count, die.denominator()) for result, count in die.items() if count
    }
