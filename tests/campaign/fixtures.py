"""A campaign and two warbands of each format, with a listing of what a campaign stores.

`python -m tests.campaign.fixtures` writes those that the present format lacks, and adds what is new to the
listing. `--replace` writes them all again, which is only for a format that has never been released.
"""

import sys
from pathlib import Path

from msgspec.structs import replace

from game.campaign.file import SUFFIX, VERSION, Saved, Terms, write_campaign
from game.campaign.running import Campaign
from game.engine.shelf import types_within
from game.rules.campaign.season import PLAYER, Do
from game.scenarios.skirmish.warband_file import as_toml, file_of
from game.scenarios.skirmish.warbands import load_warband
from tests.scenarios.records.fixtures import write_listing

FOLDER = Path(__file__).parent / "formats"
PRESENT = FOLDER / str(VERSION)
FEWEST_ROUNDS = 4


def stored_types():
    return types_within(Saved)


def midway(warband):
    """Stopped between the two dice of a hero's serious injury."""
    campaign = Campaign.begin(warband, 3, 80, Terms(1, "veteran"))
    while not (
        campaign.season.round >= FEWEST_ROUNDS
        and (campaign.task.do, campaign.task.side) == (Do.INJURE, PLAYER)
        and campaign.saved().answers
    ):
        campaign.delegate()
    return campaign


def write(anew):
    PRESENT.mkdir(parents=True, exist_ok=True)
    write_listing(PRESENT / "listing.json", stored_types(), anew)
    if anew or not (PRESENT / f"midway{SUFFIX}").exists():
        warband = replace(load_warband("witch-hunters"), colour="crimson")
        campaign = midway(warband)
        write_campaign(PRESENT / f"midway{SUFFIX}", campaign.saved())
        for name, roster in (("new", warband.roster), ("seasoned", campaign.season.roster(PLAYER))):
            text = as_toml(file_of(roster, warband.name, warband.colour))
            (PRESENT / f"{name}-warband.toml").write_text(text, "utf-8")


if __name__ == "__main__":
    write(anew="--replace" in sys.argv)
