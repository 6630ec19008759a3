import pytest

from game.rules.common.profile import Profile
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.kit import grips, outfit
from game.rules.skirmish.model import Where
from tests.staging import Stage, foe, man


def duel(hans=None, grub=None, *others, **keys):
    return Stage(
        man("Hans", 8, **hans or {}), foe("Grub", 9, **grub or {}), *others, **{"phase": "melee", **keys}
    )


def test_the_order_is_first_strikers_the_rest_slow_weapons_and_those_who_stood():
    models = (
        foe("Grub", 9, i=6),
        man("Stood", 8, i=9, marks="stood"),
        man("Slow", 10, gear="great-weapon", i=8),
        man("Spear", 9, 6, gear="spear", i=1),
    )
    table = Stage(*models, phase="melee").roll(1, 1, 1, 1)
    assert table.rollers("melee.hit") == ["Spear", "Grub", "Slow", "Stood"]


@pytest.mark.parametrize(("dice", "order"), [((5, 2), ["Hans", "Grub"]), ((3, 3, 1, 2), ["Grub", "Hans"])])
def test_ties_roll_off(dice, order):
    assert duel(grub={"i": 3}).roll(*dice, 1, 1).rollers("melee.hit") == order


def test_spear_flail_and_hatred_help_in_the_first_round_only():
    table = duel({"gear": "flail", "skills": "hatred"}, {"gear": "spear"}).roll(1, 1, 4, 1).roll(4, 1, 1)
    assert table.rollers("melee.hit") == ["Grub", "Hans", "Hans", "Hans", "Grub"]
    assert table.needed("wound.roll") == ["2+", "4+"]
    assert table.roll(1, 1).rollers("melee.hit")[-2:] == ["Hans", "Grub"]


@pytest.mark.parametrize(
    ("own", "against", "needed"), [(4, 3, "3+"), (3, 3, "4+"), (2, 4, "4+"), (2, 5, "5+")]
)
def test_weapon_skills_set_the_roll_to_hit(own, against, needed):
    assert duel({"ws": own}, {"ws": against}).roll(1).needed("melee.hit") == [needed]


def test_weapon_skill_zero_is_hit_automatically():
    assert duel(grub={"ws": 0}).roll(4, 5)["Grub"].where is Where.OUT


def test_the_main_weapons_hits_wound_first():
    table = duel({"gear": "dagger axe"}, {"gear": "heavy-armour axe"}).roll(4, 4, 4, 6, 4, 6)
    assert table.needed("wound.armour") == ["4+", "6+"]


@pytest.mark.parametrize(
    ("gear", "held"),
    [
        (["sword"], "sword and dagger"),
        (["axe", "shield"], "axe and shield"),
        (["axe", "shield", "club"], "axe and club"),
        (["spear", "sword"], "spear"),
        (["halberd", "shield"], "halberd"),
        (["bow"], "dagger"),
    ],
)
def test_the_free_dagger_fills_only_an_empty_hand(gear, held):
    kit, _ = outfit(Profile.parse("4 3 3 3 3 1 3 1 7"), gear, spare="dagger")
    assert str(grips(kit, mounted=False)[0]) == held


def test_he_may_change_his_grip_until_he_has_fought_a_round():
    table = duel({"gear": "axe club shield"}, {"gear": "club"}, phase="shooting")
    table.do("wield", "Hans", main="club", off="shield").roll(1, 4, 4, 6).roll(1, 1)
    assert table.needed("wound.armour") == ["6+"]
    assert table.refuses("melee.two-weapons", "wield", "Hans", main="axe", off="club")


def test_a_shield_out_of_hand_saves_against_missiles_only():
    table = Stage(man("Hans", 4, gear="bow"), foe("Grub", 9, gear="halberd shield")).shoot(
        "Hans", "Grub", 4, 4, 6
    )
    assert table.needed("wound.armour") == ["6+"]
    assert duel({"gear": "club"}, {"gear": "halberd shield"}).roll(4, 4, 1)["Grub"].state is Fate.KNOCKED_DOWN


@pytest.mark.parametrize("gear", ["sword", "axe buckler", "sword sword"])
def test_one_parrying_item_gives_one_try_at_the_highest_hit(gear):
    table = duel({"a": 2}, {"gear": gear}).roll(4, 5, 5, 1, 1)
    assert (table.needed("melee.parry"), len(table.rolls("wound.roll"))) == (["6+"], 2)
    assert table["Grub"].wounds == 1


def test_nothing_parries_a_six_or_twice_the_defenders_strength():
    assert duel(grub={"gear": "sword"}).roll(6, 4, 5)["Grub"].where is Where.OUT
    assert duel({"gear": "halberd", "s": 5}, {"gear": "sword"}).roll(4, 4, 5)["Grub"].where is Where.OUT


@pytest.mark.parametrize(("hits", "save"), [((4, 4), "6+"), ((4, 5), "4+")])
def test_a_parry_cancels_the_highest_hit_or_on_a_tie_the_main_weapons(hits, save):
    table = duel({"gear": "dagger axe"}, {"gear": "sword heavy-armour"}).roll(*hits, 6, 4, 6)
    assert table.needed("wound.armour") == [save]


def test_he_parries_once_a_phase_against_the_first_to_hit():
    table = duel({"i": 5}, {"gear": "sword"}, man("Otto", 10, i=4), man("Piet", 9, 6)).roll(1, 4, 5, 4, 4, 5)
    assert len(table.rolls("melee.parry")) == 1
    assert table["Grub"].where is Where.OUT


def test_a_knocked_down_model_still_has_its_save():
    table = duel(grub={"gear": "heavy-armour", "state": "knocked-down"}).roll(4, 6)
    assert table["Grub"].state is Fate.KNOCKED_DOWN


def test_nobody_finishes_his_own_victim_but_a_friend_may():
    assert duel({"a": 2}).roll(4, 4, 4, 1, 4, 1)["Grub"].state is Fate.KNOCKED_DOWN
    assert duel({"i": 4}, {}, man("Otto", 10)).roll(4, 4, 1, 4)["Grub"].where is Where.OUT


def test_nobody_attacks_the_downed_while_he_touches_a_standing_enemy():
    table = duel({}, {"state": "stunned"}, foe("Mok", 7)).roll(4, 4, 5)
    assert (table["Grub"].state, table["Mok"].where) == (Fate.STUNNED, Where.OUT)


def test_a_halberd_adds_one_and_its_strength_counts_against_armour():
    table = duel({"gear": "halberd"}, {"gear": "heavy-armour"}).roll(4, 3, 6)
    assert (table.needed("wound.roll"), table.needed("wound.armour")) == (["3+"], ["6+"])


def test_a_dagger_gives_the_unarmoured_a_save():
    assert duel({"gear": "dagger"}).roll(4, 4, 6).needed("wound.armour") == ["6+"]


@pytest.mark.parametrize(
    ("die", "state"), [(1, Fate.KNOCKED_DOWN), (2, Fate.STUNNED), (4, Fate.STUNNED), (5, Fate.OUT)]
)
def test_a_club_stuns_on_two_to_four(die, state):
    assert duel({"gear": "club"}).roll(4, 4, die)["Grub"].state is state


def test_an_expert_swordsman_rerolls_only_his_sword_and_only_on_the_charge():
    table = Stage(man("Hans", 4, gear="sword axe", skills="expert-swordsman"), foe("Grub", 9))
    table.charge("Hans", "Grub", 1, 1, 1, 1).roll(1, 1, 1)
    assert table.rollers("melee.hit") == ["Hans"] * 3 + ["Grub"] + ["Hans"] * 2 + ["Grub"]
