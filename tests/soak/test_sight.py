"""A planted fault for each way in which words cannot be read, and its like that is no fault."""

import pygame
import pytest
from pygame import FRect

from game.ui.app import App
from game.ui.kit import prose, text
from game.ui.kit.buttons import Button
from game.ui.kit.entry import TextEntry
from game.ui.kit.scrolling import Scroll
from game.ui.kit.widget import Widget
from game.ui.umpire.rule_page import THERE_IS_MORE
from tests.soak.sight import Sight

AREA = FRect(100, 100, 400, 300)
BOX = FRect(100, 100, 120, 30)
LONG = "Count Morvath's Household of the Eastern Marches"


class Planted(Widget):
    def paint(self, pen, values):
        values(pen)
        return AREA


def blemishes_of(paint, typed=""):
    app = App((1280, 720))
    with Sight().watching() as sight:
        TextEntry().handle(pygame.Event(pygame.TEXTINPUT, text=typed))
        Planted(paint).draw(app.surface)
        return sight.blemishes()


def overlapping(pen, has_panel=False):
    pen.text("Lower", (110, 120), text.BODY)
    if has_panel:
        pen.panel(BOX)
    pen.text("Upper", (120, 120), text.BODY)


def on_a_panel(pen, at):
    pen.panel(BOX)
    pen.text("Astray", at, text.BODY)


def two_lines(pen, first="First", left=110):
    sheet = pen.sheet()
    sheet.text(first, (left, 10), text.BODY)
    sheet.text("Second", (left, 60), text.BODY)
    return sheet


def clipped(pen, height, first="First"):
    pen.paste(two_lines(pen, first), (0, AREA.top), AREA.move_to(height=height))


def being_edited(pen):
    entry = TextEntry(LONG)
    entry.caret = 5
    entry.paint(pen, "name", BOX)


@pytest.mark.parametrize(
    ("paint", "blemish"),
    [
        (overlapping, "'Upper' runs into 'Lower'"),
        (lambda pen: pen.text("Astray", (-9, 120), text.BODY), "'Astray' leaves the window"),
        (lambda pen: on_a_panel(pen, (200, 115)), "'Astray' strays off its panel"),
        (lambda pen: on_a_panel(pen, (110, 130)), "'Astray' strays off its panel"),
        (lambda pen: on_a_panel(pen, (110, 420)), "'Astray' strays off its panel"),
        (lambda pen: pen.text(LONG, BOX.center, text.BODY, room=90), f"is shortened from {LONG!r}"),
        (lambda pen: pen.paragraph(LONG, BOX.center, text.BODY, 90, 2), f"is shortened from {LONG!r}"),
        (lambda pen: Button("ok", LONG).paint(pen, BOX), f"is shortened from {LONG!r}"),
        (lambda pen: clipped(pen, 40), "'Second' is cut off"),
        (lambda pen: clipped(pen, 60), "'Second' is cut off"),
        (lambda pen: clipped(pen, 60, THERE_IS_MORE), "'Second' is cut off"),
        (lambda pen: Scroll().show(pen, two_lines(pen, LONG), BOX, 70), f"{LONG!r} is cut off"),
        (lambda pen: Scroll().show(pen, two_lines(pen), BOX, BOX.height), "'Second' is cut off"),
    ],
)
def test_words_that_cannot_be_read_are_found(paint, blemish):
    (found,) = blemishes_of(paint)
    assert found.endswith(blemish)


@pytest.mark.parametrize(
    "paint",
    [
        lambda pen: overlapping(pen, has_panel=True),
        lambda pen: on_a_panel(pen, (110, 115)),
        lambda pen: pen.text("Thinking…", BOX.center, text.BODY, room=90),
        lambda pen: clipped(pen, 40, THERE_IS_MORE),
        lambda pen: Scroll().show(pen, two_lines(pen), BOX.move_to(height=60), 70),
        being_edited,
    ],
)
def test_words_that_are_covered_or_scrolled_on_purpose_are_no_fault(paint):
    assert not blemishes_of(paint)


@pytest.mark.parametrize(("typed", "is_fault"), [("eastern marches", False), ("Aldric", True), ("e", True)])
def test_only_what_was_typed_may_be_shortened(typed, is_fault):
    found = blemishes_of(lambda pen: pen.paragraph(LONG, BOX.center, text.BODY, 90, 2), typed)
    assert bool(found) == is_fault


def test_a_highlight_is_no_panel_to_the_words_beside_it():
    def highlighted(pen):
        pen.plate(BOX, prose.HIGHLIGHT)
        pen.text("Astray", (BOX.right - 10, BOX.centery), text.BODY)

    assert not blemishes_of(highlighted)
