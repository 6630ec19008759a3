"""The screen that begins a sandbox."""

import pygame
import pytest

from game.files.places import MAPS
from game.scenarios.sandbox.folders import LESSONS, SCENARIOS, path_for
from game.scenarios.sandbox.saving import save_lesson, save_scenario
from game.ui.app import App, ErrorDialog, Screen
from game.ui.sandbox import SandboxSetup
from tests.scenarios.sandbox.bench import Bench
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    driver = Driver(App((1280, 720)))
    yield driver
    driver.app.show(Screen())


def open_setup(driver):
    driver.started, driver.opened = [], []
    opener = driver.opened.append
    driver.app.show(
        SandboxSetup(driver.app, lambda *both: driver.started.append(both), opener, opener, opener)
    )
    return driver.app.screen.form


def choose(driver, form, kind, title):
    place = next(place for place, each in enumerate(form.sources) if each[:2] == (kind, title))
    if f"source:{place}" not in form.spots:
        driver.point(form.spots["source:0"].center)
        driver.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-30))
    driver.click_spot(form, f"source:{place}")


def test_it_opens_on_the_first_scenarios_map(driver):
    ground = open_setup(driver).ground
    assert (ground.source.title, ground.ruleset) == ("Finders Keepers", "skirmish")


def test_a_scenario_begins_deployed_or_as_an_empty_table(driver):
    form = open_setup(driver)
    choose(driver, form, "scenario", "Mule Train")
    driver.press("return")
    driver.click_spot(form, "begin:empty")
    driver.click_spot(form, "start")
    (match, game), (empty_match, empty) = driver.started
    assert match.sandbox and match.people == (0, 1) and game.pending.rule == "sandbox"
    assert all(map(game.state.warriors, (0, 1))) and "on the table" in game.ruleset.progress(game.state)
    assert (empty.state.models, empty_match.table_map) == ((), match.table_map)


def test_a_file_is_dropped_or_typed_and_a_bad_one_changes_nothing(driver, tmp_path):
    form = open_setup(driver)
    driver.frame(pygame.Event(pygame.DROPFILE, file=str(MAPS / "finders-keepers-4x6.tmx")))
    assert max(form.ground.table_map.battlefield.size) == 72
    (tmp_path / "bad.tmx").write_text("<map")
    driver.click_spot(form, "path")
    driver.type(str(tmp_path / "bad.tmx"))
    driver.press("return")
    assert (
        isinstance(driver.app.top, ErrorDialog)
        and "bad.tmx: not valid XML" in driver.app.top.box.values.words
    )
    driver.press("return")
    driver.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_u, mod=pygame.KMOD_CTRL))
    driver.type(f'"{MAPS / "finders-keepers.toml"}"')
    driver.click_spot(form, "open")
    assert (form.ground.source.title, driver.started) == ("Finders Keepers", [])


def test_what_was_saved_is_listed_and_opened(driver):
    bench = Bench.deployed("finders-keepers")
    paths = path_for(LESSONS, "Mine"), path_for(SCENARIOS, "Mine")
    save_lesson(bench.match, bench.game, "Mine", paths[0])
    save_scenario(bench.match, bench.game, "Mine", paths[1])
    paths[1].with_name("torn.toml").write_text("name = ")
    form = open_setup(driver)
    assert list(form.saved["scenario"].values()) == ["Mine", "torn.toml"]
    driver.click_spot(form, "lesson:0")
    driver.click_spot(form, "scenario:0")
    assert tuple(driver.opened) == paths
    choose(driver, form, "scenario", "Mine")
    driver.press("return")
    assert [model.base for model in driver.started[0][1].state.models] == [
        model.base for model in bench.state.models
    ]


def test_a_map_that_two_rulesets_can_use_offers_both(driver):
    form = open_setup(driver)
    driver.frame(pygame.Event(pygame.DROPFILE, file=str(MAPS / "mule-train.tmx")))
    driver.press("return")
    driver.click_spot(form, "ruleset:battle")
    driver.press("return")
    assert [game.ruleset.key for _, game in driver.started] == ["skirmish", "battle"]
