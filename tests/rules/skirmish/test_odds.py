"""The odds against worked cases, against an independent calculation, and against play."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from icepool import Die, d6

from game.engine.dice import SeededDice
from game.engine.resolver import resolve
from game.files.errors import BadInput
from game.files.typed import convert
from game.rules.skirmish.blows import round_of_blows
from game.rules.skirmish.effects import When
from game.rules.skirmish.fighter import Fate
from game.scenarios.attacks import Attack

CASES = json.loads(Path(__file__).with_name("odds_cases.json").read_text())
MAN = "4 3 3 3 3 1 3 1 7"
KNIGHT = {"profile": MAN, "gear": ["lance"], "skills": ["ride"], "mount": "warhorse"}


def attack(kind, attacker, defender, **more):
    return convert({"attack": kind, "attacker": attacker, "defender": defender, **more}, Attack)


@pytest.mark.parametrize("case", CASES)
def test_worked_cases(case):
    odds = convert(case["situation"], Attack).odds()
    assert odds.exact
    assert {fate.word: str(chance) for fate, chance in odds.outcomes.items()} == case["outcomes"]


def worst_injury(dice, bonus=0):
    fates = {1: Fate.KNOCKED_DOWN, 2: Fate.STUNNED, 3: Fate.OUT}
    return (d6.highest(dice) + bonus).map(lambda total: int(fates[min(3, (total + 1) // 2)]))


def one_blow(to_hit, to_wound, save):
    """One attack on a man with one wound, written from the rulebook and not from the code."""

    def unless_saved(injury):
        return (d6 >= save).if_else(0, injury)

    critical = Die([unless_saved(worst_injury(2)), worst_injury(2), worst_injury(2, bonus=2)])
    wound = d6.map(
        lambda face: 0 if face < to_wound else critical if face == 6 else unless_saved(worst_injury(1))
    )
    return (d6 >= to_hit).if_else(wound, 0)


def test_a_lance_and_warhorse_charge_agrees_with_icepool():
    defender = {"profile": MAN, "gear": ["club", "heavy-armour", "shield"]}
    lance, hooves = one_blow(4, 2, save=6), one_blow(4, 4, save=4)
    expected = lance.map(lambda first: hooves.map(lambda second: max(first, second)))
    outcomes = attack("charge", KNIGHT, defender).odds().outcomes
    assert outcomes == {Fate(fate): expected.probability(fate) for fate in expected.outcomes()}


def test_the_odds_agree_with_the_frequencies_in_seeded_play():
    swordsman = {"profile": "4 4 3 3 3 2 3 1 7", "gear": ["sword", "helmet"], "mount": "war-boar"}
    fight, dice, rounds = attack("charge", KNIGHT, swordsman), SeededDice(1), 4000
    pair = fight.attacker.fighter(0, When.CHARGING, When.FIRST_ROUND), fight.defender.fighter(1)
    seen = Counter(resolve(round_of_blows(*pair, fight.options), dice).result for _ in range(rounds))
    for fate, chance in fight.odds().outcomes.items():
        assert seen[fate] / rounds == pytest.approx(float(chance), abs=0.025)


def test_a_shot_that_needs_a_seven_never_hits():
    archer = {"profile": MAN, "gear": ["bow"]}
    odds = attack("shot", archer, {"profile": MAN}, range=20, cover=True, moved=True).odds()
    assert odds.outcomes == {Fate.UNHARMED: Fraction(1)}


@pytest.mark.parametrize(
    ("gear", "conditions", "cause"),
    [
        (["sword"], {}, "needs a missile weapon"),
        (["pistol"], {"range": 7}, "beyond the 6"),
        (["crossbow"], {"moved": True}, "weapon.move-or-fire"),
        (["sling"], {"range": 10, "twice": True}, "weapon.double-shot"),
        (["lanse"], {}, "attacker: unknown gear 'lanse'. Did you mean 'lance'?"),
    ],
)
def test_an_impossible_shot_is_refused_with_its_cause(gear, conditions, cause):
    with pytest.raises(BadInput) as error:
        attack("shot", {"profile": MAN, "gear": gear}, {"profile": MAN}, **conditions).odds()
    assert cause in str(error.value)
