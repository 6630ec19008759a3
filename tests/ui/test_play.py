import pygame
import pytest
from typer.testing import CliRunner

from game import cli
from game.files.errors import BadInput
from game.ui.app import App
from game.ui.battling import Battling
from game.ui.flow import Flow


@pytest.fixture
def opened(monkeypatch):
    """What the window was opened on."""
    shown = []
    monkeypatch.setattr(Battling, "open", lambda _, match, game: shown.append((match, game.state.setting)))
    monkeypatch.setattr(Flow, "title", lambda flow: shown.append("title"))
    monkeypatch.setattr(App, "run", lambda app: None)
    return shown


def hoofbeat(words):
    return CliRunner().invoke(cli.app, words.split(), catch_exceptions=False)


def test_no_command_opens_the_title(opened):
    hoofbeat("")
    assert opened == ["title"]


def test_play_goes_straight_into_the_game_asked_for(opened):
    hoofbeat("play finders-keepers --seed 0 --ai Random --set ride_indoors=true --warbands orcs,mercenaries")
    ((match, setting),) = opened
    assert (match.players, match.seed, setting.options.ride_indoors) == (("person", "random"), 0, True)
    assert setting.warbands[0] == "Gorrak's Tuskers"


@pytest.mark.parametrize(
    ("ai", "players"), [("", ("veteran",) * 2), ("--ai random,veteran", ("random", "veteran"))]
)
def test_watching_gives_both_sides_to_the_ai(opened, ai, players):
    hoofbeat(f"play finders-keepers --watch {ai}")
    assert opened[0][0].players == players


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("finder-keepers", "Did you mean 'finders-keepers'"),
        ("finders-keepers --ai vetran", "Did you mean 'veteran'"),
        ("finders-keepers --ai random,veteran", "need --watch"),
        ("finders-keepers --set mounting=quick", "full-move"),
        ("finders-keepers --warbands elves", "unknown warband"),
    ],
)
def test_bad_input_is_refused_before_a_window_opens(opened, words, message):
    pygame.display.quit()
    with pytest.raises(BadInput, match=message):
        hoofbeat(f"play {words}")
    assert not pygame.display.get_init()


def test_with_no_display_it_says_so(opened, monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(BadInput, match="no display was found"):
        hoofbeat("")
    assert not opened
