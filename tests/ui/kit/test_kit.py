import pygame
import pytest
from pygame import FRect

from game.engine.dice import SCATTER
from game.ui.app import App
from game.ui.kit import fields, icons, text
from game.ui.kit.dice import IVORY, RED, die
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.press import Press
from game.ui.kit.store import Store
from game.ui.kit.widget import Widget
from tests.ui.driver import moved, pressed
from tests.ui.reading import words_on


@pytest.fixture(autouse=True)
def app():
    return App((1600, 900))


def marks(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (12, 12, 12, 255))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face):
    top = die(face, size=100).subsurface(28, 28, 84, 80)
    assert len(marks(top, IVORY.pips).connected_components(20)) == face


def test_a_scatter_die_points_clockwise_from_east():
    def bias(heading):
        """An arrow's head outweighs its shaft."""
        arrow = marks(die(heading, SCATTER, 200), RED.pips)
        return pygame.Vector2(arrow.centroid()) - arrow.get_bounding_rects()[0].center

    assert bias(0).x > 0 > bias(180).x
    assert bias(90).y > 0 > bias(270).y


def test_every_icon_is_drawn_whole_and_in_the_colour_asked_for():
    for file in icons.FOLDER.glob("*.svg"):
        picture = icons.icon(file.stem, 48, "#ff0000")
        assert marks(picture, "#ff0000").count() > 100, file.name
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(32)), file.name


def test_wrapping_loses_nothing_and_keeps_to_its_room():
    words = "A wounded rider rolls on " + "Whoa" * 30 + " Boy!\nThen he falls."
    lines = text.wrapped(words, text.BODY, 120)
    assert "".join(lines).replace(" ", "") == "".join(words.split())
    assert max(text.width(line, text.BODY) for line in lines) <= 120
    assert lines[-1] == "Then he falls."


def test_tied_words_stay_on_one_line():
    assert text.wrapped(f"Mounted and Thick{text.TIE}hide", text.BODY, 135)[-1] == f"Thick{text.TIE}hide"


def test_what_is_cut_short_says_so():
    cut = text.shortened("Aldric's Sellswords", text.BODY, 80)
    assert cut.endswith("…") and text.width(cut, text.BODY) <= 80
    assert text.shortened("Jost", text.BODY, 80) == "Jost"
    assert text.wrapped("word " * 50, text.BODY, 80, most_lines=2)[1].endswith("…")


def test_words_are_set_a_little_smaller_before_they_are_shortened():
    words = "Multiple injuries"
    whole = text.width(words, text.HEADING)
    assert text.squeezed(words, text.HEADING, whole) == text.HEADING
    assert text.squeezed(words, text.HEADING, whole * 0.92).size == 16
    assert text.squeezed(words, text.HEADING, whole * 0.6) == text.HEADING
    assert text.squeezed(f"{words} {words}", text.HEADING, whole * 0.92, most_lines=2).size == 16
    assert Pen().text(words, (0, 0), text.HEADING, room=whole * 0.92) == text.width(
        words, text.HEADING._replace(size=16)
    )


def test_the_store_drops_the_picture_longest_unused():
    drawn = []

    @Store(most_bytes=100_000).keep
    def square(name):
        drawn.append(name)
        return pygame.Surface((100, 100), pygame.SRCALPHA)

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


def test_a_pasted_sheet_is_clipped_and_so_are_its_spots():
    pen, sheet, surface = Pen(), Pen(), pygame.Surface((100, 100))
    sheet.plate(FRect(0, 0, 40, 40), Plate("#ffffff", radius=0))
    sheet.spot("seen", FRect(0, 0, 40, 40))
    sheet.spot("unseen", FRect(0, 50, 40, 40))
    pen.paste(sheet, (10, 10), clip=FRect(0, 20, 100, 20))
    pen.draw(surface)
    assert pen.spots == {"seen": pygame.Rect(10, 20, 40, 20)}
    assert marks(surface, "#ffffff").get_bounding_rects() == [pen.spots["seen"]]


class Knob(Widget):
    paintings = 0

    def paint(self, pen, values):
        self.paintings += 1
        pen.spot(values, FRect(10, 10, 20, 20))
        return FRect(0, 0, 50, 50)


def test_a_widget_is_laid_out_again_only_when_something_changes(app):
    knob = Knob("knob")
    for x in range(100, 110):
        knob.values = "knob"
        knob.handle(moved((x, 0)))
        knob.draw(app.surface)
    assert knob.paintings == 1
    app.resize((3200, 1800))
    assert knob.spots["knob"] == pygame.Rect(20, 20, 40, 40)


def test_a_widget_reports_left_clicks_while_it_is_there():
    knob = Knob("knob")
    assert knob.handle(pressed((15, 15), pygame.BUTTON_LEFT)) == "knob"
    assert knob.handle(pressed((15, 15), pygame.BUTTON_RIGHT)) is None
    knob.values = None
    assert knob.handle(pressed((15, 15), pygame.BUTTON_LEFT)) is None
    assert not knob.covers((15, 15))


@pytest.mark.parametrize("sign", "%½…")
def test_no_letter_is_set_over_a_wide_sign(sign):
    apart = sum(text.width(each, text.TITLE) for each in (sign, "m"))
    assert text.width(f"{sign}m", text.TITLE) == pytest.approx(apart)


@pytest.mark.parametrize("window", [(1280, 720), (1920, 1080)])
def test_flattened_layouts_look_the_same_on_any_ground(window):
    App(window)
    panel, note, press = Pen(), Pen(), Press()
    panel.panel(FRect(20.3, 20.6, 120, 80))
    panel.text("Over the edge of it", (90, 40), text.NOTE)
    note.parchment(FRect(100, 70, 60, 50))
    for ground in ("red", "green", "blue"):
        plain, pressed = pygame.Surface((260, 180)), pygame.Surface((260, 180))
        plain.fill(ground)
        pressed.fill(ground)
        panel.draw(plain)
        note.draw(plain)
        press.draw(pressed, panel, note)
        assert pygame.image.tobytes(pressed, "RGB") == pygame.image.tobytes(plain, "RGB")


class Dozen(Widget[str]):
    def paint(self, pen, values):
        area = FRect(0, 0, 300, 28)
        fields.choices(pen, "points", area, {str(each): str(each) for each in range(1, 13)}, values)
        return area


@pytest.mark.parametrize(
    ("chosen", "written", "beyond"),
    [("1", "1 2 3 4 5 6", ["7"]), ("6", "4 5 6 7 8", ["3", "9"]), ("12", "7 8 9 10 11 12", ["6"])],
)
def test_a_long_row_of_choices_ends_in_arrows_that_pick_the_next_beyond(chosen, written, beyond):
    row = Dozen(chosen)
    assert words_on(row).split() == written.split()
    assert set(row.spots) == {f"points:{each}" for each in (*written.split(), *beyond)}
