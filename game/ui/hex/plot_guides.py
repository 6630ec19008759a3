"""What is drawn on the board while moves are plotted."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from typing import NamedTuple

from game.rules.hex.actions import lost_to_speed, top_speed
from game.rules.hex.control import DIRECTION_DIE
from game.rules.hex.evidence import Track, Way
from game.rules.hex.paths import RIGHT, run_after
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.plotting import Course
from game.rules.hex.reach import CHARGE_RUN, is_charge, too_short
from game.rules.hex.skills import Under, seat_roll
from game.rules.hex.state import State
from game.rules.hex.together import Movement, Obstacle
from game.rules.hex.words import counted
from game.table.geometry import Point, offset
from game.table.hexes import Pose
from game.ui.hex import marks
from game.ui.hex.figures import base_in, figure_of, ghost_of
from game.ui.hex.routes import Routes, bands
from game.ui.kit import palette
from game.ui.table import pieces
from game.ui.table.marks import Caption, Legend, Mark, Ring, Tag, Throw, above
from game.ui.table.regions import Region

SLOWED = ("#ffe08a", "#ffb066", "#ff8a74")  # by the actions lost
UNDER = -20  # interface units: a caption under a base


class Guides(NamedTuple):
    marks: Sequence[Mark] = ()
    ghosts: Sequence[pieces.Piece] = ()
    regions: Sequence[Region] = ()


def band_colour(lost: int) -> str:
    return SLOWED[min(lost, len(SLOWED)) - 1] if lost else palette.MOVE


def reach_guides(state: State, carrier: Piece, routes: Routes, spent: int, end: Pose) -> Guides:
    """Where he can still go, with a line round each band of speed."""
    board, regions, legends = state.board, [], []
    limits = [speed for speed in bands(carrier) if speed > spent]
    for speed in limits:
        hexes = frozenset(at for at, path in routes.to_hex.items() if spent + len(path) <= speed)
        lost = lost_to_speed(speed, carrier.combat_speed)
        regions.append(area := marks.Area(board, hexes, band_colour(lost), is_washed=speed == limits[0]))
        if len(limits) > 1 or lost:
            flank = offset(board.centre(end.at), board.heading(end.facing) - 40, speed)
            rim = sorted(chain(*area.outlines), key=partial(math.dist, flank))
            cost = f"−{counted(lost, 'action')}" if lost else "all actions"
            legends.append(Legend(tuple(rim[::3]), f"Up to {speed}: {cost}", area.colour))
    return Guides(legends, regions=regions)


def wild_ways(state: State) -> Iterator[Mark]:
    """Both sides know them."""
    for horse in state.on_board():
        if isinstance(horse, Horse) and horse.course is not None:
            start = state.board.centre(horse.placed.at)
            way = marks.arrow(state.board, marks.wild_track(horse), palette.WHITE, 4)
            words = f"{'Bolts' if horse.is_bolting else 'Strays'} {counted(horse.distance, 'hex')}"
            place = offset(start, state.board.heading(horse.course), min(horse.distance + 2, 6))
            yield from (way, Throw(place, DIRECTION_DIE, (horse.course + 1,), words, raised=-26))


def course_guides(state: State, course: Course, movement: Movement, in_detail: bool) -> Guides:
    """His path and where it ends. In detail, what each step costs and what he would come upon."""
    board, carrier, track = state.board, course.carrier, course.track
    end = movement.end.pieces[carrier.id].placed
    found: list[Mark] = [] if track.wild else [marks.arrow(board, track, palette.MOVE, 5 if in_detail else 3)]
    found += _stop(state, course, movement)
    if course.dismounts or course.mounts is not None:
        words = "Dismounts" if course.mounts is None else f"Mounts {state.pieces[course.mounts].name}"
        found.append(
            _under(
                figure_of(state, carrier), words, palette.MOVE, "dismount" if course.dismounts else "mount"
            )
        )
    elif in_detail:
        found.insert(0, marks.front_arc(board, end, course.man.weapon))
        found += [*_costs(state, course), *_in_reach(state, course.man, movement)]
    ghosts = [ghost_of(movement.end, movement.end.pieces[carrier.id], end)] if end != carrier.placed else []
    return Guides(found, ghosts)


def plotted_so_far(state: State, course: Course) -> Guides:
    """Where the path ends until the next click."""
    return Guides(
        [marks.cells(state.board, [course.track.poses[-1].at], palette.MOVE, 0.5)] if course.path else []
    )


def refused_way(state: State, track: Track) -> Guides:
    return Guides(
        [
            marks.arrow(state.board, track, palette.BAD, 3),
            marks.cells(state.board, [track.poses[-1].at], palette.BAD),
        ]
    )


def _costs(state: State, course: Course) -> Iterator[Mark]:
    """Each hex has the cost so far, and a turn has its own. The hex in which a charge is ready is gilt."""
    board, track, carrier = state.board, course.track, course.carrier
    if track.wild or not course.path:
        return
    can_charge = isinstance(carrier, Horse) and bool(course.man.weapon.charge)
    runs = [run_after(carrier.run, course.path[:cost]) for cost in range(len(track.poses))]
    for at, stay in groupby(enumerate(track.poses), key=lambda each: each[1].at):
        (cost, came), *turns = stay
        centre = board.centre(at)
        is_charging = can_charge and runs[cost] >= CHARGE_RUN
        if cost and cost + len(turns) < len(course.path):
            fill = palette.BRASS if is_charging else palette.WHITE
            yield marks.Bead(centre, str(cost), fill)
        if turns:
            outside = board.heading(came.facing) + (-75 if course.path[cost] == RIGHT else 75)
            yield marks.Bead(offset(centre, outside, 0.8), f"+{len(turns)}", SLOWED[1], 19)
        if is_charging and runs[cost] == CHARGE_RUN:
            yield marks.cells(board, [at], palette.BRASS, 0.5)
            yield Caption(centre, "Charge speed", palette.BRASS, "charge", raised=-30)
    note = f"of {top_speed(state.pieces[carrier.id])}"
    note += f" · run {min(course.run, CHARGE_RUN)} of {CHARGE_RUN}" if can_charge else ""
    colour = band_colour(lost_to_speed(len(course.path), carrier.combat_speed))
    yield Tag(above(base_in(board, carrier, track.poses[-1])), f"Speed {len(course.path)}", note, colour, 20)


def _stop(state: State, course: Course, movement: Movement) -> Iterator[Mark]:
    carrier = course.carrier
    if (stop := movement.stops.get(carrier.id)) is None:
        return
    words = "Stopped short" + ("" if stop.piece is None else f" by {state.pieces[stop.piece].name}")
    if stop.obstacle is Obstacle.EDGE:
        words = "Leaves the map"
    elif isinstance(carrier, Horse) and carrier.speed > carrier.combat_speed:
        reading = seat_roll(state.tables.skills, "hex.mishap", course.man, carrier).reading
        assert isinstance(reading, Under)
        words += f": {min(100, reading.chance)}% to stay on"
    figure = figure_of(state, carrier, movement.end.pieces[carrier.id].placed)
    yield from (Ring(figure.base, palette.BAD), _under(figure, words, palette.BAD, "cross"))


def _in_reach(state: State, man: Man, movement: Movement) -> Iterator[Mark]:
    """One caption for each foe, horse and rider together."""
    found: dict[int, tuple[bool, bool]] = {}
    for opening in movement.end.openings:
        target = state.pieces[opening.target]
        is_his = opening.striker == man.id and not too_short(man, target)
        by_hoof = (
            opening.way is not Way.WEAPON
            and opening.striker == man.horse
            and state.horse(opening.striker).trained
        )
        if is_his or by_hoof:
            id, merit = state.carrier(target).id, (is_charge(man, opening), not opening.passing)
            found[id] = max(merit, found.get(id, merit))
    for id, (charging, stays) in found.items():
        figure = figure_of(state, state.pieces[id])
        words = ("Charge" if charging else "In reach") + ("" if stays else ", in passing")
        yield Ring(figure.base, palette.CHARGE, dashed=not stays)
        yield _under(figure, words, palette.CHARGE, "charge" if charging else "weapons")


def _under(figure: pieces.Piece, words: str, colour: str, icon: str) -> Caption:
    x, top = above(figure.base)
    foot: Point = x, 2 * figure.base.at[1] - top
    return Caption(foot, words, colour, icon, UNDER - 16 * len(figure.gauges))
