"""SVG elements. They are given in inches, and written in the sculpt pass's units."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from game.table.geometry import Point, between, edges, offset
from game.ui.art.sculpt import UNITS_PER_INCH

WHITE = "#ffffff"


def _units(*inches: float) -> str:
    return " ".join(f"{length * UNITS_PER_INCH:.1f}" for length in inches)


def _through(points: Sequence[Point]) -> str:
    return "M" + "L".join(_units(*point) for point in points)


def polygon(points: Sequence[Point], fill: str, opacity: float = 1, joint: str = "") -> str:
    """`joint` is the colour of a thin line round it, such as mortar."""
    edge = f' stroke="{joint}" stroke-width="2" stroke-linejoin="round"' if joint else ""
    return f'<path d="{_through(points)}Z" fill="{fill}" fill-opacity="{opacity}"{edge}/>'


def stroke(points: Sequence[Point], colour: str, width: float, opacity: float = 1, cap: str = "round") -> str:
    return (
        f'<path d="{_through(points)}" fill="none" stroke="{colour}" stroke-width="{_units(width)}" '
        f'stroke-opacity="{opacity}" stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def oval(centre: Point, radii: Point, fill: str, turn: float = 0, opacity: float = 1) -> str:
    return (
        f'<ellipse rx="{_units(radii[0])}" ry="{_units(radii[1])}" fill="{fill}" fill-opacity="{opacity}" '
        f'transform="translate({_units(*centre)}) rotate({turn:.0f})"/>'
    )


def dot(centre: Point, radius: float, fill: str, opacity: float = 1) -> str:
    return oval(centre, (radius, radius), fill, opacity=opacity)


def blade(root: Point, tip: Point, width: float, fill: str) -> str:
    """A tapering leaf that rises from `root` and bends over to `tip`."""
    x, y = root
    bend = _units(x + (tip[0] - x) * 0.2, y + (tip[1] - y) * 0.6)
    path = f"M{_units(x - width / 2, y)}Q{bend} {_units(*tip)}Q{bend} {_units(x + width / 2, y)}Z"
    return f'<path d="{path}" fill="{fill}" stroke="{fill}" stroke-width="1"/>'


def scallop(random: Random, centre: Point, radius: float, lobes: int, fill: str) -> str:
    """A cloud-edged blob."""
    rim = ragged_ring(random, centre, radius, lobes)
    arcs = (
        f"A{_units(*[math.dist(start, end) * 0.58] * 2)} 0 0 1 {_units(*end)}" for start, end in edges(rim)
    )
    return f'<path d="M{_units(*rim[0])}{"".join(arcs)}Z" fill="{fill}"/>'


def ragged_ring(random: Random, centre: Point, radius: float, corners: int) -> list[Point]:
    start = random.uniform(0, 360)
    bearings = (start + (corner + random.uniform(-0.25, 0.25)) * 360 / corners for corner in range(corners))
    return [offset(centre, bearing, radius * random.uniform(0.8, 1.04)) for bearing in bearings]


def moved(point: Point, right: float, down: float) -> Point:
    return point[0] + right, point[1] + down


def rounded(line: Sequence[Point], passes: int = 2) -> list[Point]:
    """A line with its corners cut, and its ends where they were."""
    points = list(line)
    for _ in range(passes):
        cuts = [between(start, end, share) for start, end in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points
