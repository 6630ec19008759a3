from random import Random

import pytest

from game.ai.campaign.founding import found, least_purse
from game.files.errors import BadInput
from game.rules.skirmish.effects import On
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.lists import lists
from game.scenarios.skirmish.warband_file import file_of
from game.scenarios.skirmish.warbands import check_legal, enlist


@pytest.mark.parametrize("list", lists())
def test_every_purse_makes_a_legal_warband(list):
    least = least_purse(list)
    for purse in (least, least + 7, least + 45, 300, 2000):
        check_legal(enlist(file_of(found(list, purse, Random(purse)), "The Testers")), Options())


def test_too_light_a_purse_is_refused_with_the_least_that_would_do():
    with pytest.raises(BadInput, match="needs 140 gc, not 139"):
        found("undead", 139, Random(1))


@pytest.mark.parametrize("list", lists())
def test_a_warband_is_built_as_a_player_would_build_it(list):
    roster = found(list, 750, Random(list))
    members = roster.members()
    places = 1 + sum(each.most for each in roster.warband_list.recruits.values() if each.role == "hero")
    assert sum(each.warrior.is_hero for each in members) >= places - 1
    assert any(len(roster.fellows(hire)) > 1 for hire in roster.hires)
    assert any(item.range for each in members for item in each.gear)
    for member in members:
        kit = member.warrior.kit
        assert not member.recruit.gear_list or member.is_hired_sword or any(i.for_melee for i in member.gear)
        assert not member.mount or member.mount in kit.rides
        if kit.has(On.WIZARD) and not kit.has(On.CASTS_IN_ARMOUR):
            assert all(effect.on is not On.NO_CASTING for item in member.gear for effect in item.effects)


def test_seeds_differ_and_most_warbands_have_a_rider():
    rosters = [found("mercenaries", 500, Random(seed)) for seed in range(6)]
    assert len(set(rosters)) == 6 and rosters[0] == found("mercenaries", 500, Random(0))
    assert sum(any(hire.mount for hire in roster.hires) for roster in rosters) >= 4
