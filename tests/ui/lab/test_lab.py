import json
import multiprocessing
import shlex
import tempfile
import threading
import time
import webbrowser
from collections import Counter

import pygame
import pytest
from msgspec.structs import replace

from game.files.places import ASSETS
from game.lab.experiment import Request, Sweep
from game.lab.heat import Heat
from game.lab.observing import Showing
from game.lab.playing import Failure, Played
from game.rules import rulebook
from game.table.terrain import Battlefield, Zone
from game.ui.app import App, ErrorDialog, Screen
from game.ui.flow import Flow
from game.ui.lab import details, run, zones
from game.ui.lab.plan import Plan
from game.ui.lab.planning import PlanScreen
from game.ui.lab.results import ResultsScreen
from game.ui.lab.waiting import Waiting
from game.ui.replay import ReplayScreen
from game.ui.rulebook import RulebookScreen
from game.ui.screens import draft
from game.ui.screens.browsing import PageSaved
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from tests.lab.made_up import seen
from tests.ui.driver import Driver
from tests.ui.reading import assert_legible, words_on

PATIENCE = 60  # seconds


def usual_ending(job):
    """Blue wins every game of the first batch and none of any other, and its models keep to the top left."""
    heat = Heat(went=(Counter({(8, 8): 1}), Counter({(30, 30): 1})))
    models = [Showing(0, 0, "Hartwig", True, 2), Showing(1, 1, "Gorrak", job.number % 2 == 0, 0)]
    return replace(
        seen(int(job.batch > 0), models=models, rules=("turn.rally",), rounds=job.number), heat=heat
    )


class StandIn:
    """A venue that makes its games up. After `most` of them it waits to be stopped."""

    def __init__(self):
        self.ending, self.most, self.experiments, self.is_open = usual_ending, None, [], False

    def __call__(self, experiment):
        self.experiments.append(experiment)
        return self

    def play(self, jobs, should_stop):
        self.is_open = True
        for count, job in enumerate(jobs):
            while count == self.most and not should_stop():
                time.sleep(0.005)
            if should_stop():
                return
            yield Played(job, self.ending(job))

    def close(self):
        self.is_open = False

    @property
    def request(self):
        return self.experiments[-1].request


class Designer(Driver):
    @property
    def top(self):
        return self.app.top

    @property
    def panels(self):
        top = self.top
        if not isinstance(top, ResultsScreen):
            return [getattr(top, "box", None) or top.widget]
        return [each for each in (top.frame, top.verdict, top.sweep, top.map, top.details) if each.values]

    @property
    def words(self):
        return words_on(*self.panels)

    def choose(self, *keys):
        for key in keys:
            self.click_spot(next(panel for panel in self.panels if key in panel.spots), key)

    def fill_in(self, name, words):
        self.choose(f"entry:{name}")
        self.frame(*[pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)] * 8)
        self.type(words)

    def open(self, scenario):
        self.choose("lab")
        self.frame(pygame.Event(pygame.DROPFILE, file=str(scenario)))

    def wait(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
            self.frame(seconds=1)

    def play(self, games="12"):
        self.fill_in("lab.games", games)
        self.press("return")
        self.wait(lambda: not self.app.screen.view.is_running)


@pytest.fixture
def designer(monkeypatch):
    monkeypatch.setattr(draft, "FIRST_SCENARIO", "mule-train")  # it has one map to read, and not three
    app = App((1280, 720))
    Flow(app).title()
    yield Designer(app)
    app.show(Screen())


@pytest.fixture
def venue(monkeypatch):
    monkeypatch.setattr(run, "all_cores_for", stand_in := StandIn())
    return stand_in


def test_every_choice_reaches_the_request_and_the_command(designer, venue):
    designer.choose("lab")
    designer.choose("level-1:random", "swap", "option:ride-indoors:true", "option:mules:3", "warband:1:1")
    designer.choose("sweep:mules", "value:most", "value:6", "balance")
    designer.fill_in("seed", "7")
    forces = list(designer.top.draft.forces)
    designer.play("4")
    sweep = Sweep("mules", ("3", "4", "5"))
    assert replace(venue.request, warbands=()) == Request(
        "mule-train", 4, 7, ("veteran", "random"), True, (), {"ride-indoors": "true"}, (sweep,), True
    )
    assert list(venue.experiments[0].batches[0].setup.forces) == forces
    assert venue.request.command in designer.words


def test_it_takes_the_set_up_as_it_stands_and_leads_back_there(designer, venue):
    designer.choose("play", "rule-options", "option:mounting:half-move", "player:1:random", "lab")
    designer.play()
    assert (venue.request.options, venue.request.warbands) == ({"mounting": "half-move"}, ())
    assert venue.request.levels == ("veteran", "random")
    designer.press("escape")
    designer.press("escape")
    assert isinstance(designer.top, SetupScreen)


def test_bad_input_is_a_dialog_and_plays_nothing(designer, venue):
    def refusal():
        designer.press("return")
        assert isinstance(designer.top, ErrorDialog)
        words = designer.words
        designer.press("escape")
        return words

    designer.choose("lab")
    for games in ("0", "lots", "1000001"):
        designer.fill_in("lab.games", games)
        assert "games: give a number from 1 to 1,000,000" in refusal()
    designer.choose("games:20", "sweep:warband-2")
    assert "Orange warband: tick two or more" in refusal()
    designer.choose("sweep:gold")
    designer.fill_in("lab.values", "900,1")
    assert "gold=1" in refusal()
    designer.fill_in("seed", "x")
    assert "not a whole number" in refusal()
    assert isinstance(designer.top, PlanScreen) and not venue.experiments


def test_typing_replaces_a_number_after_a_click_or_ctrl_a(designer):
    designer.choose("lab", "entry:lab.games")
    designer.type("6")
    designer.type("0")
    assert "plays 60 games" in designer.words
    designer.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL))
    designer.type("1,000")
    assert "plays 1000 games" in designer.words
    designer.type("x")
    assert "Give a number of games" in designer.words


