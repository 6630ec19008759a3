import pytest

from game.ui.app import App
from game.ui.flow import Flow
from tests.ui.battle.conftest import opened, undrawn  # noqa: F401
from tests.ui.titan.commanding import GiantDriver, open_position


@pytest.fixture
def play(opened):  # noqa: F811
    def start(*units, **how):
        opened.append(open_position(*units, **how))
        return opened[-1]

    return start


@pytest.fixture
def at_title(opened):  # noqa: F811
    opened.append(game := GiantDriver(App((1280, 720))))
    Flow(game.app).title()
    return game
