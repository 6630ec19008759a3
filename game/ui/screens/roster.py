"""A force's roster, laid over the set-up screen."""

from pygame import FRect

from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.fates import PADDING, ROW_HEIGHT, paint_fortunes
from game.ui.screens.herald import Parade
from game.ui.screens.page import BUTTON_HEIGHT, Deed, Page, paint_buttons, sheet_area

WIDTH = 760
FOOT = BUTTON_HEIGHT + PADDING
HEAD = 90
CLOSE = Button("close", "Close", "Esc", buttons.BRASS, text.HEADING)


class RosterPage(Page):
    def __init__(self, name: str, side: int, parade: Parade, close: Deed) -> None:
        sheet = _RosterSheet(name, side, parade)
        super().__init__(sheet, {"close": close}, enter="close", escape="close")
        self.scrolls.append(sheet.scroll)


class _RosterSheet(Widget[Parade]):
    def __init__(self, name: str, side: int, parade: Parade) -> None:
        super().__init__(parade)
        self._name, self._side, self.scroll = name, side, Scroll()

    def paint(self, pen: Pen, values: Parade) -> FRect:
        height = min(sheet_area().height, HEAD + len(values.roster) * ROW_HEIGHT + FOOT)
        area = FRect(0, 0, WIDTH, height).move_to(center=sheet_area().center)
        inner, middle = area.inflate(-2 * PADDING, 0), area.y + 30
        pen.panel(area)
        pen.picture(side_mark(self._side, 18), (inner.x + 9, middle))
        taken = pen.text(values.strength, (inner.right, middle), Style(17, palette.BRASS, "serif"), RIGHT)
        style = Style(23, palette.SIDE_TEXT[self._side], "serif")
        pen.text(self._name, (inner.x + 28, middle), style, room=inner.width - taken - 44)
        paint_fortunes(pen, self.scroll, area.move_to(height=height - FOOT), ("Has", "Points"), values.roster)
        paint_buttons(pen, (inner.right, area.bottom - PADDING), CLOSE)
        return area
