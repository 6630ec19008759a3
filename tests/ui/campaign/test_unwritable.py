"""A data folder that is read-only or full gives a message and a working game."""

import errno
import os
from pathlib import Path

import pytest

from game.campaign.file import read_campaign
from game.campaign.running import Wait
from game.files import writing
from game.rules.campaign.season import Do, task
from game.scenarios.records import read_record
from game.scenarios.skirmish.warbands import load_warband
from game.ui.campaign.founding import NewCampaign
from game.ui.campaign.journey import Journey
from game.ui.screens.setup import SetupScreen
from tests.rules.campaign.bench import Bench, mercenaries
from tests.ui.campaign.campaigning import begun, staged
from tests.ui.reading import words_on
from tests.ui.visiting import choose


@pytest.fixture
def refuse(monkeypatch, private_data):
    """Makes each write to the data folder fail, or with `everywhere` each write at all."""

    def from_now_on(number, everywhere=False):
        def refusing(path, content):
            if everywhere or path.is_relative_to(Path(os.path.realpath(private_data))):
                raise OSError(number, os.strerror(number))
            write(path, content)

        write = writing._replace
        monkeypatch.setattr(writing, "_replace", refusing)
        return os.strerror(number)

    return from_now_on


def said(player):
    top = player.app.top
    return words_on(top.box if hasattr(top, "box") else top.widget)


def edit_a_copy(player):
    player.flow.warbands()
    choose(player, "edit")
    player.click_spot(player.screen.frame, "colour teal")
    return player.screen


def test_a_warband_that_cannot_be_saved_still_fights_and_has_a_spare_copy(player, refuse, spares):
    cause, builder = refuse(errno.EROFS), edit_a_copy(player)
    player.click_spot(builder.frame, "play")
    assert cause in said(player) and "spare copy" in said(player)
    player.press("return")
    assert isinstance(player.screen, SetupScreen)
    (copy,) = spares.rglob("*.toml")
    assert player.screen.draft.forces[0].warriors == load_warband(str(copy)).warriors
    assert load_warband(str(copy)).colour == "teal"


def test_with_nowhere_to_write_a_campaign_is_still_begun_and_no_copy_is_promised(player, refuse):
    cause, builder = refuse(errno.ENOSPC, everywhere=True), edit_a_copy(player)
    for button in ("print", "campaign"):
        player.click_spot(builder.frame, button)
        assert cause in said(player) and "spare copy" not in said(player)
        player.press("return")
    assert isinstance(player.screen, NewCampaign)
    assert player.screen.plan.warbands[0].colour == "teal"


def test_a_roster_sheet_is_printed_from_a_spare_copy(player, refuse, spares):
    cause = refuse(errno.ENOSPC)
    player.flow.warbands()
    choose(player, "print")
    (page,) = spares.rglob("*.html")
    assert cause in said(player) and "browse" in player.app.top.widget.spots
    assert "Reavers" in page.read_text(encoding="utf-8")


def test_a_campaign_goes_on_with_its_spare_copy_up_to_date_and_its_file_whole(player, refuse, spares):
    path = staged(Bench(mercenaries()), task(Do.EXPLORE, 0)).path
    player.take_up()
    before, cause = path.read_bytes(), refuse(errno.ENOSPC)
    player.go_on()
    assert cause in said(player)
    player.press("return")
    player.press("r")
    player.wait()
    assert not player.app.overlays and "Not saved" in words_on(player.screen.bar)
    (copy,) = spares.rglob("*.campaign")
    assert read_campaign(copy).dice_drawn == player.campaign.saved().dice_drawn > 0
    assert path.read_bytes() == before


def test_a_folder_that_may_not_even_be_looked_into_is_no_worse(player, monkeypatch):
    def forbidden(path, **_):
        if "campaigns" in str(path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, **_)

    stat = os.stat
    monkeypatch.setattr(os, "stat", forbidden)
    campaign = begun()
    Journey(player.app, player.flow).enter(campaign)
    player.frame()
    assert "Permission denied" in said(player)
    player.press("return")
    assert "Fight it" in words_on(player.screen.camp)


def test_a_battle_goes_on_with_a_spare_autosave_and_a_named_save_says_why_it_fails(player, refuse, spares):
    begun()
    player.take_up()
    assert player.campaign.waits_for is Wait.BATTLE
    cause = refuse(errno.EROFS)
    player.press("f")
    player.until(lambda: player.app.overlays)
    assert cause in said(player)
    player.press("return")
    (copy,) = spares.rglob("*.hoofbeat")
    assert read_record(copy).match.seed == player.screen.match.seed
    player.press("f5")
    player.press("return")
    assert cause in said(player)
