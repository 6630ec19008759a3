import pygame
import pytest

from game.ui.app import Screen
from game.ui.kit import easel
from tests.ui.warband.building import at_the_title, begin_a_warband


@pytest.fixture
def driver(monkeypatch):
    """At the title screen. Portraits are left blank, which is quicker."""
    monkeypatch.setattr(easel, "portrait", lambda look, size, sideways: pygame.Surface(size, pygame.SRCALPHA))
    driver = at_the_title()
    yield driver
    driver.app.show(Screen())


@pytest.fixture
def builder(driver):
    return begin_a_warband(driver)


@pytest.fixture
def folder(private_data):
    return private_data / "warbands"
