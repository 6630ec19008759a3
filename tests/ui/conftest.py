import pytest

from game.ui.app import App, Screen
from game.ui.flow import Flow
from tests import thrift
from tests.ui.driver import Driver


@pytest.fixture
def sculpted():
    """For a test that looks at whole miniatures. The others get only their bases."""
    thrift.forget_sculpts()


@pytest.fixture(autouse=True)
def cheap_art(request, monkeypatch):
    thrift.unpack_paintings_once(monkeypatch)
    if "sculpted" not in request.fixturenames:
        thrift.sculpt_only_bases(monkeypatch)


@pytest.fixture
def player():
    """At the title screen."""
    driver = Driver(App((1280, 720)))
    driver.flow = Flow(driver.app)
    driver.flow.title()
    yield driver
    driver.app.show(Screen())
