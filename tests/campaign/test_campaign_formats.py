"""The campaigns and warbands that a released format stored open in every later release."""

import shutil

import pytest

from game.campaign.file import SUFFIX, read_campaign
from game.campaign.running import Campaign, Wait
from game.engine.journal import told
from game.rules.skirmish.options import Options
from game.scenarios.skirmish.warbands import check_legal, load_warband
from tests.campaign.fixtures import FOLDER, PRESENT, listed_ids, stored_ids, stored_types
from tests.scenarios.records.fixtures import breaks_of


def test_nothing_that_the_format_stores_is_gone():
    found = breaks_of(PRESENT / "listing.json", stored_types())
    assert not found, (
        f"Campaigns would not open. A migration is needed (docs/campaign.md): {'; '.join(found)}"
    )


def test_nothing_that_a_campaign_may_name_is_gone():
    assert not listed_ids() - stored_ids(), "Campaigns that name these would halt (docs/campaign.md)."


@pytest.mark.parametrize("kept", sorted(FOLDER.glob(f"*/*{SUFFIX}")), ids=lambda path: path.parent.name)
def test_a_kept_campaign_opens_whole_and_goes_on(kept, tmp_path):
    saved, campaign = read_campaign(kept), Campaign.open(shutil.copy(kept, tmp_path / kept.name))
    assert campaign.season.people == saved.season.people
    assert all(campaign.season.member(each).name == each.name for each in campaign.season.people)
    assert campaign.journal[: len(saved.journal)] == list(saved.journal)
    assert all(told(line.entry, campaign.name) for line in campaign.journal)
    while campaign.waits_for is not Wait.RIVALS_BATTLE:
        campaign.delegate()
    assert len(campaign.season.battles) == len(saved.season.battles) + 1


@pytest.mark.parametrize("kept", sorted(FOLDER.glob("*/*.toml")), ids=lambda path: path.stem)
def test_a_kept_warband_opens_and_may_be_played(kept):
    check_legal(warband := load_warband(str(kept)), Options())
    assert warband.colour == "crimson"
    assert warband.roster.seasoned == any(hire.career.experience for hire in warband.roster.hires)
