"""A new leader, those who desert, and campaign.patron."""

from game.rules.campaign.season import Do
from tests.rules.campaign.bench import (
    Bench,
    dark_elves,
    group,
    mercenaries,
    one,
    orcs,
    skinner,
    undead,
    witch_hunters,
    zombies,
)


def without(band, *dead, **keys):
    return Bench(band, **keys).set(*dead, gone="dead")


def leader(bench):
    assert not bench.breaches()
    return bench.season.leader(0)


def test_the_hero_with_the_best_ld_leads():
    band = mercenaries(one("Kid", "youngblood"), skinner(advances="ld ld"))
    assert leader(without(band, "Ulf").run(Do.REGROUP)).name == "Karl"


def test_the_player_picks_among_equals():
    bench = without(mercenaries(one("Kurt", "champion")), "Ulf").start(Do.REGROUP)
    assert bench.keys == [bench.key("Karl"), bench.key("Kurt")]
    assert leader(bench.then(bench.key("Kurt"))).name == "Kurt"


def test_with_no_hero_a_henchman_is_promoted_but_never_a_flagellant():
    bench = without(witch_hunters(one("Mad", "flagellant", rank="hero")), "Jorg")
    heir = leader(bench.run(Do.REGROUP, bench.key("Wim"), "combat", "speed"))
    assert (heir.name, heir.hire.group, heir.owed) == ("Wim", "", 1)


def test_with_nobody_fit_the_patron_sends_a_leader_and_the_treasury_pays_what_it_can():
    for gold, left in ((150, 40), (30, 0)):
        bench = without(undead(*zombies(2)), "Vlad", "Mort", gold=gold).run(Do.REGROUP)
        assert (leader(bench).hire.type, bench.ours.gold) == ("vampire", left)


def test_the_last_henchman_makes_room_for_him_even_if_it_is_a_dog():
    heroes = [one(name, "flagellant", rank="hero") for name in "ABCDE"]
    dogs = [one(f"Dog {number}", "wardog", master="A") for number in range(7)]
    bench = Bench(("witch-hunters", [*heroes, *dogs])).run(Do.REGROUP)
    assert (leader(bench).hire.type, bench["Dog 6"].gone) == ("captain", "dismissed")


def test_goblins_beyond_two_for_each_orc_desert():
    bench = without(orcs(*group("Gits", "goblin", "A B C D E")), "Ug", "Zog", theirs=undead()).run(Do.REGROUP)
    assert bench.serving() == ["Gor", "Mog", "A", "B", "C", "D"]


def test_beasthounds_are_lost_with_their_beastmaster():
    bench = without(dark_elves(), "Kesh").run(Do.REGROUP)
    assert bench.lines == ["Fang runs wild, with no Beastmaster to hold it."] and bench["Fang"].gone


def test_the_patron_makes_a_warband_up_to_three_without_its_hired_swords():
    bench = without(mercenaries(skinner()), "Karl", "Hans", "Otto", gold=30).run(Do.MAKE_READY)
    assert [each.hire.type for each in bench.season.serving(0)] == [
        "captain",
        "mule-skinner",
        "warrior",
        "warrior",
    ]
    assert bench.ours.gold == 0


def test_a_new_wizard_rolls_his_spell_and_keeps_it():
    bench = Bench(orcs(one("Wiz", "shaman")), undead()).run(Do.MAKE_READY, 5).run(Do.MAKE_READY)
    assert bench["Wiz"].hire.spells == ("luck-of-shemtek",)


def test_with_no_henchman_the_last_hero_makes_room_for_a_leader():
    heroes = [one(name, "flagellant", rank="hero") for name in "ABCDEF"]
    bench = Bench(("witch-hunters", [*heroes, skinner()])).run(Do.REGROUP)
    assert [each.name for each in bench.season.people if each.gone] == ["F"]
    assert bench.season.leader(0).hire.type == "captain"
