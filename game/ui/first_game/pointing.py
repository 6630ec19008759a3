"""How the coach points: a nodding arrow, a ring on the table, and a halo round a button."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect

from game.rules.skirmish.model import Model
from game.rules.skirmish.orders import EndPhase
from game.table.bases import Base
from game.table.geometry import Point, offset
from game.ui.first_game.errands import Errand
from game.ui.hud import top_bar
from game.ui.kit import palette, scale
from game.ui.kit.labels import BADGE_HEIGHT
from game.ui.play import BattleScreen
from game.ui.settings import kept
from game.ui.skirmish.tools import Tool
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.marks import Legend, Mark, Ring, Wash, rim
from game.ui.table.oblongs import box_round

RIGHT, DOWN, UP = 0, 90, 270
ARROW, STEM, NOD, CLEARANCE = 24, 16, 9, 6  # units
RING_RADIUS, RING_MARGIN, ELBOW_ROOM = 0.5, 0.25, 2.2  # inches
NODS_A_SECOND = 1.1
REACH = ARROW + STEM + NOD + CLEARANCE


class Finger(NamedTuple):
    """It points one `way` at some pixels."""

    at: Rect
    way: int
    has_halo: bool = False

    @property
    def room(self) -> Rect:
        """All that it and its object take."""
        return self.at.union(self.at.move(offset((0, 0), self.way, -scale.px(REACH))))

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        unit = scale.factor()
        swing = 0.5 if kept.current().reduced_motion else abs(math.sin(math.pi * NODS_A_SECOND * seconds))
        if self.has_halo:
            rim = self.at.inflate([scale.px(6 + 5 * swing)] * 2)
            for colour, spread, width in ((palette.OUTLINE, 2, 5), (palette.WHITE, 0, 3)):
                outline = rim.inflate([scale.px(spread)] * 2)
                pygame.draw.rect(surface, colour, outline, scale.px(width), scale.px(9))
        half = (self.at.width if self.way == RIGHT else self.at.height) / 2
        tip = offset(self.at.center, self.way, -half - (CLEARANCE + NOD * swing) * unit)
        stem = [offset(tip, self.way, -length * unit) for length in (ARROW / 2, ARROW + STEM)]
        strokes.inked(surface, [stem], palette.WHITE, 7 * unit, 1.7 * unit)
        strokes.pointer(surface, tip, self.way, palette.WHITE, ARROW * unit)


def ringed(target: Model | Point) -> list[Mark]:
    base = _base_of(target)
    return [
        Wash(tuple(rim(base, RING_MARGIN)), palette.BRASS, 0.35, 0),
        Ring(base, palette.WHITE, RING_MARGIN),
    ]


def kept_off(target: Model | Point, marks: Iterable[Mark]) -> Iterator[Mark]:
    """The label of a reach takes another place on its rim than one by the ring and its arrow."""
    at = _base_of(target).at
    for mark in marks:
        if isinstance(mark, Legend):
            yield replace(
                mark, places=tuple(each for each in mark.places if math.dist(each, at) > ELBOW_ROOM)
            )
        else:
            yield mark


def on_the_table(target: Model | Point, camera: Camera) -> Finger:
    """From above if there is room. At what is out of view, it points from the nearest edge."""
    has_badge = isinstance(target, Model) and target.bolting is not None
    thing = camera.in_pixels(box_round(_base_of(target))).inflate(0, 2 * scale.px(BADGE_HEIGHT) * has_badge)
    thing.clamp_ip(camera.viewport)
    return Finger(thing, DOWN if thing.top - camera.viewport.top > scale.px(REACH) else UP)


def at_button(screen: BattleScreen, errand: Errand, tools: Sequence[Tool]) -> Finger | None:
    if isinstance(errand.answer, EndPhase):
        spot, way = screen.top_bar.spots.get(screen.top_bar.END), UP
    elif isinstance(errand.answer, str):
        spot, way = screen.prompt_bar.spots.get(errand.answer), RIGHT
    else:
        places = (str(place) for place, tool in enumerate(tools) if tool.action == errand.tool)
        spot, way = screen.action_bar.spots.get(next(places, "")), DOWN
    return Finger(spot, way, has_halo=True) if spot else None


def _base_of(target: Model | Point) -> Base:
    return target.placed if isinstance(target, Model) else Base(target, RING_RADIUS, 0)


def _at_the_umpire(screen: BattleScreen) -> Finger:
    level = min(screen.tool_strip.rect.bottom + scale.px(ARROW), screen.umpire.card.rect.bottom)
    return Finger(Rect(screen.umpire.rect.x, level, 0, 0), RIGHT)


def _at_the_phases(screen: BattleScreen) -> Finger:
    pitch = top_bar.CHEVRON_PITCH[scale.window().width >= scale.DESIGN_SIZE[0]]
    width = len(screen.theatre.craft.phases) * pitch + top_bar.CHEVRON_POINT
    phases = FRect(top_bar.CHEVRONS_LEFT, 0, width, top_bar.CHEVRON_HEIGHT).move_to(centery=top_bar.MIDDLE)
    return Finger(scale.in_pixels(phases), UP, has_halo=True)


PANELS = {"umpire": _at_the_umpire, "phases": _at_the_phases}
