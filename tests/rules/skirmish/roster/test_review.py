import pytest
from msgspec.structs import replace

from game.engine.journal import told
from game.engine.resolver import Resolution
from game.rules.skirmish import catalogue
from game.rules.skirmish.effects import On
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Roster, rating, review
from game.rules.skirmish.roster.lists import lists

BUILD, MOUNTS, WHO_RIDES = "warband.build", "warband.mounts", "beast.who-rides"
LEADERS = {id: next(iter(each.recruits)) for id, each in lists().items()}
RANKERS = {
    "mercenaries": "warrior",
    "witch-hunters": "zealot",
    "undead": "zombie",
    "possessed": "brethren",
    "skaven": "verminkin",
    "orcs": "orc-boy",
    "dark-elves": "corsair",
    "goblins": "goblin",
}


def hire(type, gear="", skills="", spells="", **more):
    return Hire("Hans", type, tuple(gear.split()), tuple(skills.split()), tuple(spells.split()), **more)


def band(list, *hires):
    """The hires, with a leader if they have none, two of the rank and file, and a deep purse."""
    led = any(each.type == LEADERS[list] for each in hires)
    rest = [hire(RANKERS[list])] * 2 + ([] if led else [hire(LEADERS[list])])
    return Roster(list, (*hires, *rest), gold=5000)


def reviewed(roster, **options):
    return Resolution(review(roster, Options(**options))).result


def broken(list, *hires, **options):
    return [breach.rule for breach in reviewed(band(list, *hires), **options).breaches]


def warrior(list, one):
    return band(list, one).members()[0].warrior


@pytest.mark.parametrize(
    ("list", "most"),
    list(zip(RANKERS, (15, 12, 15, 15, 20, 20, 12, 20), strict=True)),
)
def test_each_list_has_its_limit(list, most):
    assert broken(list, *[hire(RANKERS[list])] * (most - 3)) == []
    assert broken(list, *[hire(RANKERS[list])] * (most - 2)) == [BUILD]


def test_two_models_are_too_few_and_a_hired_sword_does_not_make_up_the_number():
    (breach,) = reviewed(
        Roster("mercenaries", (hire("captain"), hire("warrior"), hire("freelancer")))
    ).breaches
    assert str(breach) == "The warband must have from 3 to 15 models, not 2 (warband.build)"


@pytest.mark.parametrize("leaders", [0, 2])
def test_there_is_one_leader(leaders):
    (breach,) = reviewed(
        Roster("mercenaries", (hire("captain"),) * leaders + (hire("warrior"),) * 3)
    ).breaches
    assert breach.cause == f"A warband has one leader, not {leaders}"


def test_there_are_at_most_six_heroes():
    six = [hire("shaman"), *[hire("boss")] * 4]
    assert broken("goblins", *six) == []
    causes = [breach.cause for breach in reviewed(band("goblins", *six, hire("boss"))).breaches]
    assert causes == ["A warband has at most 6 heroes, not 7", "Boss: at most 4 may be hired, not 5"]


def test_a_group_has_at_most_five():
    assert broken("mercenaries", *[hire("warrior", group="Guard")] * 5) == []
    assert broken("mercenaries", *[hire("warrior", group="Guard")] * 6) == [BUILD]


def test_there_are_two_goblins_for_each_orc():
    assert broken("orcs", *[hire("goblin")] * 6) == []
    assert broken("orcs", *[hire("goblin")] * 7) == [BUILD]


def test_a_beasthound_needs_a_beastmaster():
    assert broken("dark-elves", hire("cold-one-beasthound")) == ["beast.attack-animals"]
    assert broken("dark-elves", hire("cold-one-beasthound"), hire("beastmaster")) == []


def test_a_wardog_counts_toward_the_limit_and_shuns_skaven():
    assert broken("dark-elves", *[hire("wardog")] * 9) == []
    assert broken("dark-elves", *[hire("wardog")] * 10) == [BUILD]
    assert broken("skaven", hire("wardog")) == ["beast.attack-animals"]


def test_the_purse_is_500_or_the_rosters_own_unless_the_option_sets_it():
    dear = Roster(
        "orcs", (hire("boss", "spear", "ride", mount="war-boar"), hire("troll"), *[hire("orc-boy")] * 5)
    )
    assert (reviewed(dear).cost, reviewed(dear).purse) == (515, 500)
    assert "15 over its purse" in reviewed(dear).breaches[0].cause
    assert not reviewed(replace(dear, gold=515)).breaches
    assert not reviewed(dear, gold=515).breaches
    assert reviewed(replace(dear, gold=750), gold=514).breaches


