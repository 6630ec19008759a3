"""The movement of a phase: secret plots, and then two half steps."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from game.engine.requests import Event, Step, Together, literal
from game.rules.common.words import counted
from game.rules.hex.evidence import Track
from game.rules.hex.falls import hexes_beside, unseated
from game.rules.hex.paths import BACK, FORWARD
from game.rules.hex.pieces import Bridle, Horse, Piece
from game.rules.hex.plotting import Course, request_for_plots, wild_path
from game.rules.hex.state import Do, State, Task, task
from game.rules.hex.together import Movement, Obstacle, play_out
from game.rules.ruleset import SIDES
from game.table.hexes import Pose

HALF_STEPS = ("first", "second")
MOST_NAMED = 2  # movers, in the telling of a half step


def move(state: State) -> Step[State]:
    plotted = yield Together(tuple(request_for_plots(state, side) for side in SIDES))
    courses: list[Course] = [course for side in plotted for course in side]
    for course in courses:
        yield from _announced(state, course)
    state, paths = setting_out(state, courses)
    state = yield from _change_seats(state, courses)
    movement = play_out(state, paths)
    for name, half in zip(HALF_STEPS, movement.halves, strict=True):
        moved = [(state.pieces[id], poses) for id, poses in half.items()]
        if moved:
            tracks = (Track(piece.id, tuple(poses), _is_wild(piece)) for piece, poses in moved)
            arrivals = (replace(piece, pose=poses[-1]) for piece, poses in moved)
            state = yield from state.after(
                "hex.phase", None, f"In the {name} half step {_strides(moved)}.", *tracks, *arrivals
            )
    return movement.end.next_up(_mishaps(movement))


def _strides(moved: list[tuple[Piece, list[Pose]]]) -> str:
    if len(moved) > MOST_NAMED:
        return f"{len(moved)} move together"
    strides = ((piece, sum(one.at != other.at for one, other in pairwise(poses))) for piece, poses in moved)
    return " and ".join(
        f"{literal(piece.name)} goes {counted(hexes, 'hex')}" if hexes else f"{literal(piece.name)} turns"
        for piece, hexes in strides
    )


def setting_out(state: State, courses: list[Course]) -> tuple[State, dict[int, str]]:
    """Everybody at the speed that he is about to make, and the path of each horse and footman that moves."""
    paths = {course.carrier.id: course.path for course in courses}
    for piece in state.on_board():
        if isinstance(piece, Horse) and piece.rider is None:
            paths[piece.id] = wild_path(piece) if piece.is_wild else ""
            state = state.put(replace(piece, speed=piece.distance))
    return state.put(*(piece for course in courses for piece in (course.man, course.carrier))), paths


def _is_wild(piece: Piece) -> bool:
    return isinstance(piece, Horse) and piece.is_wild


def _announced(state: State, course: Course) -> Step[None]:
    man, carrier, path = course.man, course.carrier, course.path
    if man.rearmed:
        yield Event(
            "hex.stroke", man.id, f"{{who}} takes his {literal(man.weapon.name)} in hand.", evidence=(man,)
        )
    if man.horse is not None and man.bridle is not state.man(man.id).bridle:
        hand = (
            "lets go of the bridle"
            if man.bridle is Bridle.NONE
            else f"takes the bridle in his {man.bridle} hand"
        )
        yield Event("horse.bridle", man.id, f"{{who}} {hand}.", evidence=(man,))
    if not path or _is_wild(carrier):
        return
    hexes = path.count(FORWARD) + path.count(BACK)
    legs = [counted(count, noun) for count, noun in ((hexes, "hex"), (len(path) - hexes, "turn")) if count]
    is_warhorse = isinstance(carrier, Horse) and carrier.trained
    words = (
        f"{{who}} plots {' and '.join(legs)}: speed {len(path)}, on a Combat Speed of {carrier.combat_speed}."
    )
    yield Event("horse.speed" if is_warhorse else "hex.move", man.id, words)


def _change_seats(state: State, courses: list[Course]) -> Step[State]:
    """Before anybody moves. Those who mount make room for those who get down."""
    for course in courses:
        if course.mounts is not None:
            horse = replace(state.horse(course.mounts), rider=course.man.id)
            rider = replace(course.man, horse=horse.id, pose=None, run=0, speed=0)
            words = "{who} spends the phase mounting {whom}."
            state = yield from state.after("hex.skill-roll", rider.id, words, rider, horse, whom=horse.id)
    leaving = [course for course in courses if course.dismounts]
    horses = [state.horse(course.carrier.id) for course in leaving]
    for course, horse, at in zip(leaving, horses, hexes_beside(state, horses), strict=True):
        words = "{who} spends the phase dismounting."
        state = yield from state.after(
            "hex.skill-roll", course.man.id, words, *unseated(course.man, horse, at)
        )
    return state


def _mishaps(movement: Movement) -> Iterator[Task]:
    for id, stop in sorted(movement.stops.items()):
        if stop.obstacle is Obstacle.EDGE:
            yield task(Do.LEAVE_MAP, id)
        else:
            yield task(Do.STOP_SHORT, id, *([] if stop.piece is None else [stop.piece]))
