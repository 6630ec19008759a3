"""How a battle's window is shared out, in units."""

from pygame import FRect, Rect

from game.ui.kit import scale

TOP_BAR_HEIGHT = 48
COLUMN_WIDTH = 336
CARD_WIDTH = 412
TOOLS_WIDTH = 70
MARGIN = 14


def table_area() -> FRect:
    window = scale.window()
    return FRect(0, TOP_BAR_HEIGHT, window.width - COLUMN_WIDTH, window.height - TOP_BAR_HEIGHT)


def table_rect() -> Rect:
    """What the top bar and the umpire's column leave for the table, in pixels."""
    return scale.in_pixels(table_area())


def column_area() -> FRect:
    table = table_area()
    return FRect(table.right, table.top, COLUMN_WIDTH, table.height)


def free_area() -> FRect:
    """The table, less its margins."""
    return table_area().inflate(-2 * MARGIN, -2 * MARGIN)


def beside_tools() -> FRect:
    """The part of the free area that lies left of the tool strip."""
    free = free_area()
    return free.move_to(width=free.width - TOOLS_WIDTH - MARGIN)


def dock() -> FRect:
    """The part of the free area that lies right of the model card."""
    free, taken = free_area(), CARD_WIDTH + MARGIN
    return FRect(free.x + taken, free.y, free.width - taken, free.height)


def docked(width: float, height: float) -> FRect:
    """At the bottom of the table, as near its middle as the model card allows."""
    return FRect(0, 0, width, height).move_to(midbottom=free_area().midbottom).clamp(dock())


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of an area with a hole in it, as strips that do not overlap."""
    if not (hole := hole.clip(whole)):
        return [whole]
    strips = (
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [strip for strip in strips if strip]
