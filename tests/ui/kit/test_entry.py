import pygame
import pytest
from pygame import FRect

from game.ui.app import App
from game.ui.kit import repeating
from game.ui.kit.entry import TextEntry
from game.ui.kit.pen import Pen


@pytest.fixture(autouse=True)
def window():
    return App((1600, 900))


def key(name):
    *held, last = name.split("+")
    return pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(last), mod=pygame.KMOD_LCTRL if held else 0)


def edited(entry, *strokes):
    """A stroke in angle brackets is a key, and any other is typed."""
    for stroke in strokes:
        entry.handle(key(stroke[1:-1]) if stroke[0] == "<" else pygame.Event(pygame.TEXTINPUT, text=stroke))
    return f"{entry.text[: entry.caret]}|{entry.text[entry.caret :]}"


@pytest.mark.parametrize(
    ("strokes", "result"),
    [
        (["!"], "whoa boy!|"),
        (["<backspace>"], "whoa bo|"),
        (["<delete>", "<right>"], "whoa boy|"),
        (["<home>", "<backspace>", "<left>", "<delete>"], "|hoa boy"),
        (["<left>", "<left>", "u", "<end>"], "whoa buoy|"),
        (["<ctrl+left>", "old "], "whoa old |boy"),
        (["<ctrl+backspace>"], "whoa |"),
        (["<ctrl+a>", "m", "e"], "me|"),
        (["<ctrl+a>", "<delete>"], "|"),
        (["<ctrl+a>", "<left>"], "|whoa boy"),
        (["<ctrl+u>"], "|"),
        (["<home>", "far too long"], "far |whoa boy"),
        (["\t\0\n!"], "whoa boy  !|"),
    ],
)
def test_editing(strokes, result):
    assert edited(TextEntry("whoa boy", limit=12), *strokes) == result


def test_pasting_keeps_to_one_line_the_limit_and_what_is_allowed(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " 12\nx 3456\n")
    assert edited(TextEntry(), "<ctrl+v>") == "12 x 3456|"
    assert edited(TextEntry(limit=4, allowed="0123456789"), "<ctrl+v>") == "1234|"


def test_keys_that_do_not_edit_are_left_to_the_caller():
    assert not any(TextEntry("x").handle(key(name)) for name in ("return", "escape", "tab", "up", "down"))


def test_a_long_text_stays_in_its_box_and_a_click_places_the_caret(window):
    entry, pen, box = TextEntry("a long string of mules " * 3), Pen(), FRect(100, 100, 120, 30)
    entry.paint(pen, "name", box)
    sheet = pygame.Surface((400, 300), pygame.SRCALPHA)
    pen.draw(sheet)
    assert sheet.get_bounding_rect() == box
    entry.point((210, 110))
    assert entry.caret == len(entry.text)
    entry.point((110, 110))
    assert 0 < entry.caret < len(entry.text) - 10


def test_a_held_key_repeats_until_it_is_let_go():
    held, press = repeating.HeldKey(), key("backspace")
    held.notice(press)
    assert held.due(repeating.DELAY / 2) == []
    assert held.due(repeating.DELAY) == [press]
    held.notice(press)
    assert held.due(repeating.INTERVAL) == [press]
    held.notice(pygame.Event(pygame.KEYUP, key=press.key))
    assert held.due(1) == []
