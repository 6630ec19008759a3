import pytest

from game.ui.app import App, Screen
from game.ui.flow import Flow
from tests.ui.driver import Driver


@pytest.fixture
def player():
    """At the title screen."""
    driver = Driver(App((1280, 720)))
    driver.flow = Flow(driver.app)
    driver.flow.title()
    yield driver
    driver.app.show(Screen())
