"""Dice, as they lie on the table."""

from typing import NamedTuple

import pygame

from game.engine.dice import AIMING, ARTILLERY, D6, SCATTER, Dice
from game.engine.journal import Rolled
from game.engine.readings import Successes
from game.ui.art.raster import blit_centred, render_svg
from game.ui.kit import palette, scale
from game.ui.kit.store import kept
from game.ui.kit.text import Style, lettering

# Places on a 3x3 grid, counted along the rows.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
VIEW = 140  # a die is 100 across, and needs room to tilt
SMALL = 22  # units: a smaller die has its pips further apart, to be told from one another
SMALLEST_NUMERAL = 12
NARROWING = 0.86  # of a numeral, for each digit after the first
ARROW = "M-34 -7H4V-22L36 0L4 22V7H-34Z"
SIGHTS = "M-22 -2a22 22 0 1 0 44 0a22 22 0 1 0 -44 0M0 -36V-14M0 10V32M-34 -2H-12M12 -2H34"
ASTRAY = "M-26 24L24 -26M-4 -27H25V2"
HITS = (5, 6)
ARTILLERY_FACES = ("2", "4", "6", "8", "10", "!")
FADED = 105  # of 255
SHORTEST_POOL = 4
PERCENTILE = "percentile"
PAIR_PITCH = 1.14  # from the tens die to the units die, in sizes


class Paint(NamedTuple):
    face: str
    edge: str
    pips: str


IVORY = Paint("#fffcf0", "#b9a882", palette.INK)
RED = Paint("#bb3c30", "#6e1d17", "#fff4dc")
IRON = Paint("#45423f", "#1e1c1a", "#ffd98a")
SIDE_PAINTS = (Paint("#3d88dc", "#1f4a92", palette.WHITE), Paint("#ff9a36", "#a84c12", "#2c1608"))


class Solid(NamedTuple):
    """A die other than a cube, from above: SVG points of its outline and of the face that is read."""

    outline: str
    face: str
    ridges: str  # a path
    numeral: float  # its size, as a share of the die's
    drop: float = 0  # of the numeral below the middle, likewise


SOLIDS = {
    4: Solid("0,-58 62,48 -62,48", "0,-50 54,42 -54,42", "", 0.5, 0.12),
    8: Solid("0,-60 54,-30 54,30 0,60 -54,30 -54,-30", "0,-57 52,30 -52,30", "", 0.5, 0.03),
    10: Solid(
        "0,-60 57,-10 57,20 0,58 -57,20 -57,-10",
        "0,-57 45,15 0,42 -45,15",
        "M45 15L57 20M-45 15L-57 20M0 42V58",
        0.5,
        0.03,
    ),
    12: Solid(
        "0,-58 34,-47 55,-18 55,18 34,47 0,58 -34,47 -55,18 -55,-18 -34,-47",
        "0,-46 44,-14 27,37 -27,37 -44,-14",
        "M0 -46V-58M44 -14L55 -18M27 37L34 47M-27 37L-34 47M-44 -14L-55 -18",
        0.5,
    ),
    20: Solid(
        "0,-60 54,-30 54,30 0,60 -54,30 -54,-30",
        "0,-48 46,30 -46,30",
        "M0 -60V-48L54 -30L46 30L0 60L-46 30L-54 -30L0 -48M46 30H54M-46 30H-54",
        0.42,
        0.07,
    ),
}
# For a number of sides that no real die has.
COUNTER = Solid(
    "-23,-55 23,-55 55,-23 55,23 23,55 -23,55 -55,23 -55,-23",
    "-21,-51 21,-51 51,-21 51,17 21,45 -21,45 -51,17 -51,-21",
    "",
    0.56,
    -0.03,
)


@kept
def die(
    face: int, dice: Dice = D6, size: float = 30, side: int | None = None, tilt: int = 0, faded: bool = False
) -> pygame.Surface:
    """One of `dice`, ivory or in a side's colour, centred in a picture with a margin of a fifth of `size`.

    A D6 shows pips and any other die a numeral. A scatter die is red, and its arrow points `face` degrees
    clockwise from east. A percentile die is a pair, tens and units: see `breadth`. The artillery die and
    the die that aims a stone have their own faces.
    """
    if faded:
        picture = die(face, dice, size, side, tilt).copy()
        picture.fill((255, 255, 255, FADED), special_flags=pygame.BLEND_RGBA_MULT)
        return picture
    paint = IVORY if side is None else SIDE_PAINTS[side]
    if dice.kind == SCATTER.kind:
        turn = f"translate(0 -2) rotate({face - tilt})"
        arrow = f'<path d="{ARROW}" fill="{RED.pips}" transform="{turn}"/>'
        return _drawn(_cube(RED, size) + arrow, size, tilt)
    if dice.kind == AIMING.kind:
        return _drawn(_cube(RED, size) + _emblem(SIGHTS if face in HITS else ASTRAY, RED.pips), size, tilt)
    if dice.kind == ARTILLERY.kind:
        return _numbered(ARTILLERY_FACES[face - 1], None, IRON, size, tilt)
    if dice.kind == PERCENTILE:
        return _pair(face, paint, size, tilt)
    if dice.faces == D6.faces and face in PIPS:
        return _drawn(_cube(paint, size) + _pips(face, paint.pips, size), size, tilt)
    solid = None if dice.sides <= D6.sides and dice.sides not in SOLIDS else SOLIDS.get(dice.sides, COUNTER)
    return _numbered(str(face), solid, paint, size, tilt)


