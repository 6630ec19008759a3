"""A quick slice of each soak, and planted faults to show that each run reports them."""

import signal
import webbrowser
from functools import partial
from pathlib import Path

import pytest

from game.engine.game import Game
from game.engine.requests import Event
from game.files.errors import BadInput
from game.scenarios.records import Record
from game.ui.app import App, Screen
from game.ui.kit import text
from game.ui.kit.pen import Pen
from game.ui.screens.file_dialog import FileDialog
from tests.soak import games, monkey, playing, readers, window
from tests.soak.enclosure import enclosed
from tests.soak.invariants import PLACES
from tests.soak.running import Soak, play_piece, run
from tests.soak.specimens import KINDS, Kind
from tests.soak.starts import DEALT, STARTS, played

SEED = 1
needs_a_timer = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="the watchdog needs one")


@pytest.fixture
def no_large_windows(monkeypatch):
    """They are slow to paint."""
    monkeypatch.setattr(window, "LARGEST", window.LEGIBLE_FROM)
    monkeypatch.setattr(monkey, "SIZES", {size: 1 for size in monkey.SIZES if size and size < (1600, 0)})


def game_of(scenario):
    return play_piece(games.SOAK, SEED, list(games.scenarios()).index(scenario))


def visit_to(place, events):
    soak = window.SOAK._replace(play=partial(window.play, events=events))
    return play_piece(soak, SEED, DEALT.index(place))


def reading_of(kind, files):
    soak = readers.SOAK._replace(play=partial(readers.play, files=files))
    return play_piece(soak, SEED, list(KINDS).index(kind))


def for_ever(*_):
    while True:
        pass


def fail(*_):
    raise KeyError("planted")


@pytest.mark.parametrize("scenario", ["powder-cart", "the-lists", "griffon-and-wyvern", "bring-it-down"])
def test_a_slice_of_the_games(scenario):
    piece = game_of(scenario)
    assert not piece.faults and piece.covered["actions", ""] > 10


@pytest.mark.parametrize("place", ["rulebook", "skirmish game", "hex sandbox", "camp"])
def test_a_slice_of_the_window(place, no_large_windows):
    piece = visit_to(place, 30)
    assert not piece.faults and piece.covered["events", ""] == 30


@pytest.mark.parametrize("kind", KINDS)
def test_a_slice_of_the_readers(kind):
    piece = reading_of(kind, 3)
    assert not piece.faults and piece.covered["accepted", kind] + piece.covered["refused", kind] == 3


def test_a_run_goes_on_after_a_fault_and_says_how_to_repeat_it(capsys):
    def play(piece):
        piece.count("games")
        assert piece.number != 1, "planted"

    assert run(Soak("games", "games", 99, 1, play, set), range(3), seed=7) == 1
    printed = capsys.readouterr().out
    assert "planted" in printed and "python -m tests.soak games --seed 7 --piece 1\n" in printed
    assert "3 games" in printed


@pytest.mark.parametrize(("wanted", "status"), [("orcs", 0), ("elves", 1)])
def test_a_full_run_fails_if_it_has_missed_something(wanted, status):
    soak = Soak("games", "games", 2, 1, lambda piece: piece.count("of", "orcs"), lambda: {("of", wanted)})
    assert run(soak, range(2), SEED) == status


def test_a_piece_goes_the_same_way_each_time(no_large_windows):
    assert visit_to("settings", 20).covered == visit_to("settings", 20).covered


def test_a_game_that_does_not_end_is_found(monkeypatch):
    monkeypatch.setattr(playing, "MOST_DECISIONS", 1)
    assert "the game does not end" in game_of("the-lists").faults[0]


@needs_a_timer
def test_a_rule_that_never_returns_is_found(monkeypatch):
    monkeypatch.setattr(games, "PATIENCE", 0.05)
    monkeypatch.setattr(Game, "advance", for_ever)
    assert "Hang" in game_of("the-lists").faults[0]


def test_a_record_that_does_not_replay_is_found(monkeypatch):
    def falsified(match, game, of=Record.of):
        game.actions[0].entries.append(Event("hex.move", None, "Planted."))
        return of(match, game)

    monkeypatch.setattr(games, "RECORDED", 1)
    monkeypatch.setattr(Record, "of", falsified)
    assert "does not replay" in game_of("the-lists").faults[0]


def faults_on(monkeypatch, **methods):
    screen = type("Planted", (Screen,), methods)
    monkeypatch.setitem(STARTS, "title", lambda flow, _: flow._app.show(screen()))
    return "".join(visit_to("title", 1).faults)


def test_an_error_in_the_window_is_found(monkeypatch):
    assert "KeyError: 'planted'" in faults_on(monkeypatch, handle=fail)


def test_a_game_in_the_window_is_inspected(monkeypatch, no_large_windows):
    monkeypatch.setitem(PLACES, "hex", fail)
    monkeypatch.setitem(STARTS, "title", lambda flow, luck: flow.battle(*played(luck, 5, "hex")))
    assert "KeyError: 'planted'" in visit_to("title", 1).faults[0]


@needs_a_timer
def test_a_window_that_hangs_is_found(monkeypatch):
    monkeypatch.setattr(window, "PATIENCE", 0.2)
    assert "Hang" in faults_on(monkeypatch, update=for_ever)


@pytest.mark.parametrize("size", [window.LEGIBLE_FROM, window.LARGEST])
def test_a_new_kind_of_screen_is_read_in_the_smallest_window_and_the_largest(monkeypatch, size):
    def draw(_, surface):
        pen = Pen()
        pen.text("Astray", (-9 if surface.size == size else 9, 100), text.BODY)
        pen.draw(surface)

    faults = faults_on(monkeypatch, draw=draw)
    assert f"Planted at {window.named(size)}" in faults and "'Astray' leaves the window" in faults


def test_the_window_is_kept_to_its_folder_and_has_no_browser(tmp_path):
    with enclosed(tmp_path):
        dialog = FileDialog(App((320, 180)), "Open", {"Home": Path.home()}, Path.is_file, fail)
        assert dialog.form.rows[0].path == tmp_path.parent
        dialog.clicked("row:0")
        assert dialog.form.folder == tmp_path
        assert not isinstance(webbrowser.get(), webbrowser.BaseBrowser)


def refuse(_):
    raise BadInput("no")


@pytest.mark.parametrize(
    ("load", "fault"),
    [
        (fail, "KeyError"),
        (refuse, "names no file"),
        (lambda path: partial(refuse, path), "BadInput: no"),
        pytest.param(for_ever, "Hang", marks=needs_a_timer),
    ],
)
def test_a_reader_that_neither_refuses_a_file_nor_plays_it_is_found(monkeypatch, load, fault):
    monkeypatch.setattr(readers, "PATIENCE", 0.1)
    monkeypatch.setitem(KINDS, "army", Kind(*KINDS["army"][:2], load))
    faults = reading_of("army", 2).faults
    assert len(faults) == 2 and fault in faults[0]