@pytest.mark.parametrize(
    ("list", "type", "allowed", "forbidden"),
    [
        ("mercenaries", "warrior", "halberd crossbow pistol heavy-armour buckler", "long-bow handgun flail"),
        ("mercenaries", "marksman", "long-bow handgun", "sling fist natural-weapons"),
        ("mercenaries", "captain", "lance whip dagger", "repeater-crossbow"),
        ("witch-hunters", "witch-hunter", "great-weapon crossbow pistol", "spear flail bow"),
        ("witch-hunters", "zealot", "spear bow short-bow shield", "crossbow flail"),
        ("witch-hunters", "flagellant", "flail great-weapon", "sword bow light-armour helmet"),
        ("undead", "dreg", "halberd short-bow heavy-armour", "buckler crossbow"),
        ("undead", "zombie", "", "dagger whip shield"),
        ("undead", "ghoul", "", "club"),
        ("possessed", "darksoul", "flail bow", "halberd buckler"),
        ("possessed", "possessed", "", "sword"),
        ("skaven", "black-skaven", "flail halberd sling", "axe heavy-armour"),
        ("skaven", "night-runner", "spear buckler", "flail halberd"),
        ("orcs", "shaman", "halberd crossbow", "light-armour shield helmet"),
        ("orcs", "goblin", "spear short-bow helmet", "axe bow light-armour"),
        ("dark-elves", "corsair", "repeater-crossbow halberd", "club bow heavy-armour"),
        ("dark-elves", "fellblade", "great-weapon light-armour", "repeater-crossbow"),
        ("goblins", "big-boss", "sword short-bow shield", "great-weapon light-armour"),
    ],
)
def test_gear_comes_from_the_warriors_own_list(list, type, allowed, forbidden):
    assert [item for item in allowed.split() if broken(list, hire(type, item))] == []
    assert [item for item in forbidden.split() if broken(list, hire(type, item)) != [BUILD]] == []


def test_an_attack_animal_carries_nothing():
    assert broken("skaven", hire("giant-rat", "dagger")) == ["beast.attack-animals"]
    assert warrior("skaven", hire("giant-rat")).kit.spare is None


@pytest.mark.parametrize("extra", ["dagger", "bow", "heavy-armour", "shield", "helmet"])
def test_a_warrior_carries_only_so_much(extra):
    load = "sword axe pistol pistol light-armour shield buckler helmet"
    assert broken("mercenaries", hire("captain", load)) == []
    assert broken("mercenaries", hire("captain", f"{load} {extra}")) == [BUILD]


def test_weapons_training_opens_melee_weapons_only_and_is_not_for_sale():
    assert broken("mercenaries", hire("captain", "flail", "weapons-training")) == [MOUNTS]
    assert broken("mercenaries", hire("captain", "sling", "weapons-training")) == [BUILD, MOUNTS]


@pytest.mark.parametrize(
    ("type", "spells", "rules"),
    [
        ("necromancer", "lifestealer", []),
        ("necromancer", "luck-of-shemtek", [BUILD]),
        ("necromancer", "lifestealer death-vision", [BUILD]),
        ("dreg", "lifestealer", [BUILD]),
    ],
)
def test_a_wizard_starts_with_one_spell_of_his_lore(type, spells, rules):
    assert broken("undead", hire(type, spells=spells)) == rules


def test_henchmen_ride_only_by_the_option_and_learn_nothing_else():
    rider = hire("warrior", skills="ride", mount="riding-horse")
    assert broken("mercenaries", rider) == [MOUNTS, MOUNTS]
    assert broken("mercenaries", rider, henchmen_ride=True) == []
    assert broken("mercenaries", replace(rider, skills=("ride", "evade")), henchmen_ride=True) == [MOUNTS]


def test_mounts_barding_and_skills_are_paid_for():
    knight = hire("captain", "lance barding", "ride evade animal-handling-mule", mount="warhorse")
    found = reviewed(band("mercenaries", knight))
    assert (found.cost, found.breaches) == (60 + 40 + 80 + 80 + 3 * 10 + 2 * 25, ())


