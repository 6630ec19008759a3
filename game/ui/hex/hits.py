"""A hit, set out on a card: its place on a small figure, the working, and the damage against KV."""

import math

import pygame
from pygame import FRect

from game.files.names import slug
from game.rules.hex.evidence import Hit
from game.table.geometry import Point
from game.ui.art.raster import render_svg
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.store import kept
from game.ui.kit.text import Style
from game.ui.table.marks import Precedence, Words
from game.ui.table.page import Page, Slip

SIZE = (262, 142)
FIGURE = 92
LEFT, ROW_HEIGHT = 108, 17
CLEARANCE = 1.7  # inches from the target
STRUCK, SPARED, FRESH = "#e0523e", "#a99c82", "#ffd9c9"
# Each part is a path in a box of 100 by 100.
MAN = {
    "leg": "M38 58H49L47 92L48 98H35L39 91ZM51 58H62L61 91L65 98H52L53 92Z",
    "arm": "M35 24L28 27L21 58L26 62L30 58L36 38ZM65 24L72 27L79 58L74 62L70 58L64 38Z",
    "body": "M36 23H64L61 44L63 58H37L39 44Z",
    "neck": "M45 16H55L57 23H43Z",
    "head": "M50 0Q58 0 58 8Q58 17 50 17Q42 17 42 8Q42 0 50 0Z",
}
HORSE = {
    "tail": "M15 43Q2 44 3 74Q11 64 15 52Z",
    "leg": "M14 56L27 62L20 76L21 94H14L13 74ZM28 63L35 64L30 77L33 94H27L23 77Z"
    "M53 64H61L58 79L57 94H51L53 79ZM62 63L70 57L69 78L71 94H64L63 78Z",
    "body": "M13 48Q14 37 27 38Q42 43 54 37L72 48Q72 62 60 65H36Q14 63 13 48Z",
    "neck": "M54 37Q61 19 76 14L83 30Q75 36 72 48Z",
    "head": "M76 14L77 5L82 13Q88 16 98 35L93 41L83 30Z",
}


class HitCard(Words, frozen=True):
    """It stands to the right of a place, or to the left."""

    precedence = Precedence.BOARD
    at: Point
    hit: Hit
    name: str
    is_horse: bool
    to_the_right: bool = True

    def lay(self, page: Page) -> None:
        camera = page.camera
        picture, (x, y) = hit_card(self.hit, self.name, self.is_horse), camera.to_screen(self.at)
        away = (CLEARANCE * camera.zoom + picture.width / 2) * (1 if self.to_the_right else -1)
        places = [picture.get_rect(center=(x + way, y + scale.px(46))) for way in (away, -away)]
        fitting = (
            place for place in places if camera.clear.left <= place.left and place.right <= camera.clear.right
        )
        page.fit(Slip(picture, next(fitting, places[0]).center), reach=math.inf)


@kept
def hit_card(hit: Hit, name: str, is_horse: bool) -> pygame.Surface:
    picture, pen, right = plates.plate(SIZE, plates.PANEL).copy(), Pen(), SIZE[0] - 12
    pen.text(f"{name}: {hit.place}", (12, 18), Style(16, face="serif"), room=right - 12)
    pen.picture(_figure(is_horse, slug(hit.place)), (8 + FIGURE / 2, 38 + FIGURE / 2))
    rows = working(hit)
    for place, (label, value) in enumerate(rows):
        middle, is_sum = 40 + place * ROW_HEIGHT, place == len(rows) - 1
        style = text.STRONG.coloured(palette.BAD if hit.damage else palette.GOOD) if is_sum else text.SMALL
        taken = pen.text(value, (right, middle), style._replace(face="bold"), RIGHT)
        pen.text(label, (LEFT, middle), style, room=right - LEFT - taken - 4)
    _paint_against_kv(pen, hit, FRect(LEFT, 106, right - LEFT, 9))
    pen.draw(picture)
    return picture


def working(hit: Hit) -> list[tuple[str, str]]:
    divided = f"{hit.impact} ÷ {hit.divisor} = " if hit.divisor > 1 else ""
    return [
        ("Impact", f"{divided}{hit.divided}"),
        ("Armour", f"−{hit.armour}" if hit.armour else "none"),
        (text.plain(hit.place), f"×{hit.times}"),
        ("Damage", str(hit.damage)),
    ]


def _paint_against_kv(pen: Pen, hit: Hit, bar: FRect) -> None:
    """The new damage is pale, and a notch stands at the KV."""
    unit = bar.width / max(hit.kv, hit.total)
    pen.plate(bar, plates.WELL._replace(radius=3))
    for amount, colour in ((hit.total, FRESH), (hit.before, STRUCK)):
        if amount:
            pen.plate(bar.move_to(width=max(3, amount * unit)), Plate(colour, radius=3))
    pen.plate(FRect(bar.x + hit.kv * unit - 2, bar.y - 3, 3, bar.height + 6), Plate(palette.BRASS, radius=1))
    pen.text(f"{hit.total} against KV {hit.kv}", (bar.x, bar.bottom + 13), text.SMALL, room=bar.width)


@kept
def _figure(is_horse: bool, place: str) -> pygame.Surface:
    """A place that a user's tables have added is not on it."""
    parts = (
        f'<path d="{outline}" fill="{STRUCK if name == place else SPARED}" stroke="{palette.GROUND}"'
        ' stroke-width="1.4" stroke-linejoin="round"/>'
        for name, outline in (HORSE if is_horse else MAN).items()
    )
    return render_svg("".join(parts), (scale.px(FIGURE), scale.px(FIGURE)), (-1, -1, 102, 102))
