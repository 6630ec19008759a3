"""Units put on a table just so, as in a lesson."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import known_name
from game.files.typed import Name
from game.rules.battle.approach import face_met
from game.rules.battle.catalogue import Slot
from game.rules.battle.charging import opposed
from game.rules.battle.contact import flush
from game.rules.battle.pieces import Mark, Piece, Reaction, Stance
from game.rules.battle.state import Contact, Setting, State
from game.rules.battle.units import Unit
from game.scenarios.battle.roster import PEOPLES, Entry, Roster, named
from game.scenarios.lessons.stagers import FACINGS, Side
from game.table.block_space import TOLERANCE
from game.table.blocks import Face
from game.table.geometry import Point

Loss = Annotated[int, Meta(ge=0)]


class Placed(Entry, frozen=True, kw_only=True):
    """`at` is the middle of its front. One that `fights` another is put flush against it, as near as may be.

    `lost` and `mount_lost` are wounds. The `marks` go on all that the entry makes.
    """

    side: Side = 0
    at: Point | None = None
    facing: float | None = None
    fights: str = ""
    face: Face | None = None
    lost: Loss = 0
    mount_lost: Loss = 0
    marks: frozenset[Mark] = frozenset()
    reaction: Reaction | None = None
    wielding: Name = ""


def laid_out(setting: Setting, units: Sequence[Placed]) -> State:
    """With nothing on its agenda."""
    roster = Roster()
    for number, entry in enumerate(units, 1):
        with within(f"units: {entry.name or f'entry {number}'}"):
            army_list, first = setting.lists[entry.side], len(roster.pieces)
            roster.enlist(entry, entry.side, army_list.people if army_list else PEOPLES[entry.side])
            roster.pieces[first:] = _as_written(entry, roster.pieces[first:])
    state = State(setting, roster.mustered())
    state = state.put(*(each for unit in state.units.values() for each in unit.marked(*unit.lead.marks)))
    placed = [(entry, id) for entry, id in zip(units, roster.leads, strict=True) if not entry.joins]
    for entry, id in sorted(placed, key=lambda each: bool(each[0].fights)):
        with within(f"units: {state.pieces[id].name}"):
            state = _put_down(state, entry, id)
    return state


def facing_of(side: int, written: float | None) -> float:
    return FACINGS[side] if written is None else written % 360


def check_placed(state: State, unit: Unit) -> None:
    """It has the tolerance twice, since play lets a side graze a corner by more than a corner may a side."""
    if not state.table.holds_block(unit.block):
        raise BadInput("it is not wholly on the table")
    if thing := state.table.in_the_way(unit.block.grown(-TOLERANCE), (unit.id,)):
        raise BadInput(
            f"it overlaps {thing.terrain.label if thing.terrain else state.pieces[thing.piece].name}"
        )


def _as_written(entry: Placed, pieces: list[Piece]) -> list[Piece]:
    lead, *others = (piece.marked(*entry.marks) for piece in pieces)
    is_carried = bool(entry.mount and others and others[0].mount is not None)
    if entry.reaction and (is_carried or not lead.kit.breed.is_monster):
        raise BadInput("reaction: only a monster with no rider has one")
    if is_carried:
        return [
            _less(lead, entry.mount_lost),
            _armed(_less(others[0], entry.lost), entry.wielding),
            *others[1:],
        ]
    return [replace(_armed(_less(lead, entry.lost), entry.wielding), reaction=entry.reaction), *others]


def _less(piece: Piece, wounds: int) -> Piece:
    if wounds >= piece.wounds:
        raise BadInput(f"{piece.name} has only {piece.wounds} W to lose")
    return piece.less(wounds)


def _armed(piece: Piece, weapon: str) -> Piece:
    weapons = [each.id for each in piece.kit.in_slot(Slot.MELEE)]
    return replace(piece, wielding=weapons.index(known_name(weapon, weapons, "weapon"))) if weapon else piece


def _put_down(state: State, entry: Placed, id: int) -> State:
    if entry.at:
        facing = facing_of(entry.side, entry.facing)
        state = state.put(replace(state.pieces[id], stance=Stance(entry.at, facing)))
    elif not entry.fights:
        raise BadInput("it needs a place: give `at`, `fights` or `joins`")
    unit = state.units[id]
    if not entry.fights:
        check_placed(state, unit)
        return state
    enemy = state.unit_of(named(state.pieces, entry.fights).id)
    if not state.are_foes(unit, enemy) or not state.table.holds_block(enemy.block):
        raise BadInput(f"fights: {enemy.lead.name} must be an enemy that is already placed")
    face = entry.face or (face_met(unit, enemy) if entry.at else Face.FRONT)
    pose = flush(state, unit, enemy, face, unit.block if entry.at else enemy.block.fronting(face))
    if pose is None:
        raise BadInput(f"fights: there is no room at the {face.word} of {enemy.lead.name}")
    return opposed(state.showing((unit.standing_as(pose), contact := Contact(id, enemy.id, face))), contact)
