import tempfile

import pygame
import pytest

from game.ui.app import App, Screen
from game.ui.campaign import figures
from game.ui.kit import easel
from game.ui.play import minds
from game.ui.table.view import TableView
from tests.ui.campaign.campaigning import Campaigner


@pytest.fixture
def spares(tmp_path, monkeypatch):
    """The system's temporary files."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def player(monkeypatch, spares):
    """For speed, portraits and the table are left blank, and the AI thinks in this process."""
    monkeypatch.setattr(minds, "thinking_process", lambda: None)
    monkeypatch.setattr(TableView, "draw", lambda *_: None)
    for module in (easel, figures):
        monkeypatch.setattr(module, "portrait", lambda look, size, *_: pygame.Surface(size, pygame.SRCALPHA))
    player = Campaigner(App((1280, 720)))
    yield player
    player.app.show(Screen())
