"""Seeded campaigns with every list keep their books, stay legal, and resume from any save."""

import re
from collections import Counter
from random import Random

import pytest

from game.ai.campaign.founding import found
from game.campaign.file import Terms
from game.campaign.running import Campaign, Wait
from game.rules.campaign.battles import Casualty, Merit, Mishap, Report, Spoil
from game.rules.campaign.fielding import fielded
from game.rules.campaign.season import Do
from game.rules.common.profile import Profile
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import rating
from game.rules.skirmish.roster.careers import Stat
from game.rules.skirmish.roster.lists import lists
from game.rules.skirmish.roster.reviewing import breaches_in
from game.rules.skirmish.roster.schooling import gains_experience
from game.scenarios.skirmish.warband_file import file_of
from game.scenarios.skirmish.warbands import enlist

MOST_STEPS = 20_000
# Written out again, so as not to trust the tables that the rules read.
MAXIMA = {
    "dark-elf": "5 7 7 4 4 3 9 4 10",
    "vampire": "6 8 6 7 6 4 9 4 10",
    "possessed": "6 8 0 6 6 4 7 5 10",
    "beastman": "4 7 6 4 5 4 6 4 9",
    "orc": "4 6 6 4 5 3 5 4 9",
    "goblin": "4 5 6 4 4 3 6 4 7",
    "skaven": "6 6 6 4 4 3 7 4 7",
    "ghoul": "5 5 2 4 5 3 5 5 7",
}
HUMAN = "4 6 6 4 4 3 6 4 9"


def begun(list, goal, path=None):
    luck = Random(list)
    warband = enlist(file_of(found(list, luck.choice((500, 750)), luck), "The Testers"))
    return Campaign.begin(warband, 1, goal, Terms(luck.randrange(10**6), "veteran"), path)


def massacre(season, luck):
    """A report far bloodier, and richer in experience, than a real battle gives."""
    battle = season.battle
    people = [season.people[id] for id in battle.fielded]
    foes = {side: [each.id for each in people if each.side != side] for side in battle.sides}
    fallen = [
        Casualty(
            each.id,
            luck.choice(foes[each.side]),
            crushed=luck.random() < 0.2,
            rises=season.companies[battle.enemy_of(each.side)].list == "undead",
            dropped=each.hire.gear[: luck.choice((0, 0, 1))],
        )
        for each in people
        if luck.random() < 0.4
    ]
    riders = [each for each in people if season.member(each).warrior.mount]
    learners = [each for each in people if gains_experience(season.member(each))]
    return Report(
        luck.choice((None, *battle.sides)),
        tuple(rating(fielded(season, side)) for side in battle.sides),
        tuple(fallen),
        tuple(Mishap(each.id, luck.choice(("crashed", "out", "bolted"))) for each in riders[::2]),
        tuple(Merit(each.id, luck.randint(1, 6), "fought") for each in learners),
        (Spoil(luck.choice(battle.sides), luck.choice(("mule", "map", "shard", "sword")), 2, "as loot"),),
    )


def step_with_a_whim(campaign):
    """The whim goes by the moment, so a campaign that is resumed has the same."""
    luck = Random(f"{campaign.terms.seed}:{campaign.saved().dice_drawn}")
    if campaign.waits_for is Wait.BATTLE:
        campaign.answer(massacre(campaign.season, luck))
    elif campaign.waits_for is Wait.CHOICE:
        campaign.answer(luck.choice(campaign.pending.options).key)
    else:
        campaign.delegate()


def check_rosters(season):
    for company in season.companies:
        roster = season.roster(company.side)
        assert breaches_in(roster, Options()) == ()
        written = enlist(file_of(roster, company.name))
        assert Counter(written.warriors) == Counter(member.warrior for member in roster.members())


def check_profiles(season):
    for person in (each for each in season.people if not each.gone and not each.hire.career.risen):
        member = season.member(person)
        hired, most = map(Profile.parse, (member.recruit.profile, MAXIMA.get(member.recruit.people, HUMAN)))
        for stat in Stat:
            limit = max(stat.of(hired), stat.of(most) + (stat in member.career.gifted))
            assert stat.of(member.warrior.kit.profile) <= limit, f"{person.name}'s {stat.heading}"


def check_books(before, season, told):
    """Every payment is announced with its amount, and nobody spends what he has not got."""
    announced = Counter(int(sum) for text in told for sum in re.findall(r"(\d+) gc", text))
    for was, company in zip(before.companies, season.companies, strict=True):
        assert company.ledger[: len(was.ledger)] == was.ledger
        payments = [each.amount for each in company.ledger[len(was.ledger) :]]
        assert company.gold == was.gold + sum(payments) >= 0 and company.shards >= 0
        assert not Counter(map(abs, payments)) - announced, f"{payments} in {told}"


def played(campaign, step):
    for _ in range(MOST_STEPS):
        if campaign.waits_for is Wait.NOTHING:
            return campaign
        before, known = campaign.season, Counter(campaign.journal)
        step(campaign)
        news = (Counter(campaign.journal) - known).elements()
        check_books(before, campaign.season, [getattr(line.stored, "text", "") for line in news])
        check_profiles(campaign.season)
        if campaign.task is None or campaign.task.do in (Do.BEGIN_ROUND, Do.FIGHT):
            check_rosters(campaign.season)
    pytest.fail("the campaign does not end")


@pytest.mark.parametrize("list", lists())
def test_the_ai_fights_a_campaign_to_its_end(list):
    season = played(begun(list, goal=8), Campaign.delegate).season
    assert season.outcome.cause == "renown"
    assert (
        season.companies[season.outcome.winner].renown == max(each.renown for each in season.companies) >= 8
    )


@pytest.mark.parametrize("list", lists())
def test_a_bloody_campaign_that_is_reopened_after_every_step_comes_to_the_same_end(list, tmp_path):
    unbroken = played(begun(list, goal=14), step_with_a_whim)
    campaign = begun(list, goal=14, path=tmp_path / "kept.campaign")
    for _ in range(MOST_STEPS):
        if campaign.waits_for is Wait.NOTHING:
            break
        was_ticking = campaign.waits_for is Wait.TICK
        step_with_a_whim(campaign)
        if was_ticking and campaign.waits_for is Wait.TICK:
            campaign.save()  # as it is by leaving while a rival is busy
        left, campaign = campaign.saved(), Campaign.open(campaign.path)
        assert not campaign.notice and campaign.saved() == left
    assert campaign.saved() == unbroken.saved()
