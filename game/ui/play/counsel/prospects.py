"""The plans that a champion tried, each with a bar for its chance of winning."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.chooser import Prospect
from game.rules.common.words import counted
from game.ui.kit import palette, text
from game.ui.kit.icons import icon
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate

PITCH, BAR_HEIGHT = 35, 4
INDENT, CHANCE_WIDTH, TRIALS_WIDTH = 24, 42, 58
DOUBTED = "So slight a lead, in so few trials, does not unseat its usual plan."


def plan_in_words(prospects: Sequence[Prospect]) -> str:
    return f"The plan is to {prospects[0].name}." if prospects else ""


def paint_prospects(pen: Pen, prospects: Sequence[Prospect], place: FRect) -> float:
    """Returns their height. A plan that was tried against no other has no chance to show."""
    if len(prospects) == 1:
        words = f"{plan_in_words(prospects)} It tried no other."
        return pen.paragraph(words, place.topleft, text.NOTE, place.width) + 4
    pen.text("PLANS TRIED", (place.x, place.y + 8), text.CAPITALS)
    pen.text("CHANCE TO WIN", (place.right, place.y + 8), text.CAPITALS, RIGHT)
    top = place.y + 21
    for number, prospect in enumerate(prospects):
        _paint_prospect(pen, prospect, place.move_to(y=top), is_followed=not number)
        top += PITCH
    if any(_percent(each) > _percent(prospects[0]) for each in prospects):
        top += pen.paragraph(DOUBTED, (place.x, top), text.NOTE, place.width) + 4
    pen.rule((place.x, top + 2), place.width, palette.TRIM)
    return top + 8 - place.y


def _paint_prospect(pen: Pen, prospect: Prospect, place: FRect, is_followed: bool) -> None:
    left, middle = place.x + INDENT, place.y + 9
    style, colour = (text.SMALL_STRONG, palette.BRASS) if is_followed else (text.SMALL, palette.QUIET)
    if is_followed:
        pen.picture(icon("tick", 13, colour), (place.x + 10, middle))
    pen.text(text.sentence(prospect.name), (left, middle), style, room=place.right - left - CHANCE_WIDTH)
    pen.text(f"{_percent(prospect)}%", (place.right, middle), style, RIGHT)
    track = FRect(left, place.y + 21, place.right - left - TRIALS_WIDTH, BAR_HEIGHT)
    pen.plate(track, Plate(palette.GROUND, radius=2))
    pen.plate(
        track.move_to(width=max(BAR_HEIGHT, round(track.width * prospect.chance))), Plate(colour, radius=2)
    )
    pen.text(counted(prospect.trials, "trial"), (place.right, track.centery), text.NOTE, RIGHT)


def _percent(prospect: Prospect) -> int:
    return round(100 * prospect.chance)
