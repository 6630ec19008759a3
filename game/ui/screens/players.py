"""The choice of who plays a side, with a line on what he is like."""

from collections.abc import Mapping

from pygame import FRect

from game.ai import LEVELS, MANNERS
from game.scenarios.match import PERSON
from game.ui.kit import fields, text
from game.ui.kit.pen import Pen

AI_LEVELS = {level: text.plain(level) for level in LEVELS}
SIDE_NAMES = ("Blue", "Orange")
PLAYERS = {PERSON: "Person"} | AI_LEVELS
MANNER_DROP = 13  # from the foot of the buttons to the middle of the line


def paint_players(pen: Pen, key: str, row: FRect, offered: Mapping[str, str], chosen: str) -> None:
    """The line goes beneath the row. It tells of the one under the mouse, or else of the one chosen."""
    paint_offers(pen, key, row, offered, chosen)
    paint_manner(pen, row, next((each for each in offered if pen.hovered == f"{key}:{each}"), chosen))


def paint_offers(pen: Pen, key: str, row: FRect, offered: Mapping[str, str], chosen: str) -> None:
    """Each is as wide as its name, and has a like share of the room that is left."""
    widths = {player: text.width(label, text.SMALL_STRONG) for player, label in offered.items()}
    left, share = row.x, (row.width + fields.GAP - sum(widths.values())) / len(offered)
    for player, width in widths.items():
        place = row.move_to(x=left, width=width + share - fields.GAP)
        fields.choices(pen, key, place, {player: offered[player]}, chosen)
        left += width + share


def paint_manner(pen: Pen, beneath: FRect, player: str) -> None:
    manner = "Somebody at this screen gives the orders." if player == PERSON else f"AI. {MANNERS[player]}"
    pen.text(manner, (beneath.x, beneath.bottom + MANNER_DROP), text.NOTE, room=beneath.width)
