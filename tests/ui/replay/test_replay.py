from unittest.mock import Mock

import pygame
import pytest

from game.engine.game import Place
from game.engine.journal import Chosen, told
from game.engine.resolver import Resolution
from game.scenarios.records import SUFFIX, read_record
from game.ui.app import App, Screen
from game.ui.dice import LuckPanel
from game.ui.export import ExportMenu
from game.ui.kit import scale
from game.ui.replay import ReplayScreen, timeline
from game.ui.theatre import Pace
from tests.scenarios.records.fixtures import FOLDER
from tests.scenarios.records.games import brawl, make_blows_need, mid_blow
from tests.ui.driver import Driver, moved, released
from tests.ui.reading import assert_legible, words_on


class Viewer(Driver):
    def __init__(self, record, size):
        super().__init__(App(size))
        self.played_on, self.closed = [], []
        self.screen = ReplayScreen(
            self.app,
            record,
            lambda *given: self.played_on.append(given),
            lambda: self.closed.append(1),
            print,
        )
        self.story, self.transport = self.screen.story, self.screen.transport
        self.playback, self.umpire = self.screen.theatre.playback, self.screen.theatre.umpire
        self.app.show(self.screen)

    @property
    def log(self):
        return [told(entry, str) for ruling in self.umpire.rulings for entry in ruling.entries]

    def on_track(self, stop):
        return scale.px(timeline.across(self.story, stop)), scale.px(timeline.track_area().centery)

    def wait(self):
        """Without drawing."""
        while not self.playback.caught_up:
            self.screen.update(1)
        self.frame()


@pytest.fixture
def watch():
    viewers = []

    def start(record=None, size=(1280, 720)):
        viewers.append(Viewer(record or brawl(), size))
        return viewers[-1]

    yield start
    for viewer in viewers:
        viewer.app.show(Screen())


def told_in(actions):
    return [told(entry, str) for each in actions for entry in each.entries if not isinstance(entry, Chosen)]


def test_with_a_rule_altered_it_plays_back_unchanged_and_runs_no_rule(watch, monkeypatch):
    record = brawl()
    make_blows_need(monkeypatch, 2)
    monkeypatch.delattr(Resolution, "__init__")
    viewer = watch(record)
    viewer.wait()
    assert viewer.log == told_in(record.actions[: viewer.playback.end.action + 1])
    assert any("to hit, sword, needing 4+" in line for line in viewer.log)
    assert viewer.playback.shown == record.state
    assert record.summary.standing in words_on(viewer.screen.plaque)
    viewer.press("space")
    assert viewer.transport.is_playing and viewer.transport.stop <= 2


@pytest.mark.parametrize("path", sorted(FOLDER.glob(f"*/*{SUFFIX}")), ids=lambda path: path.stem)
def test_a_kept_record_of_each_format_plays_back(watch, monkeypatch, path):
    record = read_record(path)
    monkeypatch.setattr("game.ui.table.view.Backdrop", lambda table_map: Mock())  # painting takes seconds
    viewer = watch(record)
    viewer.wait()
    assert viewer.log == told_in(record.actions)
    assert "The record ends here" in words_on(viewer.screen.plaque)


def test_space_pauses_and_the_pace_changes(watch):
    viewer = watch()
    viewer.frame()
    viewer.press("space")
    place = viewer.playback.place
    viewer.wait()
    viewer.frame(seconds=5)
    assert viewer.playback.place == place
    viewer.press("p")
    viewer.click_spot(viewer.screen.deck, "play")
    assert viewer.playback.place > place and viewer.playback.pace is Pace.FAST


