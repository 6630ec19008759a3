"""The worked values, and odds files against sums done by hand."""

from fractions import Fraction
from functools import partial

import pytest

from game.engine.odds import odds_of
from game.files.errors import BadInput
from game.rules.titan import catalogue, forecasts, hitting
from game.rules.titan.attacks import Victim, Volley
from game.scenarios.titan.attacks import odds_in

HALF = Fraction(1, 2)


def odds(attacker, defender, *weapons, attack="shot", **keys):
    units = {
        role: {"model": unit} if isinstance(unit, str) else unit
        for role, unit in (("attacker", attacker), ("defender", defender))
    }
    return odds_in({"ruleset": "titan", "attack": attack, "weapons": list(weapons), **units, **keys})


def guns_fired(found):
    purposes = (roll.purpose.split(", ") for roll in found.rolls)
    return list(dict.fromkeys(words[1] for words in purposes if words[0] == "to hit"))


@pytest.mark.parametrize(
    ("models", "rolls"),
    [(10, {8: HALF, 4: Fraction(1, 4), 0: Fraction(1, 4)}), (3, {3: Fraction(3, 4), 0: Fraction(1, 4)})],
)
def test_a_colossal_blast_at_bs_4(models, rolls):
    shell = Volley(0, catalogue.weapons()["baneblade-cannon"], 1, 4)
    assert odds_of(partial(hitting.hits_of, shell, 1, models)).outcomes == rolls


def test_strength_d_at_a_giant_and_at_a_lesser_monster():
    wounds = (Fraction(2, 3) + Fraction(1, 3) * Fraction(2, 3)) * Fraction(5, 6)
    assert odds("wraithknight", "stormsurge").chance("loses 3 wounds") == wounds * HALF
    assert odds("wraithknight", "horror").chance("loses 3 wounds") == wounds


@pytest.mark.parametrize(
    ("quadrant", "penetrates"),
    [("front", Fraction(2, 6)), ("side", Fraction(4, 6)), ("rear", Fraction(5, 6))],
)
def test_a_lascannon_wrecks_a_tank_with_three_rolls_of_5(quadrant, penetrates):
    found = odds("tank", "tank", "left-lascannon", quadrant=quadrant)
    assert found.chance("destroyed") == HALF * penetrates * Fraction(1, 3) ** 3


def test_the_most_that_a_lascannon_does_to_a_super_heavy_is_three_heavy_results_each_with_a_6():
    found = odds("tank", "stompa", "left-lascannon")
    assert found.chance("loses 6 hull points") == HALF * Fraction(2, 6) * Fraction(1, 36) ** 3


def test_cover_standing_and_defensive_fire():
    kills = Fraction(2, 3)
    assert odds("marine", "guardsman", cover=True).chance("destroyed") == Fraction(2, 3) * kills * Fraction(
        4, 6
    )
    assert odds("marine", "guardsman", cover=True, moved=1).chance("destroyed") == HALF * kills * Fraction(
        4, 6
    )
    assert odds("marine", "guardsman", attack="defensive-fire").chance(
        "destroyed"
    ) == HALF * kills * Fraction(5, 6)


def test_blows():
    assert odds("guardsman", "marine", attack="melee").chance("loses 1 wound") == HALF * Fraction(
        1, 3
    ) * Fraction(1, 3)


def test_a_giants_whole_broadside_at_a_giant_is_exact():
    found = odds("stompa", "knight-paladin")
    assert found.exact and sum(found.outcomes.values()) == 1


def test_the_mean_of_a_volley():
    shell = Volley(0, catalogue.weapons()["baneblade-cannon"], 1, 4)
    squad = Victim(1, catalogue.datasheets()["guardsman"], 10)
    assert forecasts.mean_of(shell, squad).wounds == pytest.approx(5 * 5 / 6)


def test_a_move_of_more_than_m_is_an_advance():
    assert guns_fired(odds("baneblade", "horror", moved=6)) == ["baneblade cannon", "demolisher"]
    assert guns_fired(odds("baneblade", "horror", moved=7)) == ["baneblade cannon"]


@pytest.mark.parametrize(
    ("attacker", "weapons", "keys", "message"),
    [
        ("marine", [], {"moved": 7}, "nothing that it can fire"),
        ("marine", [], {"moved": 13}, "can go only 12 in"),
        ({"model": "tank", "lamed": 6}, [], {"moved": 1}, "can go only 0 in"),
        ("tank", [], {"moved": 6, "attack": "defensive-fire"}, "has no defensive fire"),
        ("tank", ["left-lascannon", "right-lascannon"], {"moved": 6}, "may fire only 1"),
        ("knight-rampager", ["left-blade"], {"attack": "melee"}, "every melee weapon strikes"),
    ],
)
def test_an_attack_that_the_rules_forbid_is_refused(attacker, weapons, keys, message):
    with pytest.raises(BadInput, match=message):
        odds(attacker, "horror", *weapons, **keys)
