"""A campaign keeps itself: no roll is lost or offered again, and a bad file is refused and left alone."""

import json
import os
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.campaign.founding import found, least_purse
from game.campaign import folder
from game.campaign.file import Terms, read_campaign, write_campaign
from game.campaign.running import CHANGED, OVERTAKEN, Campaign, Wait
from game.engine.journal import Rolled
from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.rules.campaign.battles import Casualty, Report
from game.rules.campaign.season import PLAYER
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster.reviewing import breaches_in
from game.scenarios.match import PERSON
from game.scenarios.skirmish.warband_file import file_of
from game.scenarios.skirmish.warbands import enlist, load_warband

TERMS = Terms(7, "veteran")


def run_until(campaign, wait):
    while campaign.waits_for is not wait:
        campaign.delegate()
    return campaign


@pytest.fixture
def before_battle(tmp_path):
    campaign = Campaign.begin(load_warband("mercenaries"), 1, 20, TERMS, tmp_path / "kept.campaign")
    return run_until(campaign, Wait.BATTLE)


@pytest.fixture
def injured(before_battle):
    """The leader's serious injury is about to be rolled."""
    before_battle.answer(Report(casualties=(Casualty(before_battle.season.leader(PLAYER).id),)))
    return before_battle


def rolls(campaign):
    return [
        (line.entry.roll.purpose, line.entry.faces)
        for line in campaign.journal
        if isinstance(line.entry, Rolled)
    ]


def test_quitting_between_the_two_dice_of_an_injury_keeps_the_first_and_asks_for_the_second(injured):
    first = injured.pending
    injured.throw()
    reopened = Campaign.open(injured.path)
    assert rolls(reopened) == rolls(injured) and rolls(reopened)[-1][0] == first.purpose
    assert reopened.pending == injured.pending != first


def test_a_roll_that_was_never_saved_comes_out_the_same_again(injured):
    before = injured.path.read_bytes()
    injured.throw()
    injured.path.write_bytes(before)
    (reopened := Campaign.open(injured.path)).throw()
    assert rolls(reopened) == rolls(injured)


def test_a_battle_that_is_begun_again_has_the_same_warbands_and_dice(before_battle):
    one, other = (
        each.fixture.begin(PERSON)[1] for each in (before_battle, Campaign.open(before_battle.path))
    )
    assert one.advance().prompt == other.advance().prompt
    assert (one.state, list(one.entries())) == (other.state, list(other.entries()))


def test_the_season_is_known_as_it_stood_at_each_line_of_the_journal(before_battle):
    campaign, stood = before_battle, []
    while campaign.season.round < 3:
        stood.append((campaign.journal[-1], campaign.season.companies))
        campaign.delegate()
    places = {id(line.stored): place for place, line in enumerate(campaign.journal, 1)}
    checked = [(places[id(line.stored)], companies) for line, companies in stood if id(line.stored) in places]
    assert len({companies for _, companies in checked}) > 3
    for lines, companies in checked:
        assert [each.gold for each in campaign.season_at(lines).companies] == [
            each.gold for each in companies
        ]
    assert campaign.season_at(len(campaign.journal)) == campaign.season


def test_a_refused_answer_changes_nothing(before_battle):
    saved = before_battle.saved()
    with pytest.raises(Refusal):
        before_battle.answer(Report(winner=5))
    assert before_battle.saved() == saved == read_campaign(before_battle.path)


def test_a_save_that_fails_leaves_the_last_one_whole_and_the_game_going(injured, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = injured.path.read_bytes()
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", disk_full)
        injured.throw()
    assert "No space left" in injured.trouble and injured.path.read_bytes() == before
    assert [each.name for each in injured.path.parent.iterdir()] == [injured.path.name]
    injured.throw()
    assert not injured.trouble and Campaign.open(injured.path).saved() == injured.saved()


def test_a_window_that_has_fallen_behind_does_not_save_over_the_other(injured):
    behind = Campaign.open(injured.path)
    behind.save()
    injured.throw()
    injured.throw()
    behind.throw()
    assert (behind.trouble, injured.trouble) == (OVERTAKEN, "")
    assert read_campaign(injured.path) == injured.saved()


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("{", "utf-8")])
def test_a_file_that_is_lost_during_play_is_written_again(injured, spoil):
    spoil(injured.path)
    injured.throw()
    assert read_campaign(injured.path) == injured.saved()


def with_the_leader(campaign, **changes):
    saved = campaign.saved()
    leader = saved.season.leader(PLAYER).changed(**changes)
    write_campaign(campaign.path, replace(saved, season=saved.season.put(leader)))
    return campaign.path


