"""What is drawn on the board while moves are plotted."""

import math
from collections.abc import Container, Iterator
from functools import partial
from itertools import groupby

from pygame import FRect

from game.rules.common.words import counted
from game.rules.hex.actions import jolts, lost_to_speed, top_speed
from game.rules.hex.control import DIRECTION_DIE
from game.rules.hex.declaring import possible_blows
from game.rules.hex.evidence import Track
from game.rules.hex.paths import run_after
from game.rules.hex.pieces import Horse, Man, Piece
from game.rules.hex.plotting import Course
from game.rules.hex.reach import CHARGE_RUN, is_charge
from game.rules.hex.skills import chance_of, seat_roll
from game.rules.hex.state import State
from game.rules.hex.together import Movement, Obstacle
from game.table.geometry import offset
from game.table.hexes import HexBoard, Pose
from game.ui.hex import marks
from game.ui.hex.figures import base_in, figure_of, ghost_of
from game.ui.hex.guides import Guides, caption
from game.ui.hex.routes import Routes, bands
from game.ui.kit import palette
from game.ui.kit.labels import badge, tag
from game.ui.table.labelling import Label, at_points, round_base
from game.ui.table.marks import Mark, Ring, throw

SLOWED = ("#ffe08a", "#ffb066", "#ff8a74")  # by the actions lost
LEGEND_PLACES = 120  # corners of a band's rim, of which every third is tried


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
        flank = offset(board.centre(end.at), board.heading(end.facing) - 35, speed - spent)
        farthest = frozenset(at for at in hexes if spent + len(routes.to_hex[at]) == speed)
        # The rim also goes round anybody who stands in the way, where a label would mislead.
        outer = (
            {side[0] for side in marks.Area(board, farthest, area.colour, False).outlines}
            if farthest
            else set()
        )
        rim = sorted(outer & {side[0] for side in area.outlines}, key=partial(math.dist, flank))
        cost = f"−{counted(lost, 'action')}" if lost else "all actions"
        picture = partial(badge, f"Up to {speed}: {cost}", "", area.colour)
        legends.append(Label(picture, at_points(rim[:LEGEND_PLACES:3]), centred=True, optional=True))
    return Guides(legends, regions=regions)


def wild_ways(state: State) -> Iterator[Mark | Label]:
    """Both sides know them."""
    for horse in state.on_board():
        if isinstance(horse, Horse) and horse.course is not None:
            way = marks.arrow(state.board, marks.wild_track(horse), palette.WHITE, 4)
            words = f"{'Bolts' if horse.is_bolting else 'Strays'} {counted(horse.distance, 'hex')}"
            die = partial(throw, DIRECTION_DIE, (horse.course + 1,), words, palette.WHITE, horse.side)
            yield from (way, Label(die, at_points(way.points[3:9] or way.points)))


def course_guides(state: State, course: Course, movement: Movement, in_detail: bool) -> Guides:
    """His path and where it ends. In detail, what each step costs and what he would come upon."""
    board, carrier, track = state.board, course.carrier, course.track
    end = movement.end.pieces[carrier.id].placed
    found: list[Mark | Label] = [*_stop(state, course, movement)]
    if course.dismounts or course.mounts is not None:
        words = "Dismounts" if course.mounts is None else f"Mounts {state.pieces[course.mounts].name}"
        icon = "dismount" if course.dismounts else "mount"
        found.append(caption(words, palette.MOVE, icon, round_base(figure_of(state, carrier).base)))
    elif in_detail:
        found += [
            marks.front_arc(board, end, course.man.weapon, palette.WHITE),
            *_in_reach(state, course.man, movement),
        ]
    if course.path and not track.wild:
        found.append(marks.arrow(board, track, palette.MOVE, 5 if in_detail else 3))
        found += _speed(state, course) if in_detail else ()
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


