"""Reads a widget as a player does: the words that it shows, and where."""

from unittest.mock import patch

import pygame

from game.ui.kit import text

WINDOWS = [(1280, 720), (1600, 900), (1280, 1024), (3840, 2160)]


class Reader(pygame.Surface):
    """A surface that notes what is blitted on it."""

    def __init__(self):
        super().__init__((1, 1))
        self.placed = []

    def blits(self, sequence, doreturn=True):
        self.placed += sequence


def lettered(*widgets):
    """Each line of text on show, with the pixels that its ink covers."""
    words_of, set_text, reader = {}, text.lettering, Reader()

    def noting(words, style):
        picture = set_text(words, style)
        words_of[picture] = words.replace(text.TIE, " ")
        return picture

    with patch.object(text, "lettering", noting):
        for widget in widgets:
            widget.refresh()
            widget.draw(reader)
    found = [
        (words_of[picture], ink_of(picture, place, part))
        for picture, place, part in reader.placed
        if picture in words_of
    ]
    return [(words, ink) for words, ink in found if ink]


def ink_of(picture, place, part):
    return picture.get_bounding_rect(64).clip(part).move(place.x - part.x, place.y - part.y)


def run_together(ink, other):
    return ink.inflate(-2, -2).colliderect(other)


def words_on(*widgets):
    return " ".join(words for words, _ in lettered(*widgets))


def assert_legible(widget):
    """No line runs into another, or off the widget or the window."""
    lines = lettered(widget)
    assert lines
    assert pygame.display.get_surface().get_rect().inflate(2, 2).contains(widget.rect)
    for number, (words, ink) in enumerate(lines):
        assert widget.rect.contains(ink), words
        for other, other_ink in lines[:number]:
            assert not run_together(ink, other_ink), (words, other)
