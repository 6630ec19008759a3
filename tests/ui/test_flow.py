import pytest

from game.ui.app import App, Screen
from game.ui.battle import BattleScreen
from game.ui.battle.keys import keys_in
from game.ui.flow import Flow
from game.ui.screens.menu import Menu
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from tests.ui.driver import Driver
from tests.ui.reading import assert_legible, words_on


@pytest.fixture
def player():
    app = App((1280, 720))
    Flow(app).title()
    yield Driver(app)
    app.show(Screen())


def choose(player, *keys):
    for key in keys:
        player.click_spot(player.app.top.widget, key)


def open_menu(player):
    choose(player, "play", "player:1:person", "start")
    player.click_spot(player.app.screen.top_bar, "menu")


def test_enter_twice_reaches_a_battle(player):
    player.press("return")
    player.press("return")
    assert isinstance(player.app.screen, BattleScreen)


def test_escape_leads_back_from_the_set_up(player):
    choose(player, "play")
    assert isinstance(player.app.screen, SetupScreen)
    player.press("escape")
    choose(player, "quit")
    assert not player.app.running


def test_f1_opens_and_closes_a_help_with_every_key(player):
    player.press("f1")
    assert_legible(player.app.top.widget)
    shown = words_on(player.app.top.widget)
    assert all(binding.description in shown for binding in keys_in("skirmish"))
    player.press("f1")
    assert isinstance(player.app.top, TitleScreen)


def test_a_battle_that_is_left_can_be_continued_and_the_set_up_is_remembered(player):
    assert "continue" not in player.app.top.widget.spots
    open_menu(player)
    left = player.app.screen.battle.session.game
    choose(player, "leave", "continue")
    assert player.app.screen.battle.session.game.state == left.state
    player.press("escape")
    choose(player, "leave", "play")
    assert player.app.screen.draft.players == ["person", "person"]


def test_leaving_a_battle_that_cannot_be_saved_needs_a_second_click(player, private_data):
    private_data.write_text("a file where the folder should be")
    choose(player, "play", "player:1:person", "start")
    player.until(lambda: player.app.screen.toast.values)
    player.press("escape")
    choose(player, "leave")
    player.press("return")
    assert isinstance(player.app.top, Menu)
    choose(player, "leave", "yes")
    assert isinstance(player.app.top, TitleScreen)


def test_the_menu_resumes_or_quits(player):
    open_menu(player)
    choose(player, "help", "close", "resume")
    assert isinstance(player.app.top, BattleScreen)
    player.click_spot(player.app.screen.top_bar, "menu")
    choose(player, "quit")
    assert not player.app.running
