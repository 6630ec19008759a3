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
from game.scenarios.skirmish.attacks import Attack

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


def one_blow(to_hit, to_wound, save, bonus=0):
    """One attack on a man with one wound, written from the rulebook and not from the code."""

    def unless_saved(injury):
        return (d6 >= save).if_else(0, injury)

    plain, doubled = worst_injury(1, bonus), worst_injury(2, bonus)
    critical = Die([unless_saved(doubled), doubled, worst_injury(2, bonus + 2)])
    wound = d6.map(lambda face: 0 if face < to_wound else critical if face == 6 else unless_saved(plain))
    return (d6 >= to_hit).if_else(wound, 0)


def worse(one, other):
    return one.map(lambda first: other.map(lambda second: max(first, second)))


def chances(die):
    return {Fate(fate): die.probability(fate) for fate in die.outcomes()}


def as_rider(fate):
    """Whoa Boy! has the injury chart's rows. A fall then wounds a man of T3 on 5+, for an injury roll."""
    if fate == Fate.STUNNED:
        return (d6 >= 5).if_else(worst_injury(1).map(lambda injury: max(injury, fate)), fate)
    return int(Fate.REARED) if fate == Fate.KNOCKED_DOWN else fate


def test_a_lance_and_warhorse_charge_agrees_with_icepool():
    defender = {"profile": MAN, "gear": ["club", "heavy-armour", "shield"]}
    lance, hooves = one_blow(4, 2, save=6), one_blow(4, 4, save=4)
    assert attack("charge", KNIGHT, defender).odds().outcomes == chances(worse(lance, hooves))


def test_a_spiders_poison_agrees_with_icepool():
    goblin = {"profile": MAN, "gear": ["axe"], "skills": ["ride"], "mount": "giant-spider"}
    odds = attack("melee", goblin, {"profile": MAN, "gear": ["club", "heavy-armour"]}).odds()
    assert odds.outcomes == chances(worse(one_blow(4, 4, save=6), one_blow(4, 3, save=5)))


def test_a_mounted_combat_master_agrees_with_icepool():
    master = {
        "profile": MAN,
        "gear": ["halberd"],
        "skills": ["ride", "mounted-combat-master"],
        "mount": "mule",
    }
    odds = attack("melee", master, {"profile": MAN, "skills": ["ride"], "mount": "cold-one"}).odds()
    assert odds.outcomes == chances(one_blow(4, 3, save=6, bonus=1).map(as_rider))


def test_a_horse_archers_shot_at_a_trick_rider_agrees_with_icepool():
    archer = {
        "profile": "4 3 5 3 3 1 3 1 7",
        "gear": ["bow"],
        "skills": ["ride", "horse-archer"],
        "mount": "giant-wolf",
    }
    acrobat = KNIGHT | {"gear": ["shield"], "skills": ["ride", "trick-riding"], "trick-riding": True}
    odds = attack("shot", archer, acrobat, range=6, ran=True).odds()
    assert odds.outcomes == chances(one_blow(5, 4, save=6).map(as_rider))


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        (KNIGHT, {"gear": ["sword", "helmet"], "mount": "war-boar"}),
        (KNIGHT | {"skills": ["ride", "combat-riding"], "mount": "cold-one"}, {"gear": ["sword", "buckler"]}),
        (
            {"profile": MAN, "gear": ["whip", "club"], "skills": ["whip-master"]},
            {"skills": ["undead", "step-aside"]},
        ),
    ],
)
def test_the_odds_agree_with_the_frequencies_in_seeded_play(attacker, defender):
    fight = attack("charge", attacker, {"profile": "4 4 3 3 3 2 3 1 7"} | defender)
    dice, rounds = SeededDice(1), 4000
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
