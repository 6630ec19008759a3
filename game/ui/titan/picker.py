"""The page on which a side's giants are chosen, by faction."""

from typing import NamedTuple

from pygame import FRect

from game.rules.titan import catalogue
from game.rules.titan.catalogue import Datasheet, Faction
from game.scenarios.titan.forces import AND, Detachment
from game.scenarios.titan.scenario import TitanScenario
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.text import Style
from game.ui.kit.widget import Widget
from game.ui.screens.draft import Draft
from game.ui.screens.page import BUTTON_HEIGHT, PADDING, Deed, Page, paint_buttons, sheet_area
from game.ui.titan.placards import paint_placard

GAP = 10
TAB_HEIGHT = 38
WIDEST_PLACARD, WIDEST_PLACE = 330, 270
DONE = Button("close", "Done", "Enter", buttons.BRASS, text.HEADING)
NO_GIANT = Button("no-giant", "No giant", style=text.HEADING)
NO_RUNNER = "Only a gargantuan creature can make this run"


class Muster(NamedTuple):
    """What the page shows. The giant that is picked next takes the place `in_hand`."""

    side: int
    faction: Faction
    places: tuple[Datasheet | None, ...]
    in_hand: int
    allowed: tuple[Datasheet, ...]
    points: tuple[int, int]  # of this force, and of the enemy's
    can_go_without: bool


class GiantPicker(Page):
    """It has a place for each giant of the scenario's own force, or one if that has none."""

    def __init__(self, draft: Draft, side: int, close: Deed) -> None:
        assert isinstance(draft.scenario, TitanScenario)
        self._draft, self._side = draft, side
        self._own, self._allowed = draft.scenario.own_force(side), draft.scenario.giants_for(side)
        self._in_hand, self._faction = 0, Faction.IMPERIUM
        self._take_up(0)
        super().__init__(_Sheet(self._muster()), {"close": close}, enter="close", escape="close")

    def clicked(self, key: str) -> None:
        match key.split(":"):
            case ["faction", name]:
                self._faction = Faction(name)
            case ["place", number]:
                self._take_up(int(number))
            case ["giant", id]:
                self._enlist(catalogue.datasheets()[id])
            case [NO_GIANT.key]:
                self._draft.forces[self._side] = self._own
        self.widget.values = self._muster()

    @property
    def _places(self) -> list[Datasheet | None]:
        usual: list[Datasheet | None] = [*self._own.giants] or [None]
        present = self._force(self._side).giants[: len(usual)]
        return [*present, *usual[len(present) :]]

    def _force(self, side: int) -> Detachment:
        force = self._draft.forces[side]
        assert isinstance(force, Detachment)
        return force

    def _take_up(self, place: int) -> None:
        self._in_hand, giant = place, self._places[place]
        self._faction = (giant and giant.faction) or self._faction

    def _enlist(self, giant: Datasheet) -> None:
        places = self._places
        places[self._in_hand] = giant
        self._draft.take_force(self._side, AND.join(each.id for each in places if each))
        self._in_hand = (self._in_hand + 1) % len(places)

    def _muster(self) -> Muster:
        points = self._force(self._side).cost, self._force(1 - self._side).cost
        places, allowed = tuple(self._places), tuple(self._allowed)
        return Muster(self._side, self._faction, places, self._in_hand, allowed, points, not self._own.giants)


class _Sheet(Widget[Muster]):
    def paint(self, pen: Pen, values: Muster) -> FRect:
        area = sheet_area()
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        pen.picture(side_mark(values.side, 22), (inner.x + 11, inner.y + 18))
        pen.text("Choose giants", (inner.x + 32, inner.y + 18), Style(32, face="black"))
        points = "{:,} points, against the enemy's {:,}".format(*values.points)
        pen.text(points, (inner.right, inner.y + 18), Style(17, palette.BRASS, "serif"), RIGHT)
        tabs = FRect(inner.x, inner.y + 50, inner.width, TAB_HEIGHT)
        foot = FRect(inner.x, inner.bottom - BUTTON_HEIGHT, inner.width - 380, BUTTON_HEIGHT)
        _paint_factions(pen, values, tabs)
        _paint_giants(pen, values, tabs.move_to(y=tabs.bottom + GAP, height=foot.y - tabs.bottom - 2.5 * GAP))
        _paint_places(pen, values, foot)
        paint_buttons(pen, inner.bottomright, *[NO_GIANT] * values.can_go_without, DONE)
        return area


def _paint_factions(pen: Pen, muster: Muster, row: FRect) -> None:
    """Each with how many of its giants may be taken."""
    pitch = (row.width + GAP) / len(Faction)
    for number, faction in enumerate(Faction):
        count = sum(each.faction is faction for each in muster.allowed)
        finish = buttons.BRASS if faction is muster.faction else buttons.PLAIN if count else buttons.DIMMED
        tab = Button(f"faction:{faction}", f"{faction.label}  ·  {count}", finish=finish)
        tab.paint(pen, row.move_to(x=row.x + number * pitch, width=pitch - GAP))


def _paint_giants(pen: Pen, muster: Muster, area: FRect) -> None:
    giants = catalogue.giants(muster.faction)
    pitch = min(WIDEST_PLACARD, (area.width + GAP) / len(giants))
    left = area.centerx - (pitch * len(giants) - GAP) / 2
    for number, giant in enumerate(giants):
        taken = muster.places.count(giant)
        ribbon = "" if not taken else "In your force" if taken == 1 else f"{taken} in your force"
        place = area.move_to(x=left + number * pitch, width=pitch - GAP)
        paint_placard(pen, place, giant, muster.side, ribbon, NO_RUNNER * (giant not in muster.allowed))


def _paint_places(pen: Pen, muster: Muster, row: FRect) -> None:
    words = "Click a giant to replace" if any(muster.places) else "Click a giant to add it"
    left = row.x + pen.text(words, row.midleft, Style(16, palette.SOFT, "serif")) + 14
    pitch = min(WIDEST_PLACE, (row.right - left) / len(muster.places))
    for number, giant in enumerate(muster.places):
        if giant:
            finish = buttons.BRASS if number == muster.in_hand else buttons.PLAIN
            button = Button(f"place:{number}", f"{giant.name}, {giant.points:,} points", finish=finish)
            button.paint(pen, row.move_to(x=left + number * pitch, width=pitch - GAP))
