"""after.experience and after.underdog."""

import pytest

from game.rules.campaign.battles import Merit
from game.rules.campaign.season import Do
from game.rules.common.profile import Profile
from game.rules.skirmish.roster.careers import Career, Stat
from game.rules.skirmish.roster.lists import lists, market
from tests.rules.campaign.bench import Bench, group, mercenaries, one, orcs, skinner, undead

HEROES = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]
MAXIMA = {
    "4 6 6 4 4 3 6 4 9": "human witch-hunter flagellant mule-skinner necromancer dreg cultist",
    "5 7 7 4 4 3 9 4 10": "dark-elf",
    "6 8 6 7 6 4 9 4 10": "vampire",
    "6 8 0 6 6 4 7 5 10": "possessed",
    "4 7 6 4 5 4 6 4 9": "beastman",
    "4 6 6 4 5 3 5 4 9": "orc",
    "4 5 6 4 4 3 6 4 7": "goblin",
    "6 6 6 4 4 3 7 4 7": "skaven",
    "5 5 2 4 5 3 5 5 7": "ghoul",
}


def earning(bench, **amounts):
    merits = tuple(Merit(bench.id(name), amount, "fought") for name, amount in amounts.items())
    return bench.after(merits=merits).run(Do.EXPERIENCE)


def two_dice(total):
    return total // 2, total - total // 2


def advancing(bench, name, total, *script):
    fellows = (each.name for each in bench.season.fellows(bench[name]))
    return bench.set(*fellows, owed=1).start(Do.ADVANCE, *two_dice(total), *script)


@pytest.mark.parametrize(
    ("newcomer", "steps"),
    [
        (one("Jed", "youngblood"), HEROES),
        (one("Jed", "warrior", group="Lone"), [2, 5, 9, 14]),
        (skinner(), [2, 5, 9, 14]),
    ],
)
def test_advances_come_at_these_totals(newcomer, steps):
    bench = Bench(mercenaries(newcomer))
    assert [total for total in range(1, 95) if earning(bench.set("Jed", owed=0), Jed=1)["Jed"].owed] == steps


def test_starting_experience_gives_none_and_one_award_may_give_several():
    bench = earning(Bench(), Ulf=3, Karl=9)
    assert (bench["Ulf"].owed, bench["Karl"].owed) == (0, 3)
    assert bench.lines[1] == "Karl gains 9 experience (fought), for 17 in all. That earns 3 advances."


def test_a_group_gains_as_one_and_only_once():
    for amounts in ({"Hans": 2}, {"Hans": 2, "Otto": 2}):
        bench = earning(Bench(), **amounts)
        assert [(bench.career(name).experience, bench[name].owed) for name in ("Hans", "Otto")] == [
            (2, 1)
        ] * 2


def test_its_survivors_gain_what_was_written_against_one_who_has_died():
    bench = earning(Bench().set("Hans", gone="dead"), Hans=1)
    assert (bench.career("Hans").experience, bench.career("Otto").experience) == (0, 1)


def test_one_who_has_left_his_group_gains_as_it_does():
    bench = earning(Bench().injure("Otto", 6, dropped=("axe",)), Hans=1, Otto=1)
    assert (bench.career("Hans").experience, bench.career("Otto").experience) == (1, 1)


def test_animals_and_zombies_gain_none():
    bench = Bench(undead(one("Rex", "wardog", master="Vlad"))).after(ratings=(0, 400))
    earning(bench, Rex=2, Rot=2)
    assert bench.career("Rex") == bench.career("Rot") == Career()


@pytest.mark.parametrize(
    ("gap", "bonus"),
    [
        (-400, 0),
        (50, 0),
        (51, 1),
        (75, 1),
        (76, 2),
        (100, 2),
        (101, 3),
        (150, 3),
        (151, 4),
        (300, 4),
        (301, 5),
    ],
)
def test_an_underdog_gains_by_the_gap(gap, bonus):
    bench = Bench().out("Ulf").absent("Karl").after(ratings=(500, 500 + gap)).run(Do.EXPERIENCE)
    assert [bench.career(name).experience for name in ("Ulf", "Otto", "Karl")] == [bonus, bonus, 0]


def test_the_second_side_may_be_the_underdog():
    assert Bench().after(ratings=(200, 100)).run(Do.EXPERIENCE, side=1).career("Gor").experience == 2


@pytest.mark.parametrize("total", [2, 3, 4, 5, 10, 11, 12])
def test_a_hero_learns_a_skill(total):
    bench = advancing(Bench(), "Karl", total, "mighty-blow")
    assert (bench["Karl"].hire.skills, bench["Karl"].owed, bench.pending) == (("mighty-blow",), 0, None)


def test_it_is_a_new_one_from_his_own_lists_and_cavalry_skills_need_ride():
    keys = set(advancing(Bench(mercenaries(skills="mighty-blow")), "Karl", 2).keys)
    assert {"step-aside", "quick-shot", "ride-warhorse"} <= keys
    assert not keys & {"mighty-blow", "haggle", "sprint", "evade", "ride-war-boar", "spell"}
    assert "evade" in advancing(Bench(mercenaries(skills="ride-mule")), "Karl", 2).keys


