import gzip
import os

import pygame
import pytest
from msgspec.structs import replace

from game.scenarios.records import folder, read_record, write_record
from game.ui.app import App, ErrorDialog
from game.ui.saves import SavedGames, screen, tables
from tests.scenarios.records.games import brawl, mid_blow
from tests.ui.driver import Driver
from tests.ui.reading import WINDOWS, assert_legible, words_on

NEWER = gzip.compress(b'{"format": "hoofbeat-record", "version": 9}')


@pytest.fixture
def paths():
    """From the newest: a named save, an autosave, a finished game and a record of a newer format."""
    made = [folder.path_for("W" * 60), folder.new_autosave(), folder.new_autosave(), folder.path_for("later")]
    for path, record in zip(made, (mid_blow(), mid_blow(), brawl()), strict=False):
        write_record(path, record)
    made[-1].write_bytes(NEWER)
    for age, path in enumerate(made):
        os.utime(path, (1_600_000_000 - age,) * 2)
    return made


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setattr(screen.scenery, "at_dusk", pygame.Surface)  # painting it takes seconds

    def open_screen(size=(1280, 720)):
        driver = Driver(App(size))
        driver.calls = []
        openers = (lambda record, key=key: driver.calls.append((key, record.source)) for key in "rws")
        driver.app.show(SavedGames(driver.app, *openers, lambda: driver.calls.append("back")))
        driver.ledger = driver.app.screen.widget
        return driver

    return open_screen


@pytest.mark.parametrize("size", WINDOWS[::3])
def test_each_is_listed_legibly_with_its_standing_or_its_fault(paths, opened, size):
    ledger = opened(size).ledger
    assert_legible(ledger)
    for words in (*brawl().summary.sides, brawl().summary.standing, "Round 1", "Sep 2020", "format 9"):
        assert words in words_on(ledger)


def test_one_record_of_each_scenario_is_read_for_a_picture_of_its_table(paths, opened, monkeypatch):
    read, red = [], pygame.Color("red")

    def plain_red(_, name, table_map, size):
        picture = pygame.Surface(size)
        picture.fill(red)
        return picture

    monkeypatch.setattr(tables, "read_record", lambda path: read.append(path) or read_record(path))
    monkeypatch.setattr(tables.Thumbnails, "of", plain_red)
    driver = opened()
    for _ in range(len(paths) + 1):
        driver.frame()
    rows = [driver.ledger.spots[f"row:{number}"] for number in range(len(paths))]
    pictured = [driver.app.surface.get_at((row.x + 20, row.centery)) == red for row in rows]
    assert pictured == [True, True, True, False]
    assert len(read) == len({mid_blow().summary.title, brawl().summary.title})


def test_the_buttons_and_keys_open_the_chosen_record(paths, opened):
    driver = opened()
    driver.press("return")
    driver.press("down")
    driver.click_spot(driver.ledger, "sandbox")
    driver.click_spot(driver.ledger, "kind:finished")
    driver.press("w")
    driver.press("return")
    driver.click_spot(driver.ledger, "kind:all")
    for _ in range(2):
        driver.click_spot(driver.ledger, "row:1")
    driver.press("escape")
    assert driver.calls == [("r", paths[0]), ("s", paths[1]), *[("w", paths[2])] * 2, ("r", paths[1]), "back"]


def test_a_newer_record_is_refused_and_left_alone(paths, opened):
    driver = opened()
    driver.press("end")
    driver.press("return")
    assert "from a newer Hoofbeat" in words_on(driver.app.top.box)
    assert not driver.calls and paths[-1].read_bytes() == NEWER


def test_deleting_asks_first(paths, opened):
    driver = opened()
    driver.press("delete")
    driver.press("return")
    assert paths[0].exists()
    driver.click_spot(driver.ledger, "delete")
    driver.click_spot(driver.app.top.widget, "yes")
    assert [each.path for each in driver.app.screen.rows] == paths[1:] and not paths[0].exists()


def test_with_nothing_saved_a_dropped_record_still_opens(opened, tmp_path):
    driver = opened()
    for key in ("return", "delete", "down"):
        driver.press(key)
    assert "Nothing here yet" in words_on(driver.ledger) and not driver.app.overlays
    unknown_ai = replace(mid_blow(), match=replace(mid_blow().match, players=("person", "oracle")))
    for name, record in {"begun": mid_blow(), "ended": brawl(), "odd": unknown_ai}.items():
        write_record(tmp_path / name, record)
        driver.frame(pygame.Event(pygame.DROPFILE, file=str(tmp_path / name)))
    assert driver.calls == [("r", tmp_path / "begun"), ("w", tmp_path / "ended")]
    assert isinstance(driver.app.top, ErrorDialog) and "no AI level 'oracle'" in words_on(driver.app.top.box)
