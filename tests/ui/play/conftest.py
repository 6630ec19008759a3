import pytest

from game.ui.app import Screen
from tests.ui.driver import open_battle, staged
from tests.ui.hex.conftest import undrawn  # noqa: F401


@pytest.fixture
def play():
    """Opens a battle, on a staged position if one is given, and waits until a person is wanted."""
    opened = []

    def start(position="", **how):
        driver = open_battle(state=staged(position) if position else None, **how)
        opened.append(driver)
        if driver.battle.session.people:
            driver.settle()
        return driver

    yield start
    for driver in opened:
        driver.app.show(Screen())
