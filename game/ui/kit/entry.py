"""One line of text to type in: what it holds, and how it looks."""

import re
from contextlib import suppress

import pygame
from pygame import FRect

from game.ui.keys.caps import COMMAND
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

PADDING = 10
ICON_ROOM = 24
SELECTION = Plate(palette.TRIM, radius=2)


class TextEntry:
    """Give it the events while it has the focus. The only selection is of the whole text, by Ctrl+A.

    `allowed`, if given, holds the only characters that can be typed or pasted.
    """

    def __init__(self, text: str = "", limit: int = 80, allowed: str = "") -> None:
        self.limit = limit
        self.allowed = allowed
        self.set(text)
        self._stops: list[int] = []  # the pixel at which each place for the caret was last painted

    def set(self, words: str, selected: bool = False) -> None:
        """If it is `selected`, typing replaces it."""
        self.text = words[: self.limit]
        self.caret = len(self.text)
        self.is_selected = selected and bool(self.text)

    def handle(self, event: pygame.Event) -> bool:
        """Whether it took the event. Enter, Escape, Tab, Up and Down are always left to the caller."""
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
            return True
        if event.type != pygame.KEYDOWN:
            return False
        with_command = bool(event.mod & COMMAND)
        return (with_command and self._command(event.key)) or self._edit(event.key, with_command)

    def point(self, pixel: tuple[int, int]) -> None:
        """Put the caret where its box was clicked."""
        if len(self._stops) == len(self.text) + 1:
            self._move_to(min(range(len(self._stops)), key=lambda place: abs(self._stops[place] - pixel[0])))

    def paint(
        self,
        pen: Pen,
        key: str,
        area: FRect,
        has_focus: bool = True,
        placeholder: str = "",
        style: Style = text.BODY,
        picture: str = "",
    ) -> None:
        """A click on the box reports `key`. `picture` names an icon to stand before the text."""
        is_lit = pen.spot(key, area) or has_focus
        pen.plate(area, plates.WELL._replace(line=palette.BRASS if is_lit else palette.LINE))
        room = area.inflate(-2 * PADDING, -4)
        if picture:
            pen.picture(icon(picture, 16, palette.QUIET), (room.x + 8, room.centery))
            room = FRect(room.x + ICON_ROOM, room.y, room.width - ICON_ROOM, room.height)
        if not self.text:
            hint = Style(style.size, palette.DIMMED, "italic")
            pen.text(placeholder, (room.x + 4, room.centery), hint, room=room.width - 4)
        pen.paste(self._line(pen.sheet(), room, has_focus, style), clip=room)

    def _line(self, sheet: Pen, room: FRect, has_focus: bool, style: Style) -> Pen:
        """The text, slid left as far as keeps the caret in view."""
        widths = [text.width(self.text[:place], style) for place in range(len(self.text) + 1)]
        left = room.x - (max(0, widths[self.caret] + 2 - room.width) if has_focus else 0)
        self._stops = [scale.px(left + width) for width in widths]
        top = room.centery - style.line_height / 2
        if has_focus and self.is_selected:
            sheet.plate(FRect(left, top, widths[-1] + 1, style.line_height), SELECTION)
        elif has_focus:
            caret = FRect(left + widths[self.caret], top, 1.5, style.line_height)
            sheet.plate(caret, Plate(palette.BRASS, radius=0))
        sheet.text(self.text, (left, room.centery), style)
        return sheet

    def _command(self, key: int) -> bool:
        match key:
            case pygame.K_a:
                self.set(self.text, selected=True)
            case pygame.K_u:
                self.set("")
            case pygame.K_v:
                self._insert(_clipboard().strip())
            case pygame.K_c | pygame.K_x if self.is_selected:
                _copy(self.text)
                if key == pygame.K_x:
                    self.set("")
            case _:
                return False
        return True

    def _edit(self, key: int, by_word: bool) -> bool:
        before, after = self.text[: self.caret], self.text[self.caret :]
        back = self.caret - _reach(before[::-1], by_word)
        onward = self.caret + _reach(after, by_word)
        match key:
            case pygame.K_BACKSPACE | pygame.K_DELETE if self.is_selected:
                self.set("")
            case pygame.K_BACKSPACE:
                self.text, self.caret = self.text[:back] + after, back
            case pygame.K_DELETE:
                self.text = before + self.text[onward:]
            case pygame.K_LEFT:
                self._move_to(0 if self.is_selected else back)
            case pygame.K_RIGHT:
                self._move_to(onward)
            case pygame.K_HOME:
                self._move_to(0)
            case pygame.K_END:
                self._move_to(len(self.text))
            case _:
                return False
        return True

    def _insert(self, typed: str) -> None:
        letters = filter(str.isprintable, re.sub(r"\s+", " ", typed))
        fitting = "".join(letter for letter in letters if not self.allowed or letter in self.allowed)
        if fitting and self.is_selected:
            self.set("")
        fitting = fitting[: self.limit - len(self.text)]
        self.text = self.text[: self.caret] + fitting + self.text[self.caret :]
        self.caret += len(fitting)

    def _move_to(self, place: int) -> None:
        self.caret, self.is_selected = place, False


def _reach(ahead: str, by_word: bool) -> int:
    """How many of the characters ahead one key press passes."""
    word = re.match(r"\W*\w*", ahead)
    return word.end() if by_word and word else min(1, len(ahead))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):  # no clipboard, or no text on it
        return ""


def _copy(words: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(words)
