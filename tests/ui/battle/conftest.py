import pytest

from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.theatre.playback import Pace
from tests.ui.battle.driving import RegimentDriver, open_position
from tests.ui.hex.conftest import undrawn  # noqa: F401


@pytest.fixture
def opened(undrawn):  # noqa: F811
    """The drivers whose windows are to be closed."""
    drivers = []
    yield drivers
    for driver in drivers:
        driver.app.show(Screen())


@pytest.fixture
def play(opened):
    def start(*units, **how):
        opened.append(open_position(*units, **how))
        return opened[-1]

    return start


@pytest.fixture
def at_title(opened):
    opened.append(game := RegimentDriver(App((1280, 720))))
    game.flow = Flow(game.app)
    game.flow.title()
    return game


@pytest.fixture
def begin(at_title):
    """Starts a shipped scenario from the title screen, and waits for its deployment."""

    def start(scenario, enemy="person"):
        game = at_title
        game.pick_scenario(scenario)
        game.click_spot(game.screen.form, f"player:1:{enemy}")
        game.click_spot(game.screen.form, "entry:seed")
        game.type("1")
        game.click_spot(game.screen.form, "start")
        game.set_pace(Pace.INSTANT)
        game.settle()
        return game

    return start