def test_figures_grow_and_stop_keeps_them(designer, venue):
    venue.most = 1
    designer.choose("lab", "start")
    designer.wait(lambda: designer.top.view.study.games == 1)
    assert "1 of 100 games" in designer.words and "Stop" in designer.words
    designer.press("escape")
    designer.wait(lambda: not designer.top.view.is_running)
    assert "Stopped after 1 game" in designer.words and not venue.is_open


def test_leaving_stops_the_games_and_keeps_those_that_finished(designer, venue):
    designer.choose("lab")
    for most in (3, 0):
        venue.most = most
        designer.choose("start")
        designer.wait(lambda most=most: f"{most} of 100" in words_on(designer.top.frame))
        designer.choose("back")
        assert not venue.is_open
        designer.choose("results")
        assert f"Stopped after {most} games" in designer.words
        designer.choose("tab:models", "tab:rules", "tab:games", "back")
    designer.choose("back")
    assert isinstance(designer.top, TitleScreen)


def test_a_sweep_says_what_is_more_than_noise_and_a_click_shows_a_value(designer, venue):
    designer.choose("lab", "sweep:mounting")
    designer.play()
    assert "100% on 12 seeds, more than noise" in designer.words
    designer.choose("picked:1")
    assert "Mule Train, mounting=half-move" in words_on(designer.top.frame)
    assert designer.top.view.found.wins_by_side == [0, 12]


def test_the_heat_lies_where_the_side_went(designer, venue):
    def is_blue(square):
        panel = designer.top.map
        land = panel.preview.picture(designer.top.view.trial.table_map, panel.room).get_rect(
            center=panel.room.center
        )
        red, _, blue, _ = designer.app.surface.get_at(
            [int(edge + (square + 0.5) / 48 * land.width) for edge in land.topleft]
        )
        return blue > max(200, red)

    designer.choose("lab")
    designer.play()
    assert is_blue(8) and not is_blue(30)
    designer.choose("sides:1")
    assert not is_blue(8)
    designer.choose("layer:bolted")
    assert "Seldom" not in designer.words


