import pytest
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.careers import Career
from game.rules.skirmish.roster.edits import (
    Dismiss,
    Enlist,
    Equip,
    Forget,
    Rename,
    RenameGroup,
    RenameMount,
    Teach,
    Unequip,
    Wield,
)
from game.rules.skirmish.roster.shopping import Founding, edited
from tests.rules.skirmish.roster.building import after, built, refusal

BUILD, MOUNTS, RIDE, ANIMALS = "warband.build", "warband.mounts", "mount.ride-skill", "beast.attack-animals"
CAPTAIN, YOUTH, PIKE, SECOND_PIKE, DOG, LANCER = range(6)


@pytest.fixture(scope="module")
def band():
    return built(
        Enlist("captain", "Hartwig"),
        Enlist("youngblood", "Pim"),
        Enlist("warrior", "Emmer"),
        Enlist("warrior", "Kaspar", joins=PIKE),
        Enlist("wardog", "Bailiff", master=CAPTAIN),
        Enlist("freelancer", "Gavril"),
        *(Equip(CAPTAIN, item) for item in ("sword", "axe", "light-armour", "warhorse", "barding")),
        Teach(CAPTAIN, "ride"),
        Teach(CAPTAIN, "evade"),
        Equip(PIKE, "spear"),
    )


@pytest.mark.parametrize(
    ("edit", "rule", "words"),
    [
        (Enlist("captian"), BUILD, "Did you mean 'captain'?"),
        (Enlist("captain"), BUILD, "one leader, not 2"),
        (Enlist("freelancer"), BUILD, "at most 1 may be hired"),
        (Enlist("warrior", "Pim"), BUILD, "The name Pim is taken"),
        (Enlist("marksman", joins=PIKE), BUILD, "No Marksman can join Warriors"),
        (Enlist("youngblood", joins=YOUTH), BUILD, "No Youngblood can join Pim"),
        (Enlist("wardog"), ANIMALS, "belongs to a hero"),
        (Enlist("wardog", master=PIKE), ANIMALS, "belongs to a hero"),
        (Enlist("mule-skinner"), BUILD, "needs the species"),
        (Enlist("warrior", handles="mule"), BUILD, "has no choice"),
        (Dismiss(99), BUILD, "Nobody like that"),
        (Equip(YOUTH, "fist"), BUILD, "No fist is for sale"),
        (Equip(YOUTH, "cannon"), BUILD, "No cannon is for sale"),
        (Equip(YOUTH, "handgun"), BUILD, "on his list no handgun"),
        (Equip(YOUTH, "barding"), "mount.armour", "no mount that can wear barding"),
        (Equip(YOUTH, "war-boar"), "beast.who-rides", "No war boar will carry Pim"),
        (Equip(CAPTAIN, "club"), BUILD, "2 melee weapons"),
        (Equip(CAPTAIN, "heavy-armour"), BUILD, "one suit of armour"),
        (Equip(PIKE, "mule"), MOUNTS, "Mounts are for heroes"),
        (Equip(DOG, "helmet"), ANIMALS, "carries no gear"),
        (Equip(LANCER, "helmet"), BUILD, "finds his own gear"),
        (Unequip(LANCER, "lance"), BUILD, "finds his own gear"),
        (Unequip(YOUTH, "long-bow"), BUILD, "Pim has no long bow"),
        (Wield(YOUTH, "sword"), BUILD, "Pim has no sword"),
        (Wield(CAPTAIN, "light-armour"), BUILD, "not a weapon"),
        (Teach(CAPTAIN, "evade"), MOUNTS, "learnt that already"),
        (Teach(CAPTAIN, "ride"), MOUNTS, "learnt that already"),
        (Teach(CAPTAIN, "ride-warhorse"), MOUNTS, "learnt that already"),
        (Teach(CAPTAIN, "dodge"), MOUNTS, "cannot buy Dodge"),
        (Teach(CAPTAIN, "juggling"), BUILD, "unknown skill"),
        (Teach(YOUTH, "ride"), RIDE, "must name a species"),
        (Teach(YOUTH, "evade"), RIDE, "needs Ride"),
        (Teach(YOUTH, "animal-handling-mule"), MOUNTS, "academic"),
        (Teach(PIKE, "ride-mule"), MOUNTS, "Skills are for heroes"),
        (Teach(DOG, "ride-mule"), MOUNTS, "is an animal"),
        (Teach(LANCER, "evade"), BUILD, "finds his own gear"),
        (Forget(LANCER, "ride-warhorse"), BUILD, "finds his own gear"),
        (Forget(CAPTAIN, "ride-warhorse"), RIDE, "needs Ride"),
        (Forget(YOUTH, "evade"), BUILD, "Pim has no evade"),
        (Rename(YOUTH, "  "), BUILD, "from 1 to 30"),
        (Rename(YOUTH, "x" * 31), BUILD, "from 1 to 30"),
        (Rename(YOUTH, "Pim\x1b[2J"), BUILD, "from 1 to 30"),
        (Rename(YOUTH, "Warriors"), BUILD, "is taken"),
        (RenameGroup(YOUTH, "Lads"), BUILD, "in no group"),
        (RenameGroup(PIKE, "Emmer"), BUILD, "is taken"),
        (RenameMount(YOUTH, "Dobbin"), MOUNTS, "no mount of his own"),
        (RenameMount(CAPTAIN, "Pim"), BUILD, "is taken"),
    ],
    ids=str,
)
def test_an_edit_is_refused_with_its_rule(band, edit, rule, words):
    refused = refusal(band, edit)
    assert refused.rule == rule
    assert words in refused.reason


