"""What lies on the table between rulings: deployment zones, objectives, and a runner's course."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.rules.ruleset import SIDES
from game.rules.titan import missions
from game.rules.titan.deploying import zone_of
from game.rules.titan.state import Phase, State
from game.table.bases import Base
from game.table.blocks import Block
from game.table.geometry import Point, between, offset
from game.ui.art.raster import blit_centred
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.icons import icon_in_pixels
from game.ui.table.camera import Camera
from game.ui.table.labelling import Label, at_points
from game.ui.table.marks import Legend, Line, Mark, Wash, rim
from game.ui.table.regions import Region, deployment_zone
from game.ui.titan.boards import claim_plate

NOBODYS = palette.SIDE_TEXT[-1]
MARKER = 0.62  # inches in radius
ROUND_THE_RIM = (270, 90, 0, 180, 315, 225, 45, 135)  # places for a name, best first
FINISH_DEPTH = 1.2  # inches
ALONG_A_LINE = (0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9)


class Marker(Mark, frozen=True):
    """An objective's flag, on a disc in its holder's colour."""

    at: Point
    colour: str

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        centre, radius = camera.to_screen(self.at), MARKER * camera.zoom
        for colour, share in ((palette.OUTLINE, 1.1), (self.colour, 1), (palette.GROUND, 0.82)):
            pygame.draw.aacircle(surface, colour, centre, radius * share)
        blit_centred(surface, _flag(2 * math.ceil(0.75 * radius), self.colour), centre)


def zones(state: State) -> list[Region]:
    sides = SIDES if state.phase is Phase.DEPLOYMENT else ()
    return [deployment_zone(zone_of(state, side), side) for side in sides if state.setting.zones[side]]


def objectives(state: State) -> Iterator[Guide]:
    """Each with the ground from which it is held, its holder, and the points that each side has there."""
    for number, at in enumerate(state.setting.objectives):
        holder, points = missions.holder_of(state, number), missions.claim(state, number).points
        colour = NOBODYS if holder is None else palette.SIDE[holder]
        reach = Wash(reach_of(at), colour, 0.1 if holder is None else 0.2, 2, dashed=holder is None)
        places = at_points([offset(at, way, missions.HOLDS_WITHIN) for way in ROUND_THE_RIM])
        name = Label(partial(claim_plate, number + 1, holder, points), [*places, FRect(at, (0.1, 0.1))], True)
        yield Guide(marks=[reach, Marker(at, colour)], labels=[name])


def reach_of(objective: Point) -> tuple[Point, ...]:
    return tuple(rim(Base(objective, 0, 0), missions.HOLDS_WITHIN, step=6))


def course(state: State) -> Iterator[Mark]:
    """The edge that a runner must reach, and the line beyond which it is enough to be alive."""
    if state.setting.runner is None:
        return
    runner, (width, depth) = state.units[state.setting.runner], state.setting.battlefield.size
    frame = Block((width / 2, depth / 2), missions.course_of(state, runner.side), 0, 0)
    ahead, aside = map(abs, frame.local((0, 0)))
    colour = palette.SIDE_TEXT[runner.side]

    def across(beyond: float) -> tuple[Point, Point]:
        return frame.point(beyond, -aside), frame.point(beyond, aside)

    def places(beyond: float) -> tuple[Point, ...]:
        return tuple(between(*across(beyond), share) for share in ALONG_A_LINE)

    yield Line(across(0), colour, 2.5, dashed=True)
    yield Legend(places(0)[1:], "Halfway", colour)
    yield Wash((*across(ahead), *across(ahead - FINISH_DEPTH)[::-1]), palette.SIDE[runner.side], 0.3, edge=0)
    yield Line(across(ahead - missions.AT_THE_EDGE), colour, 5)
    yield Legend(places(ahead - 2 * FINISH_DEPTH), "Far edge", colour)


@lru_cache(maxsize=16)
def _flag(pixels: int, colour: str) -> pygame.Surface:
    return icon_in_pixels("flag", pixels, colour)