def test_only_cavalry_skills_are_for_sale_and_each_needs_ride():
    for id, entry in catalogue.traits().items():
        cavalry = entry.list == "cavalry"
        assert broken("orcs", hire("boss", skills=f"ride-war-boar {id}")) == ([] if cavalry else [MOUNTS])
        assert broken("orcs", hire("boss", skills=id)) == ["mount.ride-skill" if cavalry else MOUNTS]


def test_ride_needs_a_species():
    assert broken("orcs", hire("boss", skills="ride")) == ["mount.ride-skill"]


def test_animal_handling_is_academic():
    assert broken("mercenaries", hire("champion", skills="animal-handling-mule")) == [MOUNTS]


@pytest.mark.parametrize(
    ("list", "type", "mounts"),
    [
        ("mercenaries", "youngblood", "riding-horse warhorse"),
        ("witch-hunters", "warrior-priest", "riding-horse warhorse"),
        ("undead", "vampire", "nightmare"),
        ("undead", "necromancer", "nightmare"),
        ("undead", "dreg", ""),
        ("possessed", "magister", "chaos-steed"),
        ("possessed", "possessed", ""),
        ("skaven", "assassin-adept", ""),
        ("orcs", "shaman", "war-boar"),
        ("dark-elves", "sorceress", "elven-steed cold-one"),
        ("goblins", "boss", "giant-wolf giant-spider"),
    ],
)
def test_each_people_has_its_own_mounts_and_the_mule(list, type, mounts):
    for mount in catalogue.mounts():
        rules = [] if mount in ("mule", *mounts.split()) else [WHO_RIDES]
        assert broken(list, hire(type, mount=mount)) == rules


def test_not_even_a_mule_carries_an_attack_animal():
    assert broken("skaven", hire("giant-rat", mount="mule"), henchmen_ride=True) == [WHO_RIDES]


def test_wolves_and_spiders_never_share_a_warband():
    riders = [hire("goblin", mount=mount) for mount in ("giant-wolf", "giant-spider")]
    assert broken("orcs", *riders, henchmen_ride=True) == [WHO_RIDES]


def test_who_may_hire_whom():
    skinner, freelancer = hire("mule-skinner", handles="mule"), hire("freelancer")
    assert {list for list in lists() if broken(list, skinner)} == {"possessed", "skaven", "undead"}
    assert {list for list in lists() if not broken(list, freelancer)} == {"mercenaries", "witch-hunters"}
    assert broken("orcs", skinner, skinner) == ["skinner.hire"]


def test_hired_swords_bring_their_own_kit():
    skinner = warrior("orcs", hire("mule-skinner", handles="War Boar")).kit
    assert ([item.id for item in skinner.gear], skinner.spare.id) == (["whip"], "dagger")
    assert skinner.handles == ("war-boar",)
    knight = warrior("mercenaries", hire("freelancer"))
    assert (knight.mount.kit.species, knight.kit.rides) == ("warhorse", ("warhorse",))
    assert reviewed(band("mercenaries", hire("freelancer"))).cost == 50 + 60 + 2 * 25


@pytest.mark.parametrize(
    ("list", "one", "worth"),
    [
        ("mercenaries", hire("warrior"), 5),
        ("mercenaries", hire("champion"), 5 + 8),
        ("mercenaries", hire("youngblood", mount="riding-horse"), 5 + 3),
        ("mercenaries", hire("youngblood", mount="warhorse"), 5 + 5),
        ("mercenaries", hire("freelancer"), 21),
        ("mercenaries", hire("mule-skinner", handles="mule"), 20),
        ("skaven", hire("rat-ogre"), 20),
        ("skaven", hire("giant-rat"), 5),
    ],
)
def test_the_rating(list, one, worth):
    assert rating([warrior(list, one)]) == worth


def test_a_hired_swords_experience_adds_to_his_rating():
    assert rating([replace(warrior("mercenaries", hire("freelancer")), experience=4)]) == 25


def test_whoever_carries_no_gear_fights_with_no_penalty():
    for id, each in lists().items():
        for type in (type for type, recruit in each.recruits.items() if not recruit.gear_list):
            kit = warrior(id, hire(type)).kit
            assert kit.species or kit.has(On.NATURAL_WEAPONS), type


def test_a_name_with_braces_is_told_as_written():
    entries = Resolution(review(band("orcs", Hire("{who}", "boss")), Options())).entries
    assert told(entries[0], str) == "{who}, Boss: 80 gc."
