"""The start of a phase: calming a hurt horse, and keeping any horse in hand."""

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.readings import Chart, Row, Total
from game.engine.requests import Modifier, Roll, Step
from game.rules.common.rolls import compass
from game.rules.common.words import counted
from game.rules.hex.evidence import Intent, Track
from game.rules.hex.falls import keep_seat
from game.rules.hex.paths import poses_along
from game.rules.hex.pieces import Horse
from game.rules.hex.plotting import wild_path
from game.rules.hex.skills import calming_roll, control_roll
from game.rules.hex.state import State
from game.table.hexes import HEXSIDES

DIRECTION_DIE = Dice(sides=6)
STRAYING_DIE, BOLTING_DIE = Dice(sides=10), Dice(sides=20)
BOLTING_BONUS = Modifier("horse.bolt", 10, "Bolting")


def control(state: State, id: int) -> Step[State]:
    horse = state.horse(id)
    rider, odds = state.rider_of(horse), state.tables.skills
    if horse.frightened:
        if rider is None or not (yield calming_roll(odds, rider, horse)):
            return (yield from _bolt(state, horse))
        horse = horse.calmed()
        state = yield from state.after("horse.bolt", rider.id, "{who} calms {whom}.", horse, whom=id)
    if rider is None or (yield control_roll(odds, rider, horse)):
        return state
    course = yield _direction_roll(state, "horse.control", horse)
    distance = yield Roll("horse.control", id, "distance", STRAYING_DIE, Total("hexes", "hex"))
    straying = replace(horse, course=course, distance=distance)
    return (yield from _runs_wild(state, straying, "horse.control", "is out of control"))


def _bolt(state: State, horse: Horse) -> Step[State]:
    """It keeps its direction until something stops it."""
    course = horse.course
    if course is None or horse.halted:
        course = yield _direction_roll(state, "horse.bolt", horse)
    distance = yield Roll("horse.bolt", horse.id, "speed", BOLTING_DIE, Total("hexes"), (BOLTING_BONUS,))
    deed = "bolts on" if horse.is_bolting else "bolts"
    bolting = replace(horse, is_bolting=True, course=course, distance=distance)
    state = yield from _runs_wild(state, bolting, "horse.bolt", deed)
    return state if horse.is_bolting else (yield from keep_seat(state, horse.id, "horse.bolt"))


def _runs_wild(state: State, horse: Horse, rule: str, deed: str) -> Step[State]:
    assert horse.course is not None
    way = compass(state.board.heading(horse.course))
    track = Track(horse.id, tuple(poses_along(horse.placed, wild_path(horse))), wild=True)
    words = f"{{who}} {deed}, and will go {counted(horse.distance, 'hex')} {way}."
    return (yield from state.after(rule, horse.id, words, horse, Intent(track)))


def _direction_roll(state: State, rule: str, horse: Horse) -> Roll:
    rows = (Row(side + 1, side, compass(state.board.heading(side)).capitalize()) for side in HEXSIDES)
    return Roll(rule, horse.id, "direction", DIRECTION_DIE, Chart(tuple(rows)))
