"""The tray that the dice are thrown on, and the dice in it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from pygame import FRect, Surface, transform

from game.engine.dice import Dice, Faces
from game.ui.art.raster import noise, rgb, smoothstep, to_surface
from game.ui.kit import palette, plates, scale, text
from game.ui.kit.dice import die
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.store import kept
from game.ui.kit.text import Style

RIM = Plate("#6b4a2b", "#a07c48", 12, "#3b2716", 1.5)
RIM_WIDTH = 9
FELT = "#2c4a38"
LARGEST_DIE, PITCH, BETWEEN = 112, 1.2, 34
NARROWEST_THROW = 150
TILTS = (-7, 5, -3, 8, 2, -5)
PICKED = Plate(palette.BRASS, "#fff0bb", 16, opacity=0.9)
CAPTION = Style(13, palette.SOFT)
CAPTION_PITCH = 16
RESULT_COLOURS = {True: palette.GOOD, False: palette.BAD, None: palette.BRASS}


class Throw(NamedTuple):
    """With no `faces` it is still to be made. Dice that show `picked` are lit, and `options` are faces."""

    dice: Dice
    faces: Faces
    side: int | None
    caption: str
    result: str
    passed: bool | None = None
    picked: int | None = None
    options: tuple[str, ...] = ()


def paint_felt(pen: Pen, area: FRect) -> FRect:
    """Returns the cloth."""
    cloth = area.inflate(-2 * RIM_WIDTH, -2 * RIM_WIDTH)
    pen.panel(area, RIM)
    pen.fill(_felt(cloth.size), cloth)
    return cloth


def paint_throws(pen: Pen, area: FRect, throws: Sequence[Throw], tumble: int = 0) -> None:
    """Side by side. While `tumble` counts down, the last is in the air."""
    room = area.width - BETWEEN * len(throws)  # the words of a throw reach into the gap on either side
    size = int(
        min(LARGEST_DIE, area.height - 74, room / PITCH / sum(each.dice.count + 0.5 for each in throws))
    )
    least = min(NARROWEST_THROW * (3 if len(throws) == 1 else 1), room / len(throws))
    widths = [max(least, each.dice.count * size * PITCH) for each in throws]
    left = area.centerx - (sum(widths) + BETWEEN * (len(throws) - 1)) / 2
    for place, (throw, width) in enumerate(zip(throws, widths, strict=True)):
        cell, is_last = FRect(left, area.y, width, area.height), place == len(throws) - 1
        _paint_caption(pen, throw.caption, cell.inflate(BETWEEN / 2, 0))
        _paint_dice(pen, cell.move(0, 4), throw, size, tumble * is_last)
        style = Style(19, RESULT_COLOURS[throw.passed] if throw.faces else palette.SOFT, "serif")
        pen.text(throw.result, (cell.centerx, cell.bottom - 11), style, CENTRE, width + BETWEEN - 8)
        left += width + BETWEEN


def _paint_caption(pen: Pen, caption: str, area: FRect) -> None:
    style = text.squeezed(caption, CAPTION, area.width, most_lines=2)
    for rise, line in enumerate(reversed(text.wrapped(caption, style, area.width, most_lines=2))):
        pen.text(line, (area.centerx, area.y + 23 - rise * CAPTION_PITCH), style, CENTRE)


def _paint_dice(pen: Pen, cell: FRect, throw: Throw, size: float, tumble: int) -> None:
    for place in range(throw.dice.count):
        box = FRect(0, 0, size, size).move_to(center=cell.center)
        box.x += (place - (throw.dice.count - 1) / 2) * size * PITCH
        if tumble:
            air = Random(tumble * 31 + place)
            face, at = air.choice(throw.dice.faces), box.move(-9 * tumble, air.randint(-3, 3) * tumble).center
            pen.picture(die(face, throw.dice, size, throw.side, air.choice((-38, -20, 16, 34))), at)
        elif not throw.faces:
            is_lit = pen.spot(f"go-on:{place}", box)
            pen.plate(box, Plate("#16281e", palette.BRASS if is_lit else "#8fae98", 14, line_width=1.5))
            pen.text("?", box.center, text.TITLE._replace(size=size // 2, colour="#8fae98"), CENTRE)
        else:
            face = throw.faces[place]
            is_pointed_at = str(face) in throw.options and pen.spot(f"option:{face}:{place}", box)
            if face == throw.picked or is_pointed_at:
                halo = box.inflate(12, 14).move(0, 2)
                pen.plate(halo, PICKED._replace(fill=palette.BAD) if is_pointed_at else PICKED)
            tilt = 0 if face == throw.picked else TILTS[(place + face) % len(TILTS)]
            pen.picture(die(face, throw.dice, size, throw.side, tilt), box.center)


@kept
def _felt(size: plates.Size) -> Surface:
    """Lit from above its middle. The light is smooth, so it is worked out small."""
    small = round(size[0] / 2), round(size[1] / 2)
    across, down = np.meshgrid(*(np.linspace(-1, 1, each, dtype=np.float32) for each in small), indexing="ij")
    light = 1.12 - 0.62 * smoothstep(0.1, 1.5, np.hypot(across, down + 0.25))
    nap = 1 + 0.022 * noise(small, 1.5, seed=3, octaves=1) + 0.015 * noise(small, 50, seed=4)
    cloth = to_surface(
        np.asarray(rgb(FELT) * (light * nap)[..., None], np.float32), np.ones(small, np.float32)
    )
    return transform.smoothscale(cloth, (scale.px(size[0]), scale.px(size[1])))
