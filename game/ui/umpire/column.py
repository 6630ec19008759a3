"""The column as a whole: which ruling is on the card, and which rule is pointed at."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.engine.journal import Chosen, Entry, Namer
from game.rules import rulebook
from game.ui.kit import palette, scale, text
from game.ui.kit.icons import icon
from game.ui.kit.layout import MARGIN, beside_tools, column_area
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.press import Press
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.umpire.card import Card, Showing
from game.ui.umpire.log import Log, LogView
from game.ui.umpire.rule_page import Opened, RulePage
from game.ui.umpire.ruling import Cast, Heading, Ruling, Subject, numbered_side
from game.ui.umpire.spots import WHY, die_at, rule_at

HEAD_HEIGHT = 44
CARD_SHARE = 0.62  # of the column's height
SECONDS_HELD = 10  # for so long, plain rulings leave an interesting one on the card


class UmpireColumn:
    """Call `begin` for each of the game's actions, and `add` for each of its entries as it is played back.

    `rulings[n]` is then the game's `actions[n]`, so after an undo `keep` as many as still stand. Give it
    every event and the passing time, draw it last, and light the pieces in `lit` on the table.

    `on_rule` is told the id of a rule that is clicked. `on_die` is told of a die that is clicked on the card:
    its ruling's place in `rulings`, its roll's among that ruling's `rolls`, and its own in the pool. A ruling
    of which `has_why` is true has a button on its card, and `on_why` is told its place when that is clicked.
    """

    def __init__(
        self,
        name: Namer,
        side_of: Callable[[int], int],
        subjects: Sequence[Subject] = (),
        army: Callable[[int], str] = numbered_side,
    ) -> None:
        cast = Cast(name, side_of, army)
        self.rulings: list[Ruling] = []
        self.shown: Ruling | None = None
        self.is_pictured = False  # nobody can scroll it, so a long ruling takes the log's room too
        self.on_rule: Callable[[str], None] | None = None
        self.on_die: Callable[[int, int, int], None] | None = None
        self.has_why: Callable[[int], bool] = lambda ruling: False
        self.on_why: Callable[[int], None] | None = None
        self.card, self.log, self.page = Card(cast), Log(cast), RulePage()
        self._frame, self._press = _Frame(), Press()
        self._subjects = subjects
        self._told = 0  # rulings that have entries
        self._shown_at = 0
        self._is_picked = False
        self._seconds_shown = 0.0

    @property
    def rect(self) -> pygame.Rect:
        return scale.in_pixels(column_area())

    @property
    def lit(self) -> frozenset[int]:
        """The pieces of the ruling that the player has picked from the log, while it is on the card."""
        return self.shown.pieces if self.shown and self._is_picked else frozenset()

    def covers(self, point: tuple[int, int]) -> bool:
        return self.rect.collidepoint(point)

    def begin(self, heading: Heading) -> None:
        self.rulings.append(Ruling(heading, self._subjects))

    def add(self, entry: Entry) -> None:
        """To the ruling last begun. A player's answer is passed over: what it led to is told."""
        if isinstance(entry, Chosen):
            return
        ruling = self.rulings[-1]
        if not ruling.entries:
            ruling.number = self._told = self._told + 1
        ruling.entries.append(entry)
        self.log.add(ruling, entry)
        if self._takes_the_card(ruling):
            self._show(ruling)

    def keep(self, count: int) -> None:
        """Drop all rulings but the first `count`."""
        dropped, self.rulings = self.rulings[count:], self.rulings[:count]
        for ruling in dropped:
            self._told -= bool(ruling.entries)
            for _ in ruling.entries:
                self.log.drop_last()
        if self.shown in dropped:
            self._show(self._latest())

    def turn_to(self, number: int) -> None:
        """Put a ruling on the card; if it has nothing to tell, the last before it that has."""
        self._show(self._latest(before=number + 1))

    def handle(self, event: pygame.Event) -> frozenset[int] | None:
        """When the event picks a ruling from the log, its pieces. A second click lets it go."""
        self._arrange()
        on_card, on_log = self.card.handle(event), self.log.handle(event)
        if (rule := rule_at(on_card or on_log)) and self.on_rule:
            self.on_rule(rule)
        if (die := die_at(on_card)) and self.on_die and self.shown:
            self.on_die(self._shown_at, *die)
        if on_card == WHY and self.on_why:
            self.on_why(self._shown_at)
        if not (picked := self.log.ruling_at(on_log)):
            return None
        if self._is_picked and picked is self.shown:
            self._show(self._latest())
        else:
            self._show(picked, is_picked=True)
        return self.lit

    def update(self, seconds: float) -> None:
        self._seconds_shown += seconds

    def draw(self, surface: pygame.Surface) -> None:
        self._arrange()
        self._press.draw(surface, self._frame.pen, self.card.pen, self.log.pen)
        self.page.draw(surface)

    def _takes_the_card(self, ruling: Ruling) -> bool:
        if self.shown is None or self.shown is ruling:
            return True
        if self._is_picked:  # it is still being read while the mouse is over the column
            return not self.rect.collidepoint(self.card.mouse)
        return _is_notable(ruling) or not _is_notable(self.shown) or self._seconds_shown > SECONDS_HELD

    def _show(self, ruling: Ruling | None, is_picked: bool = False) -> None:
        if ruling and ruling is not self.shown:
            self._shown_at = self.rulings.index(ruling)
        self.shown, self._is_picked, self._seconds_shown = ruling, is_picked, 0

    def _latest(self, before: int | None = None) -> Ruling | None:
        return next((ruling for ruling in reversed(self.rulings[:before]) if ruling.entries), None)

    def _arrange(self) -> None:
        inner = column_area().inflate(-2 * MARGIN, 0)
        card = FRect(inner.x, inner.y + HEAD_HEIGHT, inner.width, round(inner.height * CARD_SHARE))
        log = FRect(inner.x, card.bottom + MARGIN, inner.width, inner.bottom - card.bottom - MARGIN - 6)
        self._frame.values = f"Ruling {self.shown.number} of {self._told}" if self.shown else ""
        count = len(self.shown.entries) if self.shown else 0
        has_why = self.shown is not None and self.has_why(self._shown_at)
        showing = Showing(card, self.shown, count, self.on_die is not None, has_why)
        tall = showing._replace(area=card.union(log))
        if self.card.values != tall:
            self.card.values = showing
            if self.is_pictured and self.card.rect and self.card.overflows:
                self.card.values = tall
        self.log.values = None if self.card.values == tall else LogView(log, self.shown)
        rule = rulebook.rules().get(rule_at(self.card.hovered or self.log.hovered))
        self.page.values = Opened(rule, beside_tools(), self.on_rule is not None) if rule else None


class _Frame(Widget[str]):
    """The column's ground and its head. Its value is the count at the top right."""

    def paint(self, pen: Pen, values: str) -> FRect:
        area = column_area()
        pen.plate(area, Plate(palette.GROUND, radius=0))
        pen.plate(FRect(area.topleft, (1, area.height)), Plate(palette.TRIM, radius=0))
        middle = area.y + HEAD_HEIGHT / 2 + 1
        pen.picture(icon("scales", 21, palette.BRASS), (area.x + MARGIN + 13, middle))
        pen.text("The Umpire", (area.x + MARGIN + 34, middle), Style(19, face="serif"))
        pen.text(values, (area.right - MARGIN, middle), text.NOTE, RIGHT)
        return area


def _is_notable(ruling: Ruling) -> bool:
    return not (ruling.subject.plain or ruling.subject.routine)
