"""Settings are chosen in the window, come into force at once, and last."""

from pathlib import Path

import pygame
import pytest

from game.scenarios.lessons.file import find_lesson
from game.ui.app import ErrorDialog, Screen
from game.ui.kit import scale
from game.ui.settings import kept
from game.ui.settings.page import SettingsPage
from game.ui.theatre.playback import Pace
from tests.ui.hex.conftest import undrawn  # noqa: F401
from tests.ui.reading import WINDOWS, assert_legible, words_on
from tests.ui.visiting import choose, start_hot_seat


def test_each_setting_lasts(player):
    choose(player, "settings", "pace:fast", "reduced_motion:True", "volume:20", "key:skirmish:run")
    player.press(";")
    choose(player, "scale:80")
    player.press("f11")
    kept.use(kept.Settings())
    assert kept.load() == ""
    assert kept.current() == kept.Settings(80, True, "fast", True, 20, {"skirmish": {"run": ";"}})


def test_the_first_format_still_opens(private_data):
    private_data.mkdir()
    kept.settings_file().write_bytes((Path(__file__).parent / "format-1.toml").read_bytes())
    assert kept.load() == ""
    assert kept.current() == kept.Settings(115, True, "fast", True, 40, {"skirmish": {"run": ";"}})


@pytest.mark.parametrize(("share", "factor"), [(70, 0.8), (100, 1.2), (130, 1.35)])
def test_the_scale_changes_at_once_and_no_further_than_fits(player, share, factor):
    player.app.resize((1920, 1080))
    choose(player, "settings", f"scale:{share}")
    player.frame()
    assert scale.factor() == factor
    assert ("as large as fits" in words_on(player.app.top.widget)) == (share == 130)


def test_full_screen_comes_back_to_the_same_window(player):
    pygame.display.set_window_position((30, 40))
    player.press("f11")
    player.frame()
    assert pygame.display.is_fullscreen()
    assert player.app.surface.size == pygame.display.get_desktop_sizes()[0]
    player.press("f11")
    player.frame()
    assert not pygame.display.is_fullscreen()
    assert (player.app.surface.size, pygame.display.get_window_position()) == ((1280, 720), (30, 40))


@pytest.mark.parametrize(("screen", "spot"), [("lesson", "key:lesson:play"), ("warbands", "key:shelf:new")])
def test_it_opens_at_the_keys_of_the_screen_beneath_even_from_its_help(player, screen, spot):
    player.flow.lesson(find_lesson("turn.sequence")) if screen == "lesson" else player.flow.warbands()
    beneath = player.app.top
    player.press("f1")
    player.press("f10")
    assert spot in player.app.top.widget.spots
    player.press("f10")
    assert player.app.top is beneath


@pytest.mark.usefixtures("undrawn")
def test_the_speed_is_that_of_this_battle_and_the_next(player):
    start_hot_seat(player)
    player.press("f10")
    choose(player, "pace:instant", "close")
    assert player.app.screen.battle.playback.pace is Pace.INSTANT
    player.click_spot(player.app.screen.top_bar, "menu")
    choose(player, "leave", "continue")
    assert player.app.screen.battle.playback.pace is Pace.INSTANT


@pytest.mark.usefixtures("undrawn")
def test_a_changed_key_works_and_shows_on_its_button(player):
    start_hot_seat(player)
    player.press("f10")
    choose(player, "key:watching:ruler")
    player.press(";")
    choose(player, "close")
    player.press("t")
    assert not player.app.screen.measuring
    player.press(";")
    assert player.app.screen.measuring
    assert ";" in [tool.shortcut for tool in player.app.screen.tool_strip.values]


@pytest.mark.parametrize(
    ("key", "said"), [("escape", "Click a key"), ("f1", "keeps its use"), ("t", "Ruler")]
)
def test_a_key_that_is_not_taken_changes_nothing(player, key, said):
    choose(player, "settings", "key:skirmish:run")
    player.press(key)
    assert isinstance(player.app.top, SettingsPage)
    assert said in words_on(player.app.top.widget)
    assert kept.current().keys == {}


@pytest.mark.parametrize(
    "content", [b"scale = [", b"volume = 900", b"\xff\x00\x01", b"version = 2", b"x = 1"]
)
def test_a_damaged_file_is_kept_aside_and_named(private_data, content):
    private_data.mkdir()
    kept.settings_file().write_bytes(content)
    assert "settings-damaged.toml" in kept.load()
    assert kept.current() == kept.Settings()
    assert (private_data / "settings-damaged.toml").read_bytes() == content


def test_settings_that_cannot_be_written_hold_and_say_so_once(player, private_data):
    private_data.write_text("in the way")
    choose(player, "settings", "volume:20")
    assert isinstance(player.app.top, ErrorDialog)
    player.press("return")
    choose(player, "volume:40")
    assert isinstance(player.app.top, SettingsPage)
    assert kept.current().volume == 40


@pytest.mark.parametrize("size", WINDOWS)
def test_the_page_is_legible(player, size):
    player.app.show(Screen())  # the title's scenery is dear to paint large
    player.app.resize(size)
    player.press("f10")
    assert_legible(player.app.top.widget)
    assert "…" not in words_on(player.app.top.widget)
