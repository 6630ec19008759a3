"""An error that nothing expected loses nothing."""

import multiprocessing
import tempfile
import threading
from unittest.mock import Mock

import pygame
import pytest

from game.cli.play import open_window
from game.engine.resolver import Resolution
from game.files.errors import BadInput
from game.scenarios.records import Record, folder, read_record
from game.ui import battling
from game.ui.app import App, ErrorDialog, Screen
from game.ui.kit.dialog import MessageBox
from game.ui.play import BattleScreen
from game.ui.rescue import FaultPage
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from game.ui.table.view import TableView
from tests.ui.reading import assert_legible
from tests.ui.visiting import choose, start_hot_seat


@pytest.fixture
def player(player, monkeypatch):
    """For speed, the table is left blank."""
    for method in ("draw", "expect"):
        monkeypatch.setattr(TableView, method, lambda *_: None)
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


def test_an_error_that_comes_again_leaves_one_report_one_rescue_and_one_autosave(player, private_data):
    play_a_little(player)
    for _ in range(3):
        break_and_go_on(player, "update")
        choose(player, "resume")
    player.flow.title()
    assert sorted(each.is_autosave for each in folder.listing()) == [False, True]
    assert len(list((private_data / "faults").iterdir())) == 1


def test_an_order_that_always_breaks_a_rule_is_taken_back(player, monkeypatch):
    game = play_a_little(player)
    state, end, asked, send = game.state, game.end, game.pending, Resolution._send

    def send_or_fail(resolution, answer):
        is_the_order = resolution.pending and resolution.pending.rule == asked.rule
        return (fail if is_the_order else send)(resolution, answer)

    monkeypatch.setattr(Resolution, "_send", send_or_fail)
    player.app.screen.handle = lambda event: game.answer(asked.default)
    player.frame(pygame.Event(pygame.WINDOWLEAVE))
    assert "before your last order" in player.app.top.widget.values.words
    assert [read_record(each.path).end for each in folder.listing()] == [end, end]
    choose(player, "resume")
    resumed = player.app.screen.battle.session.game
    assert (resumed.state, resumed.end) == (state, end)


def test_going_back_a_turn_keeps_the_rescued_game(player):
    game = play_a_little(player)
    break_and_go_on(player, "update")
    choose(player, "earlier")
    earlier = player.app.screen.battle.session.game.end
    assert earlier < game.end
    break_and_go_on(player, "update")
    rescued = [read_record(each.path).end for each in folder.listing() if not each.is_autosave]
    assert sorted(rescued) == [earlier, game.end]


def test_a_battle_that_fails_as_it_opens_is_rescued(player, monkeypatch):
    game = play_a_little(player)
    player.flow.title()
    with monkeypatch.context() as broken:
        broken.setattr(battling, "DiceTray", fail)
        choose(player, "continue")
    choose(player, "resume")
    assert player.app.screen.battle.session.game.state == game.state
    player.flow.title()
    assert sum(each.is_autosave for each in folder.listing()) == 1


def test_an_error_at_launch_opens_a_page_with_ways_out(monkeypatch):
    opened = []
    monkeypatch.setattr(multiprocessing, "active_children", list)  # they would be those of other tests
    monkeypatch.setattr(App, "run", lambda app: opened.append(app.top))
    open_window(fail)
    assert [button.key for button in opened[0].widget.values.buttons] == ["quit", "title"]


def test_no_thinking_outlives_the_window(monkeypatch):
    killed = []
    monkeypatch.setattr(multiprocessing, "active_children", lambda: [Mock(kill=lambda: killed.append("AI"))])
    open_window(lambda flow: pygame.event.post(pygame.Event(pygame.QUIT)))
    assert killed == ["AI"]


def test_if_its_own_page_is_broken_the_game_is_saved_and_the_window_closes(player, monkeypatch):
    game = play_a_little(player)
    monkeypatch.setattr(MessageBox, "draw", fail)
    with pytest.raises(ZeroDivisionError):
        break_and_go_on(player, "update")
    assert [read_record(each.path).state for each in folder.listing()] == [game.state] * 2


def test_a_refusal_in_every_frame_traps_nobody(player):
    def refuse(seconds):
        raise BadInput("staged")

    player.app.screen.update = refuse
    player.frame()
    assert isinstance(player.app.top, ErrorDialog)
    player.press("return")
    assert isinstance(player.app.top, FaultPage)


def test_an_error_that_ends_a_thread_is_rescued_too():
    class Threading(Screen):
        def update(self, seconds):
            (thread := threading.Thread(target=fail)).start()
            thread.join()
            pygame.event.post(pygame.Event(pygame.QUIT))

    app, errors = App((320, 200)), []
    app.show(Threading())
    app.on_fault = errors.append
    app.run()
    assert [type(error) for error in errors] == [ZeroDivisionError]


def test_a_game_that_cannot_be_recorded_comes_from_its_autosave(player, monkeypatch):
    game = play_a_little(player)
    player.frame(seconds=5)
    player.until(lambda: any(read_record(each.path).state == game.state for each in folder.listing()))
    with monkeypatch.context() as broken:
        broken.setattr(Record, "of", fail)
        break_and_go_on(player, "handle")
    choose(player, "resume")
    assert player.app.screen.battle.session.game.state == game.state


def test_with_no_data_folder_the_game_goes_among_the_temporary_files(player, tmp_path, monkeypatch):
    game = play_a_little(player)
    monkeypatch.setenv("HOOFBEAT_DATA", __file__)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    said = break_and_go_on(player, "handle")
    (saved,) = tmp_path.glob(f"hoofbeat-*/Rescued*{folder.SUFFIX}")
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