def step_costs(board: HexBoard, track: Track, gilt: Container[int] = ()) -> Iterator[Mark]:
    """Each hex on the way has the cost so far, and a turn has its own."""
    for at, stay in groupby(enumerate(track.poses), key=lambda each: each[1].at):
        (cost, came), *turns = stay
        if cost and cost + len(turns) < len(track.poses) - 1:
            yield marks.Bead(board.centre(at), str(cost), palette.BRASS if cost in gilt else palette.WHITE)
        if turns:
            outside = board.heading(came.facing) + (-75 if turns[0][1] == came.turned(1) else 75)
            yield marks.Bead(offset(board.centre(at), outside, 0.8), f"+{len(turns)}", SLOWED[1], 19)


def _speed(state: State, course: Course) -> Iterator[Mark | Label]:
    """The hexes that are crossed at charge speed are gilt."""
    board, poses, carrier = state.board, course.track.poses, course.carrier
    is_lancer = course.man.can_charge
    runs = [run_after(carrier.run, course.path[:cost]) if is_lancer else 0 for cost in range(len(poses))]
    yield from step_costs(board, course.track, [cost for cost, run in enumerate(runs) if run >= CHARGE_RUN])
    note = f"of {top_speed(state.pieces[carrier.id])}"
    note += f" · run {min(course.run, CHARGE_RUN)} of {CHARGE_RUN}" if is_lancer else ""
    colour = band_colour(lost_to_speed(carrier.speed, carrier.combat_speed))
    yield Label(
        partial(tag, f"Speed {carrier.speed}", note, colour), round_base(base_in(board, carrier, poses[-1]))
    )
    for at in (pose.at for pose, run in zip(poses, runs, strict=True) if run == CHARGE_RUN):
        yield marks.cells(board, [at], palette.BRASS, 0.5)
        yield caption(
            "Charge speed", palette.BRASS, "charge", [FRect(board.centre(at), (0, 0)).inflate(1, 1)]
        )


def _stop(state: State, course: Course, movement: Movement) -> Iterator[Mark | Label]:
    carrier = course.carrier
    if (stop := movement.stops.get(carrier.id)) is None:
        return
    words = "Stopped short" + ("" if stop.piece is None else f" by {state.pieces[stop.piece].name}")
    if stop.obstacle is Obstacle.EDGE:
        words = "Leaves the map"
    elif isinstance(carrier, Horse) and jolts(carrier.speed, carrier.combat_speed):
        words += (
            f": {chance_of(seat_roll(state.tables.skills, 'hex.mishap', course.man, carrier))}% to stay on"
        )
    figure = figure_of(state, carrier, movement.end.pieces[carrier.id].placed)
    yield from (Ring(figure.base, palette.BAD), caption(words, palette.BAD, "cross", round_base(figure.base)))


def _in_reach(state: State, man: Man, movement: Movement) -> Iterator[Mark | Label]:
    """One caption for each foe, horse and rider together."""
    end, man = movement.end, movement.end.man(man.id)
    allowed = {
        (man.horse if blow.attack.by_horse else man.id, blow.target) for blow in possible_blows(end, man)
    }
    found: dict[int, tuple[bool, bool, bool]] = {}
    for opening in end.openings:
        can_strike = (opening.striker, opening.target) in allowed
        if can_strike or opening.striker == man.id:
            id = state.carrier(state.pieces[opening.target]).id
            merit = can_strike, is_charge(man, opening), not opening.passing
            found[id] = max(merit, found.get(id, merit))
    for id, (can_strike, charging, stays) in found.items():
        figure, colour = figure_of(state, state.pieces[id]), palette.CHARGE if can_strike else palette.BAD
        words = ("Charge" if charging else "In reach") + ("" if stays else ", in passing")
        icon = "charge" if charging else "weapons"
        if not can_strike:
            words, icon = "In reach, but no blow is left to him", "cross"
        yield Ring(figure.base, colour, dashed=not stays)
        yield caption(words, colour, icon, round_base(figure.base))
