"""A sketch of how each of one man's moves would meet each of another's.

It is only a guess, made for hundreds of moves at once. Its charts are filled in by asking the rules of reach.
"""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.ai.hex.moves import Moves
from game.ai.hex.repertoire import Array, Tracks
from game.ai.hex.ways import reach_of
from game.rules.hex.evidence import Way
from game.rules.hex.reach import CHARGE_RUN, reaches, under_hooves
from game.rules.hex.tables import Weapon
from game.table.hexes import DIRECTIONS, HEXSIDES, Hex, HexBoard, Pose, around

# What one has of the other, as bits.
MAN, HORSE, FACED, AHEAD, BEHIND, CHARGE, CRASH = (1 << bit for bit in range(7))
BY_WEAPON = MAN | HORSE | FACED | CHARGE
HOOVES = {Way.AHEAD: AHEAD, Way.BEHIND: BEHIND}
MARGIN = 2  # of a chart, beyond a weapon's range: for a horse's head, and for a rim with nothing on it
ORIGIN = (0, 0)
LONGEST_WEAPON = Weapon("pike", 10, "D6")


class Encounter(NamedTuple):
    """A row for each of the first man's moves, and a column for each of the second's."""

    chances: Array  # the first man's bits
    dangers: Array  # the second man's
    crashes: Array


def encounter(board: HexBoard, one: Moves, other: Moves) -> Encounter | None:
    """None if they cannot come near."""
    radius = max(math.ceil(man.weapon.range) for man in (*one.grips, *other.grips)) + MARGIN
    if not (is_near := _may_meet(one.tracks, other.tracks, radius)).any():
        return None
    near = one.rows(is_near)
    q, r = _offsets(near.tracks, other.tracks, radius)
    chances = _sightings(near, other, q, r, radius)
    dangers = _sightings(other, near, -q.swapaxes(0, 1), -r.swapaxes(0, 1), radius).swapaxes(0, 1)
    has_crashed = np.logical_or.accumulate(chances >= CRASH, axis=2)
    met = Encounter(*np.zeros((3, len(is_near), len(other.grip)), np.uint8))
    for whole, sightings in ((met.chances, chances), (met.dangers, dangers)):
        whole[is_near] = np.bitwise_or.reduce(sightings[..., 1:] * ~has_crashed[..., 1:], axis=2)
    met.crashes[is_near] = has_crashed[..., -1]
    if board.high:
        _screen(board, one, other, met)
    return met


def collides(one: Moves, other: Tracks, is_horse: bool) -> Array:
    """Which of a man's moves run into somebody who keeps to one track."""
    radius = 1 + MARGIN
    hits = _may_meet(one.tracks, other, radius)
    near = one.tracks.rows(hits)
    q, r = _offsets(near, other, radius)
    chart = _overlaps(one.is_mounted, is_horse, radius)
    hits[hits.copy()] = chart[near.facing, other.facing, q[:, 0] + radius, r[:, 0] + radius].any(axis=1)
    return hits


def _may_meet(one: Tracks, other: Tracks, radius: int) -> Array:
    """Which of the first tracks come, at some moment, near the box that holds all the others."""
    q, r = (
        (own > theirs.min(axis=0) - radius) & (own < theirs.max(axis=0) + radius)
        for own, theirs in ((one.q, other.q), (one.r, other.r))
    )
    return np.asarray((q & r).any(axis=1))


def _offsets(one: Tracks, other: Tracks, radius: int) -> tuple[Array, Array]:
    """Where the other is from the one, for each pair at each moment. What is far is on the chart's rim."""
    q, r = (
        np.minimum(np.maximum(theirs[None] - own[:, None], -radius), radius)
        for own, theirs in ((one.q, other.q), (one.r, other.r))
    )
    return q, r


