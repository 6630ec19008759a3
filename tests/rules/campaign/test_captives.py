"""What becomes of a captured hero, and of a dead one under the Spell of Awakening."""

import pytest

from game.rules.campaign.season import Do
from game.rules.skirmish.effects import On
from game.rules.skirmish.roster.schooling import gains_experience
from tests.rules.campaign.bench import Bench, mercenaries, possessed, undead, zombies


def held_by(captors=None, *script, **keys):
    return Bench(theirs=captors, **keys).set("Karl", is_captive=True).start(Do.CAPTIVES, *script, side=1)


@pytest.mark.parametrize(
    ("captors", "fates"),
    [(None, "ransom sell"), (undead(), "ransom sell zombie"), (possessed(), "ransom sell sacrifice")],
)
def test_the_captors_choose_among_the_fates_of_their_list(captors, fates):
    bench = held_by(captors)
    assert (bench.pending.side, bench.keys) == (1, fates.split())


def test_a_ransom_is_his_fee_and_he_keeps_his_gear():
    bench = held_by(None, "ransom")
    assert bench.pending.side == 0
    bench.then("pay")
    assert (bench.ours.gold, bench.theirs.gold) == (65, 135)
    assert (bench["Karl"].is_captive, bench["Karl"].hire.gear) == (False, ("sword", "helmet"))


def test_a_ransom_that_is_refused_or_beyond_their_means_is_not_on_offer():
    assert held_by(undead(), "ransom", "refuse").keys == ["sell", "zombie"]
    assert held_by(undead(), gold=34).keys == ["sell", "zombie"]
    assert "ransom" in held_by(undead(), gold=35).keys


def test_an_exchange_frees_both():
    bench = Bench().set("Karl", "Mog", is_captive=True).run(Do.CAPTIVES, "exchange", "pay")
    assert not any(each.is_captive or each.gone for each in bench.season.people)
    assert (bench.gained, bench["Mog"].hire.gear) == (0, ("axe",))


def test_he_sells_for_d6_x_5_and_the_captors_keep_his_gear():
    bench = held_by(None, "sell", 4)
    assert (bench["Karl"].gone, bench.theirs.gold, bench.theirs.store) == ("sold", 120, ("helmet", "sword"))
    assert bench.pending is None


def test_each_captive_is_dealt_with():
    bench = Bench().set("Ulf", "Karl", is_captive=True).run(Do.CAPTIVES, "sell", 1, "sell", 2, side=1)
    assert (bench.serving(), bench.theirs.gold) == (["Hans", "Otto"], 115)


def test_the_undead_make_a_zombie_of_him():
    bench = held_by(undead(), "zombie")
    assert [each.hire.type for each in bench.season.serving(1)][2:] == ["zombie", "zombie"]
    assert (bench["Karl"].gone, bench.theirs.store) == ("made a zombie", ("helmet", "sword"))


def test_a_sacrifice_gives_the_leader_1_experience():
    bench = held_by(possessed(), "sacrifice")
    assert (bench["Karl"].gone, bench.career("Magus").experience) == ("sacrificed", 1)


def awakened(*dice, captors=None, rises=True):
    karl = {"gear": "sword helmet barding", "mount": "warhorse", "skills": "mighty-blow", "advances": "s"}
    bench = Bench(mercenaries(**karl), captors or undead()).injure("Karl", *dice, rises=rises)
    return bench.run(Do.CAPTIVES, side=1)


def test_a_hero_who_dies_rises_with_his_profile_and_arms_and_nothing_else():
    bench = awakened(1, 1)
    risen = bench.member("Dead Karl")
    assert (bench["Dead Karl"].side, bench.profile("Dead Karl")) == (1, "4 4 3 4 3 1 3 1 7")
    assert (bench["Dead Karl"].hire.belongings, risen.skills) == (("sword", "helmet"), ())
    assert risen.warrior.kit.has(On.CANNOT_RUN) and not gains_experience(risen)
    assert len(bench.season.fellows(bench["Dead Karl"])) == 1 and not bench.breaches()


def test_nobody_rises_who_lives_or_has_no_spell_on_him_or_has_no_room():
    assert len(awakened(4, 4).serving(1)) == len(awakened(1, 1, rises=False).serving(1)) == 3
    assert len(awakened(1, 1, captors=undead(*zombies(12))).serving(1)) == 15
