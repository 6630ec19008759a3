"""The middle of the results: where models go, fall and bolt, over the scenario's own map."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface

from game.lab.heat import Counts, Heat
from game.lab.smoothing import Grid, density
from game.rules.ruleset import SIDES
from game.table.geometry import Point
from game.ui.art.raster import rgb, smoothstep, to_surface
from game.ui.kit import fields, palette, plates, scale, text
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.store import kept
from game.ui.kit.widget import Widget
from game.ui.lab import layout, zones
from game.ui.lab.layout import CONTROL, PADDING
from game.ui.lab.view import View
from game.ui.screens.players import SIDE_NAMES
from game.ui.screens.setup_form import Preview

Ramp = tuple[str, str, str]  # from faint to hottest

SIDE_RAMPS = (("#1f4fa8", palette.SIDE[0], "#e4f3ff"), ("#a84808", palette.SIDE[1], "#fff3d6"))
BOLT_RAMP = ("#6a3fa8", "#be84f0", "#fbf2ff")
WHOSE = {"both": "Both sides"} | {str(side): name for side, name in enumerate(SIDE_NAMES)}
NOTHING = {"went": "Nobody has moved", "fell": "Nobody has fallen", "bolted": "Nobody has bolted or fled"}
MUTED = (205, 200, 196)  # multiplies the land, so that the heat is the brightest thing on it
LIFT = 0.6  # a power that brings out the faint parts
FAINTEST, FULL_COVER, OPACITY = 0.06, 0.6, 0.88
TAB_HEIGHT, KEY_SIZE = 34, (120, 10)


class Glow(NamedTuple):
    counts: Counts
    ramp: Ramp


class HeatMap(Widget[View]):
    """It reports "layer:NAME" and "sides:WHOSE"."""

    def __init__(self) -> None:
        super().__init__()
        self.preview = Preview()
        self.room = pygame.Rect()  # for the map, in pixels
        self._made: tuple[object, Surface] | None = None

    def paint(self, pen: Pen, values: View) -> FRect:
        area = layout.map_area()
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        to_bolt = values.trial.terms.to_bolt
        layers = {"went": "Where they go", "fell": "Where they fall", "bolted": f"Where they {to_bolt}"}
        fields.choices(pen, "layer", inner.move_to(height=TAB_HEIGHT), layers, values.layer)
        if values.layer != "bolted":
            row = FRect(inner.x, inner.y + TAB_HEIGHT + 8, inner.width, CONTROL)
            fields.choices(pen, "sides", row, WHOSE, values.sides)
        glows = _glows(values.reading.heats[values.place], values.layer, values.sides)
        top = inner.y + TAB_HEIGHT + CONTROL + 20
        room = FRect(inner.x, top, inner.width, inner.bottom - 28 - top).inflate(-4, -4)
        field = values.trial.table_map.battlefield
        shown = FRect((0, 0), field.size).fit(room)
        well = shown.inflate(4, 4)
        pen.plate(well, plates.WELL._replace(line=palette.TRIM, radius=2))
        self.room = scale.in_pixels(shown)
        pen.picture(self._picture(values, glows), well.center)
        zones.paint_names(pen, field, shown)
        if any(glow.counts for glow in glows):
            _paint_key(pen, glows, (inner.centerx, well.bottom + 21))
        elif values.found.games:
            pen.text(NOTHING[values.layer], (inner.centerx, well.bottom + 21), text.NOTE, CENTRE)
        return area

    def _picture(self, view: View, glows: list[Glow]) -> Surface:
        table_map = view.trial.table_map
        land = self.preview.picture(table_map, self.room)
        if self._made is None or self._made[0] != (land, glows):
            picture = land.copy()
            picture.fill(MUTED, special_flags=pygame.BLEND_RGB_MULT)
            grids = [density(glow.counts, table_map.battlefield.size).T for glow in glows]
            if peak := max(grid.max() for grid in grids):
                heat = _coloured([(grid / peak) ** LIFT for grid in grids], [glow.ramp for glow in glows])
                picture.blit(pygame.transform.smoothscale(heat, picture.size))
            zones.draw_outlines(picture, table_map.battlefield)
            self._made = (land, glows), picture
        return self._made[1]


def _glows(heat: Heat, layer: str, whose: str) -> list[Glow]:
    if layer == "bolted":
        return [Glow(heat.bolted, BOLT_RAMP)]
    counts = heat.went if layer == "went" else heat.fell
    return [Glow(counts[side], SIDE_RAMPS[side]) for side in SIDES if whose in ("both", str(side))]


def _coloured(strengths: list[Grid], ramps: list[Ramp]) -> Surface:
    """Where sides overlap the stronger prevails, since an even blend of blue and orange is grey."""
    weights = [strength[..., None] ** 6 + 1e-12 for strength in strengths]
    colours = sum(
        weight * _along(ramp, each) for weight, ramp, each in zip(weights, ramps, strengths, strict=True)
    )
    cover = smoothstep(FAINTEST, FULL_COVER, np.max(strengths, axis=0)) * OPACITY
    return to_surface(np.asarray(colours / sum(weights), np.float32), cover)


def _along(ramp: Ramp, strength: Grid) -> Grid:
    channels = zip(*map(rgb, ramp), strict=True)
    return np.stack([np.interp(strength, (0.15, 0.6, 1), channel) for channel in channels], axis=-1)


@kept
def _swatch(ramp: Ramp) -> Surface:
    width, height = map(scale.px, KEY_SIZE)
    return _coloured([np.linspace(0.1, 1, width)[:, None].repeat(height, axis=1)], [ramp])


def _paint_key(pen: Pen, glows: list[Glow], centre: Point) -> None:
    reach = KEY_SIZE[0] / 2 + 10
    pen.text("Seldom", (centre[0] - reach, centre[1]), text.NOTE, RIGHT)
    pen.text("Most often", (centre[0] + reach, centre[1]), text.NOTE)
    for place, glow in enumerate(glows):
        pen.picture(
            _swatch(glow.ramp), (centre[0], centre[1] + (place - (len(glows) - 1) / 2) * (KEY_SIZE[1] + 1))
        )