def _sightings(one: Moves, other: Moves, q: Array, r: Array, radius: int) -> Array:
    weapons = tuple(man.weapon for man in one.grips)
    charts = _charts(weapons, one.is_mounted, other.is_mounted, radius)
    by_weapon, by_facing, by_their_facing, by_q, _ = charts.strides
    own = one.grip[:, None] * by_weapon + one.tracks.facing * np.intp(by_facing)
    theirs = other.tracks.facing * np.intp(by_their_facing) + radius * (by_q + 1)
    seen = charts.take(own[:, None] + theirs[None] + (q * by_q + r))
    at_speed = np.where(one.tracks.run >= CHARGE_RUN, 0xFF, 0xFF - CHARGE).astype(np.uint8)
    return np.asarray(seen & at_speed[:, None])


@lru_cache(maxsize=256)
def _charts(weapons: tuple[Weapon, ...], is_mounted: bool, at_a_rider: bool, radius: int) -> Array:
    """The bits by weapon, by the facing of each, and by where the other is."""
    charts = np.zeros((len(weapons), 6, 6, 2 * radius + 1, 2 * radius + 1), np.uint8)
    for chart, weapon in zip(charts, weapons, strict=True):
        for facing, theirs in product(HEXSIDES, HEXSIDES):
            body = reach_of(weapon, radius)[facing]
            head = np.roll(body, np.negative(DIRECTIONS[theirs]), (0, 1))
            horse = (body | head) & at_a_rider
            is_faced = body & _facing_the_middle(theirs, radius)
            chart[facing, theirs] = MAN * body + HORSE * horse + FACED * is_faced + CHARGE * (body | horse)
            if is_mounted and not at_a_rider:
                for (q, r), way in under_hooves(Pose(ORIGIN, facing)).items():
                    chart[facing, theirs, q + radius, r + radius] |= HOOVES[way]
    return np.where(_overlaps(is_mounted, at_a_rider, radius), np.uint8(CRASH), charts)


@lru_cache(maxsize=64)
def _facing_the_middle(facing: int, radius: int) -> Array:
    faces = np.zeros((2 * radius + 1, 2 * radius + 1), bool)
    for q, r in around(ORIGIN, radius):
        faces[q + radius, r + radius] = Pose((q, r), facing).faces(ORIGIN)
    return faces


@lru_cache(maxsize=64)
def _overlaps(is_horse: bool, other_is_horse: bool, radius: int) -> Array:
    overlaps = np.zeros((6, 6, 2 * radius + 1, 2 * radius + 1), bool)
    for facing, theirs in product(HEXSIDES, HEXSIDES):
        own = (ORIGIN, DIRECTIONS[facing])[: 1 + is_horse]
        for (q, r), (their_q, their_r) in product(own, (ORIGIN, DIRECTIONS[theirs])[: 1 + other_is_horse]):
            overlaps[facing, theirs, q - their_q + radius, r - their_r + radius] = True
    return overlaps


def _screen(board: HexBoard, one: Moves, other: Moves, met: Encounter) -> None:
    """Takes away the blows of those who have a high wall between them when they are nearest."""
    rows, columns = np.nonzero((met.chances | met.dangers) & BY_WEAPON)
    own, theirs = (one.tracks.q[rows], one.tracks.r[rows]), (other.tracks.q[columns], other.tracks.r[columns])
    q, r = theirs[0] - own[0], theirs[1] - own[1]
    moments = np.arange(len(rows)), (abs(q) + abs(r) + abs(q + r))[:, 1:].argmin(axis=1) + 1
    places = zip(*(column[moments].tolist() for column in (*own, *theirs)), strict=True)
    is_screened = np.array([_is_screened(board, place[:2], place[2:]) for place in places], bool)
    for bits in (met.chances, met.dangers):
        bits[rows[is_screened], columns[is_screened]] &= 0xFF - BY_WEAPON


@lru_cache(maxsize=65536)
def _is_screened(board: HexBoard, one: Hex, other: Hex) -> bool:
    return not any(reaches(board, Pose(one, facing), LONGEST_WEAPON, other) for facing in (0, 3))
