import pytest

from game.ui.app import Screen
from game.ui.table.camera import Camera
from game.ui.table.view import TableView
from tests.ui.hex.driving import open_position


class UndrawnView(TableView):
    """It has a camera, but paints no land and sculpts no miniatures."""

    def __init__(self, table_map, viewport, clear):
        self.camera, self.grid = Camera(table_map.battlefield.size, viewport, clear), True

    def update(self, seconds):
        self.camera.update(seconds)

    def show_map(self, table_map): ...

    def draw(self, surface, scene, tips=()): ...

    def close(self): ...


@pytest.fixture
def undrawn(monkeypatch):
    monkeypatch.setattr("game.ui.theatre.theatre.TableView", UndrawnView)


@pytest.fixture
def play(undrawn):
    """Opens a position, by default as a sandbox so that no curtain falls."""
    opened = []

    def start(position, **how):
        opened.append(open_position(position, **{"sandbox": True} | how))
        return opened[-1]

    yield start
    for driver in opened:
        driver.app.show(Screen())
