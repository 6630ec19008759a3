"""Units in contact: closing flush, who touches whom, and what makes one combat."""

import math
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.battle.evidence import March
from game.rules.battle.formation import Cell, exposed
from game.rules.battle.pieces import Mark
from game.rules.battle.state import Contact, State
from game.rules.battle.units import Unit
from game.table.bases import SNUG
from game.table.blocks import Block, Face, within
from game.table.evidence import Manner

TOUCHING = 0.06  # corner to corner counts
SLIDE = 0.5  # the step by which a unit shifts along a face, and the least of it that it must hold
FARTHEST_CLOSING = 4.0  # that a unit follows an enemy who has lost ranks


def flush(
    state: State, unit: Unit, target: Unit, face: Face, near: Block, shared: bool = False
) -> Block | None:
    """The unit squarely against a face, with as many in contact as fit, and else as `near` as can be.

    If the face is to be `shared` with another charger, it leaves him the other half.
    """
    front, own, table = target.block.fronting(face), unit.block, state.table
    wanted = front.local(near.at)[1]
    if shared:
        wanted = math.copysign(own.width / 2, wanted)
    slack, limit = abs(front.width - own.width) / 2, (front.width + own.width) / 2 - SLIDE
    limit = min(limit, sum(state.setting.battlefield.size))  # no farther could be on the table
    steps = range(-int(limit / SLIDE), int(limit / SLIDE) + 1)
    rights = sorted({*(step * SLIDE for step in steps), slack, -slack, own.width / 2, -own.width / 2})
    rights.sort(key=lambda right: (0 if shared else round(max(slack, abs(right)), 2), abs(right - wanted)))
    poses = (Block(front.point(SNUG, right), front.facing + 180, own.width, own.depth) for right in rights)
    return next((pose.on_grain() for pose in poses if table.fits(pose, (unit.id,))), None)


def close_up(state: State) -> Step[State]:
    """Losses may have parted units in a combat. They close again if they can, and else are free."""
    parted = [each for each in state.contacts if not _touch(state, each)]
    state = _without(state, parted)
    for contact in parted:
        unit, target = state.units[contact.unit], state.units[contact.target]
        pose = None if state.is_engaged(unit) else flush(state, unit, target, contact.face, unit.block)
        if pose and math.dist(pose.at, unit.block.at) <= FARTHEST_CLOSING:
            march = March(unit.id, (unit.block, pose), Manner.WALK)
            text = "{who} close[s] up on {whom}."
            state = yield from state.after(
                "battle.melee", unit.id, text, march, unit.standing_as(pose), contact, whom=target.id
            )
    free = (unit for unit in state.units.values() if unit.has(Mark.LOCKED) and not state.is_engaged(unit))
    return state.put(*(member for unit in free for member in unit.unmarked(Mark.LOCKED)))


def disengaged(state: State, unit: Unit) -> State:
    return _without(state, state.contacts_of(unit))


def combat_of(state: State, unit: Unit) -> list[Unit]:
    """All the units that a chain of contacts joins to this one, and itself."""
    found = [unit]
    for member in found:
        found += [other for other in state.opponents(member) if all(other.id != each.id for each in found)]
    return sorted(found, key=lambda each: each.id)


def faces_of(state: State, unit: Unit) -> Iterator[tuple[Face, Unit, Face]]:
    """Each of its faces that is engaged, with the enemy there and that enemy's face."""
    for contact in state.contacts_of(unit):
        if contact.unit == unit.id:
            yield Face.FRONT, state.units[contact.target], contact.face
        else:
            yield contact.face, state.units[contact.unit], Face.FRONT


def touched(state: State, unit: Unit, faces: Collection[Face] = tuple(Face)) -> dict[Cell, list[int]]:
    """For each of its models that is in contact on these faces, the pieces that it touches.

    A short rear rank counts as closed up, so the outermost model of each file is in contact.
    """
    found: dict[Cell, list[int]] = {}
    for face, enemy, their_face in faces_of(state, unit):
        if face not in faces:
            continue
        front = unit.block.fronting(face)
        theirs = [
            (cell.piece, _stretch(front, enemy.block_of(cell)))
            for cell in exposed(enemy.formation.cells, their_face)
        ]
        for cell in exposed(unit.formation.cells, face):
            start, end = _stretch(front, unit.block_of(cell))
            for piece, (other_start, other_end) in theirs:
                if start <= other_end + TOUCHING and other_start <= end + TOUCHING:
                    found.setdefault(cell, []).append(piece)
    return found


def _without(state: State, contacts: Collection[Contact]) -> State:
    kept = tuple(each for each in state.contacts if each not in contacts)
    return replace(state, contacts=kept) if contacts else state


def _stretch(front: Block, model: Block) -> tuple[float, float]:
    rights = [front.local(corner)[1] for corner in model.corners]
    return min(rights), max(rights)


def _touch(state: State, contact: Contact) -> bool:
    unit, target = state.units[contact.unit].block, state.units[contact.target].block
    ahead = target.fronting(contact.face).local(unit.at)[0]
    return abs(ahead) <= TOUCHING and within(unit, target, TOUCHING)
