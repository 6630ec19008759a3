"""The small things that the builder's panels are all painted with."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.rules import rulebook
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, RIGHT, Pen, Point
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style
from game.ui.umpire import spots
from game.ui.warband.offers import Offer

PADDING = 14
HEADING_HEIGHT = 28
NARROWEST_BUTTON = 104
CARD = Plate(palette.GROUND, palette.LINE, 7)
LIT_CARD = CARD._replace(line=palette.TRIM, fill=palette.PANEL)
CHOSEN_CARD = Plate("#3a3122", palette.BRASS, 7, line_width=2)
NAME = Style(16, face="serif")
TAG = Style(11, palette.BRASS, "bold")
REFUSAL = Style(12, "#d99a88")
LINK = Style(12, palette.QUIET, "italic")


def heading(pen: Pen, title: str, note: str, row: FRect) -> float:
    """Across the top of `row`. Returns its height."""
    middle = row.y + HEADING_HEIGHT / 2
    left = row.x + pen.text(title.upper(), (row.x, middle), text.CAPITALS, room=row.width) + 10
    taken = (
        pen.text(note, (row.right, middle), text.NOTE, RIGHT, room=max(0, row.right - left)) + 10
        if note
        else 0
    )
    pen.rule((left, middle), row.right - taken - left)
    return HEADING_HEIGHT


def numbered_steps(pen: Pen, steps: Mapping[str, str], row: FRect) -> float:
    """Each name over a few words about it, down from the top of `row`. Returns their height."""
    top, left = row.y + 4, row.x + 34
    for number, (name, about) in enumerate(steps.items(), 1):
        disc = FRect(row.x, top + 3, 24, 24)
        pen.plate(disc, Plate(palette.RAISED, palette.TRIM, 12))
        pen.text(str(number), disc.center, TAG._replace(size=13), CENTRE)
        pen.text(name, (left, top + 10), NAME)
        top += 30 + pen.paragraph(
            about, (left, top + 20), text.SMALL.coloured(palette.QUIET), row.right - left
        )
    return top - row.y


def linked_name(pen: Pen, key: str, name: str, rule: str, at: Point, style: Style, room: float) -> float:
    """A name that stands for its rule. Returns its width."""
    width = pen.text(name, at, style, room=room)
    if spots.link(pen, key, rule, FRect(at[0], at[1] - 10, width, 20)):
        pen.rule((at[0], at[1] + 9), width, palette.BRASS)
    return width


def rule_link(pen: Pen, key: str, rule: str, at: Point, room: float) -> float:
    """A book, and the rule's title. Returns their width."""
    title = rulebook.title(rule)
    width = min(room, 18 + text.width(title, LINK))
    colour = palette.BRASS if spots.link(pen, key, rule, FRect(at[0], at[1] - 9, width, 18)) else LINK.colour
    pen.picture(icon("book", 12, colour), (at[0] + 6, at[1]))
    pen.text(title, (at[0] + 18, at[1]), LINK.coloured(colour), room=room - 18)
    return width


def tag(pen: Pen, words: str, at: Point) -> float:
    """Returns its width."""
    if words:
        area = FRect(at[0], at[1] - 8, tag_width(words), 17)
        pen.plate(area, Plate("#3a3122", radius=8))
        pen.text(words, area.center, TAG, CENTRE)
    return tag_width(words)


def caution_mark(pen: Pen, at: Point) -> None:
    pen.plate(FRect(0, 0, 15, 15).move_to(center=at), Plate(palette.CHARGE, palette.OUTLINE, 8))
    pen.text("!", at, Style(12, palette.INK, "bold"), CENTRE)


def tag_width(words: str) -> float:
    return text.width(words, TAG) + 14 if words else 0


def button_for(offer: Offer, focus: str | None, style: Style = text.SMALL_STRONG) -> Button:
    label = f"{offer.verb}  {offer.price}".strip()
    finish = buttons.DIMMED if not offer.deed else buttons.BRASS if offer.key == focus else buttons.PLAIN
    return Button(offer.key, label, finish=finish, style=style)


def buttons_from_right(pen: Pen, row: FRect, buttons_in_order: Sequence[Button]) -> float:
    """Returns the left edge of the first."""
    right = row.right + 8
    for button in reversed(buttons_in_order):
        width = max(NARROWEST_BUTTON, round(button.width) + 12)
        right -= width + 8
        button.paint(pen, FRect(right, row.y, width, row.height))
    return right
