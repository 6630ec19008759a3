import pygame
import pytest

from game.files.errors import BadInput
from game.ui.app import App, ErrorDialog, Screen, size_for
from game.ui.kit import scale
from tests.ui.driver import Driver
from tests.ui.reading import assert_legible, lettered, words_on


class Spy(Screen):
    def __init__(self):
        self.keys, self.seconds, self.closed = [], 0, False

    def handle(self, event):
        if event.type == pygame.KEYDOWN:
            self.keys.append(event.key)
            if event.key == pygame.K_x:
                raise BadInput("band.toml: heroes: entry 2: unknown gear 'lanse'.")

    def update(self, seconds):
        self.seconds += seconds

    def close(self):
        self.closed = True


@pytest.fixture
def app():
    app = App((1280, 720))
    app.show(Spy())
    return app


def test_an_overlay_takes_the_events_and_stops_the_clock(app):
    app.open(overlay := Spy())
    Driver(app).press("a")
    assert (overlay.keys, app.screen.keys, app.screen.seconds) == ([pygame.K_a], [], 0)
    app.dismiss()
    Driver(app).press("b")
    assert overlay.closed
    assert app.screen.keys == [pygame.K_b]


def test_a_new_screen_closes_the_old_one_and_its_overlays(app):
    old = app.screen
    app.open(overlay := Spy())
    app.show(Spy())
    assert old.closed and overlay.closed and not app.overlays


def test_bad_input_is_a_dialog_and_the_game_goes_on(app):
    driver = Driver(app)
    driver.press("x")
    assert isinstance(app.top, ErrorDialog)
    assert "unknown gear 'lanse'" in words_on(app.top.box)
    driver.press("return")
    driver.press("a")
    assert app.screen.keys == [pygame.K_x, pygame.K_a]


def test_an_outlandish_message_stays_inside_its_dialog(app):
    assert_legible(ErrorDialog(app, BadInput("/deep" * 900 + "\0\udcff: no such file")).box)


def test_a_long_path_in_a_dialog_is_broken_between_its_folders(app):
    lines = [words for words, _ in lettered(ErrorDialog(app, BadInput("/Documents" * 20)).box)]
    assert {part for line in lines if "/" in line for part in line.split("/")} == {"", "Documents"}


def test_closing_the_window_ends_the_run_and_closes_the_screen(app):
    screen = app.screen
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    assert screen.closed


@pytest.mark.parametrize(("size", "factor"), [((1280, 720), 0.9), ((1600, 900), 1), ((3840, 2160), 2.4)])
def test_the_scale_follows_the_window(app, size, factor):
    app.resize(size)
    assert scale.factor() == factor
    assert scale.in_pixels(scale.window()).size == size


def test_the_first_window_fits_the_desktop():
    assert size_for((1920, 1200)) == (1600, 900)
    assert size_for((1366, 768)) == (1229, 691)
    assert 2560 < size_for((3840, 2160))[0] < 3840