@pytest.mark.parametrize(
    ("edit", "price"),
    [
        (Enlist("champion"), 35),
        (Enlist("warrior"), 25),
        (Enlist("warrior", joins=PIKE), 25 + 10),
        (Enlist("wardog", master=YOUTH), 32),
        (Enlist("mule-skinner", handles="mule"), 35),
        (Equip(PIKE, "shield"), 2 * 5),
        (Equip(CAPTAIN, "riding-horse"), 40 - 80 - 80),
        (Unequip(PIKE, "spear"), -2 * 10),
        (Unequip(CAPTAIN, "warhorse"), -80 - 80),
        (Teach(YOUTH, "ride-mule"), 10),
        (Forget(CAPTAIN, "evade"), -10),
        (Dismiss(SECOND_PIKE), -25 - 10),
        (Dismiss(CAPTAIN), -(60 + 10 + 5 + 20 + 80 + 80 + 2 * 10) - 32),
        (Wield(CAPTAIN, "axe"), 0),
        (Rename(YOUTH, "Wim"), 0),
    ],
    ids=str,
)
def test_a_new_warband_pays_the_list_price_and_has_it_all_back(band, edit, price):
    deal = Founding(band).deal(edit)
    assert deal.price == price == Founding(band).gold - Founding(deal.roster).gold


def test_the_last_crown_can_be_spent_and_no_more():
    broke = built(Enlist("captain"), Equip(CAPTAIN, "sword"), gold=70)
    assert Founding(broke).gold == 0
    assert refusal(broke, Equip(CAPTAIN, "dagger")).reason == "That costs 2 gc, and the warband has 0."
    assert Founding(after(broke, Equip(CAPTAIN, "dagger"), gold=100), Options(gold=100)).gold == 28


def test_a_warband_in_debt_may_still_sell_and_rename(band):
    poor = replace(band, gold=1)
    assert after(poor, Unequip(CAPTAIN, "axe"), Rename(YOUTH, "Wim")).hires[YOUTH].name == "Wim"


def test_a_change_holds_for_a_whole_group_and_a_newcomer_is_armed_alike(band):
    roster = after(
        band, RenameGroup(PIKE, "Pikes"), Equip(SECOND_PIKE, "helmet"), Enlist("warrior", joins=PIKE)
    )
    assert [each.gear for each in roster.hires if each.group == "Pikes"] == [("spear", "helmet")] * 3


def test_a_group_is_full_at_five(band):
    full = after(band, *[Enlist("warrior", joins=PIKE)] * 3)
    assert "at most 5 henchmen" in refusal(full, Enlist("warrior", joins=PIKE)).reason
    assert after(full, Enlist("warrior")).hires[-1].group == "Warriors 2"


def test_a_type_may_be_spelt_as_in_a_file(band):
    roster = after(band, Enlist("Wardog", master=YOUTH), Enlist("Warrior", joins=PIKE))
    assert [(each.type, each.group, each.master) for each in roster.hires[-2:]] == [
        ("wardog", "", YOUTH),
        ("warrior", "Warriors", None),
    ]


