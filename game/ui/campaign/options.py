"""The answers to a question of the aftermath. A click reports "option:KEY"."""

from itertools import groupby

from pygame import FRect

from game.engine.requests import Choose, Option
from game.rules.campaign.advancing import A_SPELL
from game.rules.skirmish.roster import skills
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.warband import briefs

MOST_KEYS = 9
HEIGHT, GAP, NARROWEST = 42, 8, 150
SKILL_COLUMNS, SKILL_PADDING = 2, 10
ABOUT_SPELL = "He rolls for one more spell of his lore, in place of a skill."
ABOUT = text.NOTE.coloured(palette.SOFT)


def is_of_skills(choose: Choose, known: list[str]) -> bool:
    return all(option.key in (A_SPELL, *known) for option in choose.options)


def paint_options(pen: Pen, left: float, room: float, choose: Choose, advised: object) -> float:
    """In centred rows, from a height of 0. Returns their height."""
    row = [
        Button(f"option:{each.key}", each.label, str(number) * (number <= MOST_KEYS), _finish(each, advised))
        for number, each in enumerate(choose.options, 1)
    ]
    width = min(room, max(NARROWEST, *(button.width for button in row)))
    columns = min(len(row), int((room + GAP) // (width + GAP)))
    ranks = -(-len(row) // columns)
    columns = -(-len(row) // ranks)
    for place, button in enumerate(row):
        rank, column = divmod(place, columns)
        abreast = min(columns, len(row) - rank * columns)
        across = left + (room + GAP) / 2 + (column - abreast / 2) * (width + GAP)
        button.paint(pen, FRect(across, rank * (HEIGHT + GAP), width, HEIGHT))
    return ranks * (HEIGHT + GAP)


def paint_skills(pen: Pen, left: float, room: float, choose: Choose, advised: object) -> tuple[float, float]:
    """By their lists, each with what it does. Returns their height, and the top of the one advised."""
    lists = list(dict.fromkeys(map(_list_of, choose.options)))
    ordered = sorted(choose.options, key=lambda each: lists.index(_list_of(each)))
    width, top, advised_at = (room + GAP) / SKILL_COLUMNS - GAP, 0.0, 0.0
    for name, group in groupby(ordered, _list_of):
        taken = pen.text(name.upper(), (left, top + 13), text.CAPITALS)
        pen.rule((left + taken + 8, top + 13), room - taken - 8, palette.TRIM)
        top, options = top + 26, list(group)
        for first in range(0, len(options), SKILL_COLUMNS):
            row = options[first : first + SKILL_COLUMNS]
            lines = max(len(text.wrapped(_about(each), ABOUT, width - 2 * SKILL_PADDING)) for each in row)
            height = 34 + lines * ABOUT.line_height
            for column, option in enumerate(row):
                _paint_skill(pen, FRect(left + column * (width + GAP), top, width, height), option, advised)
                advised_at = top if option.key == advised else advised_at
            top += height + 6
    return top, advised_at


def _paint_skill(pen: Pen, area: FRect, option: Option, advised: object) -> None:
    finish, room = _finish(option, advised), area.width - 2 * SKILL_PADDING
    pen.plate(area, finish.under_mouse(pen.spot(f"option:{option.key}", area)))
    left, about = area.x + SKILL_PADDING, ABOUT.coloured(finish.ink) if option.key == advised else ABOUT
    name = option.label if option.key == A_SPELL else briefs.skill_name(option.key)
    pen.text(name, (left, area.y + 16), text.STRONG.coloured(finish.ink), room=room)
    pen.paragraph(_about(option), (left, area.y + 27), about, room)


def _finish(option: Option, advised: object) -> buttons.Finish:
    return buttons.BRASS if option.key == advised else buttons.PLAIN


def _list_of(option: Option) -> str:
    return "magic" if option.key == A_SPELL else skills.list_of(option.key)


def _about(option: Option) -> str:
    return ABOUT_SPELL if option.key == A_SPELL else briefs.of_skill(option.key)