def test_dragging_scrubs_both_ways_and_leaves_the_log_as_it_was_then(watch):
    viewer = watch()
    viewer.press("space")
    viewer.drag(viewer.on_track(1), viewer.on_track(viewer.story.last - 1), let_go=False)
    assert viewer.transport.stop == viewer.story.last - 1
    viewer.frame(moved((viewer.on_track(5)[0], 10)))
    viewer.frame(released((viewer.on_track(5)[0], 10), pygame.BUTTON_LEFT))
    viewer.point(viewer.on_track(9))
    assert (viewer.transport.stop, viewer.transport.is_playing) == (5, False)
    assert viewer.log == told_in(brawl().actions[: viewer.story.stops[5].place.action + 1])
    assert viewer.umpire.shown is viewer.umpire.rulings[-1]


def test_keys_step_by_ruling_turn_and_turning_point(watch):
    viewer = watch()
    story, stops = viewer.story, []
    viewer.transport.pause()
    for keys in (
        ["right"] * 3,
        ["left"],
        ["home", "down", "down"],
        ["up"],
        ["home", "tab"],
        ["end"],
        ["right"],
    ):
        for key in keys:
            viewer.press(key)
        viewer.wait()
        stops.append(viewer.transport.stop)
    first_point = story.turning_points[0].stop
    assert stops == [3, 2, story.turn_starts[2], story.turn_starts[1], first_point, story.last, story.last]
    viewer.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_LSHIFT))
    viewer.wait()
    assert viewer.transport.stop == story.turning_points[-2].stop


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_turning_point_is_named_on_hover_and_played_on_a_click(watch, size):
    viewer = watch(size=size)
    screen, point = viewer.screen, viewer.story.turning_points[0]
    viewer.click_spot(screen.timeline, "point:0")
    viewer.wait()
    assert point.title in words_on(screen.tip) and viewer.transport.stop == point.stop
    for widget in (screen.timeline, screen.deck, screen.tip):
        assert_legible(widget)


def test_a_model_s_card_stands_clear_of_the_timeline(watch):
    viewer = watch()
    viewer.transport.pause()
    viewer.point(
        tuple(map(round, viewer.screen.theatre.camera.to_screen(brawl().actions[0].before.models[0].at)))
    )
    assert viewer.screen.card.values.name == "Blue 1"
    assert not viewer.screen.card.rect.colliderect(viewer.screen.timeline.rect)


def test_playing_on_asks_who_plays_and_starts_from_the_place_on_show(watch):
    viewer = watch()
    viewer.press("end")
    viewer.press("return")
    assert "The battle is over" in words_on(viewer.screen.toast) and not viewer.app.overlays
    viewer.press("space")
    viewer.press("space")
    viewer.click(viewer.on_track(6))
    viewer.click_spot(viewer.screen.deck, "play-on")
    seats = viewer.app.top.widget
    assert_legible(seats)
    viewer.click_spot(seats, "0:random")
    viewer.click_spot(seats, "1:person")
    viewer.press("return")
    ((match, (game, seen, notice)),) = viewer.played_on
    assert (match.players, seen, notice) == (("random", "person"), viewer.story.stops[6].place, "")
    assert game.actions[: seen.action + 1] == brawl().actions[: seen.action + 1] and game.pending


def test_playing_on_from_a_ruling_in_progress_under_an_altered_rule_says_so(watch, monkeypatch):
    viewer = watch(mid_blow())
    make_blows_need(monkeypatch, 2)
    for key in ("end", "return", "return"):
        viewer.press(key)
    ((_, resumed),) = viewer.played_on
    assert "A rule has changed" in resumed.notice and resumed.seen == Place(mid_blow().end.action)


def test_the_luck_panel_export_the_menu_and_leaving(watch):
    viewer = watch()
    viewer.click_spot(viewer.screen.tool_strip, "dice")
    assert isinstance(viewer.app.top, LuckPanel)
    viewer.press("escape")
    viewer.press("f6")
    assert isinstance(viewer.app.top, ExportMenu)
    viewer.press("escape")
    viewer.click_spot(viewer.screen.top_bar, "menu")
    assert_legible(viewer.app.top.widget)
    viewer.press("escape")
    assert not viewer.closed
    viewer.press("escape")
    assert viewer.closed
