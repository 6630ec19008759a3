"""Mishaps: a move stopped short, a horse that leaves the map or drops, and the fall that may follow."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Step
from game.rules.hex.actions import jolts
from game.rules.hex.pieces import Bridle, Horse, Man, Standing
from game.rules.hex.reach import with_openings
from game.rules.hex.skills import landing_roll, seat_roll
from game.rules.hex.state import Stage, State
from game.rules.hex.wounds import Force, Victim, phases_down, suffer, wound
from game.table.hexes import Hex, Pose, around, neighbour, steps_between

JUMP, STAY = "jump", "stay"
SIDES_FIRST = (-2, 2, -1, 1, 3)  # hexsides from a horse's facing


def stop_short(state: State, id: int, obstacle: int | None = None) -> Step[State]:
    piece = state.pieces[id]
    words = (
        "{who} finds the way blocked, and stops short."
        if obstacle is None
        else "{who} stops short of {whom}."
    )
    if isinstance(piece, Horse) and piece.rider is None:
        piece = piece.calmed()
    state = yield from state.after("hex.mishap", id, words, piece, whom=obstacle)
    is_jolted = isinstance(piece, Horse) and jolts(piece.speed, piece.combat_speed)
    return (yield from keep_seat(state, id, "hex.mishap")) if is_jolted else state


def keep_seat(state: State, id: int, rule: str) -> Step[State]:
    horse = state.horse(id)
    rider = state.rider_of(horse)
    if rider is None or (yield seat_roll(state.tables.skills, rule, rider, horse)):
        return state
    return (yield from fall(state, rider, rule, "{who} is thrown."))


def leave_map(state: State, id: int) -> Step[State]:
    if rider := state.rider_of(state.horse(id)):
        options = Option(JUMP, "Jump"), Option(STAY, "Go with it")
        prompt = "{whom} is leaving the map. Does {who} jump?"
        if (yield Choose("hex.mishap", rider.side, prompt, JUMP, options, who=rider.id, whom=id)) == JUMP:
            state = yield from fall(state, rider, "hex.mishap", "{who} jumps.")
    horse = replace(state.horse(id), standing=Standing.GONE, pose=None, rider=None)
    if rider is None or state.man(rider.id).horse is None:
        return (yield from state.after("hex.mishap", id, "{who} leaves the map, and is gone.", horse))
    rider = replace(rider, standing=Standing.GONE, horse=None)
    return (
        yield from state.after(
            "hex.mishap", id, "{who} carries {whom} off the map.", horse, rider, whom=rider.id
        )
    )


def drop(state: State, id: int) -> Step[State]:
    """One who has been knocked out leaves the board, and a rider and his horse part."""
    piece = state.pieces[id]
    if isinstance(piece, Man):
        freed = [replace(horse, rider=None)] if (horse := state.horse_of(piece)) else []
        words = "{who} slides from the saddle, senseless." if freed else "{who} lies senseless."
        return (
            yield from state.after("hex.knockout", id, words, replace(piece, pose=None, horse=None), *freed)
        )
    if rider := state.rider_of(piece):
        state = yield from fall(state, rider, "hex.mishap", "{whom} goes down under {who}.")
    return (
        yield from state.after(
            "hex.knockout", id, "{who} lies senseless.", replace(state.horse(id), pose=None)
        )
    )


def fall(state: State, rider: Man, rule: str, words: str) -> Step[State]:
    horse = state.horse_of(rider)
    assert horse is not None
    man, horse = unseated(rider, horse, free_hex_beside(state, horse))
    state = yield from state.after(rule, man.id, words, man, horse, whom=horse.id)
    if state.stage is Stage.MOVEMENT:  # he strikes from where he lands, and may be struck there too
        state = with_openings(state, (each for each in state.openings if each.striker != man.id))
    if (yield landing_roll(state.tables.skills, man)):
        return state
    force = Force(state.tables.horses.fall, "The fall", "hex.mishap", blunt=True)
    harm = yield from wound(state.tables, None, force, Victim.of(man))
    if not harm.out:
        harm = replace(harm, down=(yield phases_down("hex.mishap", man.id)))
    state = yield from suffer(state, man.id, harm, "hex.mishap")
    return (yield from drop(state, man.id)) if harm.out else state


def unseated(rider: Man, horse: Horse, at: Hex) -> tuple[Man, Horse]:
    pose = Pose(at, horse.placed.facing)
    man = replace(rider, horse=None, pose=pose, bridle=Bridle.NONE, speed=0, run=0, halted=True)
    return man, replace(horse, rider=None)


def hexes_beside(state: State, horses: Sequence[Horse]) -> list[Hex]:
    """For riders who get down together. A hex that two of them would take goes to neither."""
    contested: set[Hex] = set()
    while True:
        chosen = [free_hex_beside(state, horse, contested) for horse in horses]
        if len(set(chosen)) == len(chosen):
            return chosen
        contested.update(at for at, takers in Counter(chosen).items() if takers > 1)


def free_hex_beside(state: State, horse: Horse, avoid: Collection[Hex] = ()) -> Hex:
    """By its flank if there is room, and else the nearest that there is."""
    pose, filled = horse.placed, {*state.filled(), *avoid}
    beside = [neighbour(pose.at, pose.facing + turn) for turn in SIDES_FIRST]
    radii = range(2, state.board.columns + state.board.rows)
    rings = (at for radius in radii for at in around(pose.at, radius) if steps_between(pose.at, at) == radius)
    nearest_first = chain(beside, rings)
    return next((at for at in nearest_first if state.board.is_open(at) and at not in filled), pose.at)
