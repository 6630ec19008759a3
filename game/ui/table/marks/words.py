"""Words that stand at a place on the table, or as near to it as there is room."""

import math
from collections.abc import Iterable

import pygame

from game.table.geometry import Point, heading, offset, turn_between
from game.ui.art.raster import render_svg
from game.ui.kit import palette, scale
from game.ui.kit.icons import SIDE_MARKS
from game.ui.kit.labels import badge, tag
from game.ui.kit.store import kept
from game.ui.table.marks.mark import Precedence, Words
from game.ui.table.page import FOR_A_PIECE, Page, Slip
from game.ui.table.sides import side_of

NAME_DROP = 44  # interface units
SIGNPOST_LEEWAY = 90
LEGEND_MARGIN = 9  # any nearer to other words, it would be read with them
NOTICE_INSET = 12
ARROW_SIZE = 20
ARROW = "M6.5 0L-5 6L-2.8 0L-5 -6Z"


class Placard(Words, frozen=True):
    """One picture for a place, or `raised` so many interface units above it."""

    at: Point

    def slip(self, page: Page) -> Slip:
        raise NotImplementedError

    def lay(self, page: Page) -> None:
        slip, pixel, view = self.slip(page), page.camera.to_screen(self.at), page.camera.viewport
        if view.collidepoint(pixel) or view.colliderect(slip.ink):
            is_raised = slip.centre != pixel  # if not, it stands by a line, and is about all of that
            page.fit(slip, about=pixel if is_raised else None, shy=FOR_A_PIECE)

    def _over(self, page: Page, picture: pygame.Surface, raised: float) -> Slip:
        return Slip(picture, page.camera.to_screen(self.at)).moved(0, -scale.px(raised))


class Tag(Placard, frozen=True):
    """A measurement or a verdict."""

    words: str
    note: str = ""
    fill: str = palette.CHARGE
    raised: float = 0

    def slip(self, page: Page) -> Slip:
        return self._over(page, tag(self.words, self.note, self.fill), self.raised)


class Caption(Placard, frozen=True):
    """Names what lies at a place."""

    precedence = Precedence.NAME
    words: str
    colour: str = palette.TEXT
    icon: str = ""
    raised: float = 0

    def slip(self, page: Page) -> Slip:
        return self._over(page, badge(self.words, self.icon, self.colour), self.raised)


class Names(Words, frozen=True):
    """Each stands under its place."""

    precedence = Precedence.NAME
    named: tuple[tuple[Point, str], ...]

    def lay(self, page: Page) -> None:
        for at, name in self.named:
            Caption(at, name, raised=-NAME_DROP).lay(page)


class Legend(Words, frozen=True):
    """Names a long line, at the first of these places on it that is in the open."""

    precedence = Precedence.LEGEND
    places: tuple[Point, ...]
    words: str
    colour: str

    @classmethod
    def about(cls, centre: Point, rim: Iterable[Point], bearing: float, words: str, colour: str) -> "Legend":
        """On the rim of a reach, as nearly on a bearing from its centre as there is room."""
        places = sorted(rim, key=lambda point: turn_between(heading(centre, point), bearing))
        return cls(tuple(places), words, colour)

    def lay(self, page: Page) -> None:
        picture, camera = badge(self.words, "", self.colour), page.camera
        room, apart = camera.clear.inflate(-picture.width, -2 * picture.height), scale.px(2 * LEGEND_MARGIN)
        slips = (Slip(picture, at) for at in map(camera.to_screen, self.places) if room.collidepoint(at))
        if slip := next((each for each in slips if page.is_open(each.ink.inflate(apart, apart))), None):
            page.put(slip)


class Notice(Words, frozen=True):
    """About no one place. It stands in the top left corner, and gives way to other words."""

    precedence = Precedence.LEGEND
    words: str

    def lay(self, page: Page) -> None:
        picture = badge(self.words, "", palette.BRASS)
        place = picture.get_rect(topleft=page.camera.clear.topleft).move(scale.px(NOTICE_INSET), 0)
        page.fit(Slip(picture, place.center), reach=math.inf, shy=FOR_A_PIECE)


class Signpost(Words, frozen=True):
    """Names a place. While that is out of view, it stands at the edge of the view and points the way.

    One in a side's colour has that side's mark for its icon.
    """

    precedence = Precedence.SIGNPOST
    at: Point
    words: str
    colour: str
    icon: str = ""

    def lay(self, page: Page) -> None:
        side, view = side_of(self.colour), page.camera.viewport
        picture = badge(self.words, self.icon if side is None else SIDE_MARKS[side], self.colour)
        if view.collidepoint(pixel := page.camera.to_screen(self.at)):
            page.fit(Slip(picture, pixel), shy=SIGNPOST_LEEWAY)
            return
        room = view.inflate(-picture.width - scale.px(40), -picture.height - scale.px(50))
        _, edge = room.clipline(room.center, pixel) or (pixel, room.center)
        way = heading(edge, pixel)
        across, down = offset((0, 0), way, 1)
        outward = 1 / max(abs(across) / (picture.width / 2 + scale.px(6)), abs(down) / scale.px(23))
        arrow = Slip(_arrow(round(way / 5) * 5, self.colour), offset(edge, way, outward))
        page.fit(Slip(picture, edge), arrow, reach=math.inf, shy=SIGNPOST_LEEWAY)


@kept
def _arrow(way: int, colour: str) -> pygame.Surface:
    outline = f'd="{ARROW}" transform="rotate({way})"'
    ink = f'<path {outline} stroke="{palette.OUTLINE}" stroke-width="3.4" stroke-linejoin="round"/>'
    side, view_box = scale.px(ARROW_SIZE), (-ARROW_SIZE / 2, -ARROW_SIZE / 2, ARROW_SIZE, ARROW_SIZE)
    return render_svg(f'{ink}<path {outline} fill="{colour}"/>', (side, side), view_box)
