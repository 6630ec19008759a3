"""What would spoil a game, and those faults that lie in a map's zones."""

import math
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from game.files.errors import BadInput
from game.table.geometry import Point, Polygon, between, bounds, contains
from game.table.terrain import Battlefield, Zone

FINEST_PITCH = 0.25
MOST_SAMPLES = 300
MOST_NAMED = 3


class Flaw(StrEnum):
    NO_SET_UP = "no-set-up"
    OFF_THE_TABLE = "off-the-table"
    OVERLAP = "overlap"
    OUT_OF_REACH = "out-of-reach"
    TOO_FAR = "too-far"
    ON_FOOT_ONLY = "on-foot-only"
    NARROW_GAP = "narrow-gap"


class Spoiler(NamedTuple):
    """`text` names the place and its cure. `outline` may be a point, or empty. `fatal` stops the game."""

    flaw: Flaw
    text: str
    outline: Polygon
    fatal: bool = False


def refused(error: BadInput, source: Path) -> Spoiler:
    """For a game that cannot be set up at all."""
    text = str(error).removeprefix(f"{source}: ")
    return Spoiler(Flaw.NO_SET_UP, text[:1].upper() + text[1:], (), fatal=True)


def spot(point: Point) -> str:
    """In inches from the top left."""
    return f"({round(point[0], 1):g}, {round(point[1], 1):g})"


def samples(outline: Polygon) -> list[Point]:
    """The points of a grid that lie inside."""
    left, top, right, bottom = bounds(outline)
    pitch = max(FINEST_PITCH, math.sqrt((right - left) * (bottom - top) / MOST_SAMPLES))
    across, down = (
        [since + (to - since) * (step + 0.5) / steps for step in range(steps)]
        for since, to in ((left, right), (top, bottom))
        for steps in [math.ceil((to - since) / pitch)]
    )
    return [(x, y) for y in down for x in across if contains(outline, (x, y))]


def share_off_the_table(field: Battlefield, zone: Zone) -> float:
    width, depth = field.size
    points = samples(zone.outline) or zone.outline
    return sum(not (0 <= x <= width and 0 <= y <= depth) for x, y in points) / len(points)


def stray_zones(field: Battlefield) -> Iterator[Spoiler]:
    """One that only overhangs the edge does no harm, and may be meant."""
    for zone in field.zones:
        if (share := share_off_the_table(field, zone)) > 2 / 3:
            text = (
                f"Zone {zone.name!r} lies {'wholly' if share == 1 else 'mostly'} off the table, "
                f"which is {field.size[0]:g} by {field.size[1]:g} in. Move it onto the table."
            )
            yield Spoiler(Flaw.OFF_THE_TABLE, text, zone.outline)


def shared_ground(field: Battlefield, zones: tuple[str, str]) -> Iterator[Spoiler]:
    """Of two armies' zones."""
    one, other = map(field.zone, zones)
    if shared := overlap(one, other):
        text = (
            f"Zones {one.name!r} and {other.name!r} overlap at {spot(between(shared[0], shared[2], 0.5))}, "
            "so the armies can set up among each other. Move them apart."
        )
        yield Spoiler(Flaw.OVERLAP, text, shared)


def overlap(one: Zone, other: Zone) -> Polygon:
    """The box round the ground that they share; empty if they share none."""
    shared = [
        point
        for near, far in ((one, other), (other, one))
        for point in samples(near.outline)
        if contains(far.outline, point)
    ]
    if not shared:
        return ()
    left, top, right, bottom = bounds(shared)
    return (left, top), (right, top), (right, bottom), (left, bottom)


def room_in(field: Battlefield, zone: Zone) -> str:
    """Its size, and what takes up room in it."""
    left, top, right, bottom = bounds(zone.outline)
    words, points = (
        [f"it is {round(right - left, 1):g} by {round(bottom - top, 1):g} in"],
        samples(zone.outline),
    )
    if share := share_off_the_table(field, zone):
        words.append(f"{share:.0%} of it is off the table")
    filled = Counter(
        piece.label
        for piece in field.terrain
        if piece.solid or piece.indoors
        for point in points
        if contains(piece.outline, point)
    )
    words += [
        f"the {label} takes {min(1, count / len(points)):.0%} of it"
        for label, count in filled.most_common(MOST_NAMED)
    ]
    return ", ".join(words)
