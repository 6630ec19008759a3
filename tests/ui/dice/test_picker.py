import pygame
import pytest

from game.engine.dice import D3, D6, PERCENTILE, SCATTER, TWO_D6, Dice
from game.engine.journal import Rolled
from game.engine.readings import Account, AtLeast, AtMost, Total
from game.engine.recalled import Recalled
from game.engine.requests import Modifier, Roll
from game.rules.common.rolls import Direction
from game.rules.skirmish.wounds import WHOA_BOY
from game.ui.app import App
from game.ui.dice import DiePicker
from tests.ui.driver import Driver
from tests.ui.reading import assert_legible, words_on

COVER = Modifier("shoot.hit", -1, "In cover")
D10, D20 = Dice(1, 10), Dice(1, 20)


def picking(dice, reading=None, modifiers=(), size=(1280, 720), die=0):
    driver = Driver(App(size))
    roll = Roll("shoot.hit", 0, "to hit", dice, reading or Total(), modifiers)
    driver.picked = []
    picker = DiePicker(driver.app, Rolled(roll, (dice.faces[1],) * dice.count), driver.picked.append, die)
    driver.app.open(picker)
    return driver, picker.widget


@pytest.mark.parametrize(
    ("dice", "keys", "faces"),
    [
        (D6, "4", (4,)),
        (D6, "[5]", (5,)),
        (D6, "7 0", (2,)),
        (D6, "up up down", (3,)),
        (D3, "4 3", (3,)),
        (TWO_D6, "4 space 5", (4, 5)),
        (TWO_D6, "right 6", (2, 6)),
        (TWO_D6, "4 5 backspace 1", (1, 5)),
        (D10, "0", (10,)),
        (D10, "1", (1,)),
        (Dice(3, 10), "1 0 1 space 7", (10, 1, 7)),
        (D20, "2 0", (20,)),
        (D20, "2 1 1 9", (19,)),
        (PERCENTILE, "0 0", (0,)),
        (PERCENTILE, "0 7", (7,)),
        (PERCENTILE, "9 9", (99,)),
        (SCATTER, "2 7 0", (270,)),
        (SCATTER, "4 5", (45,)),
        (SCATTER, "down", (346,)),
    ],
)
def test_every_kind_of_die_is_set_by_keys(dice, keys, faces):
    driver, _ = picking(dice)
    for key in (*keys.split(), "return"):
        driver.press(key)
    assert (driver.picked, driver.app.overlays) == ([faces], [])


@pytest.mark.parametrize(
    ("dice", "spots", "faces"),
    [
        (Dice(3), "slot:1 face:6 face:5", (2, 6, 5)),
        (D20, "face:17", (17,)),
        (PERCENTILE, "digit:4 digit:0", (40,)),
    ],
)
def test_and_by_the_mouse(dice, spots, faces):
    driver, box = picking(dice)
    for spot in (*spots.split(), "use"):
        driver.click_spot(box, spot)
    assert driver.picked == [faces]


def test_the_dial_follows_the_mouse_until_it_is_let_go():
    driver, box = picking(SCATTER, Direction())
    x, y = box.spots["dial"].center
    driver.drag((x + 30, y), (x, y - 200))
    driver.point((x - 30, y))
    assert "270°, North" in words_on(box)
    driver.press("return")
    assert driver.picked == [(270,)]


def test_it_shows_what_the_faces_would_give():
    driver, box = picking(D6, AtLeast(4, "Hits", "Misses"), (COVER,))
    assert all(words in words_on(box) for words in ("To hit", "5+", "In cover −1", "It fell 2: Misses"))
    driver.press("4")
    assert "Hits" not in words_on(box)
    driver.point(box.spots["face:5"].center)
    assert "Hits" in words_on(box)
    driver.press("9")
    assert "No 9 on this die: 1 to 6" in words_on(box)
    driver.press("escape")
    assert (driver.picked, driver.app.overlays) == ([], [])


def test_a_stored_roll_does_not_pretend_to_know():
    driver, box = picking(D6, Recalled("4+", Account("Misses", False)))
    assert words_on(box).count("Misses") == 2
    driver.press("6")
    assert words_on(box).count("Misses") == 1 and "ruled again" in words_on(box)


def test_it_waits_for_a_die_that_has_no_face():
    driver, _ = picking(TWO_D6, die=1)
    for key in ("backspace", "return", "3", "return"):
        driver.press(key)
    assert driver.picked == [(2, 3)]


def test_a_digit_is_read_from_any_keyboard():
    driver, _ = picking(D6)
    driver.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_QUOTE, mod=pygame.KMOD_SHIFT, unicode="4"))
    driver.press("return")
    assert driver.picked == [(4,)]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_kind_is_legible(size):
    for dice, reading in ((D6, WHOA_BOY), (Dice(14), None), (PERCENTILE, AtMost(45)), (SCATTER, Direction())):
        assert_legible(picking(dice, reading, (COVER,) * 9, size)[1])