def test_zones_are_outlined_where_they_lie_and_their_names_keep_apart():
    def square(name, left, top, side=10):
        return Zone(name, ((left, top), (left + side, top), (left + side, top + side), (left, top + side)))

    three_alike = [square(name, 20, 20) for name in ("first", "second", "third")]
    field = Battlefield(
        (40, 40), zones=(square("north-west", 0, 0), square("shrine", 30, 10, 2), *three_alike)
    )
    zones.draw_outlines(picture := pygame.Surface((400, 400)), field)
    assert picture.get_at((200, 250)).r > 80 and picture.get_at((250, 250)).r == 0
    places = zones.name_places(field, area := pygame.FRect(50, 50, 400, 400))
    assert set(places) == {"North west", "First", "Second", "Shrine"}
    assert 250 < places["Second"].top < places["First"].top < 350 and places["Shrine"].bottom < 150
    assert all(area.contains(place) for place in places.values())


def test_the_notable_games_are_fetched_once_as_the_games_end(designer, venue):
    play, fetched = venue.play, []

    def with_records(jobs, should_stop):
        for played in play(jobs, should_stop):
            fetched.extend([played.job.number] * played.job.wants_record)
            yield Played(played.job, played.ending, b"a record")

    venue.play = with_records
    designer.choose("lab")
    designer.play()
    notable = [each.game for each in designer.top.view.study.notable]
    assert fetched == notable != []
    assert list(designer.top._run.laboratory.records(0, notable)) == notable and fetched == notable


def test_a_crew_is_pictured_with_its_machine(designer, venue, monkeypatch):
    models = [Showing(0, 0, "Old Thunder", True, 0), Showing(1, 0, "Old Thunder's crew", True, 0)]
    venue.ending, pictured = lambda job: seen(models=models, rules=("turn.rally",)), []
    monkeypatch.setattr(details, "portrait", lambda look, size: pictured.append(look) or pygame.Surface(size))
    designer.open("griffon-and-wyvern")
    designer.play("1")
    designer.choose("tab:models")
    machine, crew, *_ = pictured
    assert machine.crew and crew == machine and len(pictured) % 2 == 0


def test_a_rule_opens_in_the_rulebook_whether_or_not_it_fired(designer, venue):
    designer.choose("lab")
    designer.play()
    never = designer.top.view.found.rules_never_fired[0]
    for keys, rule in ((("tab:rules",), "turn.rally"), (("rules:never",), never)):
        designer.choose(*keys, f"rule:{rule}")
        assert isinstance(designer.top, RulebookScreen)
        assert rulebook.title(rule) in words_on(designer.top.leaf)
        designer.press("f3")


def test_errors_are_told_and_listed(designer, venue, private_data):
    venue.ending = lambda job: Failure("KeyError: 'lance'") if job.number == 2 else usual_ending(job)
    designer.choose("lab")
    designer.play("3")
    assert "errors" in designer.words and list((private_data / "lab" / "errors").iterdir())
    designer.press("return")
    designer.choose("tab:games")
    assert "KeyError: 'lance'" in designer.words
    designer.choose("watch:2")
    designer.wait(lambda: isinstance(designer.top, ErrorDialog))
    assert "left no record" in designer.words


def test_fetching_a_game_can_be_cancelled(designer, venue):
    designer.choose("lab")
    designer.play("1")
    venue.most = 0
    designer.choose("tab:games", "watch:1")
    assert isinstance(designer.top, Waiting)
    designer.press("escape")
    designer.wait(lambda: isinstance(designer.top, ResultsScreen))


def test_a_report_that_cannot_be_written_loses_nothing(designer, venue, private_data, tmp_path, monkeypatch):
    monkeypatch.setattr("game.lab.report.report", lambda *_: b"the page")
    designer.choose("lab")
    designer.play()
    private_data.mkdir(exist_ok=True)
    (blocked := private_data / "lab").write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))
    designer.press("s")
    designer.wait(lambda: isinstance(designer.top, ErrorDialog))
    assert "cannot be written" in designer.words and "still on the screen" in designer.words
    designer.press("escape")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    designer.press("s")
    designer.wait(lambda: isinstance(designer.top, PageSaved))
    (spare,) = tmp_path.glob("hoofbeat-*/mule-train-*")
    assert "cannot be written" in designer.words and str(spare) in designer.words.replace(" ", "")
    assert (spare / "report.html").read_text() == "the page"
    assert len((spare / "games.csv").read_text().splitlines()) == 13


