"""What lies on the table between rulings: deployment zones, objectives, and a runner's course."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

import pygame

from game.rules.titan import missions
from game.rules.titan.state import Phase, State
from game.table.bases import Base
from game.table.blocks import Block
from game.table.geometry import Point, between
from game.ui.art.raster import blit_centred, render_svg
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.icons import icon_in_pixels
from game.ui.table.camera import Camera
from game.ui.table.labelling import Label, at_points, nameplate
from game.ui.table.marks import Line, Mark, Wash, rim
from game.ui.table.oblongs import box_round
from game.ui.table.regions import Region, deployment_zones
from game.ui.table.sides import COGGED
from game.ui.titan.boards import claim_plate

NOBODYS = palette.SIDE_TEXT[-1]
MARKER = 0.85  # inches in radius
NOTCHES = f'fill="none" stroke="{palette.OUTLINE}" stroke-width="12" stroke-dasharray="11 14.1"'
FINISH_DEPTH = 1.2  # inches
ALONG_A_LINE = (0.3, 0.7, 0.4, 0.6, 0.2, 0.8, 0.5, 0.1, 0.9)  # places for its name, best first


class Marker(Mark, frozen=True):
    """An objective's flag, in a rim like those of its holder's bases."""

    at: Point
    holder: int | None

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        picture = _marker(math.ceil(MARKER * camera.zoom), self.holder)
        blit_centred(surface, picture, camera.to_screen(self.at))


def zones(state: State) -> list[Region]:
    setting = state.setting
    return deployment_zones(setting.battlefield, setting.zones) if state.phase is Phase.DEPLOYMENT else []


def objectives(state: State) -> Iterator[Guide]:
    """Each with the ground from which it is held, its holder, and the points that each side has there."""
    for number, at in enumerate(state.setting.objectives):
        holder, points = missions.holder_of(state, number), missions.claim(state, number).points
        ground = box_round(Base(at, missions.HOLDS_WITHIN, 0))
        name = Label(partial(claim_plate, number + 1, holder, points), [ground])
        yield Guide([_held_ground(at, holder)], [Marker(at, holder)], [name])


def reach_of(objective: Point) -> tuple[Point, ...]:
    return tuple(rim(Base(objective, 0, 0), missions.HOLDS_WITHIN, step=6))


def course(state: State) -> Iterator[Guide]:
    """The edge that a runner must reach, and the line beyond which it is enough to be alive."""
    if state.setting.runner is None:
        return
    runner, (width, depth) = state.units[state.setting.runner], state.setting.battlefield.size
    frame = Block((width / 2, depth / 2), missions.course_of(state, runner.side), 0, 0)
    ahead, aside = map(abs, frame.local((0, 0)))
    colour = palette.SIDE_TEXT[runner.side]

    def across(beyond: float) -> tuple[Point, Point]:
        return frame.point(beyond, -aside), frame.point(beyond, aside)

    def name(words: str, beyond: float) -> Label:
        places = [between(*across(beyond), share) for share in ALONG_A_LINE]
        return Label(nameplate(words, colour, 13), at_points(places), centred=True, optional=True)

    band = *across(ahead), *across(ahead - FINISH_DEPTH)[::-1]
    finish = (
        Wash(band, palette.SIDE[runner.side], 0.3, edge=0),
        Line(across(ahead - missions.AT_THE_EDGE), colour, 5),
    )
    yield Guide(marks=finish, labels=[name("Far edge", ahead - 1.5 * FINISH_DEPTH)])
    yield Guide(marks=[Line(across(0), colour, 2.5, dashed=True)], labels=[name("Halfway", 0)])


def _colour_of(holder: int | None) -> str:
    return NOBODYS if holder is None else palette.SIDE[holder]


@lru_cache(maxsize=32)
def _held_ground(objective: Point, holder: int | None) -> Region:
    return Region([reach_of(objective)], _colour_of(holder))


@lru_cache(maxsize=16)
def _marker(radius: int, holder: int | None) -> pygame.Surface:
    colour = _colour_of(holder)
    disc = f'<circle r="43" fill="{colour}" stroke="{palette.OUTLINE}" stroke-width="7"/>'
    if holder == COGGED:
        disc += f'<circle r="40" {NOTCHES}/>'
    disc += f'<circle r="29" fill="{palette.GROUND}"/>'
    picture = render_svg(disc, (2 * radius, 2 * radius), (-50, -50, 100, 100))
    blit_centred(picture, icon_in_pixels("flag", 2 * math.ceil(radius / 2), colour), (radius, radius))
    return picture
