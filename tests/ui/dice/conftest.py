import pytest

from game.ui.app import Screen
from game.ui.dice import DiceTray
from tests.ui.driver import open_battle, staged


@pytest.fixture
def play():
    """Opens a staged battle that has a dice tray. With `real_dice` its switch is turned on."""
    opened = []

    def start(position, real_dice=False, **how):
        game = open_battle(state=staged(position), **how)
        opened.append(game)
        game.tray = DiceTray(game.screen)
        game.screen.fittings.append(game.tray)
        game.settle()
        for key in ("y", "space", "y") * real_dice:
            game.press(key)
        return game

    yield start
    for game in opened:
        game.app.show(Screen())
