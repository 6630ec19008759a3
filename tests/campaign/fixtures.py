"""A campaign and two warbands of each format, with listings of the types and ids that a campaign stores.

`python -m tests.campaign.fixtures` writes those that the present format lacks, and adds what is new to the
listings. `--replace` writes them all again, which is only for a format that has never been released.
"""

import json
import sys
from inspect import signature
from pathlib import Path

from msgspec.structs import replace

from game.ai import LEVELS
from game.campaign.file import SUFFIX, VERSION, Saved, Terms, write_campaign
from game.campaign.running import Campaign
from game.engine.shelf import types_within
from game.rules.campaign import tables
from game.rules.campaign.companies import Token
from game.rules.campaign.ruleset import RULES
from game.rules.campaign.season import PLAYER, Do
from game.rules.skirmish import catalogue
from game.rules.skirmish.roster.careers import lasting_injuries
from game.rules.skirmish.roster.lists import lists, market
from game.rules.skirmish.roster.skills import subjects
from game.scenarios.skirmish.warband_file import as_toml, file_of
from game.scenarios.skirmish.warbands import load_warband
from tests.scenarios.records.fixtures import write_listing

FOLDER = Path(__file__).parent / "formats"
PRESENT = FOLDER / str(VERSION)
IDS = PRESENT / "ids.json"
FEWEST_ROUNDS = 4


def stored_types():
    return types_within(Saved)


def stored_ids():
    """All that a campaign may name. A task is known by its number of arguments too."""
    kinds = {
        "gear": catalogue.gear(),
        "mount": catalogue.mounts(),
        "spell": catalogue.spells(),
        "skill": subjects(),
        "injury": lasting_injuries(),
        "token": Token,
        "colour": market().colours,
        "level": LEVELS,
        "find": tables.finds(),
        "scenario": [each.scenario for each in tables.frame().battles],
        "task": [f"{do}/{len(signature(rule).parameters) - 1}" for do, rule in RULES.items()],
        "for hire": market().recruits,
        **{id: each.recruits for id, each in lists().items()},
    }
    return {f"{kind}: {id}" for kind, ids in kinds.items() for id in ids}


def listed_ids():
    return set(json.loads(IDS.read_text("utf-8")))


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
    ids = stored_ids() | (listed_ids() if IDS.exists() and not anew else set())
    IDS.write_text(json.dumps(sorted(ids), indent=0) + "\n", "utf-8")
    if anew or not (PRESENT / f"midway{SUFFIX}").exists():
        warband = replace(load_warband("witch-hunters"), colour="crimson")
        campaign = midway(warband)
        write_campaign(PRESENT / f"midway{SUFFIX}", campaign.saved())
        for name, roster in (("new", warband.roster), ("seasoned", campaign.season.roster(PLAYER))):
            text = as_toml(file_of(roster, warband.name, warband.colour))
            (PRESENT / f"{name}-warband.toml").write_text(text, "utf-8")


if __name__ == "__main__":
    write(anew="--replace" in sys.argv)
