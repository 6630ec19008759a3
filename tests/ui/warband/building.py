"""Builds warbands as a person does, by clicks and keys."""

import pygame

from game.ui.app import App
from game.ui.flow import Flow
from tests.ui.driver import Driver

MOST_NOTCHES = 80


def at_the_title(size=(1280, 720)):
    driver = Driver(App(size))
    Flow(driver.app).title()
    return driver


def begin_a_warband(driver, warband_list="mercenaries", purse=500):
    """From the title screen. Returns the builder."""
    for key in ("warbands", "new", f"list:{warband_list}", f"purse:{purse}", "begin"):
        driver.click_spot(driver.app.top.widget, key)
    return driver.app.screen


def build_a_warband(driver):
    """From the title screen: a captain on horseback, a champion and three warriors. It is not yet saved."""
    builder = begin_a_warband(driver)
    view = builder.view
    shop(driver, view, "Gear", "buy sword", "buy shield")
    shop(driver, view, "Mounts", "buy riding-horse", "teach ride-riding-horse")
    shop(driver, view, "Hire", "hire champion")
    shop(driver, view, "Gear", "buy axe")
    shop(driver, view, "Hire", "hire warrior")
    shop(driver, view, "Gear", "buy club")
    join = f"join {view.selected}"
    take(driver, view, join)
    take(driver, view, join)
    return builder


def shop(driver, view, tab, *keys):
    take(driver, view, f"tab:{tab}")
    for key in keys:
        take(driver, view, key)


def take(driver, view, key):
    """Click a spot of an outfitting view."""
    driver.click(find(driver, view, key))


def find(driver, view, key):
    """The middle of a spot, which the wheel brings into sight if need be."""
    for panel in view.panels:
        if key in panel.spots:
            return panel.spots[key].center
    for panel in reversed(view.panels):
        driver.point((panel.rect.left + 20, panel.rect.bottom - 50))
        driver.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=MOST_NOTCHES))
        for _ in range(MOST_NOTCHES):
            if key in panel.spots:
                return panel.spots[key].center
            before = panel.scroll.offset
            driver.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-7 if panel is view.wares else -4))
            if panel.scroll.offset == before:
                break
    raise AssertionError(f"{key} is nowhere on show")


def answer(driver, words):
    """In a dialog that asks for some."""
    driver.type(words)
    driver.press("return")


def with_control(driver, name):
    key = pygame.key.key_code(name)
    driver.frame(pygame.Event(pygame.KEYDOWN, key=key, mod=pygame.KMOD_CTRL, unicode=""))