def test_a_roster_that_a_corrected_rule_forbids_still_fights_and_goes_on(before_battle):
    campaign = Campaign.open(with_the_leader(before_battle, gear=("sword",) * 3))
    assert breaches_in(campaign.season.roster(PLAYER), Options())
    campaign.delegate()
    assert run_until(campaign, Wait.BATTLE).season.round == 2


def test_gear_that_this_release_lacks_is_named_when_the_file_is_read(before_battle):
    saved, path = before_battle.saved(), before_battle.path
    with pytest.raises(BadInput, match=r"kept\.campaign.*this Hoofbeat lacks.*blunderbuss"):
        read_campaign(with_the_leader(before_battle, gear=("blunderbuss",)))
    company = saved.season.companies[PLAYER].stocked("blunderbuss")
    write_campaign(path, replace(saved, season=saved.season.put(company)))
    with pytest.raises(BadInput, match=r"this Hoofbeat lacks.*blunderbuss"):
        read_campaign(path)


def test_answers_that_no_longer_fit_the_rules_start_that_ruling_again_with_the_same_dice(injured):
    first = injured.pending
    injured.throw()
    saved = injured.saved()
    write_campaign(injured.path, replace(saved, answers=(replace(saved.answers[0], rule="after.explore"),)))
    reopened = Campaign.open(injured.path)
    assert (reopened.notice, reopened.pending) == (CHANGED, first)
    reopened.throw()
    assert reopened.saved() == saved


@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [
        (lambda season: replace(season, battles=()), "a casualty that it does not hold"),
        (lambda season: replace(season, companies=season.companies[:1]), "a warband or a casualty"),
        (lambda season: replace(season, people=()), "the rules cannot go on from what this campaign holds"),
    ],
)
def test_a_sealed_file_that_the_rules_cannot_go_on_from_is_refused(injured, spoilt, cause):
    saved = injured.saved()
    write_campaign(injured.path, replace(saved, season=spoilt(saved.season)))
    with pytest.raises(BadInput, match=cause):
        Campaign.open(injured.path)


def test_a_file_that_an_editor_has_laid_out_anew_still_opens(injured):
    injured.path.write_text(json.dumps(json.loads(injured.path.read_bytes()), indent=2), "utf-16")
    assert Campaign.open(injured.path).saved() == injured.saved()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a Hoofbeat campaign"),
        (lambda text: text[: len(text) // 2], "a damaged campaign"),
        (lambda text: text.replace('"goal":20', '"goal":2'), "changed since it was saved"),
        (lambda text: text.replace('"version":1', '"version":2'), "format 2, from a newer Hoofbeat"),
        (lambda text: '{"format":"hoofbeat-campaign"}', "a damaged campaign"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_left_alone(injured, spoil, cause):
    injured.path.write_text(text := spoil(injured.path.read_text("utf-8")), "utf-8")
    with pytest.raises(BadInput, match=cause) as refused:
        Campaign.open(injured.path)
    assert injured.path.name in str(refused.value) and injured.path.read_text("utf-8") == text


@pytest.mark.parametrize("name", ["../../up", "a/b\\c:d", "", "CON", "Ünïcode {x}", "x" * 300])
def test_any_name_gives_a_new_file_in_the_campaigns_folder(name):
    first = folder.new_path(name)
    Campaign.begin(load_warband("orcs"), 1, 20, TERMS, first)
    assert first.parent == folder.campaigns_folder() and folder.kept_campaigns() == [first]
    assert folder.new_path(name) != first


def test_rivals_are_of_other_lists_and_colours_and_start_from_the_same_purse():
    warband = replace(load_warband("orcs"), colour="moss")
    season = Campaign.begin(warband, 7, 20, TERMS).season
    assert (
        len({each.list for each in season.companies}) == len({each.colour for each in season.companies}) == 8
    )
    for company in season.companies:
        spent = replace(warband, roster=season.roster(company.side)).reviewed(Options()).result.cost
        assert spent + company.gold == 750


@pytest.mark.parametrize(
    ("change", "rivals", "cause"),
    [
        ({}, 2, "1, 3, 5 or 7 rivals"),
        ({"seasoned": True}, 3, "seasoned"),
        ({"gold": 100}, 3, "over its purse"),
    ],
)
def test_a_campaign_that_cannot_be_is_refused(change, rivals, cause):
    warband = load_warband("orcs")
    with pytest.raises(BadInput, match=cause):
        Campaign.begin(replace(warband, roster=replace(warband.roster, **change)), rivals, 20, TERMS)


def test_the_poorest_warband_still_has_rivals():
    poor = enlist(file_of(found("goblins", least_purse("goblins"), Random(1)), "The Paupers"))
    season = Campaign.begin(poor, 7, 20, TERMS).season
    assert all(season.leader(each.side) and each.gold >= 0 for each in season.companies)
