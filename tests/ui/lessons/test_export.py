import io
import re

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from game.cli import demo
from game.scenarios.lessons.playing import perform_file
from game.ui.app import App, ErrorDialog
from game.ui.export import ExportTool, files, filming
from game.ui.export.gif import Gif
from game.ui.kit import scale
from game.ui.lessons import lesson_screen
from game.ui.lessons.programmes import footage_for
from tests.cli.running import run
from tests.lessons import TWO_SHOTS, leave_land_unpainted, written
from tests.ui.driver import Driver, open_battle, staged
from tests.ui.reading import assert_legible, words_on

FAR_SHOT = """
phase = "shooting"
models = [{ name = "Piet", at = [3, 7], gear = ["bow"] }, { name = "Snik", side = 1, at = [18, 7] }]
"""


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    leave_land_unpainted(monkeypatch)
    monkeypatch.setattr(filming, "FRAME", 1.0)
    monkeypatch.setattr(filming, "FILM_SIZE", (710, 400))


@pytest.fixture
def lesson(tmp_path):
    return written(tmp_path, TWO_SHOTS)


@pytest.fixture
def battle():
    """Piet has shot and missed, and the menu is open."""
    driver = open_battle(state=staged(FAR_SHOT), dice=[4])
    driver.screen.fittings.append(ExportTool(driver.app, driver.screen.theatre))
    driver.settle()
    driver.click_on("Piet")
    driver.click_on("Snik")
    driver.click_spot(driver.screen.tool_strip, "export")
    yield driver
    driver.screen.close()


def exported(driver, suffix):
    box = driver.app.top.box
    driver.click_spot(box, suffix)
    driver.until(lambda: box.values.saved)
    return box.values.saved


def test_a_gif_plays_back_as_the_frames_that_were_given():
    gif, surface, given = Gif(), pygame.Surface((40, 30)), []
    for colour, area in (("navy", (0, 0, 40, 30)), ("red", (5, 5, 9, 9)), ("white", (8, 8, 20, 3))):
        surface.fill(colour, area)
        given.append(pygame.surfarray.array3d(surface).swapaxes(0, 1))
        gif.add(surface, 0.1)
    gif.add(surface, 2)
    image = Image.open(io.BytesIO(gif.finish()))
    frames = [
        (np.array(each.convert("RGB")), each.info["duration"]) for each in ImageSequence.Iterator(image)
    ]
    assert [duration for _, duration in frames] == [100, 100, 2100]
    assert all((frame == wanted).all() for (frame, _), wanted in zip(frames, given, strict=True))


def test_demo_makes_a_picture_and_a_film_and_json_all_at_once(capsys, lesson, tmp_path):
    shot, film = tmp_path / "new" / "shot.png", tmp_path / "film.gif"
    assert run(capsys, "demo", lesson, "--shot", shot, "--gif", film, "--json").json
    with Image.open(shot) as picture, Image.open(film) as animation:
        assert (picture.format, picture.size) == ("PNG", filming.SHOT_SIZE)
        assert animation.n_frames > 6


def test_demo_with_no_flag_opens_the_viewer(capsys, lesson, monkeypatch):
    opened = []
    flow = type("Flow", (), {"lesson": lambda self, path, *rule: opened.append(path)})()
    monkeypatch.setattr(demo, "open_window", lambda begin: begin(flow))
    assert (run(capsys, "demo", lesson).out, opened) == ("", [lesson])


@pytest.mark.parametrize("film", ["lesson.toml/film.gif", ".", "x" * 300, "shot.png", "lesson.toml"])
def test_a_path_that_cannot_be_used_is_refused_and_nothing_is_written(capsys, lesson, tmp_path, film):
    done = run(capsys, "demo", lesson, "--shot", tmp_path / "shot.png", "--gif", tmp_path / film)
    assert done.status == 2
    assert re.search("cannot be written|a file of their own", done.err)
    assert (list(tmp_path.iterdir()), lesson.read_text("utf-8")) == ([lesson], TWO_SHOTS)


def test_the_picture_is_of_the_step_in_which_the_rule_fires(lesson, tmp_path):
    steps = [footage_for(perform_file(lesson), lesson, rule).step for rule in ("", "Shoot.Hit")]
    chosen = written(tmp_path, f"{TWO_SHOTS}shot = true")
    assert [*steps, footage_for(perform_file(chosen), chosen, "shoot.hit").step] == [1, 0, 2]


def test_the_log_of_a_battle_has_headings_modifiers_and_rules(battle, private_data):
    path = exported(battle, ".txt")
    log = path.read_text("utf-8")
    assert path.parent == private_data / "exports"
    assert "Round 1\n-------\n" in log
    assert "\nShooting: The Blues\n" in log
    assert "  Piet, to hit, bow, needing 5+: 4. Misses  [shoot.hit]\n" in log
    assert "      Over half range −1  [shoot.hit]\n" in log
    assert path.name in words_on(battle.app.top.box).replace(" ", "")
    assert_legible(battle.app.top.box)


def test_a_ruling_is_exported_from_a_battle_which_is_left_as_it_was(battle):
    before = battle.state, battle.battle.playback.place, scale.factor()
    with Image.open(exported(battle, ".png")) as picture, Image.open(exported(battle, ".gif")) as film:
        assert (picture.size, film.n_frames > 1) == (filming.SHOT_SIZE, True)
    assert (battle.state, battle.battle.playback.place, scale.factor()) == before
    battle.press("escape")
    assert not battle.app.overlays


def test_filming_says_so_first_and_can_be_stopped(battle, private_data):
    battle.press("2")
    assert "Setting the table" in words_on(battle.app.top.box)
    battle.press("escape")
    battle.frame()
    assert battle.app.top.box.values.progress is None
    assert not (private_data / "exports").exists()


def test_the_path_can_be_copied(battle, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    path = exported(battle, ".txt")
    battle.click_spot(battle.app.top.box, "copy")
    assert copied == [str(path)]


def test_a_folder_that_cannot_be_written_is_reported(battle, private_data):
    private_data.mkdir(exist_ok=True)
    (private_data / "exports").write_text("in the way")
    battle.press("1")
    assert isinstance(battle.app.top, ErrorDialog)


def test_a_lesson_is_exported_from_its_viewer(lesson):
    driver = Driver(App((1280, 720)))
    driver.app.show(lesson_screen(driver.app, lesson, print, print, print))
    driver.press("f6")
    assert "2. On a 3 Snik is stunned.\n  Snik, injury: 3." in exported(driver, ".txt").read_text("utf-8")
    assert exported(driver, ".png").name == "two-shots.png"
    driver.app.screen.close()


def test_names_are_safe_and_never_overwrite(private_data):
    paths = [files.keep(name, ".txt", name.encode()) for name in ("../Jost's {fall}", "Josts fall!", "?")]
    assert [path.name for path in paths] == ["josts-fall.txt", "josts-fall-2.txt", "ruling.txt"]
    assert {path.parent for path in paths} == {private_data / "exports"}
    assert paths[0].read_text() == "../Jost's {fall}"
