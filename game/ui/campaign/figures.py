"""A warband's miniatures and its colours."""

from collections import Counter
from collections.abc import Sequence
from contextvars import ContextVar

import pygame
from pygame import FRect, Surface

from game.rules.campaign.companies import Company, Person
from game.rules.campaign.season import Season
from game.scenarios.skirmish.warband_file import cloth
from game.ui.art.miniatures import Look, portrait
from game.ui.art.raster import render_svg
from game.ui.campaign.umpiring import table_side
from game.ui.kit import palette, scale, text
from game.ui.kit.easel import Easel
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.kit.store import kept
from game.ui.kit.widget import V
from game.ui.warband.looks import look_for
from game.ui.warband.turf import paint_turf

GHOST = (235, 235, 245, 150)  # multiplies one who is gone
ON_FOOT = 0.72  # of a rider's height
LARGE = 180  # a figure so tall is sculpted first
PENNANT = "M-8 -11H8V11L0 5L-8 11Z"

_easel: ContextVar[Easel | None] = ContextVar("easel", default=None)


class Peopled(ScrollingWidget[V]):
    """A widget whose miniatures are sculpted in the background, and appear as they are ready."""

    def __init__(self, values: V | None = None) -> None:
        super().__init__(values)
        self.easel = Easel()

    def draw(self, surface: Surface) -> None:
        if self.easel.poll():
            self.refresh()
        super().draw(surface)

    def _repaint(self, hovered: str | None) -> None:
        before = _easel.set(self.easel)
        try:
            super()._repaint(hovered)
        finally:
            _easel.reset(before)


def paint_figure(pen: Pen, area: FRect, season: Season, person: Person) -> None:
    warrior = season.member(person).warrior
    look = look_for(warrior, season.companies[person.side].colour, table_side(person.side))
    height = area.height if warrior.mount else min(area.height, max(area.width, area.height * ON_FOOT))
    size = round(area.width), round(height)
    if (easel := _easel.get()) and not person.gone:
        place = f"{person.id} {person.name} {size}"
        easel.hang(pen, place, look, FRect((0, 0), size).move_to(center=area.center), height > LARGE)
    else:
        pen.picture(_figure(look, *size, bool(person.gone)), area.center)


def paint_parade(pen: Pen, area: FRect, season: Season, people: Sequence[Person], pitch: float = 66) -> None:
    """The most telling of them, in as many ranks as fit, and how many more there are."""
    paint_turf(pen, area)
    columns, ranks = max(1, int((area.width - 8) // pitch)), max(1, int(area.height // (pitch * 1.3)))
    ordered = _most_telling(season, people)
    shown = ordered if len(ordered) <= columns * ranks else ordered[: columns * ranks - 1]
    ranks = max(1, min(ranks, -(-len(ordered) // columns)))
    width, height = (area.width - 8) / columns, (area.height - 8) / ranks
    places = min(len(ordered), columns * ranks)
    files = -(-places // ranks)  # so that the ranks are even
    for place in range(places):
        rank, file = divmod(place, files)
        across = area.centerx + (file - min(files, places - rank * files) / 2) * width
        cell = FRect(across, area.y + 4 + rank * height, width, height)
        if place < len(shown):
            paint_figure(pen, cell.inflate(-4, -4), season, shown[place])
        else:
            pen.text(f"+{len(ordered) - len(shown)}", cell.center, text.HEADING, CENTRE)


def colour_of(company: Company) -> str:
    return cloth(company.colour) or palette.SIDE[table_side(company.side)]


@kept
def pennant(colour: str, size: float = 20) -> Surface:
    drawing = f'<path d="{PENNANT}" fill="{colour}" stroke="{palette.SOFT}" stroke-width="1.2"/>'
    return render_svg(drawing, (scale.px(size), scale.px(size)), (-12, -12, 24, 24))


@kept
def _figure(look: Look, width: int, height: int, is_gone: bool) -> Surface:
    picture = portrait(look, (scale.px(width), scale.px(height)))
    if is_gone:
        picture = pygame.transform.grayscale(picture)
        picture.fill(GHOST, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _most_telling(season: Season, people: Sequence[Person]) -> list[Person]:
    """Riders first, and then one of each kind."""
    met, alike_before = Counter[str](), {}
    for each in people:
        alike_before[each.id] = met[each.hire.type]
        met[each.hire.type] += 1
    return sorted(people, key=lambda each: (season.member(each).warrior.mount is None, alike_before[each.id]))
