"""after.market, after.rarity, the sale of gear, Streetwise and Haggle."""

import pytest

from game.rules.campaign.prices import Market, wares
from game.rules.campaign.season import Bargains, Do
from game.rules.campaign.trading import Done, Haggle, Seek, Sell
from game.rules.skirmish.roster.edits import (
    Dismiss,
    Enlist,
    Equip,
    Forget,
    Rename,
    RenameGroup,
    Teach,
    Unequip,
    Wield,
)
from tests.rules.campaign.bench import Bench, group, mercenaries, one, orcs, skaven, skinner, undead, zombies

ULF, KARL, HANS, OTTO, FIFTH = range(5)
BUILD, MARKET, RARITY, HAGGLE = "warband.build", "after.market", "after.rarity", "skill.academic"


def market(*script, band=None, **keys):
    return Bench(band, **keys).start(Do.MARKET, *script)


def haggling(*script, **keys):
    return market(Haggle(KARL), *script, band=mercenaries(skills="haggle", learns="haggle"), **keys)


def test_gear_is_bought_for_all_of_a_group():
    bench = market(Equip(HANS, "sword"), Done())
    assert (bench.gained, bench["Otto"].hire.gear, bench.pending) == (-20, ("axe", "sword"), None)


def test_it_comes_from_the_store_first_rare_or_not():
    bench = market(Equip(HANS, "sword"), Equip(ULF, "pistol"), store=("pistol", "sword"))
    assert (bench.gained, bench.ours.store) == (-10, ())


def test_what_is_put_by_goes_to_the_store_and_brings_no_gold():
    bench = market(Unequip(HANS, "axe"), Unequip(KARL, "sword"), Equip(ULF, "sword"))
    assert (bench.gained, bench.ours.store) == (0, ("axe", "axe"))


def test_a_change_of_mount_stables_the_old_one_with_its_barding():
    bench = market(Equip(KARL, "mule"), band=mercenaries(mount="warhorse", gear="barding"), store=("mule",))
    assert (bench["Karl"].hire.belongings, bench.ours.store) == (("mule",), ("barding", "warhorse"))


@pytest.mark.parametrize(("item", "gold"), [("sword", 5), ("axe", 2), ("mule", 15), ("warhorse", 40)])
def test_things_sell_at_half_price(item, gold):
    bench = market(Sell(item), store=(item, item))
    assert (bench.gained, bench.ours.store) == (gold, (item,))


def test_the_dismissed_leave_their_gear_and_no_fee_comes_back():
    bench = market(Dismiss(KARL), band=mercenaries(one("Rex", "wardog", master="Karl"), mount="mule"))
    assert (bench.serving(), bench.gained) == (["Ulf", "Hans", "Otto"], 0)
    assert bench.ours.store == ("helmet", "mule", "sword")


def test_a_hired_sword_leaves_nothing_behind():
    assert market(Dismiss(FIFTH), band=mercenaries(one("Sir", "freelancer"))).ours.store == ()


def test_a_new_hero_costs_his_fee_and_is_owed_nothing():
    bench = market(Enlist("champion", "Kurt"))
    assert (bench.gained, bench["Kurt"].owed, bench["Kurt"].id) == (-35, 0, 8)


def test_one_who_joins_a_group_pays_for_its_gear_and_its_experience():
    veterans = group("Vets", "warrior", "Udo", "sword", experience=5, advances="i s")
    bench = market(Enlist("warrior", "Kurt", joins=FIFTH), band=mercenaries(*veterans))
    assert (bench.gained, bench.profile("Kurt")) == (-(25 + 10 + 2 * 5), bench.profile("Udo"))


def test_he_copies_nothing_rare_nor_a_risen_hero():
    gunners = mercenaries(*group("Guns", "marksman", "Udo", "handgun"))
    assert market(band=gunners).refuses(Enlist("marksman", joins=FIFTH)) == RARITY
    risen = undead(one("Dead Karl", "zombie", "sword", "Risen", risen="4 4 3 4 3 1 3 1 7"))
    assert market(band=risen).refuses(Enlist("zombie", joins=3)) == BUILD


def test_a_favour_pays_for_one_hired_sword():
    bench = market(Enlist("freelancer"), Enlist("mule-skinner", handles="mule"), store=("favour",))
    assert (bench.gained, bench.ours.store) == (-35, ())


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        (Equip(HANS, "heavy-armour"), MARKET),
        (Equip(KARL, "flail"), BUILD),
        (Equip(KARL, "fist"), BUILD),
        (Equip(KARL, "lance"), RARITY),
        (Equip(KARL, "mule"), RARITY),
        (Equip(HANS, "mule"), "warband.mounts"),
        (Equip(5, "sword"), BUILD),
        (Unequip(KARL, "dagger"), BUILD),
        (Enlist("captain"), BUILD),
        (Enlist("dragon"), BUILD),
        (Enlist("wardog", master=ULF), RARITY),
        (Enlist("warrior", "Gor"), BUILD),
        (Dismiss(ULF), BUILD),
        (Teach(KARL, "ride-mule"), "after.experience"),
        (Forget(KARL, "ride-mule"), "after.experience"),
        (Sell("sword"), "after.sell"),
        (Sell("map"), "after.sell"),
        (Seek(KARL, "sword"), RARITY),
        (Seek(KARL, "dragon"), RARITY),
        (Seek(HANS, "mule"), RARITY),
        (Seek(4, "mule"), RARITY),
        (Haggle(KARL), HAGGLE),
    ],
    ids=str,
)
def test_a_refusal_names_its_rule_and_changes_nothing(order, rule):
    assert market(gold=99, store=("map",)).refuses(order) == rule


