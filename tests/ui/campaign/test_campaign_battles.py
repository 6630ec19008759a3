"""A campaign's battle is fought once, however it is left."""

import pytest
from msgspec.structs import replace

from game.campaign.fixtures import Bout
from game.campaign.folder import record_path
from game.campaign.running import Wait
from game.rules.campaign.season import Do
from game.scenarios.match import PERSON
from game.scenarios.records import Record, folder, read_record, write_record
from game.ui.campaign import courier
from game.ui.campaign.screen import CampaignScreen
from game.ui.campaign.teller import Place
from game.ui.replay import ReplayScreen
from tests.ui.campaign.campaigning import begun
from tests.ui.reading import assert_legible, words_on


def test_a_battle_that_is_quit_midway_goes_on_from_there_and_cannot_be_begun_again(player):
    begun()
    player.take_up()
    player.press("f")
    player.stand_fast(decisions=5)
    player.settle()
    left_at = player.battle.session.game.end, player.state.models
    assert player.screen.umpire.on_die is None  # no die can be corrected

    player.take_up()
    assert "Back to the battle" in words_on(player.screen.camp)
    player.press("v")
    assert isinstance(player.screen, CampaignScreen)
    player.press("f")
    assert (player.battle.session.game.end, player.state.models) == left_at
    assert not folder.listing()


def test_the_ai_finishes_a_battle_then_the_rivals_fight_and_ours_can_be_replayed(player):
    campaign = begun(rivals=3)
    path, opening = record_path(campaign.path, 1), Record.of(*campaign.fixture.begin(PERSON))
    write_record(path, opening)
    player.take_up()
    player.press("s")
    assert player.screen.marshal.courier.is_away and not player.screen.camp.values.ways
    player.wait()
    assert player.moment.step is Do.FIGHT
    assert read_record(path).outcome and read_record(path).match.players == opening.match.players

    player.on_to(Place.CAMP)
    assert [bool(each.report) for each in player.campaign.season.battles] == [True, True]
    assert player.campaign.waits_for is Wait.CHOICE
    assert_legible(player.screen.camp)
    player.click_spot(player.screen.camp, "tab:battles")
    player.click_spot(player.screen.camp, "replay:1")
    assert isinstance(player.screen, ReplayScreen)
    player.press("escape")
    assert player.screen.place is Place.CAMP


def test_the_wait_shows_how_the_battle_goes_and_the_pauses_change_nothing(player, monkeypatch):
    monkeypatch.setattr(courier, "thinking_process", lambda: None)
    monkeypatch.setattr(courier, "SECONDS_BETWEEN_BULLETINS", 0)
    (unbroken := Bout(begun().fixture)).fight()
    player.take_up()
    player.press("s")
    away, bulletins = player.screen.marshal.courier, []
    player.until(lambda: away.bulletin.round)
    assert "Round 1 of the battle 100% still in the fight" in words_on(player.screen.camp)
    assert_legible(player.screen.camp)
    while not (record := away.news()):
        bulletins.append(away.bulletin)
    assert bulletins[-1].round == unbroken.bulletin.round > 1 and min(bulletins[-1].strengths) < 1
    assert record.state.models == unbroken.game.state.models


def test_a_battle_that_is_watched_has_the_ai_on_both_sides(player):
    begun()
    player.take_up()
    player.press("v")
    assert player.screen.match.players == ("veteran", "veteran")


@pytest.mark.parametrize("cause", ["not a", "not the record of this battle"])
def test_a_record_that_cannot_count_is_set_aside_only_on_asking(player, cause):
    campaign = begun()
    path, (match, game) = record_path(campaign.path, 1), campaign.fixture.begin(PERSON)
    write_record(path, Record.of(replace(match, sandbox=True), game))
    if cause == "not a":
        path.write_text("scribbles")
    content = path.read_bytes()
    player.take_up()
    player.press("f")
    assert cause in player.app.top.widget.values.words and path.exists()
    player.click_spot(player.app.top.widget, "yes")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [content] and not path.exists()
    assert "Fight it" in words_on(player.screen.camp)
