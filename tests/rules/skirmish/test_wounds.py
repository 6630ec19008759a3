import pytest

from game.rules.skirmish.fighter import Fate
from tests.staging import Stage, foe, man


def hit(*dice, s=3, hits=1, **grub):
    """Hans hits with a weapon whose own rule touches neither wound nor save."""
    models = man("Hans", 8, gear="sword", s=s, a=hits), foe("Grub", 9, **grub)
    return Stage(*models, phase="melee").roll(*[4] * hits, *dice)


@pytest.mark.parametrize(
    ("strength", "needed"), [(8, "2+"), (7, "2+"), (6, "3+"), (5, "4+"), (4, "5+"), (3, "6+"), (2, "6+")]
)
def test_strength_against_toughness(strength, needed):
    assert hit(1, s=strength, t=5).needed("wound.roll") == [needed]


def test_four_under_cannot_wound():
    assert hit(6, t=7)["Grub"].wounds == 1


def test_a_six_that_was_needed_is_no_critical():
    assert hit(6, t=5, w=3)["Grub"].wounds == 2


def test_only_the_first_six_is_critical():
    assert hit(6, 3, 6, hits=2, w=5)["Grub"].wounds == 2


def test_one_critical_serves_for_all_his_victims():
    table = Stage(man("Hans", 8, a=2), foe("Grub", 9, w=3), foe("Mok", 7, w=3), phase="melee")
    table.answer("Grub").answer("Mok", 4, 6, 3, 4, 6)
    assert (table["Grub"].wounds, table["Mok"].wounds) == (1, 2)


@pytest.mark.parametrize(("dice", "left"), [((2, 5), 3), ((2, 4), 1), ((3,), 1), ((4,), 1), ((5,), 1)])
def test_only_a_vital_part_allows_a_save_and_one_for_both_wounds(dice, left):
    assert hit(6, *dice, w=3, gear="heavy-armour")["Grub"].wounds == left


def test_a_master_strike_adds_two_to_its_own_injuries_only():
    assert hit(6, 5, 1, 1, 4, 4, hits=2)["Grub"].state is Fate.STUNNED


@pytest.mark.parametrize(
    ("gear", "strength", "needed"),
    [
        ("light-armour", 3, "6+"),
        ("heavy-armour", 2, "5+"),
        ("shield", 3, "6+"),
        ("heavy-armour shield", 3, "4+"),
        ("heavy-armour shield", 4, "5+"),
        ("heavy-armour shield", 5, "6+"),
    ],
)
def test_armour_adds_up_from_seven(gear, strength, needed):
    assert hit(5, 6, s=strength, gear=gear).needed("wound.armour") == [needed]


def test_a_save_of_seven_is_not_rolled():
    assert hit(5, 5, s=4, gear="light-armour")["Grub"].state is Fate.OUT


def test_injuries_begin_at_zero_wounds_and_the_worst_applies():
    table = hit(4, 4, 3, 4, 1, hits=3, w=2)
    assert (len(table.rolls("wound.injury")), table["Grub"].state) == (2, Fate.STUNNED)


@pytest.mark.parametrize(
    ("dice", "state"),
    [((3, 4), Fate.KNOCKED_DOWN), ((3, 3), Fate.STUNNED), ((1,), Fate.KNOCKED_DOWN), ((5,), Fate.OUT)],
)
def test_a_helmet_is_rolled_only_against_a_stun(dice, state):
    assert hit(4, *dice, gear="helmet")["Grub"].state is state


def test_a_helmet_is_rolled_once_for_the_injury_that_applies():
    assert hit(4, 3, 4, 4, 4, hits=2, gear="helmet")["Grub"].state is Fate.KNOCKED_DOWN