def breadth(dice: Dice, size: float) -> float:
    """How much of a row one of `dice` takes."""
    return size * (1 + PAIR_PITCH) if dice.kind == PERCENTILE else size


def is_marked(rolled: Rolled) -> bool:
    """Whether its die says on its face what it comes to, so that no chart or target number is wanted."""
    return rolled.roll.dice.kind in (ARTILLERY.kind, AIMING.kind)


def needs(rolled: Rolled) -> str:
    return "" if is_marked(rolled) else rolled.needs


def failures(rolled: Rolled) -> frozenset[int]:
    """The places of the dice that count for nothing, in a pool too long to take in at a glance."""
    if not isinstance(rolled.roll.reading, Successes) or len(rolled.faces) < SHORTEST_POOL:
        return frozenset()
    return frozenset(place for place, scores in enumerate(scoring(rolled)) if not scores)


def scoring(pool: Rolled) -> list[bool]:
    """Whether each die reached the number needed. A record keeps that only in words."""
    least = int(pool.needs.removesuffix("+"))
    return [face >= least for face in pool.faces]


def _emblem(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="9" stroke-linecap="round"/>'


def _pair(face: int, paint: Paint, size: float, tilt: int) -> pygame.Surface:
    tens, units = divmod(face % 100, 10)
    first = _numbered(f"{tens}0", SOLIDS[10], paint, size, tilt)
    pitch = scale.px(size * PAIR_PITCH)
    picture = pygame.Surface((first.width + pitch, first.height), pygame.SRCALPHA)
    picture.blit(first)
    picture.blit(_numbered(str(units), SOLIDS[10], paint, size, -tilt), (pitch, 0))
    return picture


def _numbered(numeral: str, solid: Solid | None, paint: Paint, size: float, tilt: int) -> pygame.Surface:
    """With no solid it is a cube. On a small die the numeral spreads over the edges, to stay legible."""
    picture = _drawn(_faceted(solid, paint, size) if solid else _cube(paint, size), size, tilt)
    share, drop = (solid.numeral, solid.drop) if solid else (0.62, -0.03)
    height = max(size * share, min(SMALLEST_NUMERAL, size * 0.62)) * NARROWING ** (len(numeral) - 1)
    middle = picture.width / 2, picture.height / 2 + drop * size * scale.factor()
    blit_centred(picture, lettering(numeral, Style(height, paint.pips, "bold")), middle)
    return picture


def _drawn(drawing: str, size: float, tilt: int) -> pygame.Surface:
    pixels = 2 * scale.px(size * VIEW / 200)
    tilted = f'<g transform="rotate({tilt})">{drawing}</g>'
    return render_svg(tilted, (pixels, pixels), (-VIEW / 2, -VIEW / 2, VIEW, VIEW))


def _faceted(solid: Solid, paint: Paint, size: float) -> str:
    """The lesser faces are halfway between the colours of the face and the edge."""
    return (
        f'<polygon points="{solid.outline}" transform="translate(2 6)" opacity=".22"/>'
        f'<polygon points="{solid.outline}" fill="{paint.edge}"/>'
        f'<polygon points="{solid.outline}" fill="{paint.face}" opacity=".5"/>'
        f'<path d="{solid.ridges}" fill="none" stroke="{paint.edge}" stroke-width="3"/>'
        f'<polygon points="{solid.face}" fill="{paint.face}" stroke="{paint.edge}" stroke-width="2.5"'
        ' stroke-linejoin="round"/>'
        f'<polygon points="{solid.outline}" fill="none" stroke="{palette.INK}" stroke-linejoin="round"'
        f' stroke-width="{max(2.5, 100 / size)}"/>'
    )


def _cube(paint: Paint, size: float) -> str:
    return (
        '<rect x="-48" y="-44" width="100" height="104" rx="20" opacity=".22"/>'
        f'<rect x="-50" y="-50" width="100" height="104" rx="20" fill="{paint.edge}"'
        f' stroke="{palette.INK}" stroke-width="{max(2.5, 100 / size)}"/>'
        f'<rect x="-47" y="-47" width="94" height="89" rx="17" fill="{paint.face}"/>'
        '<path d="M-39 -22Q-40 -40 -22 -40H20" fill="none" stroke="#fff" stroke-width="4" opacity=".45"'
        ' stroke-linecap="round"/>'
    )


def _pips(face: int, colour: str, size: float) -> str:
    pitch = 27 if size < SMALL else 23
    radius = 14 if face == 1 else 9.6
    places = ((place % 3 - 1, place // 3 - 1) for place in PIPS[face])
    return "".join(
        f'<circle cx="{column * 24}" cy="{row * pitch - 2.4}" r="{radius}" fill="{colour}"/>'
        for column, row in places
    )
