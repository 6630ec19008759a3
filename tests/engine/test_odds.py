from fractions import Fraction
from functools import partial

import icepool
import pytest

from game.engine.dice import D6, Dice
from game.engine.odds import Odds, odds_of
from game.engine.readings import AtLeast, Total
from game.engine.requests import Choose, Each, Event, Modifier, Option, Roll


def summed(count):
    return (yield Roll("toy.roll", 0, "sum", Dice(count), Total()))


def add_a_die(total, _):
    return total + (yield Roll("toy.roll", 0, "one more", D6, Total()))


def one_by_one(count):
    return (yield Each(add_a_die, 0, tuple(range(count))))


def lucky():
    yield Event("toy.note", 0, "Here goes.")
    bonus = yield Choose("toy.pick", 0, "Bonus?", "1", (Option("0", "None"), Option("1", "One")))
    named = (Modifier("toy.luck", int(bonus), "Luck"), Modifier("toy.might", 3, "Might", "S"))
    return (yield Roll("toy.roll", 0, "to pass", D6, AtLeast(5), named))


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


@pytest.mark.parametrize("rule", [summed, one_by_one])
def test_pools_and_folds_agree_with_icepool(rule):
    odds = odds_of(partial(rule, 9))
    assert odds.exact
    assert odds.outcomes == chances(9 @ icepool.d6)


def test_choices_take_their_defaults_and_only_dice_modifiers_are_added():
    odds = odds_of(lucky)
    assert odds.chance(True) == Fraction(1, 2)
    assert [roll.purpose for roll in odds.rolls] == ["to pass"]


@pytest.mark.parametrize("rule", [summed, one_by_one])
def test_past_the_work_limit_the_odds_are_sampled_and_say_so(rule):
    odds = odds_of(partial(rule, 4), work_limit=20, samples=3000)
    assert (odds.exact, odds.samples, sum(odds.outcomes.values())) == (False, 3000, 1)
    assert float(odds.chance(14)) == pytest.approx(146 / 1296, abs=0.02)


@pytest.mark.parametrize("work_limit", range(10, 200, 10))
def test_remembered_steps_change_neither_the_odds_nor_whether_they_are_exact(work_limit):
    def step(tally, item):
        return tally + (yield Roll("toy", None, "", D6, Total())) % 2

    def rule():
        return (yield Each(step, 0, (0, 1, 2)))

    first, again = (odds_of(rule, work_limit, samples=10) for _ in range(2))
    assert first == again and first.rolls


def test_odds_are_grouped_in_order_and_keep_their_samples():
    odds = Odds({3: Fraction(1, 2), 2: Fraction(1, 3), 1: Fraction(1, 6)}, (), samples=6)
    grouped = odds.grouped(lambda wounds: "even" if wounds == 2 else "odd", order=lambda wounds: wounds % 2)
    assert list(grouped.outcomes.items()) == [("even", Fraction(1, 3)), ("odd", Fraction(2, 3))]
    assert (grouped.samples, odds.mean(int)) == (6, 7 / 3)
