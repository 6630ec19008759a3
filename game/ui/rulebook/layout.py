"""How the rulebook shares out the window, in units."""

from pygame import FRect

from game.ui.kit import scale

WIDEST = 1640
MARGIN = 26
HEAD_HEIGHT, FOOT_HEIGHT = 72, 44
CHAPTERS_WIDTH, CONTENTS_WIDTH = 236, 340
GAP = 24


def whole() -> FRect:
    window = scale.window()
    return FRect(0, 0, min(WIDEST, window.width) - 2 * MARGIN, window.height).move_to(centerx=window.centerx)


def chapters() -> FRect:
    return FRect(whole().x, HEAD_HEIGHT, CHAPTERS_WIDTH, whole().height - HEAD_HEIGHT - FOOT_HEIGHT)


def spread() -> FRect:
    """Both pages."""
    left = chapters().right + GAP
    return chapters().move_to(x=left, width=whole().right - left - 8)


def left_page() -> FRect:
    return spread().move_to(width=CONTENTS_WIDTH)


def right_page() -> FRect:
    return spread().move_to(x=left_page().right, width=spread().width - CONTENTS_WIDTH)
