import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark
from tests.staging import Stage, box, foe, horse, man


def duel(*others, x=11, gear="whip", skills="", theirs="axe", grub=None, **keys):
    otto = man("Otto", 10, gear=gear, skills=skills)
    return Stage(otto, foe("Grub", x, gear=theirs, **grub or {}), *others, phase="melee", **keys)


@pytest.mark.parametrize(("theirs", "save"), [("sword", "6+"), ("sword light-armour", "5+")])
def test_a_whip_is_weak_and_easily_saved_but_never_parried(theirs, save):
    table = duel(theirs=theirs).roll(4, 5, 6)
    assert (table.needed("wound.roll"), table.needed("wound.armour")) == (["5+"], [save])
    assert table.rolls("melee.parry") == []


@pytest.mark.parametrize("side", [0, 1])
def test_it_reaches_four_inches_in_either_turn_and_draws_no_blows(side):
    assert duel(x=14.9, side=side).roll(1).until("charges").rollers("melee.hit") == ["Otto"]


@pytest.mark.parametrize(
    "keys", [{"x": 15.1}, {"x": 14, "terrain": [box("wall", 11, 0, 11.5, 14, height=3)]}]
)
def test_it_reaches_nobody_farther_off_or_out_of_sight(keys):
    assert "whip.reach" not in duel(**keys).until("charges").fired


def test_only_the_whip_reaches():
    assert len(duel(x=14, gear="axe whip").roll(1).until("charges").rolls()) == 1


def test_he_may_hold_his_hand():
    assert duel(x=14).answer("nobody").until("charges").rolls() == []


def test_he_may_lash_into_a_melee_before_its_blows():
    table = duel(man("Hans", 15, i=6), x=14).roll(1, 1, 1)
    assert table.rollers("melee.hit") == ["Otto", "Hans", "Grub"]


def test_an_engaged_wielder_lashes_nobody_else():
    assert "whip.reach" not in duel(foe("Nog", 10, 10)).roll(1, 1).until("charges").fired


def test_nor_does_one_who_has_charged_a_loose_mount():
    table = Stage(man("Otto", 6, gear="whip"), horse("Nag", 11, side=1), foe("Grub", 10, 10))
    assert "whip.reach" not in table.charge("Otto", "Nag").roll(1).fired


@pytest.mark.parametrize(
    ("theirs", "dice", "left"),
    [
        ("axe", (1,), "axe"),
        ("axe", (4, 5), "axe"),
        ("axe", (4, 4), "fist"),
        ("axe dagger", (4, 4), "dagger"),
        ("sword buckler", (4, 4), "fist"),
    ],
)
def test_a_hit_disarms_unless_one_parry_beats_it(theirs, dice, left):
    table = duel(theirs=theirs).answer("disarm", *dice)
    assert (table["Grub"].grip.main.id, table["Grub"].wounds) == (left, 1)


def test_that_parry_leaves_him_his_usual_one():
    table = duel(gear="whip dagger", theirs="sword").answer("disarm", 4, 5, 4, 5)
    assert table.rollers("melee.parry") == ["Grub"]


@pytest.mark.parametrize("keys", [{"theirs": ""}, {"grub": {"state": "knocked-down"}}])
def test_nobody_disarms_the_unarmed_or_the_fallen(keys):
    assert "whip.disarm" not in duel(**keys).roll(1).fired


def test_he_stays_disarmed_while_the_melee_lasts():
    table = duel(side=1).answer("disarm", 4, 1).roll(1).until("charges")
    assert table["Grub"].grip.main.id == "fist"


@pytest.mark.parametrize("side", [0, 1])
def test_he_picks_it_up_when_it_ends_in_either_turn(side):
    table = duel(side=side).answer("disarm", 4, 1).roll(4, 5, 1, 6).until("charges")
    assert (table["Otto"].state, table["Grub"].grip.main.id) == (Fate.OUT, "axe")


def test_one_disarmed_from_afar_picks_it_up_after_his_own_turn():
    table = duel(x=14).answer("Grub").answer("disarm", 4, 1).until("charges")
    assert table["Grub"].grip.main.id == "fist"
    assert table.answer("nobody").until("charges")["Grub"].grip.main.id == "axe"


def test_he_loses_it_for_good_if_he_is_put_out():
    table = duel(gear="whip axe", in_earnest=True).answer("disarm", 4, 1, 4, 4, 6)
    assert [(award.to, award.what) for award in table.state.awards if "weapon" in award.what] == [
        ("Grub", "weapon-lost")
    ]


def test_a_whip_master_rerolls_a_miss_once_and_only_the_whips():
    table = duel(gear="whip dagger", skills="whip-master").roll(1, 1, 1, 1)
    assert [table.state.models[rolled.roll.who].name for rolled in table.rolls()] == [*["Otto"] * 3, "Grub"]


def test_he_rerolls_an_attempt_to_disarm_too():
    assert duel(skills="whip-master").answer("disarm", 1, 4, 1)["Grub"].grip.main.id == "fist"


def test_lashing_reveals_a_hidden_wielder():
    otto = man("Otto", 10, gear="whip", marks="hidden")
    table = Stage(otto, foe("Grub", 14.5), terrain=[box("hedge", 10.6, 0, 11, 14)], phase="melee")
    assert not table.roll(1)["Otto"].has(Mark.HIDDEN)
