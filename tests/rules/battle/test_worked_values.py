"""The worked values, by the engine's exact odds over the rules that a game runs."""

from fractions import Fraction

import pytest

from game.engine.odds import odds_of
from game.rules.battle import missiles, targets
from game.rules.battle.pieces import Reaction
from game.rules.battle.ruleset import BATTLE
from tests.rules.battle.bench import Bench
from tests.rules.battle.heroes import beast, melee, men, orcs, rider, under_fire, volley, warboss


def exact(rule):
    odds = odds_of(rule)
    assert odds.exact
    return odds.outcomes


def odds_after_the_rule_in_progress(bench, reading):
    def rule():
        return reading((yield from BATTLE.next_rule(bench.state)))

    return exact(rule)


def test_three_hits_on_a_ridden_monster_all_fall_on_the_beast_8_times_in_27():
    unit = Bench(rider()).unit("Beast")
    assert exact(lambda: missiles.randomise(targets.figure_of(unit, unit.lead), 3))[3, 0] == Fraction(8, 27)


def test_a_masterless_griffon_obeys_7_times_in_12():
    bench = volley(under_fire(rider(lost=2), shots=1), "Rider", 6, 5, 6)
    assert odds_after_the_rule_in_progress(bench, lambda state: state.pieces[0].reaction) == {
        Reaction.OBEYS: Fraction(7, 12),
        Reaction.FLEES: Fraction(5, 36),
        Reaction.RAMPAGES: Fraction(5, 36),
        Reaction.GUARDS: Fraction(5, 36),
    }


def test_a_scraplauncher_must_charge_13_times_in_18():
    bench = Bench(beast("scraplauncher"), orcs())
    assert odds_after_the_rule_in_progress(bench, lambda state: bool(state.charges))[True] == Fraction(13, 18)


@pytest.mark.parametrize("overkill", [False, True])
def test_four_wounds_on_a_champion_score_1_or_with_overkill_4(overkill):
    bench = melee(men(champion="Sergeant"), warboss(fights="Men"), options={"overkill": overkill})
    bench.answer("Sergeant").answer("Warboss")
    scores = odds_after_the_rule_in_progress(bench, lambda state: state.combat.wounds[1])
    a_wound = Fraction(2, 3) ** 2  # each of four attacks hits on 3+, and wounds on 3+
    assert (max(scores), scores[max(scores)]) == (
        (4, a_wound**4) if overkill else (1, 1 - (1 - a_wound) ** 4)
    )
