"""An error that nothing expected loses nothing."""

import tempfile

import pytest

from game.scenarios.records import folder, read_record
from game.ui.play import BattleScreen
from game.ui.rescue import FaultPage
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from tests.ui.reading import assert_legible
from tests.ui.visiting import choose, start_hot_seat


@pytest.fixture
def player(player):
    player.app.on_fault = player.flow.rescue
    return player


def fail(*_):
    raise ZeroDivisionError("staged")


def play_a_little(player):
    start_hot_seat(player)
    battle = player.app.screen.battle
    player.until(lambda: battle.asked and not battle.guarded, seconds=1)
    player.press("1")
    player.until(lambda: battle.asked, seconds=1)
    return battle.session.game


def break_and_go_on(player, *methods):
    for method in methods:
        setattr(player.app.screen, method, fail)
    player.press("g")
    assert isinstance(player.app.top, FaultPage)
    return player.app.top.widget.values.words


@pytest.mark.parametrize("broken", [("handle",), ("update",), ("draw",), ("update", "close")])
def test_the_battle_is_saved_and_resumed_where_it_stood(player, broken, private_data):
    game = play_a_little(player)
    said = break_and_go_on(player, *broken)
    (saved,) = (each.path for each in folder.listing() if not each.is_autosave)
    (report,) = (private_data / "faults").iterdir()
    assert str(saved) in said
    assert str(report) in said
    assert "ZeroDivisionError: staged" in report.read_text()
    assert read_record(saved).state == game.state
    assert_legible(player.app.top.widget)
    player.press("return")
    assert isinstance(player.app.top, BattleScreen)
    resumed = player.app.screen.battle.session.game
    assert (resumed.state, resumed.end) == (game.state, game.end)


def test_a_game_that_cannot_be_recorded_comes_from_its_autosave(player):
    game = play_a_little(player)
    player.frame(seconds=5)
    player.until(lambda: any(read_record(each.path).state == game.state for each in folder.listing()))
    break_and_go_on(player, "handle", "record")
    choose(player, "resume")
    assert player.app.screen.battle.session.game.state == game.state


def test_with_no_data_folder_the_game_goes_among_the_temporary_files(player, private_data, monkeypatch):
    game = play_a_little(player)
    monkeypatch.setenv("HOOFBEAT_DATA", __file__)
    monkeypatch.setattr(tempfile, "tempdir", str(private_data.parent))
    said = break_and_go_on(player, "handle")
    (saved,) = private_data.parent.glob(f"hoofbeat-*/Rescued*{folder.SUFFIX}")
    assert str(saved) in said
    assert read_record(saved).state == game.state


def test_with_nowhere_to_write_it_is_resumed_from_memory(player, monkeypatch):
    game = play_a_little(player)
    monkeypatch.setenv("HOOFBEAT_DATA", __file__)
    monkeypatch.setattr(tempfile, "tempdir", __file__)
    assert "cannot be written anywhere" in break_and_go_on(player, "handle")
    choose(player, "resume")
    assert player.app.screen.battle.session.game.state == game.state


def test_another_screen_is_kept_to_go_back_to(player):
    choose(player, "play")
    setup = player.app.screen
    assert isinstance(setup, SetupScreen)
    break_and_go_on(player, "update")
    del setup.update
    choose(player, "back")
    assert player.app.top is setup


def test_a_screen_that_stays_broken_can_be_left(player):
    choose(player, "play")
    break_and_go_on(player, "draw", "handle")
    choose(player, "back")
    choose(player, "title")
    assert isinstance(player.app.top, TitleScreen)
