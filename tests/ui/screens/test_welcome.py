"""What a newcomer is told before his first battles."""

import pygame
import pytest

from game.scenarios.match import PERSON
from game.scenarios.scenario import load_scenario
from game.ui import app, first_game
from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.screens import gallery
from game.ui.screens.herald import casting
from tests.ui.driver import BattleDriver, open_battle
from tests.ui.reading import assert_legible, words_on
from tests.ui.visiting import choose


@pytest.fixture
def newcomer():
    player = BattleDriver(App((1280, 720)))
    Flow(player.app).title()
    player.frame()
    yield player
    player.app.show(Screen())


def test_enter_on_the_title_is_the_lit_first_game(newcomer):
    newcomer.press("return")
    assert newcomer.screen.match.scenario == first_game.SCENARIO


def test_his_first_opponent_is_the_recruit_until_he_chooses_another(newcomer):
    choose(newcomer, "play")
    assert newcomer.screen.draft.players[1] == "recruit"
    choose(newcomer, "player:1:veteran")
    newcomer.press("escape")
    choose(newcomer, "play")
    assert newcomer.screen.draft.players[1] == "veteran"


def test_his_set_up_tells_the_odds_and_keeps_the_rule_options_until_he_asks(newcomer):
    newcomer.click_spot(newcomer.screen.widget, "play")
    form, usual = newcomer.screen.form, dict(newcomer.screen.draft.options)
    assert "You are the underdog, rated 97 against 130" in words_on(form) and "…" not in words_on(form)
    assert "option:ride-indoors:true" not in form.spots
    assert_legible(form)
    newcomer.click_spot(form, "rule-options")
    assert "option:ride-indoors:true" in form.spots and "rated 97 against 130" in words_on(form)
    assert newcomer.screen.draft.options == usual


@pytest.mark.parametrize(
    ("name", "forces", "players", "words"),
    [
        ("mule-train", (), (PERSON, "veteran"), "You are Blue: Hartwig's Carriers, the defenders."),
        (
            "mule-train",
            ("orcs", "muleteers"),
            (PERSON, "veteran"),
            "You are Blue: Gorrak's Tuskers, the attackers.",
        ),
        ("powder-cart", (), ("veteran", PERSON), "You are Orange: Gorrak's Tuskers, the attackers."),
        ("finders-keepers", (), (PERSON, "veteran"), "You are Blue: Aldric's Sellswords."),
        ("ride-them-down", (), (PERSON, PERSON), "Blue: The Riders. Orange: The Brigands."),
    ],
)
def test_he_is_told_which_side_is_his_and_its_part(name, forces, players, words):
    scenario = load_scenario(name)
    assert casting(scenario.match({}, players, 1), scenario.setup(forces).opening()) == words


def test_the_briefing_says_it():
    player = open_battle((PERSON, "recruit"), scenario="mule-train")
    player.settle()
    assert "You are Blue: Hartwig's Carriers, the defenders." in words_on(player.screen.briefing)
    assert_legible(player.screen.briefing)
    player.app.show(Screen())


def test_the_gallery_opens_before_any_map_is_read_with_his_own_first_and_all_in_view(
    private_data, monkeypatch
):
    (folder := private_data / "scenarios").mkdir(parents=True)
    (folder / "mine.toml").write_text('extends = "powder-cart"\nname = "Mine"')
    (folder / "lost.toml").write_text('extends = "powder-cart"\nname = "Lost"\nmap = "nowhere.tmx"')
    player, read, table_of = BattleDriver(App((1280, 720))), [], gallery._table_of
    monkeypatch.setattr(gallery, "_table_of", lambda card: read.append(card.title) or table_of(card))
    player.app.open(page := gallery.Gallery("finders-keepers", print, print))
    player.frame()
    assert read == [] and [card.title for card in page.cards[:2]] == ["Lost", "Mine"]
    assert all(gallery.CARD + card.name in page.wall.spots for card in page.cards)
    player.point(page.wall.spots[gallery.CARD + page.cards[0].name].center)
    assert (
        read == ["Lost"] and "Cannot be read" in words_on(page.wall) and "nowhere.tmx" in words_on(page.wall)
    )


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_maximised_window_comes_back_so_from_full_screen(newcomer, monkeypatch, is_restored):
    calls = []
    monkeypatch.setattr(app, "maximise_window", lambda: calls.append(1))
    newcomer.frame(pygame.Event(pygame.WINDOWMAXIMIZED), *[pygame.Event(pygame.WINDOWRESTORED)] * is_restored)
    newcomer.press("f11")
    newcomer.frame(pygame.Event(pygame.WINDOWRESTORED))
    newcomer.press("f11")
    newcomer.frame()
    assert len(calls) == (not is_restored)
