import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Where
from tests.staging import BOAR, FAIL, HORSE, WARHORSE, Stage, foe, man, rider


def purposes(table):
    return [rolled.roll.purpose for rolled in table.rolls("melee.hit")]


def test_a_mount_with_no_attack_does_not_fight():
    table = Stage(rider("Hans", 8), foe("Grub", 9.5), phase="melee").roll(1, 1).until("charges")
    assert table.rollers("melee.hit") == ["Hans", "Grub"]


def test_a_mount_strikes_at_its_own_initiative():
    hans = rider("Hans", 8, i=1, **WARHORSE)
    table = Stage(hans, foe("Grub", 9.5, gear="club"), phase="melee").roll(1, 1, 1)
    assert purposes(table) == ["to hit, mount", "to hit, club", "to hit, axe"]


def test_a_mount_strikes_first_on_the_charge_whatever_its_rider_wields():
    hans = rider("Hans", 4, gear="great-weapon", **WARHORSE)
    table = Stage(hans, foe("Grub", 12, gear="club", i=6)).charge("Hans", "Grub", 1, 1, 1)
    assert purposes(table) == ["to hit, mount", "to hit, club", "to hit, great weapon"]


def test_a_mount_has_its_own_skill_and_strength_and_nothing_of_its_riders():
    hans = rider("Hans", 4, gear="lance", ws=6, s=5, skills="ride hatred", **WARHORSE)
    table = Stage(hans, foe("Grub", 12, gear="light-armour axe")).charge("Hans", "Grub", 1, 1, 4, 4, 6)
    assert table.needed("melee.hit") == ["3+", "3+", "4+"]
    assert (table.needed("wound.roll"), table.needed("wound.armour")) == (["4+"], ["6+"])


def test_rider_and_mount_each_have_a_critical():
    table = Stage(rider("Hans", 8, **WARHORSE), foe("Grub", 9.5, w=5), phase="melee").roll(4, 6, 3, 4, 6, 3)
    assert table["Grub"].wounds == 1


def test_a_mounts_attack_cannot_be_parried():
    table = Stage(rider("Hans", 8, **WARHORSE), foe("Grub", 9.5, gear="sword"), phase="melee")
    assert table.roll(1, 4, 4, 1)["Grub"].state is Fate.KNOCKED_DOWN


@pytest.mark.parametrize(("injury", "state"), [(1, Fate.KNOCKED_DOWN), (3, Fate.STUNNED)])
def test_a_mount_rolls_as_if_its_riders_victim_still_stood(injury, state):
    table = Stage(rider("Hans", 8, **WARHORSE), foe("Grub", 9.5), phase="melee").roll(4, 4, injury, 4, 4, 1)
    assert len(table.rolls("melee.hit")) == 2
    assert table["Grub"].state is state


def test_one_whom_the_mount_floored_may_parry_the_rider_as_if_he_stood():
    hans = rider("Hans", 4, i=2, **WARHORSE)
    table = Stage(hans, foe("Grub", 12, gear="sword")).charge("Hans", "Grub", 4, 4, 3, 4, 5)
    assert table.needed("melee.parry") == ["5+"]
    assert table["Grub"].state is Fate.STUNNED


def test_a_mount_may_finish_one_who_was_down_before():
    table = Stage(rider("Hans", 8, **WARHORSE), foe("Grub", 9.5, state="knocked-down"), phase="melee")
    assert table.roll(1, 4)["Grub"].where is Where.OUT


def test_ferocious_charge_is_for_the_boar_alone_and_only_on_the_charge():
    table = Stage(rider("Grub", 4, **BOAR), foe("Hans", 12)).charge("Grub", "Hans", 4, 1, 4, 1, 1)
    table.roll(4, 1, 4, 1)
    assert table.needed("wound.roll") == ["4+", "2+", "4+", "4+"]


@pytest.mark.parametrize(
    ("weapon", "mount", "needed"),
    [
        ("lance", WARHORSE, "2+"),
        ("lance", BOAR, "2+"),
        ("lance", HORSE, "4+"),
        ("spear", HORSE, "3+"),
        ("spear", {}, "4+"),
    ],
)
def test_lance_and_spear_on_the_charge(weapon, mount, needed):
    table = Stage(man("Hans", 6, gear=weapon, skills="ride", **mount), foe("Grub", 12))
    assert table.charge("Hans", "Grub", 4, 1).needed("wound.roll") == [needed]


@pytest.mark.parametrize("weapon", ["lance", "spear"])
def test_neither_helps_a_rider_who_did_not_charge(weapon):
    table = Stage(rider("Hans", 8, gear=weapon, **WARHORSE), foe("Grub", 9.5), phase="melee")
    assert table.roll(4, 1).needed("wound.roll") == ["4+"]


def test_a_lance_is_for_the_saddle_and_allows_only_a_shield_beside_it():
    table = Stage(rider("Hans", 8, gear="lance sword shield", **WARHORSE))
    assert table.refuses("weapon.lance", "wield", "Hans", main="lance", off="sword")
    assert str(table["Hans"].grip) == "lance and shield"
    assert str(table.do("dismount", "Hans")["Hans"].grip) == "sword and shield"


def test_a_frightened_riders_mount_needs_sixes_too():
    table = Stage(rider("Hans", 8, **WARHORSE), foe("Ghoul", 14, skills="fear"), side=1)
    table.charge("Ghoul", "Hans", *FAIL, 1, 5, 5)
    assert table.needed("melee.hit") == ["4+", "6+", "6+"]
