"""Where a unit that is put down or reshaped by hand comes to stand."""

from game.rules.battle.charging import opposed
from game.rules.battle.contact import disengaged, flush
from game.rules.battle.state import Contact, State
from game.rules.battle.units import Unit
from game.scenarios.sandbox.fields import refusal
from game.table.blocks import Block

SNAP = 0.3  # inches: a unit that is put down this near to an enemy is meant to fight it


def put_down(state: State, unit: Unit, wanted: Block) -> State:
    """Flush against any enemy that it all but touches, and fighting it; or else as `set_apart`."""
    state = disengaged(state, unit)
    for foe in _foes_at(state, unit, wanted):
        face = foe.block.face_toward(wanted.centre)
        if pose := flush(state, unit, foe, face, wanted):
            contact = Contact(unit.id, foe.id, face)
            return opposed(state.showing((unit.standing_as(pose), contact)), contact)
    return _stood(state, unit, wanted)


def set_apart(state: State, unit: Unit, wanted: Block) -> State:
    """There or in the nearest free place, and in no combat."""
    return _stood(disengaged(state, unit), unit, wanted)


def reshaped(state: State, was: Unit, unit: Unit) -> State:
    """The front rank of its troops stays where it stood, if the new shape leaves room for that."""
    block = unit.block.advanced(0, was.formation.middle - unit.formation.middle)
    return state if block == was.block else _stood(state, unit, block)


def _stood(state: State, unit: Unit, wanted: Block) -> State:
    block = state.table.room_near(_on_the_table(state, wanted).on_grain(), (unit.id,)).on_grain()
    if not state.table.fits(block, (unit.id,)):
        raise refusal(f"There is no room there for {unit.lead.name}.")
    return state.put(unit.standing_as(block))


def _on_the_table(state: State, block: Block) -> Block:
    sizes, spans = state.setting.battlefield.size, zip(*block.corners, strict=True)
    x, y = (
        at + max(0, -min(span)) - max(0, max(span) - size)
        for at, span, size in zip(block.at, spans, sizes, strict=True)
    )
    return Block((x, y), block.facing, block.width, block.depth)


def _foes_at(state: State, unit: Unit, wanted: Block) -> list[Unit]:
    """The nearest first. Nobody fights while he flees."""
    near = {each.piece for each in state.table.obstacles(wanted.grown(SNAP).corners, (unit.id,))}
    foes = [foe for foe in state.foes(unit) if foe.id in near and not (foe.is_fleeing or unit.is_fleeing)]
    return sorted(foes, key=lambda foe: foe.block.distance_to(wanted.centre))
