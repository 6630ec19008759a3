"""Many moves of one man at once: those that he might make, or that a foe is thought to."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.hex.repertoire import Array, Tracks, repertoire, tracks_of
from game.ai.hex.ways import Ways, ways_for
from game.rules.hex.actions import top_speed
from game.rules.hex.orders import Plot
from game.rules.hex.paths import FORWARD
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.plotting import course_for, wild_path
from game.rules.hex.state import State
from game.table.hexes import Hex

STANDING = 0  # its row among the plain moves
SHORT_PATH = 3  # none so short is left out of a sample, so that he can always pick his way


class Moves(NamedTuple):
    """Each row has a track, and one of the `grips`: the man, with a certain weapon and bridle hand."""

    carrier: Piece
    grips: tuple[Man, ...]
    grip: Array
    tracks: Tracks

    @property
    def man(self) -> Man:
        return self.grips[0]

    @property
    def is_mounted(self) -> bool:
        return isinstance(self.carrier, Horse)

    def rows(self, which: Array | Sequence[int]) -> "Moves":
        chosen = np.asarray(which)
        return self._replace(grip=self.grip[chosen], tracks=self.tracks.rows(chosen))

    def with_grips(self, grips: Sequence[Man]) -> "Moves":
        """Every track with each of them."""
        count = len(self.grip)
        tracks = self.tracks.rows(np.tile(np.arange(count), len(grips)))
        return Moves(self.carrier, tuple(grips), np.repeat(np.arange(len(grips)), count), tracks)

    def followed_by(self, more: "Moves") -> "Moves":
        grip = np.concatenate([self.grip, more.grip + len(self.grips)])
        tracks = Tracks(*map(np.concatenate, zip(self.tracks, more.tracks, strict=True)))
        return Moves(self.carrier, self.grips + more.grips, grip, tracks)

    def end(self, row: int) -> Hex:
        return int(self.tracks.q[row, -1]), int(self.tracks.r[row, -1])

    def ends_on(self, ways: Ways) -> Array:
        return ways.index(self.tracks.q[:, -1], self.tracks.r[:, -1], self.tracks.facing[:, -1])

    def steps_from(self, places: Sequence[Hex]) -> Array:
        """From the end of each to each of the places, as the crow flies."""
        their_q, their_r = np.array(places).T
        q, r = self.tracks.q[:, -1:] - their_q, self.tracks.r[:, -1:] - their_r
        return np.asarray((abs(q) + abs(r) + abs(q + r)) // 2)

    def plot(self, row: int) -> Plot:
        man = self.grips[self.grip[row]]
        path = "" if is_wild(self.carrier) else self.tracks.path[row]
        return Plot(man.id, path, man.bridle if self.is_mounted else None, man.weapon.id * man.rearmed)


def is_wild(piece: Piece) -> bool:
    return isinstance(piece, Horse) and piece.is_wild


def ways_of(state: State, carrier: Piece) -> Ways:
    return ways_for(state.board, isinstance(carrier, Horse))


def open_moves(state: State, man: Man, most: int, luck: Random) -> Moves:
    """Those that meet no wall, and stay on the map: the plain ones, and a sample of about `most` others."""
    carrier = state.carrier(man)
    if man.is_down or is_wild(carrier):
        return _moves(man, carrier, unsteered(state, carrier))
    tracks = repertoire(carrier.combat_speed, carrier.placed.facing)
    tracks = tracks.rows(tracks.speed <= top_speed(carrier)).set_out(carrier.placed, carrier.run)
    tracks = tracks.rows(np.asarray(_has_room(state, carrier, tracks).all(axis=1)))
    is_plain = (tracks.speed <= SHORT_PATH) | (tracks.run[:, -1] >= tracks.speed - SHORT_PATH)
    draws = np.frombuffer(luck.randbytes(len(is_plain)), np.uint8)
    return _moves(man, carrier, tracks.rows(is_plain | (draws < 256 * most / len(draws))).sampled())


def plain_moves(state: State, man: Man) -> Moves:
    """What he does if he gives it no thought: stands, or goes straight on, most likely at the same speed."""
    carrier = state.carrier(man)
    if man.is_down or is_wild(carrier):
        return _moves(man, carrier, unsteered(state, carrier))
    usual = carrier.combat_speed
    speeds = (0, usual // 2, usual, 2 * usual - 1, 3 * usual, carrier.speed, carrier.speed)
    paths = [FORWARD * min(speed, top_speed(carrier)) for speed in speeds]
    return _moves(man, carrier, _until_stopped(state, carrier, paths))


def plotted_moves(state: State, man: Man, plots: Sequence[Plot]) -> Moves:
    carrier, grips = state.carrier(man), tuple(course_for(state, plot).man for plot in plots)
    tracks = _until_stopped(state, carrier, [plot.path for plot in plots])
    return Moves(carrier, grips, np.arange(len(plots)), tracks)


def unsteered(state: State, piece: Piece) -> Tracks:
    """Of one who stands, or of a horse that goes its own way."""
    return _until_stopped(
        state, piece, [wild_path(piece) if isinstance(piece, Horse) and piece.is_wild else ""]
    )


def _until_stopped(state: State, carrier: Piece, paths: list[str]) -> Tracks:
    tracks = tracks_of(paths, carrier.placed.facing).set_out(carrier.placed, carrier.run)
    is_going = np.logical_and.accumulate(_has_room(state, carrier, tracks)[:, 1:], axis=1)
    steps = np.minimum(np.arange(tracks.q.shape[1]), is_going.sum(axis=1)[:, None])
    return tracks.picked(steps).sampled()


def _has_room(state: State, carrier: Piece, tracks: Tracks) -> Array:
    ways = ways_of(state, carrier)
    return np.asarray(ways.has_room[ways.index(tracks.q, tracks.r, tracks.facing)])


def _moves(man: Man, carrier: Piece, tracks: Tracks) -> Moves:
    return Moves(carrier, (man,), np.zeros(len(tracks.path), np.intp), tracks)
