import errno
import os
import tempfile
import threading

import pytest
from msgspec.structs import replace

from game.scenarios.records import folder, read_record
from game.ui.app import App, Screen
from game.ui.play import BattleScreen
from game.ui.saves import Saver, latest_unfinished
from game.ui.saves.asking import LastChance
from game.ui.theatre import Pace
from tests.scenarios.records.games import mid_blow
from tests.ui.driver import BattleDriver
from tests.ui.reading import assert_legible, words_on


@pytest.fixture
def battle():
    """Opens a record's battle, with a saver. It waits at each roll unless the AI is to play it out."""
    driver = BattleDriver(App((1280, 720)))

    def start(record=None, by_ai=False):
        record = record or mid_blow()
        game, seen, _ = record.resume()
        game.asks_for_dice = not by_ai
        match = replace(record.match, players=("veteran",) * 2) if by_ai else record.match
        driver.app.show(BattleScreen(driver.app, match, game, print, print, seen=seen, in_process=True))
        driver.saver = Saver(driver.screen, record)
        driver.screen.fittings.append(driver.saver)
        driver.battle.playback.pace = Pace.FAST
        driver.frame()
        return driver

    yield start
    driver.app.show(Screen())


def play_out(driver):
    """Without drawing. After each frame it yields, with the autosave on the disk."""
    while not driver.battle.over:
        driver.screen.update(1)
        driver.saver.wait()
        yield


def fill_the_disk(monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr(tempfile, "tempdir", os.devnull)  # nor is there room for a spare copy


def test_each_turn_that_is_seen_is_autosaved_and_so_is_the_end(battle):
    driver, rounds = battle(by_ai=True), set()
    driver.saver.wait()
    for _ in play_out(driver):
        (listed,) = folder.listing()
        assert listed.summary.round == driver.screen.theatre.standing("").round
        rounds.add(listed.summary.round)
    assert len(rounds) > 1 and latest_unfinished() is None
    assert read_record(listed.path).outcome == driver.battle.session.game.outcome


def test_frames_go_on_while_the_disk_is_slow(battle, monkeypatch):
    is_done = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda file: is_done.wait(30))
    driver = battle()
    driver.frame()
    assert folder.listing() == []
    is_done.set()
    driver.saver.wait()
    assert len(folder.listing()) == 1


def test_closing_saves_and_only_a_resumed_game_takes_over_an_autosave(battle):
    driver = battle()
    game, first = driver.battle.session.game, driver.saver.path
    game.throw()
    battle()
    assert read_record(first).end == game.end
    battle(read_record(first))
    assert driver.saver.path == first
    battle(read_record(first), by_ai=True)
    driver.app.show(Screen())
    assert len(folder.listing()) == 3


def test_a_full_disk_gives_one_message_and_the_game_goes_on(battle, monkeypatch):
    fill_the_disk(monkeypatch)
    driver, said = battle(by_ai=True), []
    driver.app.tell = lambda *words: said.append(" ".join(words))
    list(play_out(driver))
    driver.app.show(Screen())
    assert len(said) == 1 and "cannot be autosaved" in said[0] and "No space left" in said[0]
    assert driver.saver.is_failing and not driver.app.overlays
    monkeypatch.setattr(os, "fsync", lambda file: None)
    driver.saver.close()
    assert not driver.saver.is_failing and driver.saver.path.exists()


def test_a_last_autosave_that_fails_is_not_passed_over(battle, monkeypatch):
    driver = battle()
    driver.saver.wait()
    fill_the_disk(monkeypatch)
    driver.app.show(Screen())
    assert "cannot be autosaved" in words_on(driver.app.top.box)


def test_saving_by_name_in_the_middle_of_a_ruling_asks_before_replacing(battle):
    driver, path = battle(), folder.path_for("../Jörg: {who}")
    driver.press("f5")
    assert_legible(driver.app.top.widget)
    driver.type("../Jörg: {who}")
    driver.press("return")
    assert not driver.app.overlays and "../Jörg: {who}" in words_on(driver.screen.toast)
    assert read_record(path).resume().game.pending == driver.battle.session.roll_due
    before = path.read_bytes()
    driver.battle.session.game.throw()
    driver.click_spot(driver.screen.tool_strip, "save")
    driver.press("return")
    assert isinstance(driver.app.top, LastChance)
    driver.press("return")
    assert path.read_bytes() == before
    driver.press("return")
    driver.click_spot(driver.app.top.widget, "yes")
    assert not driver.app.overlays and read_record(path).end == driver.battle.session.game.end


def test_the_dialog_stays_and_says_why_it_cannot_save(battle, monkeypatch):
    driver = battle()
    driver.press("f5")
    driver.press("backspace")
    driver.press("return")
    assert "A save needs a name." in words_on(driver.app.top.widget)
    fill_the_disk(monkeypatch)
    driver.type("Mine")
    driver.press("return")
    assert "No space left" in words_on(driver.app.top.widget) and driver.app.top.entry.text == "Mine"
    assert_legible(driver.app.top.widget)
    driver.press("escape")
    assert not driver.app.overlays
