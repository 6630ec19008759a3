import pygame
import pytest

from game.ui.app import App, Screen
from game.ui.campaign import figures
from game.ui.warband import easel
from tests.ui.campaign.campaigning import Campaigner


@pytest.fixture
def player(monkeypatch):
    """Portraits are left blank, which is quicker."""
    for module in (easel, figures):
        monkeypatch.setattr(module, "portrait", lambda look, size, *_: pygame.Surface(size, pygame.SRCALPHA))
    player = Campaigner(App((1280, 720)))
    yield player
    player.app.show(Screen())
