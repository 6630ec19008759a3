"""What setting each field of a piece does. The value is one that the field allows."""

from typing import Any

from msgspec.structs import replace

from game.engine.resolver import Resolution
from game.files.names import slug
from game.rules.battle import casualties, catalogue
from game.rules.battle.catalogue import Slot
from game.rules.battle.contact import disengaged
from game.rules.battle.mustering import HAND_WEAPON
from game.rules.battle.pieces import Mark, Office, Piece, Reaction
from game.rules.battle.state import State
from game.rules.battle.wounding import Toll
from game.scenarios.battle.roster import ONE_EACH, lore, usual_office
from game.scenarios.battle.stated import with_profile
from game.scenarios.battle.workshop import pairing
from game.scenarios.battle.workshop.footing import reshaped
from game.scenarios.battle.workshop.inspecting import MARK
from game.scenarios.battle.workshop.muster import body_of, champions_of, counting, struck_off
from game.scenarios.sandbox.fields import refusal
from game.scenarios.sandbox.profiles import STAT, with_stat

SHARED_WITH_A_CHAMPION = ("gear", "wielding", "mount", "people", STAT)


def change(state: State, piece: Piece, key: str, value: Any) -> State:
    if key == "slain":
        return _slain(state, piece) if value else state
    if key == "joins":
        return _rehoused(state, body_of(state, piece.id), value)
    was = state.unit_of(piece.id)
    alike = [each for each in champions_of(state, piece) if each.kit == piece.kit]
    for each in (piece, *(alike if key.startswith(SHARED_WITH_A_CHAMPION) else ())):
        state = _changed(state, each, key, value)
    return reshaped(state, was, state.unit_of(piece.id))


def _changed(state: State, piece: Piece, key: str, value: Any) -> State:
    unit = state.unit_of(piece.id)
    match key:
        case "name" if any(slug(each.name) == slug(value) for each in counting(state) if each.id != piece.id):
            raise refusal(f"Another piece is called {value}.")
        case "side":
            return state.put(*(replace(each, side=int(value)) for each in unit.unmarked(Mark.TURNED)))
        case "spent":
            return state.put(*(replace(each, spent=float(value)) for each in unit.members))
        case "mount":
            return pairing.remounted(state, piece, value)
        case "rider":
            return pairing.given_a_rider(state, piece, value) if value else state
        case "champion" if value:
            return pairing.given_a_champion(state, piece)
        case "champion":
            return state.put(*map(struck_off, champions_of(state, piece)))
        case _ if key.startswith(MARK):
            return _marked(state, piece, Mark(key.removeprefix(MARK)), value)
    return state.put(_refitted(piece, key, value))


def _refitted(piece: Piece, key: str, value: Any) -> Piece:
    kit = piece.kit
    match key:
        case "count":
            return replace(piece, count=value, mustered=piece.mustered + value - piece.count)
        case "fallen":
            return replace(piece, mustered=piece.count + value)
        case "office":
            return replace(piece, office=Office(value) or usual_office(kit))
        case "gear":
            return _equipped(piece, value)
        case "wielding":
            return replace(piece, wielding=[each.id for each in kit.in_slot(Slot.MELEE)].index(value))
        case "spell":
            return replace(piece.unmarked(Mark.ENCHANTED), spell=lore().get(value))
        case "people":
            return replace(piece, kit=replace(kit, people=value))
        case "reaction":
            return replace(piece.unmarked(Mark.TURNED), reaction=Reaction(value) if value else None)
        case _ if key.startswith(STAT):
            breed = with_profile(kit.breed, with_stat(kit.breed.stats, key, value))
            return replace(piece, kit=replace(kit, breed=breed), hurt=min(piece.hurt, breed.stats.wounds - 1))
    return replace(piece, **{key: value})


def _equipped(piece: Piece, ids: tuple[str, ...]) -> Piece:
    """A new item takes the place of any that it cannot be had with, and a new weapon is put in his hand."""
    kit, items = piece.kit, [catalogue.gear()[id] for id in ids]
    latest = {item.slot: item for item in items}
    if Slot.BARDING in latest and not pairing.wears_barding(kit.steed):
        raise refusal("Only a horse wears barding.")
    kept = (item for item in items if item.slot not in ONE_EACH or item == latest[item.slot])
    armed = replace(kit, gear=(*kept, *(item for item in kit.gear if item.id == HAND_WEAPON)))
    weapons = armed.in_slot(Slot.MELEE)
    held = next((each for each in weapons if each not in kit.gear), piece.weapon)
    return replace(piece, kit=armed, wielding=weapons.index(held) if held in weapons else 0)


def _marked(state: State, piece: Piece, mark: Mark, is_on: bool) -> State:
    unit = state.unit_of(piece.id)
    bearers = [piece] if mark in (Mark.HIDDEN, Mark.ENCHANTED) else unit.members
    state = state.put(*(each.marked(mark) if is_on else each.unmarked(mark) for each in bearers))
    return disengaged(state, unit) if is_on and mark is Mark.FLEEING else state


def _rehoused(state: State, body: Piece, host: str) -> State:
    if host == str(body.joined):
        return state
    state = pairing.parted(state, body)
    return pairing.joined(state, state.units[body.id], state.units[int(host)]) if host else state


def _slain(state: State, piece: Piece) -> State:
    """By nobody, but as the rules have it: a monster is left masterless, and a rider fights on."""
    members = state.unit_of(piece.id).members
    state = Resolution(casualties.apply(state, [Toll(piece.id, piece.wounds)], piece.id)).result
    return state.put(*(replace(state.pieces[each.id], slain_by=None) for each in members))