@pytest.mark.parametrize(
    ("total", "then", "stat"),
    [
        *[(6, 3, "s"), (6, 4, "a"), (7, "ws", "ws"), (7, "bs", "bs")],
        *[(8, 3, "i"), (8, 4, "ld"), (9, 3, "w"), (9, 4, "t")],
    ],
)
def test_or_one_of_his_characteristics_goes_up(total, then, stat):
    assert advancing(Bench(), "Karl", total, then).career("Karl").advances == (stat,)


def test_a_wizard_may_roll_a_new_spell_instead():
    bench = advancing(Bench(undead()), "Mort", 2, "spell", 6, 1)
    assert bench["Mort"].hire.spells == ("spell-of-awakening", "lifestealer")


def test_but_not_when_he_knows_them_all():
    spells = "lifestealer re-animation death-vision spell-of-doom call-of-vanhel spell-of-awakening"
    band = "undead", [one("Vlad", "vampire"), one("Mort", "necromancer", spells=spells)]
    assert "spell" not in advancing(Bench(band), "Mort", 2).keys


@pytest.mark.parametrize(
    ("total", "then", "stat"),
    [
        (2, [], "i"),
        (4, [], "i"),
        (5, [], "s"),
        (6, ["ws"], "ws"),
        (7, ["bs"], "bs"),
        (8, [], "a"),
        (9, [], "ld"),
    ],
)
def test_a_group_rolls_once_for_all_its_members(total, then, stat):
    bench = advancing(Bench(), "Hans", total, *then)
    assert bench.career("Hans").advances == bench.career("Otto").advances == (stat,)
    assert bench.pending is None


def test_it_never_advances_twice_in_one_characteristic():
    bench = Bench(mercenaries(*group("Old Hands", "warrior", "Fritz", advances="i ws")))
    assert advancing(bench, "Fritz", 3, 3, 3).career("Fritz").advances == ("i", "ws", "bs")


def test_at_one_maximum_he_takes_the_other_and_at_both_he_rolls_again():
    assert advancing(Bench(mercenaries(advances="s")), "Karl", 6).career("Karl").advances == ("s", "a")
    bench = advancing(Bench(mercenaries(advances="s a a a")), "Karl", 6, 4, 4, 1)
    assert bench.profile("Karl") == "4 4 3 4 3 1 4 4 7"


def test_an_injury_makes_room_under_a_maximum_and_a_gift_raises_it():
    assert advancing(Bench(mercenaries(advances="ws ws")), "Karl", 7).profile("Karl").startswith("4 6 4")
    for more in ({"injuries": "hand-wound"}, {"gifted": "ws"}):
        assert advancing(Bench(mercenaries(advances="ws ws", **more)), "Karl", 7).keys == ["ws", "bs"]


@pytest.mark.parametrize(("profile", "peoples"), MAXIMA.items())
def test_the_maxima(profile, peoples):
    for people in peoples.split():
        assert Profile(*(Career().maximum(people, stat) for stat in Stat)) == Profile.parse(profile)


def test_only_those_who_never_learn_lack_a_maximum():
    recruits = [each for source in (*lists().values(), market()) for each in source.recruits.values()]
    assert {each.people for each in recruits} - set(" ".join(MAXIMA.values()).split()) == {
        *("troll", "rat-ogre", "zombie"),
        *("wardog", "warhound", "giant-rat", "dire-wolf", "cold-one-beasthound"),
    }


def test_with_nothing_left_to_gain_there_is_no_roll():
    goblins = group("Gits", "goblin", "Nip", advances="i s ws bs a ld")
    bench = Bench(orcs(*goblins), mercenaries()).set("Nip", owed=1).run(Do.ADVANCE)
    assert (bench.lines, bench["Nip"].owed) == (["Gits have nothing left to gain."], 0)


@pytest.mark.parametrize("total", [10, 11, 12])
def test_one_is_promoted_with_two_lists_and_a_roll_and_the_rest_roll_again(total):
    bench = Bench(mercenaries(*group("Vets", "warrior", "Fritz Udo", experience=5, advances="i")))
    advancing(bench, "Fritz", total, bench.key("Udo"), "speed")
    assert bench.keys == ["combat", "shooting", "academic", "strength"]
    bench.then("academic", 1, 1, "haggle", 6, 6, 4, 4)
    udo = bench.member("Udo")
    assert (udo.warrior.is_hero, udo.warrior.experience, udo.skills) == (True, 5, ("haggle",))
    assert (udo.career.advances, bench.career("Fritz").advances) == (("i",), ("i", "a"))
    assert bench.pending is None and not bench.breaches()


def test_nobody_is_promoted_among_six_heroes_nor_a_goblin_among_orcs():
    heroes = [one(name, "warrior", rank="hero") for name in "ABCD"]
    assert advancing(Bench(mercenaries(*heroes)), "Hans", 12, 1, 1).career("Hans").advances == ("i",)
    bench = Bench(orcs(*group("Gits", "goblin", "Nip")), mercenaries())
    assert advancing(bench, "Nip", 12, 1, 1).career("Nip").advances == ("i",)


def test_a_hired_sword_advances_like_a_hero():
    assert advancing(Bench(mercenaries(skinner(advances="w"))), "Jed", 9, 1).career("Jed").advances == (
        "w",
        "w",
    )
    keys = set(advancing(Bench(mercenaries(skinner())), "Jed", 12).keys)
    assert {"streetwise", "haggle", "whip-master", "mighty-blow", "step-aside"} <= keys
    assert not keys & {"sorcery", "sprint", "quick-shot", "ride-mule"}
