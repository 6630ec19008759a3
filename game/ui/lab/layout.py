"""How the results are shared out over the window, in units."""

from pygame import FRect

from game.ui.kit import scale
from game.ui.kit.text import Style
from game.ui.screens.page import BUTTON_HEIGHT

LARGEST = (1540, 810)
MARGINS = (60, 40)
GAP, PADDING, CONTROL = 16, 18, 28
HEADER_HEIGHT = 54
VERDICT_SHARE, DETAILS_SHARE = 0.28, 0.33
VALUE_HEIGHT, MOST_VALUES_IN_VIEW = 64, 5
PORTRAIT = (38, 38)
TITLE = Style(32, face="black")


def whole() -> FRect:
    window = scale.window()
    return window.inflate(-MARGINS[0], -MARGINS[1]).clip(FRect((0, 0), LARGEST).move_to(center=window.center))


def verdict_area(values: int) -> FRect:
    """Over the list of a sweep's `values`, if there are several."""
    column = _columns()[0]
    return column.move_to(height=values_area(values).top - GAP - column.top) if values > 1 else column


def values_area(values: int) -> FRect:
    column = _columns()[0]
    in_view = values if values <= MOST_VALUES_IN_VIEW else MOST_VALUES_IN_VIEW - 0.5  # half shows more
    height = round(40 + in_view * VALUE_HEIGHT + 10)
    return column.move_to(height=height).move_to(bottom=column.bottom)


def map_area() -> FRect:
    return _columns()[1]


def details_area() -> FRect:
    return _columns()[2]


def row_width() -> float:
    """Of the details."""
    return details_area().width - 2 * PADDING


def _columns() -> tuple[FRect, FRect, FRect]:
    sheet = whole()
    body = FRect(
        sheet.x, sheet.y + HEADER_HEIGHT, sheet.width, sheet.height - HEADER_HEIGHT - BUTTON_HEIGHT - GAP
    )
    left = body.move_to(width=round(body.width * VERDICT_SHARE))
    right = body.move_to(width=round(body.width * DETAILS_SHARE)).move_to(right=body.right)
    return left, body.move_to(x=left.right + GAP, width=right.left - left.right - 2 * GAP), right
