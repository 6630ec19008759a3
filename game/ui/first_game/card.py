"""The coach's card: the goals, one thing to read, and a button or two."""

from typing import NamedTuple

from pygame import FRect

from game.ui import keys
from game.ui.kit import palette, prose, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.layout import CARD_WIDTH, beside_tools
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.prose import Run
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget

RIM, PADDING, GAP = 8, 14, 8
GOALS_HEIGHT, TITLE_HEIGHT, BUTTON_HEIGHT = 62, 38, 32
MEDAL = 28
TITLE = Style(22, palette.INK, "black")
WORDS = Style(16, palette.INK)
STRESSED = Style(16, palette.RED_INK, "bold")
ASIDE = text.SMALL.coloured(palette.BRASS)
LOADED = "Loaded dice"
# The plate of a goal's medal, the colour of its icon, and the style of its name.
DONE = Plate(palette.GREEN_INK, palette.GOOD, MEDAL / 2), palette.TEXT, Style(12, palette.SOFT)
PRESENT = Plate("#f7d271", "#fff0bb", MEDAL / 2, "#dfa63a"), palette.INK, Style(12, palette.BRASS, "bold")
TO_COME = Plate(palette.GROUND, palette.LINE, MEDAL / 2), palette.DIMMED, Style(12, palette.QUIET)


class Saying(NamedTuple):
    """In `words`, *stars* stress, and {braces} name a key by its action. An `aside` answers a click."""

    goals: tuple[tuple[str, str], ...]  # each one's name and icon
    reached: int
    title: str
    words: str
    buttons: tuple[Button, ...] = ()
    aside: str = ""
    stands_right: bool = False


class CoachCard(Widget[Saying]):
    """In one of the table's top corners."""

    def paint(self, pen: Pen, values: Saying) -> FRect:
        free = beside_tools()
        area = FRect(free.right - CARD_WIDTH if values.stands_right else free.x, free.y, CARD_WIDTH, 0)
        paper = FRect(area.x + RIM, area.y + GOALS_HEIGHT, CARD_WIDTH - 2 * RIM, 0)
        left, room, writing = paper.x + PADDING, paper.width - 2 * PADDING, pen.sheet()
        writing.text(values.title, (left, paper.y + 23), TITLE)
        lines = prose.write(
            writing, _runs(values.words), (left, paper.y + TITLE_HEIGHT), room, WORDS.line_height
        )
        paper.height = round(TITLE_HEIGHT + max(lines, 3 * WORDS.line_height) + 12)
        foot = paper.bottom + GAP
        _paint_foot(writing, values.buttons, FRect(paper.x, foot, paper.width, BUTTON_HEIGHT))
        foot += BUTTON_HEIGHT + GAP
        if values.aside:
            writing.rule((paper.x, foot), paper.width)
            foot += writing.paragraph(values.aside, (left, foot + GAP), ASIDE, room) + 2 * GAP
        area.height = foot - area.y
        pen.panel(area)
        pen.parchment(paper)
        pen.paste(writing)
        _paint_goals(pen, values, FRect(paper.x, area.y + RIM, paper.width, MEDAL))
        return area


def _runs(words: str) -> list[Run]:
    caps = {each.action: str(each) for each in reversed(keys.group("skirmish").bindings)}
    parts = words.format_map(caps).split("*")
    return [Run(part, STRESSED if number % 2 else WORDS) for number, part in enumerate(parts)]


def _paint_goals(pen: Pen, values: Saying, row: FRect) -> None:
    pitch = row.width / len(values.goals)
    for number, (name, picture) in enumerate(values.goals):
        is_done = number < values.reached
        plate, ink, style = DONE if is_done else PRESENT if number == values.reached else TO_COME
        medal = FRect(0, row.y, MEDAL, MEDAL).move_to(centerx=row.x + (number + 0.5) * pitch)
        if number + 1 < len(values.goals):
            pen.rule(
                (medal.right + 4, medal.centery), pitch - MEDAL - 8, palette.GOOD if is_done else palette.LINE
            )
        pen.plate(medal, plate)
        pen.picture(icon("tick" if is_done else picture, 14 if is_done else 18, ink), medal.center)
        pen.text(name, (medal.centerx, medal.bottom + 12), style, CENTRE)


def _paint_foot(pen: Pen, buttons: tuple[Button, ...], row: FRect) -> None:
    right = row.right
    for button in reversed(buttons):
        button.paint(pen, FRect(right - button.width, row.y, button.width, row.height))
        right -= button.width + GAP
    if right - row.x > 28 + text.width(LOADED, text.NOTE):
        pen.picture(icon("dice", 16, palette.QUIET), (row.x + 12, row.centery))
        pen.text(LOADED, (row.x + 26, row.centery), text.NOTE)
