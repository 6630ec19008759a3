import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import sight
from tests.staging import BOAR, PASS, Stage, box, foe, house, man


def archer(*others, gear="bow", **keys):
    return Stage(man("Hans", 2, gear=gear), *others, size=[40, 14], **keys)


@pytest.mark.parametrize(
    ("weapon", "inches", "wounds_on"),
    [
        ("pistol", 6, "3+"),
        ("short-bow", 16, "4+"),
        ("sling", 18, "4+"),
        ("bow", 24, "4+"),
        ("repeater-crossbow", 24, "4+"),
        ("handgun", 24, "3+"),
        ("long-bow", 30, "4+"),
        ("crossbow", 30, "3+"),
    ],
)
def test_each_weapon_has_its_range_and_strength(weapon, inches, wounds_on):
    assert archer(foe("Grub", 3.1 + inches), gear=weapon).refuses("shoot.hit", "shoot", "Hans", target="Grub")
    table = archer(foe("Grub", 3 + inches), gear=weapon).shoot("Hans", "Grub", 5, 1)
    assert (table.needed("shoot.hit"), table.needed("wound.roll")) == (["5+"], [wounds_on])


def test_exactly_half_range_is_not_long_and_a_large_target_is_easier():
    assert archer(foe("Grub", 15)).shoot("Hans", "Grub", 1).needed("shoot.hit") == ["4+"]
    assert archer(foe("Ogre", 12, skills="large")).shoot("Hans", "Ogre", 1).needed("shoot.hit") == ["3+"]


def test_a_shot_that_needs_seven_misses_on_a_six():
    table = archer(foe("Grub", 20), terrain=[box("hedge", 18.8, 4, 19.4, 10)]).move("Hans", 3, 7)
    assert table.shoot("Hans", "Grub", 6).needed("shoot.hit") == ["7+"]
    assert table["Grub"].wounds == 1


def test_a_natural_one_can_hit():
    table = Stage(man("Hans", 2, gear="bow", bs=6), foe("Grub", 9)).shoot("Hans", "Grub", 1, 4, 1)
    assert table["Grub"].state is Fate.KNOCKED_DOWN


def test_the_downed_and_the_newly_rallied_do_not_shoot():
    models = man("Hans", 2, gear="bow", state="knocked-down"), foe("Grub", 9)
    assert Stage(*models).refuses("shoot.who", "shoot", "Hans", target="Grub")
    table = Stage(
        man("Hans", 2, gear="bow", marks="fleeing"), man("Otto", 2, 9), foe("Grub", 9), phase="recovery"
    )
    assert table.roll(*PASS).refuses("shoot.who", "shoot", "Hans", target="Grub")


def test_he_fires_one_of_his_weapons_a_turn():
    table = archer(foe("Grub", 6), gear="bow pistol").shoot("Hans", "Grub", 1, weapon="pistol")
    assert table.refuses("shoot.who", "shoot", "Hans", target="Grub", weapon="bow")


@pytest.mark.parametrize(
    ("target", "others", "terrain", "seen"),
    [
        (foe("Grub", 12), [man("Otto", 4)], [], False),
        (foe("Grub", 12), [man("Otto", 4, state="stunned")], [], True),
        (foe("Grub", 12), [], [box("wall", 10, 0, 10.5, 14, height=1.5)], False),
        (foe("Grub", 12, **BOAR), [], [box("wall", 10, 0, 10.5, 14, height=1.5)], True),
        (foe("Grub", 12), [], [box("wood", 6, 0, 7.9, 14)], True),
        (foe("Grub", 12), [], [box("wood", 6, 0, 8.1, 14)], False),
    ],
)
def test_sight_counts_models_heights_and_woods_and_is_mutual(target, others, terrain, seen):
    table = archer(target, *others, terrain=terrain)
    hans, grub = table["Hans"], table["Grub"]
    assert sight(table.state, hans, grub).seen == sight(table.state, grub, hans).seen == seen


@pytest.mark.parametrize(
    ("near", "far", "terrain"),
    [
        (foe("Near", 8, 3), foe("Far", 12), [box("hedge", 6.6, 1, 7.2, 5)]),
        (foe("Near", 8, 3, state="knocked-down"), foe("Far", 12), []),
        (foe("Near", 8, 3, marks="fleeing"), foe("Far", 12), []),
        (foe("Near", 8, 3), foe("Far", 12, skills="large"), []),
        (foe("Near", 8, 3), foe("Far", 12), [house(1, 6.4, 2.6, 7.6, height=2.5)]),
        (foe("Near", 8, 3), foe("Far", 12), [box("wall", 6.6, 1, 7.2, 5)]),
    ],
    ids=["easier", "down", "fleeing", "large", "from a height", "out of sight"],
)
def test_when_he_may_pass_over_the_closest(near, far, terrain):
    assert archer(near, far, terrain=terrain).shoot("Hans", "Far", 1).rollers("shoot.hit") == ["Hans"]


def test_two_inches_up_is_not_enough_to_choose():
    table = archer(foe("Near", 8, 3), foe("Far", 12), terrain=[house(1, 6.4, 2.6, 7.6, height=2)])
    assert table.refuses("shoot.target", "shoot", "Hans", target="Far")


def test_a_missile_finishes_nobody_automatically_and_never_improves_his_state():
    table = archer(foe("Grub", 9, state="stunned", wounds=0)).shoot("Hans", "Grub", 4, 4, 1)
    assert table["Grub"].state is Fate.STUNNED


def test_a_handgun_cannot_move_and_fire_pierces_by_two_and_reloads():
    grub = foe("Grub", 9, gear="heavy-armour shield")
    moved = archer(grub, gear="handgun").move("Hans", 3, 7)
    assert moved.refuses("weapon.move-or-fire", "shoot", "Hans", target="Grub")
    table = archer(grub, gear="handgun").shoot("Hans", "Grub", 4, 4, 6).end_turn()
    assert table.needed("wound.armour") == ["6+"]
    assert table.refuses("weapon.reload", "shoot", "Hans", target="Grub")


def test_a_sling_fires_twice_only_unmoved_and_within_nine_inches():
    table = archer(foe("Grub", 12), gear="sling").shoot("Hans", "Grub", 1, 1, twice=True)
    assert table.needed("shoot.hit") == ["5+"]
    far, bow = archer(foe("Grub", 12.1), gear="sling"), archer(foe("Grub", 9))
    moved = archer(foe("Grub", 12), gear="sling").move("Hans", 3, 7)
    for table in (far, moved, bow):
        assert table.refuses("weapon.double-shot", "shoot", "Hans", target="Grub", twice=True)


def test_each_gun_is_reloaded_for_itself():
    stage = (
        Stage(man("Al", 2, gear="pistol handgun"), foe("Og", 7)).shoot("Al", "Og", 1).end_turn().end_turn()
    )
    assert stage.refuses("weapon.reload", "shoot", "Al", target="Og", weapon="pistol")
    assert stage.shoot("Al", "Og", 1, weapon="handgun").rolls()[-1].roll.purpose == "to hit, handgun"