def test_the_limits_of_the_list_still_hold():
    assert market(band=undead(*zombies(12))).refuses(Enlist("zombie")) == BUILD
    assert market(band=skaven()).refuses(Enlist("mule-skinner", handles="mule")) == "skinner.hire"
    goblins = orcs(*group("Gits", "goblin", "A B C D"), *group("More Gits", "goblin", "E F G"))
    assert market(band=goblins).refuses(Dismiss(1)) == BUILD


def test_a_wolf_in_the_stable_bars_a_spider():
    band = "goblins", [one("Snag", "big-boss"), *group("Gits", "goblin", "A B")]
    bench = market(Seek(0, "giant-spider"), 6, 6, band=band, store=("giant-wolf",))
    assert bench.refuses(Equip(0, "giant-spider")) == "beast.who-rides"


def test_nobody_is_dismissed_for_the_patron_to_replace():
    assert market(Dismiss(HANS)).refuses(Dismiss(OTTO)) == BUILD
    short = Bench(mercenaries(skinner())).set("Hans", "Otto", gone="dead").start(Do.MARKET)
    assert short.refuses(Dismiss(KARL)) == BUILD
    assert short.then(Dismiss(FIFTH), Enlist("warrior", "Kurt")).serving() == ["Ulf", "Karl", "Kurt"]


def test_weapons_training_opens_any_melee_weapon():
    bench = market(Equip(KARL, "flail"), Wield(KARL, "flail"), band=mercenaries(skills="weapons-training"))
    assert bench["Karl"].hire.gear == ("flail", "sword", "helmet")
    assert bench.refuses(Equip(KARL, "sling")) == BUILD


def test_one_arm_can_be_given_no_second_weapon():
    assert market(band=mercenaries(injuries="lost-arm")).refuses(Equip(KARL, "shield")) == "after.injuries"


def test_the_rarities():
    assert {id: ware.rarity for id, ware in wares().items() if ware.rarity} == {
        "mule": 7,
        **dict.fromkeys(["lance", "repeater-crossbow", "pistol", "handgun", "barding", "riding-horse"], 8),
        **dict.fromkeys(["wardog", "giant-wolf", "elven-steed"], 10),
        **dict.fromkeys(["war-boar", "giant-spider", "warhorse", "nightmare", "chaos-steed", "cold-one"], 11),
    }


def test_2d6_at_its_rarity_finds_just_one_for_anybody():
    bench = market(Seek(KARL, "pistol"), 4, 4, Equip(ULF, "pistol"))
    assert (bench.gained, bench.refuses(Equip(KARL, "pistol"))) == (-15, RARITY)
    assert market(Seek(KARL, "pistol"), 4, 3).refuses(Equip(ULF, "pistol")) == RARITY


def test_a_group_needs_one_found_for_each():
    bench = market(Seek(KARL, "pistol"), 6, 6)
    assert bench.refuses(Equip(HANS, "pistol")) == RARITY
    assert bench.then(Seek(ULF, "pistol"), 6, 6, Equip(HANS, "pistol")).gained == -30


def test_a_hero_looks_once_and_only_if_he_fought_and_did_not_go_out():
    assert market(Seek(KARL, "mule"), 1, 1).refuses(Seek(KARL, "lance")) == RARITY
    for bench in (Bench().out("Karl"), Bench().absent("Karl")):
        assert bench.start(Do.MARKET).refuses(Seek(KARL, "mule")) == RARITY
    assert market(Enlist("champion")).refuses(Seek(8, "mule")) == RARITY


def test_streetwise_adds_2_and_lets_a_hired_sword_look():
    bench = market(Seek(FIFTH, "warhorse"), 4, 5, band=mercenaries(skinner(skills="streetwise")))
    assert bench.then(Equip(ULF, "warhorse")).gained == -80
    assert market(band=mercenaries(skinner())).refuses(Seek(FIFTH, "mule")) == RARITY


def test_a_wardog_costs_25_and_2d6():
    bench = market(Seek(ULF, "wardog"), 5, 5, 1, 2, Enlist("wardog", "Rex", master=KARL))
    assert (bench.gained, bench["Rex"].hire.master) == (-28, KARL)


def test_haggling_takes_2d6_off_one_purchase_to_a_floor_of_1():
    bench = haggling(3, 4, Equip(HANS, "light-armour"), Equip(ULF, "sword"))
    assert (bench.gained, bench.refuses(Haggle(KARL))) == (-(13 + 20 + 10), HAGGLE)
    assert haggling(6, 6, Equip(ULF, "club")).gained == -1


def test_the_discount_waits_for_a_purchase_and_goes_on_its_dearest_part():
    assert (
        haggling(3, 4, Enlist("warrior"), Equip(ULF, "axe"), Equip(ULF, "sword"), store=("axe",)).gained
        == -28
    )
    bench = haggling(6, 6, Equip(HANS, "light-armour"), store=("light-armour",) * 2)
    assert Market(bench.season, 0).deal(Enlist("warrior", joins=HANS)).price == 25 + 5 + 8


def test_nothing_is_carried_over_to_the_next_market():
    assert haggling(3, 4, Seek(ULF, "mule"), 6, 6, Done()).season.bargains == Bargains()


def test_a_new_name_does_not_escape_hatred():
    bench = market(
        Rename(KARL, "Nobody"),
        RenameGroup(HANS, "Others"),
        theirs=orcs(one("Grudge", "big-un", hates=("Karl",))),
    )
    assert (bench.career("Grudge").hates, bench["Otto"].title) == (("Nobody",), "Others")