def test_each_kind_of_hired_sword_has_its_own_names():
    roster = built(Enlist("mule-skinner", handles="mule"), Enlist("freelancer"))
    assert [each.name for each in roster.hires] == ["Old Tam", "Sir Anselm"]


def test_a_hero_takes_his_wardogs_with_him(band):
    assert [each.name for each in after(band, Dismiss(CAPTAIN)).hires] == ["Pim", "Emmer", "Kaspar", "Gavril"]


def test_a_new_mount_has_neither_the_name_nor_the_tack_nor_the_ride_of_the_old(band):
    captain = after(band, RenameMount(CAPTAIN, "Verdict"), Equip(CAPTAIN, "mule")).hires[CAPTAIN]
    assert (captain.mount, captain.mount_name, captain.skills) == ("mule", "", ("ride-warhorse", "evade"))
    assert "barding" not in captain.gear


def test_the_weapon_wielded_comes_first(band):
    assert after(band, Wield(CAPTAIN, "axe")).hires[CAPTAIN].gear[:2] == ("axe", "sword")


def test_a_name_is_tidied_and_may_be_his_own_again(band):
    roster = after(band, Rename(YOUTH, " Pim \n the  Bold "), Rename(CAPTAIN, "Hartwig"))
    assert [each.name for each in roster.hires[:2]] == ["Hartwig", "Pim the Bold"]


def test_braces_in_a_name_stay_text_in_a_refusal(band):
    reason = refusal(after(band, Rename(YOUTH, "{who}")), Equip(YOUTH, "handgun")).reason
    assert reason.format().startswith("{who} (Youngblood)")


def test_the_names_and_ids_of_the_departed_are_not_given_again():
    first = built(Enlist("captain")).hires[0]
    second = after(Roster("mercenaries", (), departed=(first,)), Enlist("captain")).hires[0]
    assert second.name != first.name and second.id != first.id


def test_henchmen_ride_only_by_the_option(band):
    roster = after(band, Equip(PIKE, "mule"), Teach(PIKE, "ride"), henchmen_ride=True)
    assert roster.hires[SECOND_PIKE].named_skills == ("ride-mule",)
    assert refusal(roster, RenameMount(PIKE, "Ned"), henchmen_ride=True).rule == MOUNTS
    assert refusal(roster, Teach(DOG, "ride-mule"), henchmen_ride=True).rule == MOUNTS


def test_one_who_is_needed_cannot_be_dismissed():
    elves = built(Enlist("beastmaster"), Enlist("cold-one-beasthound"), list="dark-elves")
    assert "needs a Beastmaster" in refusal(elves, Dismiss(0)).reason


def test_the_risen_keep_what_they_died_with():
    risen = Hire("Otto", "zombie", ("sword",), group="Risen", career=Career(risen="4 4 4 3 3 1 4 1 8"))
    roster = Roster("undead", (risen,), seasoned=True)
    for edit in (Equip(0, "axe"), Unequip(0, "sword")):
        assert refusal(roster, edit).rule == "spell.spell-of-awakening"
    assert "No Zombie can join" in refusal(roster, Enlist("zombie", joins=0)).reason


def test_an_illegal_roster_can_be_mended_and_renamed_but_made_no_worse(band):
    laden = band.put(replace(band.hires[YOUTH], gear=("club",) * 4))
    assert after(laden, Rename(YOUTH, "Wim"), Unequip(YOUTH, "club")).hires[YOUTH].gear == ("club",) * 3
    assert "not 5" in refusal(laden, Equip(YOUTH, "club")).reason
    assert "handgun" in refusal(laden, Equip(CAPTAIN, "handgun")).reason


@pytest.mark.parametrize(
    ("edit", "words"), [(Enlist("captain"), "one leader"), (Dismiss(1), "models, not 1")]
)
def test_being_short_of_men_between_battles_is_no_licence(edit, words):
    pair = built(Enlist("captain"), Enlist("warrior"))
    with pytest.raises(Refusal) as refused:
        edited(pair, edit, Options())
    assert words in refused.value.reason
    assert len(edited(pair, Enlist("warrior"), Options()).hires) == 3
