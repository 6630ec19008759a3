"""Lays pictures out in units, and notes the places that answer to the mouse."""

import math
from collections.abc import Iterable

from pygame import FRect, Rect, Surface

from game.ui.art.raster import opaque_sheet
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.layout import around
from game.ui.kit.plates import Plate
from game.ui.kit.text import Style

Point = tuple[float, float]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SHADOW_REACH = 14
SHADOW_DROP = 3
CORNERS = 10  # a rounded plate, shrunk by this much, covers all that is left
ROUNDING = 0.3  # of its radius: how far in from both sides a corner's curve comes


class Pen:
    """It draws nothing itself, but lists blits: so a layout can be measured, moved, clipped and kept.

    A point of text or of a picture is at the middle of its height.
    """

    def __init__(self, hovered: str | None = None) -> None:
        self.hovered = hovered
        self.spots: dict[str, Rect] = {}  # in pixels; later ones lie on top
        self._blits: list[tuple[Surface, Rect, Rect]] = []
        self._solid = Rect()  # the largest area through which nothing shows

    def draw(self, surface: Surface) -> None:
        surface.blits(self._blits, doreturn=False)

    def flattened(self) -> "Pen":
        """One that draws the same, with its solid part as one picture: copying is quicker than blending."""
        solid, flat = self._solid, Pen()
        if not solid:
            return self
        middle = opaque_sheet(solid.size)
        middle.blits(
            [(picture, place.move(-solid.x, -solid.y), part) for picture, place, part in self._blits]
        )
        for picture, place, part in self._blits:
            flat._put_around(picture, place, part, solid)
        flat._put(middle, *solid.topleft)
        return flat

    def spot(self, key: str, area: FRect) -> bool:
        """Make an area answer to the mouse. True while the mouse is over it."""
        self.spots[key] = scale.in_pixels(area)
        return key == self.hovered

    def picture(self, picture: Surface, at: Point, align: float = CENTRE) -> float:
        """Returns its width."""
        width, height = picture.get_size()
        self._put(picture, scale.px(at[0]) - int(width * align), scale.px(at[1]) - height // 2)
        return width / scale.factor()

    def fill(self, picture: Surface, area: FRect) -> None:
        """Place a picture that was made for an area of this size."""
        self._put(picture, scale.px(area.x), scale.px(area.y))

    def text(
        self, words: str, at: Point, style: Style, align: float = LEFT, room: float | None = None
    ) -> float:
        """One line. If it is wider than `room` it is set smaller, or else shortened. Returns its width."""
        if room is not None:
            style = text.squeezed(words, style, room)
            words = text.shortened(words, style, room)
        self.picture(text.lettering(words, style), at, align)
        return text.width(words, style)

    def phrase(self, parts: Iterable[tuple[str, Style]], at: Point) -> float:
        """One line in several styles. Returns its width."""
        width = 0.0
        for words, style in parts:
            width += self.text(words, (at[0] + width, at[1]), style)
        return width

    def paragraph(
        self, words: str, corner: Point, style: Style, room: float, most_lines: int | None = None
    ) -> float:
        """Wrapped text, from its top left corner. Returns its height."""
        fitting = text.squeezed(words, style, room, most_lines) if most_lines else style
        lines = text.wrapped(words, fitting, room, most_lines)
        for number, line in enumerate(lines):
            self.text(line, (corner[0], corner[1] + (number + 0.5) * style.line_height), fitting)
        return len(lines) * style.line_height

    def plate(self, area: FRect, look: Plate) -> None:
        self.fill(plates.plate(area.size, look), area)
        if look.opacity == 1:
            self._note_solid(_within_corners(area, look.radius))

    def rule(self, start: Point, length: float, colour: str = palette.LINE) -> None:
        """A level hairline."""
        if length > 0:
            self.plate(FRect(start, (length, 1)), Plate(colour, radius=0))

    def panel(self, area: FRect, look: Plate = plates.PANEL) -> None:
        """A dark, brass-trimmed panel with its shadow."""
        self._shadow(area)
        rim = area.inflate(4, 4)
        self._surround(plates.plate(rim.size, Plate("#100e0c", radius=look.radius + 2)), rim, area)
        self.plate(area, look)

    def parchment(self, area: FRect) -> None:
        self._shadow(area)
        self.fill(plates.parchment(area.size), area)
        self._note_solid(_within_corners(area, plates.PAPER_RADIUS))

    def sheet(self) -> "Pen":
        """A fresh pen, for something that must be measured before it is pasted in."""
        return Pen(self.hovered)

    def paste(self, sheet: "Pen", offset: Point = (0, 0), clip: FRect | None = None) -> None:
        shift = scale.px(offset[0]), scale.px(offset[1])
        window = None if clip is None else scale.in_pixels(clip)
        for picture, place, part in sheet._blits:
            moved = place.move(shift)
            if seen := moved if window is None else moved.clip(window):
                self._put_part(picture, moved, part, seen)
        self._note_solid(
            sheet._solid.move(shift) if window is None else sheet._solid.move(shift).clip(window)
        )
        for key, place in sheet.spots.items():
            if seen := place.move(shift) if window is None else place.move(shift).clip(window):
                self.spots[key] = seen

    def _shadow(self, area: FRect) -> None:
        reach = area.inflate(2 * SHADOW_REACH, 2 * SHADOW_REACH).move(0, SHADOW_DROP)
        self._surround(plates.shadow(area.size, SHADOW_REACH), reach, area)

    def _surround(self, picture: Surface, area: FRect, covered: FRect) -> None:
        """Only the edges of a picture whose middle will be covered: blending costs by the pixel."""
        whole = picture.get_rect(topleft=scale.in_pixels(area).topleft)
        self._put_around(
            picture, whole, picture.get_rect(), scale.in_pixels(covered.inflate(-CORNERS, -CORNERS))
        )

    def _note_solid(self, area: Rect) -> None:
        self._solid = max(self._solid, area, key=lambda each: each.width * each.height)

    def _put(self, picture: Surface, left: int, top: int) -> None:
        self._blits.append((picture, picture.get_rect(topleft=(left, top)), picture.get_rect()))

    def _put_part(self, picture: Surface, place: Rect, part: Rect, seen: Rect) -> None:
        """So much as is `seen` of the `part` of a picture that fills a `place`."""
        self._blits.append((picture, seen, seen.move(part.x - place.x, part.y - place.y)))

    def _put_around(self, picture: Surface, place: Rect, part: Rect, hole: Rect) -> None:
        for strip in around(hole, place):
            self._put_part(picture, place, part, strip)


def _within_corners(area: FRect, radius: float) -> Rect:
    whole, inset = scale.in_pixels(area), math.ceil(radius * scale.factor() * ROUNDING) + bool(radius)
    return whole.inflate(-2 * inset, -2 * inset) if min(whole.size) > 2 * inset else Rect()
