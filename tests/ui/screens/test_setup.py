import pygame
import pytest

from game.ai import MANNERS
from game.rules.skirmish.options import Options
from game.scenarios.offers import Offer
from game.scenarios.scenario import shipped_scenarios
from game.scenarios.skirmish.warbands import shipped_warbands
from game.ui.app import App, ErrorDialog, Screen
from game.ui.screens.draft import Draft, Switch, switch_for
from game.ui.screens.setup import SetupScreen
from tests.ui.driver import Driver
from tests.ui.reading import WINDOWS, assert_legible, words_on


class Clerk(Driver):
    def __init__(self):
        super().__init__(App((1280, 720)))
        self.started = []
        self.draft = Draft.usual()
        self.app.show(
            SetupScreen(self.app, self.draft, lambda draft: self.started.append(draft.begin()), self.app.quit)
        )
        self.form = self.app.screen.form

    def fill_in(self, *keys, seed=""):
        for key in (*keys, "entry:seed"):
            self.click_spot(self.form, key)
        self.frame(pygame.Event(pygame.TEXTINPUT, text=seed))


@pytest.fixture
def clerk():
    clerk = Clerk()
    yield clerk
    clerk.app.show(Screen())


@pytest.mark.parametrize("level", MANNERS)
def test_each_level_can_be_chosen_and_says_what_it_is_like(clerk, level):
    clerk.fill_in(f"player:1:{level}")
    assert f"AI. {MANNERS[level]}" in words_on(clerk.form)
    clerk.press("return")
    assert clerk.started[0][0].players[1] == level


def test_enter_starts_a_person_against_the_veteran(clerk):
    clerk.press("return")
    ((match, game),) = clerk.started
    assert match.players == ("person", "veteran")
    assert game.state.setting == clerk.draft.scenario.setup().setting


def test_every_choice_reaches_the_match(clerk):
    options = ("option:ride-indoors:true", "option:mounting:half-move")
    clerk.fill_in("player:0:random", "player:1:person", "warband:1:1", *options, seed="427")
    clerk.press("backspace")
    clerk.click_spot(clerk.form, "start")
    ((match, game),) = clerk.started
    assert (match.players, match.seed) == (("random", "person"), 42)
    assert game.state.options == Options(mounting="half-move", ride_indoors=True)
    assert game.state.setting.warbands[1] != clerk.draft.scenario.setup().warbands[1].name


def test_a_bad_seed_is_a_dialog_and_can_be_mended(clerk):
    clerk.fill_in(seed="7x")
    clerk.press("return")
    assert isinstance(clerk.app.top, ErrorDialog) and not clerk.started
    for key in ("escape", "backspace", "return"):
        clerk.press(key)
    assert clerk.started[0][0].seed == 7


def test_a_dropped_file_that_is_no_scenario_changes_nothing(clerk, tmp_path):
    (file := tmp_path / "odd.toml").write_text("name = ")
    clerk.frame(pygame.Event(pygame.DROPFILE, file=str(file)))
    assert "not valid TOML" in words_on(clerk.app.top.box)
    assert "Finders Keepers" in words_on(clerk.form)


def test_every_scenario_offers_its_own_options_and_nothing_is_cut_short(clerk):
    for _ in shipped_scenarios():
        clerk.click_spot(clerk.form, "scenario:1")
        offered = {key.split(":")[1] for key in clerk.form.spots if key.startswith(("option:", "entry:"))}
        assert offered == {"seed", *(offer.name for offer in clerk.form.values.scenario.offers())}
        assert_legible(clerk.form)
        assert "…" not in words_on(clerk.form)


@pytest.mark.parametrize("size", WINDOWS[:2])
def test_no_warband_is_cut_short(clerk, size):
    clerk.app.resize(size)
    for _ in shipped_warbands():
        clerk.click_spot(clerk.form, "warband:0:1")
        assert_legible(clerk.form)
        assert "…" not in words_on(clerk.form)


def test_the_map_follows_the_table(clerk):
    clerk.fill_in("option:table:4x8")
    clerk.press("return")
    size = clerk.started[0][1].state.setting.battlefield.size
    assert sorted(size) == [48, 96]
    assert "{:g} by {:g} in".format(*size) in words_on(clerk.form)


def test_the_revised_preset_shows_what_it_sets_and_gives_it_back(clerk):
    clerk.fill_in("option:preset:revised")
    assert "Half move, by the preset" in words_on(clerk.form)
    clerk.fill_in("option:preset:original")
    clerk.press("return")
    assert clerk.started[0][1].state.setting.options == Options()


def test_an_option_needs_no_label_of_its_own():
    offer = Offer("night-weather", ("thick-fog", "false"), "false")
    assert switch_for(offer) == Switch(
        "night-weather", "Night weather", {"thick-fog": "Thick fog", "false": "No"}
    )


def test_stepping_goes_past_a_broken_scenario_to_the_users_next(clerk, private_data):
    folder = private_data / "scenarios"
    folder.mkdir(parents=True)
    (folder / "a-mine.toml").write_text('extends = "finders-keepers"\nname = "Mine"')
    (folder / "broken.toml").write_text("name = ")
    clerk.draft.take_scenario(next(iter(shipped_scenarios())))
    clerk.click_spot(clerk.form, "scenario:-1")
    assert isinstance(clerk.app.top, ErrorDialog)
    clerk.press("escape")
    clerk.click_spot(clerk.form, "scenario:-1")
    assert clerk.draft.match().title == "Mine"


def test_the_gallery_shelves_every_scenario_by_ruleset_and_a_click_takes_one(clerk):
    clerk.click_spot(clerk.form, "gallery")
    gallery = clerk.app.top
    assert sorted(card.name for card in gallery.cards) == shipped_scenarios()
    assert all(shelf in words_on(gallery.wall) for shelf in ("Skirmish", "Hexes", "Regiments", "Giants"))
    assert_legible(gallery.wall)
    clerk.click_spot(gallery.wall, "card:the-lists")
    assert clerk.app.top is clerk.app.screen and "The Lists" in words_on(clerk.form)


def test_a_level_says_what_it_is_like_before_it_is_chosen(clerk):
    clerk.point(clerk.form.spots["player:1:recruit"].center)
    assert f"AI. {MANNERS['recruit']}" in words_on(clerk.form) and clerk.draft.players[1] == "veteran"
