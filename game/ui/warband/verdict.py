"""Whether a warband is legal, and if not, why."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from game.rules.skirmish.roster.breaches import Breach
from game.ui.app import App
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import icon
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.text import Style
from game.ui.screens.page import BUTTON_HEIGHT, Page, paint_buttons
from game.ui.umpire import spots
from game.ui.warband import strokes
from game.ui.warband.cautions import Caution

BREACHES, CAUTION = "breaches", "caution"
CLOSE = Button("close", "Close", "Esc", buttons.BRASS)
WIDTH, PADDING, TALLEST_LIST = 680, 28, 460
CAUSE = Style(14, palette.BAD)


def paint_verdict(
    pen: Pen, breaches: Sequence[Breach], area: FRect, cautions: Mapping[str, Caution] | None = None
) -> None:
    """The first breach, with a link to the rest that reports `BREACHES`; or else the first `CAUTION`."""
    if breaches:
        _paint_breaches(pen, breaches, area)
        return
    left, room, middle = area.x + 30, area.width - 30, area.centery - 10 * bool(cautions)
    pen.picture(icon("tick", 18, palette.GOOD), (area.x + 12, middle))
    pen.text("Legal, and ready to fight", (left, middle), Style(17, palette.GOOD, "serif"), room=room)
    if cautions:
        words, middle = (
            next(iter(cautions)) + f" And {len(cautions) - 1} more." * (len(cautions) > 1),
            middle + 22,
        )
        strokes.caution_mark(pen, (area.x + 12, middle))
        width = pen.text(words, (left, middle), text.SMALL.coloured(palette.CHARGE), room=room)
        if pen.spot(CAUTION, FRect(left, middle - 10, width, 20)):
            pen.rule((left, middle + 9), width, palette.CHARGE)


def _paint_breaches(pen: Pen, breaches: Sequence[Breach], area: FRect) -> None:
    """A warband that is merely unfinished has done nothing wrong."""
    left, room, is_unfinished = area.x + 30, area.width - 30, all(each.is_shortfall for each in breaches)
    mark, colour = ("plus", palette.BRASS) if is_unfinished else ("cross", palette.BAD)
    pen.picture(icon(mark, 16, colour), (area.x + 12, area.centery))
    width = pen.text(f"{breaches[0].cause}.", (left, area.centery - 10), CAUSE.coloured(colour), room=room)
    pen.spot(BREACHES, FRect(left, area.centery - 20, width, 20))
    left += strokes.rule_link(pen, "breach", breaches[0].rule, (left, area.centery + 11), room / 2) + 14
    if more := len(breaches) - 1:
        width = pen.text(f"and {more} more", (left, area.centery + 11), strokes.TAG._replace(size=12))
        pen.spot(f"{BREACHES} more", FRect(left, area.centery, width, 22))
        pen.rule((left, area.centery + 19), width, palette.BRASS)


class BreachesPage(Page):
    def __init__(self, app: App, breaches: tuple[Breach, ...], on_rule: Callable[[str], None]) -> None:
        super().__init__(_List(breaches), {CLOSE.key: app.dismiss}, CLOSE.key, CLOSE.key)
        self._on_rule = on_rule

    def clicked(self, key: str) -> None:
        self._on_rule(spots.rule_at(key))


class _List(ScrollingWidget[tuple[Breach, ...]]):
    def paint(self, pen: Pen, values: tuple[Breach, ...]) -> FRect:
        room, sheet, top = WIDTH - 2 * PADDING, pen.sheet(), 0.0
        left = scale.window().centerx - room / 2
        for number, breach in enumerate(values):
            sheet.rule((left, top), room)
            top += sheet.paragraph(f"{breach.cause}.", (left, top + 8), CAUSE, room) + 36
            strokes.rule_link(sheet, f"breach {number}", breach.rule, (left, top - 17), room)
        shown = min(top, TALLEST_LIST)
        area = FRect(0, 0, WIDTH, 80 + shown + BUTTON_HEIGHT + PADDING).move_to(center=scale.window().center)
        pen.panel(area)
        pen.text("Not yet a legal warband", (left, area.y + 40), text.TITLE)
        self.scroll.show(pen, sheet, FRect(left, area.y + 70, room, shown), top)
        paint_buttons(pen, (area.right - PADDING, area.bottom - PADDING), CLOSE)
        return area
