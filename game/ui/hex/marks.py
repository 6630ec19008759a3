"""Marks that follow the hexes."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import pygame

from game.rules.hex.evidence import Opening, Track
from game.rules.hex.paths import poses_along
from game.rules.hex.pieces import Horse
from game.rules.hex.plotting import wild_path
from game.rules.hex.reach import reaches
from game.rules.hex.state import State
from game.rules.hex.tables import Weapon
from game.table.geometry import Point, offset
from game.table.hexes import HEXSIDES, RADIUS, WIDTH, Hex, HexBoard, Pose, around, neighbour
from game.ui.art.raster import blit_centred, render_svg
from game.ui.kit import palette, scale
from game.ui.kit.store import kept
from game.ui.kit.text import Style, lettering
from game.ui.table import strokes
from game.ui.table.camera import Camera
from game.ui.table.marks import Level, Line, Mark, Signpost, Streak, Words
from game.ui.table.page import Page, Slip
from game.ui.table.regions import Region

ROSE_RADIUS = 3 * WIDTH
SMALLEST_NUMBERED_ZOOM = 17  # interface units an inch

_corners = lru_cache(maxsize=8192)(HexBoard.outline)


class Cells(Mark, frozen=True):
    """Some hexes, washed with a colour and outlined as one."""

    board: HexBoard
    hexes: frozenset[Hex]
    colour: str
    opacity: float = 0.25
    width: float = 2

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        wash = _hexagon(self.board.heading(0), round(camera.zoom), self.colour, self.opacity)
        for at in self.hexes:
            blit_centred(surface, wash, camera.to_screen(self.board.centre(at)))
        for border in borders(self.board, self.hexes) if self.width else ():
            points = [camera.to_screen(point) for point in border]
            strokes.line(surface, points, self.colour, self.width * scale.factor())


class Highlight(Cells, frozen=True):
    """Over the pieces."""

    level = Level.AIR


class Bead(Words, frozen=True):
    """A number on a disc. One that is not `vital` is left out if its hex is too small for it, or is taken."""

    at: Point
    number: str
    fill: str
    size: float = 17
    vital: bool = False

    def lay(self, page: Page) -> None:
        slip = Slip(_bead(self.number, self.fill, self.size), page.camera.to_screen(self.at))
        if page.shows(slip.centre) and (self.vital or page.camera.zoom >= scale.px(SMALLEST_NUMBERED_ZOOM)):
            page.fit(slip, reach=self.size * (2 if self.vital else 0.4))


class Offstage(Signpost, frozen=True):
    """It is there only while its place is out of view."""

    def lay(self, page: Page) -> None:
        if not page.camera.viewport.collidepoint(page.camera.to_screen(self.at)):
            super().lay(page)


class Area(Region):
    """A region whose edge keeps to the hexsides. It has none along a wall, which is plain enough."""

    def __init__(self, board: HexBoard, hexes: frozenset[Hex], colour: str, is_washed: bool) -> None:
        washed = hexes if is_washed else [min(hexes)]
        super().__init__([_corners(board, at) for at in washed], colour, dashed=not is_washed)
        self.dashed = False
        self.outlines = [
            (_corners(board, at)[side], _corners(board, at)[(side + 1) % 6])
            for at in hexes
            for side in HEXSIDES
            if (beyond := neighbour(at, side)) not in hexes and board.is_open(beyond)
        ]


@lru_cache(maxsize=64)
def borders(board: HexBoard, hexes: frozenset[Hex]) -> tuple[tuple[Point, ...], ...]:
    """The closed lines that part these hexes from all others."""
    sides = {(at, side) for at in hexes for side in HEXSIDES if neighbour(at, side) not in hexes}
    loops = []
    while sides:
        (at, side), corners = min(sides), []
        while (at, side) in sides:
            sides.remove((at, side))
            corners.append(offset(board.centre(at), board.heading(side) - 30, RADIUS))
            onward = neighbour(at, side + 1)
            at, side = (onward, (side - 1) % 6) if onward in hexes else (at, (side + 1) % 6)
        loops.append((*corners, corners[0]))
    return tuple(loops)


def cells(
    board: HexBoard, hexes: Collection[Hex], colour: str, opacity: float = 0.25, width: float = 2
) -> Cells:
    return Cells(board, frozenset(filter(board.holds, hexes)), colour, opacity, width)


@lru_cache(maxsize=64)
def front_arc(board: HexBoard, pose: Pose, weapon: Weapon, colour: str = palette.CHARGE) -> Cells:
    """The hexes that a weapon reaches."""
    near = around(pose.at, math.ceil(weapon.range))
    return cells(board, [at for at in near if reaches(board, pose, weapon, at)], colour, 0.2, 1.6)


def centres(board: HexBoard, poses: Sequence[Pose]) -> tuple[Point, ...]:
    return tuple(board.centre(at) for at, _ in groupby(pose.at for pose in poses))


def arrow(board: HexBoard, track: Track, colour: str, width: float = 5) -> Line:
    """A wild horse's way is dashed."""
    return Line(centres(board, track.poses), colour, width, dashed=track.wild, arrow=True)


def wild_track(horse: Horse) -> Track:
    return Track(horse.id, tuple(poses_along(horse.placed, wild_path(horse))), wild=True)


def aim_of(state: State, opening: Opening) -> Hex:
    """A horse is struck at in the hex of its head, to tell it from its rider."""
    pose = opening.target_pose
    return pose.ahead if isinstance(state.pieces[opening.target], Horse) else pose.at


def thrust(board: HexBoard, opening: Opening, at: Hex, colour: str) -> Streak:
    """From a striker to the hex that he aims at."""
    line = strokes.without_start((board.centre(opening.pose.at), board.centre(at)), 0.3)
    return Streak(strokes.without_end(line, 0.15), colour, 3, arrow=True)


def rose(board: HexBoard, at: Hex, course: int) -> Iterator[Mark]:
    """The six directions, numbered as the direction die has them."""
    centre = board.centre(at)
    for side in HEXSIDES:
        way, is_taken = board.heading(side), side == course
        colour = palette.CHARGE if is_taken else palette.WHITE
        spoke = offset(centre, way, 0.6), offset(centre, way, ROSE_RADIUS - 0.35)
        yield Line(spoke, colour, 4 if is_taken else 1.6, arrow=is_taken)
        yield Bead(
            offset(centre, way, ROSE_RADIUS), str(side + 1), colour, 26 if is_taken else 20, vital=True
        )


@kept
def _hexagon(turn: int, zoom: int, colour: str, opacity: float) -> pygame.Surface:
    corners = (offset((0, 0), turn + 60 * side - 30, RADIUS * zoom - 0.5) for side in HEXSIDES)
    points, half = " ".join(f"{x},{y}" for x, y in corners), math.ceil(RADIUS * zoom)
    drawing = f'<polygon points="{points}" fill="{colour}" opacity="{opacity}"/>'
    return render_svg(drawing, (2 * half, 2 * half), (-half, -half, 2 * half, 2 * half))


@kept
def _bead(number: str, fill: str, size: float) -> pygame.Surface:
    disc = f'<circle r="45" fill="{fill}" stroke="{palette.OUTLINE}" stroke-width="{130 / size}"/>'
    pixels = 2 * scale.px(size / 2)
    picture = render_svg(disc, (pixels, pixels), (-50, -50, 100, 100))
    blit_centred(
        picture, lettering(number, Style(size * 0.62, palette.INK, "bold")), (pixels / 2, pixels / 2)
    )
    return picture
