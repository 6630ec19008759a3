"""The pictures of a study's maps. Each is in the page once, however many heat maps lie on it."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageEnhance

from game.lab.report.embedding import picture_address
from game.table.geometry import Point
from game.table.terrain import Zone
from game.table.tiled import TableMap

PictureOf = Callable[[TableMap], Image.Image]

# The land is muted, so that the heat is the brightest thing on it.
SATURATION, BRIGHTNESS = 0.6, 0.82
TALL = 1.5


class Label(NamedTuple):
    """`left` and `top` place it, as shares of the table. In a tall zone it stands `upright`."""

    name: str
    left: float
    top: float
    upright: bool


class Plan(NamedTuple):
    anchor: str
    table_map: TableMap
    picture: str
    labels: list[Label]


class Atlas:
    def __init__(self, picture_of: PictureOf) -> None:
        self.plans: list[Plan] = []
        self._picture_of = picture_of

    def plan_of(self, table_map: TableMap) -> Plan:
        for plan in self.plans:
            if plan.table_map == table_map:
                return plan
        field = table_map.battlefield
        picture = picture_address(_muted(self._picture_of(table_map)))
        labels = [_label(zone, field.size) for zone in field.zones]
        self.plans.append(Plan(f"map-{len(self.plans)}", table_map, picture, labels))
        return self.plans[-1]


def _muted(picture: Image.Image) -> Image.Image:
    return ImageEnhance.Brightness(ImageEnhance.Color(picture).enhance(SATURATION)).enhance(BRIGHTNESS)


def _label(zone: Zone, table: Point) -> Label:
    xs, ys = zip(*zone.outline, strict=True)
    upright = max(ys) - min(ys) > TALL * (max(xs) - min(xs))
    return Label(zone.name, fmean(xs) / table[0], fmean(ys) / table[1], upright)
