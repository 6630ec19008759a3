"""The pages round a campaign: the list, a new one, the camp, a warband's stories and the end."""

from concurrent.futures import Future

import pygame
import pytest
from msgspec.structs import replace

from game.campaign import folder
from game.campaign.running import Wait
from game.rules.campaign import tables
from game.rules.campaign.battles import Casualty, Report
from game.rules.campaign.season import PLAYER
from game.scenarios.skirmish.own_warbands import legal_by_name
from game.ui.campaign import grounds
from game.ui.campaign.camp import _faces
from game.ui.campaign.cards import UNPAINTED
from game.ui.campaign.teller import Place
from tests.rules.campaign.bench import Bench
from tests.ui.campaign.campaigning import begun, staged
from tests.ui.reading import assert_legible, words_on


def test_a_new_campaign_has_the_terms_that_were_chosen(player):
    player.flow.campaigns()
    for key in ("warband:2", "rivals:5", "length:long", "level:random"):
        player.click_spot(player.screen.widget, key)
    player.type("4x2")
    assert_legible(player.screen.widget)
    warband = player.screen.plan.warbands[2]
    player.press("return")
    player.frame()
    player.on_to(Place.CAMP)
    season, terms = player.campaign.season, player.campaign.terms
    assert (season.companies[PLAYER].name, len(season.companies), season.goal) == (warband.name, 6, 80)
    assert (terms.seed, terms.level, folder.kept_campaigns()) == (42, "random", [player.campaign.path])
    assert_legible(player.screen.camp)


def test_the_camp_shows_its_map_once_that_is_unpacked(player, monkeypatch):
    campaign, painting, red = begun(), Future(), pygame.Surface((60, 40))
    monkeypatch.setattr(grounds, "_paintings", {campaign.season.battle.scenario: painting})
    monkeypatch.setattr(grounds, "_middle_of", grounds._middle_of.__wrapped__)
    campaign.see(len(campaign.journal))
    player.take_up()
    on_the_map = 600, 200
    assert player.app.surface.get_at(on_the_map) == pygame.Color(UNPAINTED.fill)
    red.fill("red")
    painting.set_result(red)
    player.frame()
    assert player.app.surface.get_at(on_the_map).r > 240


def test_each_card_shows_the_die_that_chose_its_ground(player):
    campaign = begun(rivals=3)
    while campaign.task.do != "begin-round" or campaign.waits_for is not Wait.CHOICE:
        campaign.answer(Report()) if "BATTLE" in campaign.waits_for.name else campaign.delegate()
    campaign.see(len(campaign.journal))
    player.take_up()
    view, chart = player.screen.camp.values, tables.chart_of(tables.frame().battles)
    assert "Round 2" in words_on(player.screen.bar) and len(view.asked.evidence) == 2
    assert all(
        chart.read((_faces(view)[rival],), 0).scenario == ground for rival, ground in view.asked.evidence
    )


def test_a_damaged_campaign_is_listed_with_its_cause_and_goes_only_on_asking(player):
    path = begun().path
    path.write_text(spoilt := path.read_text().replace("Karl", "Carl"))
    player.flow.campaigns()
    assert "changed since it was saved" in words_on(player.screen.widget)
    assert "continue:0" not in player.screen.widget.spots
    player.press("delete")
    player.press("return")
    assert path.read_text() == spoilt
    player.click_spot(player.screen.widget, "delete:0")
    player.click_spot(player.app.top.widget, "yes")
    assert not path.exists() and "No campaign" in words_on(player.screen.widget)


@pytest.fixture
def ended(player):
    """We have won, and Karl is dead."""
    bench = Bench(renown=20)
    season = bench.season.put(replace(bench.season.battle, report=Report(0, casualties=(Casualty(1),))))
    bench.season = season.put(
        season.noted(replace(season.people[1], gone="dead"), "{who} falls at the gate.")
    )
    staged(bench)
    player.take_up()


@pytest.mark.usefixtures("ended")
def test_the_end_tells_who_won_and_the_tales_of_the_fallen_too(player):
    shown = words_on(player.screen.camp)
    assert "Crows win the charter" in shown and "Karl falls at the gate." in shown
    assert_legible(player.screen.camp)
    player.press("escape")
    assert "Won the charter" in words_on(player.screen.widget)


@pytest.mark.usefixtures("ended")
def test_a_warband_shows_its_stories_and_can_be_printed_and_saved(player, private_data):
    player.press("w")
    sheet = player.app.top.sheet
    player.press("up")
    assert "Karl falls at the gate." in words_on(sheet)
    assert_legible(sheet)
    for key in ("save", "print"):
        player.click_spot(sheet, key)
        player.press("escape")
    [saved] = legal_by_name().values()
    assert saved.roster.seasoned and [each.name for each in saved.warriors] == ["Ulf", "Hans", "Otto"]
    assert len(list((private_data / "sheets").iterdir())) == 1
    player.press("escape")
    player.click_spot(player.screen.camp, "company:1")
    assert "The tale of Gor" in words_on(player.app.top.sheet)
