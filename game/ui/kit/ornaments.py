"""What closes a parchment whose words leave room."""

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

TAILPIECE_ROOM = 110
LARGEST_EMBLEM, EMBLEM_SHARE = 150, 0.4
LAST_WORDS = Style(16, palette.QUIET_INK, "book-italic")


def tailpiece(pen: Pen, centre: tuple[float, float], emblem: str) -> None:
    across, middle = centre
    pen.picture(icon(emblem, 38, palette.PAPER_LINE), centre)
    for side in (-1, 1):
        pen.rule((across + side * 90 - 50, middle), 100, palette.PAPER_LINE)
        dot = FRect(0, 0, 5, 5).move_to(center=(across + side * 146, middle + 0.5))
        pen.plate(dot, Plate(palette.PAPER_LINE))


def vignette(pen: Pen, blank: FRect, emblem: str, words: str) -> None:
    """A large emblem over a line that says why there is no more, if a blank is large enough for them."""
    if blank.height >= 2 * TAILPIECE_ROOM:
        size = min(LARGEST_EMBLEM, blank.height * EMBLEM_SHARE)
        pen.picture(icon(emblem, size, palette.PAPER_LINE), (blank.centerx, blank.centery - 22))
        pen.text(words, (blank.centerx, blank.centery + size / 2 + 6), LAST_WORDS, CENTRE, blank.width)
