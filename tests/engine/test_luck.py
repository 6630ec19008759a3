import math
from fractions import Fraction

import pytest

from game.engine.dice import D3, D6, PERCENTILE, SCATTER, TWO_D6, Dice, SeededDice
from game.engine.game import Action, Place
from game.engine.journal import Rolled
from game.engine.luck import Count, bins_of, luck_of, reckon, so_far
from game.engine.readings import Account, AtLeast, AtMost, Total
from game.engine.recalled import Recalled
from game.engine.requests import Modifier, Roll


def rolled(*faces, dice=D6, reading=None, who=0, by_hand=False, bonus=0):
    modifiers = (Modifier("toy.bonus", bonus, "Bonus"),)
    return Rolled(Roll("toy.roll", who, "to pass", dice, reading or AtLeast(4), modifiers), faces, by_hand)


@pytest.mark.parametrize(
    ("chances", "low", "high"),
    [
        ([], 0, 0),
        ([0.5] * 5, 0, 5),  # none of five is 1/32, which is too likely to leave out
        ([0.5] * 6, 1, 5),
        ([0.5] * 100, 40, 60),
        ([1 / 6, 1 / 6, 0.5], 0, 2),  # all three is 1/72
        ([0.025], 0, 0),
    ],
)
def test_the_range_leaves_out_no_more_than_a_fortieth_at_either_end(chances, low, high):
    assert Count.of(0, chances)[3:] == (low, high)


@pytest.mark.parametrize("tries", [7, 60, 301])
def test_the_range_agrees_with_the_binomial_in_fractions(tries):
    spread = [Fraction(math.comb(tries, n) * 5 ** (tries - n), 6**tries) for n in range(tries + 1)]
    count, tail = Count.of(0, [1 / 6] * tries), Fraction(1, 40)
    assert sum(spread[: count.low]) <= tail < sum(spread[: count.low + 1])
    assert sum(spread[count.high + 1 :]) <= tail < sum(spread[count.high :])


def test_each_roll_has_its_own_chance_and_foregone_ones_are_no_luck():
    luck = luck_of(
        [
            rolled(4, bonus=-1),
            rolled(3, 4, dice=TWO_D6, reading=AtMost(7)),
            rolled(44, dice=PERCENTILE, reading=AtMost(44)),
            rolled(1, reading=AtLeast(1)),
            rolled(6, reading=AtLeast(7)),
            rolled(2, reading=Total()),
        ]
    )
    assert luck.passes[:3] == (2, 3, pytest.approx(2 / 6 + 21 / 36 + 45 / 100))
    assert [count.seen for count in luck.faces[D6].values()] == [1, 1, 1, 2, 0, 1]
    assert luck.faces[PERCENTILE][range(40, 50)][:3] == (1, 1, pytest.approx(0.1))


def test_a_stored_roll_is_judged_by_its_stored_chance_or_else_left_out():
    said = Account("Passed", True)
    luck = luck_of([rolled(5, reading=Recalled("5+", said, chance)) for chance in (0.25, None)])
    assert (luck.passes[:3], luck.unjudged) == ((1, 1, 0.25), 1)


@pytest.mark.parametrize(
    ("die", "bins"),
    [(D3, 3), (Dice(1, 10), 10), (Dice(1, 20), 10), (Dice(1, 13), 7), (PERCENTILE, 10), (SCATTER, 10)],
)
def test_bins_hold_every_face_once(die, bins):
    assert len(bins_of(die)) == bins
    assert [face for each in bins_of(die) for face in each] == list(die.faces)


def test_dice_set_by_hand_nobodys_dice_and_unseen_dice_are_left_out():
    first = [rolled(6), rolled(1, 2, dice=TWO_D6, by_hand=True), rolled(3, who=None), rolled(3, who=2)]
    actions = [Action(None, first), Action(None, [rolled(1, who=1), rolled(2, who=1)]), Action(None, first)]
    reckoning = reckon(so_far(actions, Place(1, 1)), lambda state, piece: piece, (0, 1))
    assert [luck.passes[:2] for luck in reckoning.sides] == [(1, 1), (0, 1)]
    assert (reckoning.by_hand, reckoning.nobodys) == (2, 2)


def test_fair_dice_leave_the_range_about_one_time_in_twenty():
    """A little less often, since counts are whole numbers."""
    targets, games = [2, 3, 4, 5, 6] * 60, 2000
    fair = luck_of([rolled(1, reading=AtLeast(target)) for target in targets]).passes

    def passed(seed):
        return sum(map(int.__ge__, SeededDice(seed).throw(Dice(len(targets))), targets))

    strays = sum(not fair._replace(seen=passed(seed)).is_usual for seed in range(games))
    assert 0.03 < strays / games < 0.06