def test_a_sweep_begins_with_the_few_values_round_the_present_one_and_compares_with_that():
    plan = Plan(draft.Draft.load("powder-cart", options={"wounds": "7"}))
    plan.follow_draft()
    plan.sweep("wounds")
    assert plan.request().sweeps == (Sweep("wounds", ("7", "5", "6", "8", "9")),)
    plan.sweep("warband-1")
    plan.draft.take_scenario("bring-it-down")
    plan.follow_draft()
    assert (plan.subjects[plan.swept].label, plan.values) == ("Blue force", {"lone-wraithknight"})


def test_a_long_name_runs_on_and_giants_are_units(designer, venue):
    name = "The crew of the Margrave's second bolt thrower"
    venue.ending = lambda job: seen(models=[Showing(0, 0, name, True, 0)], rules=("turn.rally",))
    designer.open("bring-it-down")
    designer.play("1")
    designer.choose("tab:models")
    assert name in designer.words and "Units" in designer.words and "Where they flee" in designer.words


def test_a_users_scenario_keeps_its_own_warband_and_is_played_again_when_saved(designer, venue, tmp_path):
    shipped = next((ASSETS / "warbands").rglob("*.toml"))
    (tmp_path / "ours.toml").write_bytes(shipped.read_bytes())
    written = f'extends = "mule-train"\nname = "Mine"\nwarbands = ["ours.toml", "{shipped.stem}"]\n'
    (path := tmp_path / "my own.toml").write_text(written)
    designer.open(path)
    designer.choose("warband:1:1")
    designer.play()
    assert venue.request.warbands[0] == str(tmp_path / "ours.toml")
    assert str(path) in shlex.split(venue.request.command)
    assert "again" not in designer.top.frame.spots
    path.write_text(written.replace("Mine", "Mine, mended"))
    designer.wait(lambda: "has changed since" in designer.words)
    designer.choose("again")
    first, second = venue.experiments
    assert second.request == first.request and second.batches[0].setup.title == "Mine, mended"


def test_nothing_overlaps_in_the_smallest_window(designer, venue):
    designer.choose("lab")
    designer.choose("sweep:warband-1")
    assert_legible(designer.top.form)
    designer.choose("sweep:mules")
    designer.play()
    for tab in ("figures", "models", "rules", "games"):
        designer.choose(f"tab:{tab}")
        assert_legible(designer.top.details)
    for panel in designer.panels:
        assert_legible(panel)


def test_real_games_are_played_watched_and_saved(designer, private_data, monkeypatch):
    opened = threading.Event()
    addresses = []

    class Browser:
        def open(self, address):
            addresses.append(address)
            opened.set()

    monkeypatch.setattr(webbrowser, "get", Browser)
    designer.open("the-lists")
    designer.choose("level-0:random", "level-1:random")
    assert_legible(designer.top.form)
    designer.play("1")
    study = designer.top.view.study
    assert study.games == 1 and not study.leading.findings.errors
    designer.choose("tab:games", "watch:1")
    designer.wait(lambda: isinstance(designer.top, ReplayScreen))
    assert designer.top.match.seed == study.notable[0].seed
    designer.press("escape")
    assert designer.top.view.study is study and designer.top.view.tab == "games"
    designer.choose("save")
    designer.wait(lambda: not isinstance(designer.top, Waiting))
    folder = private_data / "lab" / "the-lists-1"
    assert isinstance(designer.top, PageSaved) and str(folder) in designer.words.replace(" ", "")
    findings = json.loads((folder / "findings.json").read_text())
    assert [findings["notable_games"][0]["record"]] == list(map(str, (folder / "games").iterdir()))
    assert len((folder / "games.csv").read_text().splitlines()) == 2
    designer.press("return")
    assert opened.wait(PATIENCE) and addresses == [(folder / "report.html").as_uri()]
    assert "The Lists" in (folder / "report.html").read_text()
    assert not [child for child in multiprocessing.active_children() if not child.daemon]
