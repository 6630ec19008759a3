from enum import StrEnum

import msgspec
import pygame
import pytest

from game.files.typed import Written
from game.rules.skirmish.options import Options
from game.ui.app import App, ErrorDialog
from game.ui.screens.draft import Draft, Switch, switches
from game.ui.screens.setup import SetupScreen
from tests.ui.driver import Driver
from tests.ui.reading import WINDOWS, assert_legible, words_on


class Clerk(Driver):
    def __init__(self):
        super().__init__(App((1280, 720)))
        self.started = []
        self.app.show(SetupScreen(Draft.usual(), self.started.append, back=self.app.quit))
        self.form = self.app.screen.form

    def fill_in(self, *keys, seed=""):
        for key in (*keys, "entry:seed"):
            self.click_spot(self.form, key)
        self.frame(pygame.Event(pygame.TEXTINPUT, text=seed))


@pytest.fixture
def clerk():
    return Clerk()


def test_enter_starts_a_person_against_the_veteran(clerk):
    clerk.press("return")
    (match,) = clerk.started
    assert match.players == ("person", "veteran")
    assert match.setup == match.scenario.setup()


def test_every_choice_reaches_the_match(clerk):
    options = ("option:ride-indoors:true", "option:mounting:half-move")
    clerk.fill_in("player:0:random", "player:1:person", "warband:1:1", *options, seed="427")
    clerk.press("backspace")
    clerk.click_spot(clerk.form, "start")
    (match,) = clerk.started
    assert (match.players, match.seed) == (("random", "person"), 42)
    assert match.setup.options == Options(mounting="half-move", ride_indoors=True)
    assert match.setup.warbands[1] != match.scenario.setup().warbands[1]


def test_a_bad_seed_is_a_dialog_and_can_be_mended(clerk):
    clerk.fill_in(seed="7x")
    clerk.press("return")
    assert isinstance(clerk.app.top, ErrorDialog) and not clerk.started
    for key in ("escape", "backspace", "return"):
        clerk.press(key)
    assert clerk.started[0].seed == 7


def test_a_dropped_file_that_is_no_scenario_changes_nothing(clerk, tmp_path):
    (file := tmp_path / "odd.toml").write_text("name = ")
    clerk.frame(pygame.Event(pygame.DROPFILE, file=str(file)))
    assert "not valid TOML" in words_on(clerk.app.top.box)
    assert "Finders Keepers" in words_on(clerk.form)


def test_every_option_is_on_the_form(clerk):
    offered = {key.split(":")[1] for key in clerk.form.spots if key.startswith(("option:", "entry:"))}
    assert offered == {"seed", *(field.encode_name for field in msgspec.structs.fields(Options))}


def test_new_options_need_no_more_than_their_fields():
    class Weather(StrEnum):
        FOG = "thick-fog"

    class Later(Written):
        night_fighting: bool = False
        weather: Weather = Weather.FOG
        purse: int = 500

    assert switches(Later) == [
        Switch("night-fighting", "Night fighting", {"false": "No", "true": "Yes"}),
        Switch("weather", "Weather", {"thick-fog": "Thick fog"}),
        Switch("purse", "Purse", {}),
    ]


@pytest.mark.parametrize("size", WINDOWS[:2])
def test_nothing_on_the_form_is_cut_short(clerk, size):
    clerk.app.resize(size)
    assert_legible(clerk.form)
    assert "…" not in words_on(clerk.form)
