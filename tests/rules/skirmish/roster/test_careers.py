import pytest

from game.engine.resolver import Resolution
from game.files.errors import BadInput
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Roster, review
from game.rules.skirmish.roster.careers import Career, Stat
from game.rules.skirmish.roster.hiring import member_of
from game.rules.skirmish.roster.reviewing import breaches_in
from game.rules.skirmish.roster.schooling import may_advance
from game.rules.skirmish.roster.skills import learnable

EXPERIENCE, INJURIES = "after.experience", "after.injuries"
UNDEAD = ("zombie", "necromancer")


def veteran(type, gear=(), skills=(), spells=(), **career):
    return Hire("Hans", type, gear, skills, spells, career=Career(**career))


def member(hire):
    return member_of(hire, "undead" if hire.type in UNDEAD else "mercenaries")


def broken(hire, seasoned=True):
    roster = Roster("undead" if hire.type in UNDEAD else "mercenaries", (hire,), seasoned=seasoned)
    return [each.rule for each in breaches_in(roster, Options()) if not each.is_shortfall]


@pytest.mark.parametrize(
    "hire",
    [
        veteran("captain", experience=4, advances=(Stat.WS, Stat.WS)),
        veteran("captain", advances=(Stat.WS,) * 3, gifted=(Stat.WS,)),
        veteran("champion", skills=("mighty-blow",)),
        veteran("champion", skills=("dodge",), learns=("speed",)),
        veteran("champion", ("flail",), ("weapons-training",)),
        veteran("champion", ("sword", "helmet"), injuries=("lost-arm",)),
        veteran("warrior", advances=(Stat.S, Stat.A)),
        veteran("warrior", skills=("dodge",), rank="hero", learns=("speed", "combat")),
        veteran("freelancer", skills=("mighty-blow",)),
        veteran("necromancer", spells=("lifestealer", "re-animation")),
        veteran("zombie", ("sword",), risen="4 4 4 3 3 1 4 1 8"),
    ],
)
def test_what_is_earned_is_legal_only_in_a_seasoned_warband(hire):
    assert broken(hire) == []
    assert broken(hire, seasoned=False)


@pytest.mark.parametrize(
    ("hire", "rule"),
    [
        (veteran("captain", advances=(Stat.WS,) * 3), EXPERIENCE),
        (veteran("warrior", advances=(Stat.WS,) * 2), EXPERIENCE),
        (veteran("champion", skills=("dodge",)), EXPERIENCE),
        (veteran("freelancer", skills=("dodge",)), EXPERIENCE),
        (veteran("freelancer", rank="hero"), EXPERIENCE),
        (veteran("zombie", experience=1), EXPERIENCE),
        (veteran("zombie", rank="hero"), EXPERIENCE),
        (veteran("wardog", advances=(Stat.S,)), EXPERIENCE),
        (veteran("warrior", risen="4 4 4 3 3 1 4 1 8"), EXPERIENCE),
        (veteran("warrior", skills=("dodge",)), "warband.mounts"),
        (veteran("champion", ("sword", "shield"), injuries=("lost-arm",)), INJURIES),
        (veteran("champion", ("halberd",), injuries=("lost-arm",)), INJURIES),
    ],
)
def test_a_career_that_no_campaign_could_give_is_a_breach(hire, rule):
    assert broken(hire) == [rule]


def test_advances_and_injuries_make_the_profile_but_none_takes_it_below_1():
    injuries = ("leg-wound", "scars", *["chest-wound"] * 5)
    warrior = member(veteran("captain", experience=7, advances=(Stat.A, Stat.LD), injuries=injuries)).warrior
    assert str(warrior.kit.profile) == "3 4 4 3 1 1 4 2 9"
    assert (warrior.experience, [trait.id for trait in warrior.kit.traits]) == (27, ["fear"])


def test_no_gift_takes_a_profile_off_the_charts():
    with pytest.raises(BadInput, match="Hans: no characteristic is over 20"):
        member(veteran("captain", advances=(Stat.S,) * 18, gifted=(Stat.S,) * 18))


def test_an_injury_leaves_room_for_an_advance_under_the_maximum():
    assert not may_advance(member(veteran("captain", advances=(Stat.T,))), Stat.T)
    assert may_advance(member(veteran("captain", advances=(Stat.T,), injuries=("chest-wound",))), Stat.T)


def test_one_arm_has_no_hand_for_the_free_dagger_unless_it_is_all_he_has():
    assert member(veteran("captain", ("sword",), injuries=("lost-arm",))).warrior.kit.spare is None
    assert member(veteran("captain", injuries=("lost-arm",))).warrior.kit.spare.id == "dagger"


def test_unhorsed_loses_only_the_mount_that_he_came_with():
    assert member(veteran("freelancer", injuries=("unhorsed",))).warrior.mount is None
    assert member(Hire("Hans", "captain", mount="mule", career=Career(injuries=("unhorsed",)))).warrior.mount


def test_an_advance_offers_his_own_lists_and_cavalry_skills_only_after_ride():
    green, rider = (set(learnable(member(veteran("champion", skills=each)))) for each in ((), ("ride-mule",)))
    assert {"mighty-blow", "ride-mule"} <= green
    assert not green & {"dodge", "evade", "ride-war-boar", "animal-handling-mule"}
    assert "evade" in rider and "ride-mule" not in rider


def test_no_purse_limits_a_seasoned_warband_and_its_experience_is_rated():
    hires = (veteran("captain", experience=9), veteran("warrior"), veteran("warrior"))
    found = Resolution(review(Roster("mercenaries", hires, 1, seasoned=True), Options())).result
    assert (found.breaches, found.rating) == ((), 3 * 5 + 20 + 9)
