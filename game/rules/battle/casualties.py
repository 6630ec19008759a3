"""Taking off the fallen, and what becomes of those who stood with them or rode on them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.battle.catalogue import Role
from game.rules.battle.contact import close_up
from game.rules.battle.evidence import Loss
from game.rules.battle.pieces import Mark, Piece, Reaction, Stance, Where
from game.rules.battle.state import Contact, Do, State, task
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Toll
from game.rules.common.words import counted
from game.table.blocks import Block


def apply(state: State, tolls: Iterable[Toll], by: int) -> Step[State]:
    """`by` is the piece that caused them."""
    for toll in tolls:
        if toll.wounds and state.pieces[toll.piece].is_in_play:
            state = yield from _take(state, toll, by)
    return state if state.fight else (yield from close_up(state))


def remove_unit(
    state: State, unit: Unit, where: Where, rule: str, text: str, *evidence: object, by: int | None = None
) -> Step[State]:
    gone = (_taken_off(member, where, by) for member in unit.members)
    return (yield from state.after(rule, unit.id, text, *evidence, *gone, whom=by))


def desert(state: State, unit: Unit, rule: str) -> Step[State]:
    """A war machine's crew never come back to it. Characters who were with them are left on their own."""
    gone = [_taken_off(each, Where.GONE, None) for each in (unit.lead, *unit.riders_of(unit.lead))]
    text = "The crew abandon {who}, and are gone."
    return (yield from state.after(rule, unit.id, text, *_heirs(state, unit, gone, unit.guests)))


def on_his_own(piece: Piece, block: Block) -> Piece:
    block = block.on_grain()
    alone = replace(piece, stance=Stance(block.at, block.facing), joined=None, mount=None, post=None)
    return alone.unmarked(Mark.HIDDEN)


def regrouped(state: State, before: Unit, *changed: Piece) -> list[Piece]:
    """These changes to a unit, and its lead so placed that its troops stay where they stood."""
    unit = state.put(*changed).units[before.id]
    block = unit.block.advanced(0, before.formation.middle - unit.formation.middle)
    return [*(each for each in changed if each.id != unit.id), unit.standing_as(block)]


def closed_ranks(state: State, before: Unit, *changed: Piece) -> list[Piece]:
    """As `regrouped`, for a unit that has lost somebody: if its new shape does not fit, it shifts."""
    pieces = regrouped(state, before, *changed)
    unit = state.put(*pieces).units[before.id]
    return [*pieces[:-1], unit.standing_as(state.table.room_near(unit.block, (before.id,)))]


def _take(state: State, toll: Toll, by: int) -> Step[State]:
    piece, unit = state.pieces[toll.piece], state.unit_of(toll.piece)
    wounds = min(toll.wounds, piece.wounds)
    left = piece.less(wounds)
    slain = piece.count - left.count
    hindmost = [cell for cell in unit.formation.cells[::-1] if cell.piece == unit.carrier_of(piece).id]
    loss = Loss(piece.id, wounds, tuple(unit.block_of(cell).on_grain() for cell in hindmost[:slain]))
    if left.count:
        lost = counted(slain, "model") if slain else counted(wounds, "wound")
        remaining = left.count if slain else f"{left.wounds} W"
        text = f"{{who}} lose[s] {lost}: {remaining} left."
        return (yield from state.after("battle.wound", piece.id, text, loss, left, whom=by))
    if toll.excess and (piece.mount is not None or unit.riders_of(piece)):
        text = f"{{who}} has only {wounds} W to lose. The excess of {toll.excess} passes to nobody."
        state = yield from state.after("monster.excess", piece.id, text)
    return (yield from _fall(state, unit, piece, loss, by))


def _fall(state: State, unit: Unit, piece: Piece, loss: Loss, by: int) -> Step[State]:
    carrier, dead = unit.carrier_of(piece), _taken_off(piece, Where.SLAIN, by)
    text = f"{{who}} [is|are] {piece.downfall}."
    fallen = [dead]
    if carrier.role is Role.MACHINE:
        fallen = [_taken_off(each, Where.SLAIN, by) for each in (carrier, *unit.riders_of(carrier))]
        text += " Its crew quit the field." if piece.is_built else " Their machine is lost."
    riders = [] if carrier.role is Role.MACHINE else unit.riders_of(piece)
    if any(each.id == unit.id for each in fallen):
        changes = _heirs(state, unit, fallen, riders or unit.guests)
    else:
        afoot = [replace(rider, mount=None, joined=unit.id, post=piece.post) for rider in riders]
        changes = [*closed_ranks(state, unit, dead, *afoot)]
    state = yield from state.after("battle.wound", piece.id, text, loss, *changes, whom=by)
    for rider in riders:
        state = yield from state.after("monster.slain", rider.id, "{who} fight[s] on, on foot.")
    if carrier.id != piece.id and carrier.kit.breed.is_monster and unit.riders_of(carrier) == [piece]:
        state = yield from _lose_master(state, carrier.id)
    return state


def _heirs(state: State, unit: Unit, fallen: Sequence[Piece], survivors: Sequence[Piece]) -> list[object]:
    """Each survivor becomes a unit, and takes on the fights of the one that is gone."""
    placed: list[Piece] = []
    waiting = [_taken_off(each, Where.GONE, None) for each in unit.members]
    for survivor in survivors:
        place = unit.place_of(survivor)
        block = Block(place.at, place.facing, *survivor.kit.base)
        placed.append(on_his_own(survivor, state.put(*waiting, *placed).table.room_near(block, ())))
    contacts = (_taken_over(each, unit.id, heir.id) for heir in placed for each in state.contacts_of(unit))
    return [*fallen, *placed, *contacts]


def _lose_master(state: State, id: int) -> Step[State]:
    unit, monster = state.unit_of(id), replace(state.pieces[id], reaction=Reaction.UNTESTED)
    changes: list[object] = [monster]
    if monster.joined is not None:
        left = closed_ranks(state, unit, on_his_own(monster, unit.place_of(monster)))
        room = state.put(*left).table.room_near(unit.place_of(monster), (id,))
        contacts = (_taken_over(each, unit.id, id) for each in state.contacts_of(unit))
        changes = [left[-1], on_his_own(monster, room), *contacts]
    if state.fight or state.is_engaged(unit):
        text = "{who} has lost its rider. It sees the combat out, and tests when it is free to act."
        return (yield from state.after("monster.masterless", id, text, *changes))
    state = yield from state.after("monster.masterless", id, "{who} has lost its rider.", *changes)
    return state.next_up([task(Do.TEST_MASTERLESS, id)])


def _taken_over(contact: Contact, old: int, heir: int) -> Contact:
    return replace(contact, unit=heir) if contact.unit == old else replace(contact, target=heir)


def _taken_off(piece: Piece, where: Where, by: int | None) -> Piece:
    count = 0 if where is Where.SLAIN else piece.count
    return replace(piece, where=where, count=count, hurt=0, stance=None, joined=None, mount=None, slain_by=by)
