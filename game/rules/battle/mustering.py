"""What an army's list allows, and what each piece costs."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.requests import Step
from game.rules.battle.catalogue import ArmyList, Gear, Slot
from game.rules.battle.pieces import Kit, Office, Piece
from game.rules.battle.state import State
from game.rules.common.words import counted, listed

HAND_WEAPON = "hand-weapon"
CHAMPION, STANDARD, BATTLE_STANDARD = 10, 10, 25  # House: what each costs on top of the model


def bought(kit: Kit) -> list[Gear]:
    """Its gear, but for what is free or comes with its profile."""
    return [each for each in kit.gear if each.id not in (HAND_WEAPON, *kit.breed.gear)]


def item_name(item: Gear) -> str:
    """In the middle of a sentence."""
    return item.name if item.magic else item.name.lower()


def cost_of(piece: Piece) -> int:
    """character.equipment: a champion pays for his unit's gear, as each of its models does."""
    kit = piece.kit
    steed = kit.steed.points if kit.steed and not kit.breed.steed else 0
    extras = {Office.CHAMPION: CHAMPION, Office.BATTLE_STANDARD: BATTLE_STANDARD}.get(piece.office, 0)
    each = kit.breed.points + steed + sum(item.points for item in bought(kit))
    return each * piece.mustered + extras + STANDARD * piece.standard


def forbidden(army_list: ArmyList, piece: Piece) -> Iterator[tuple[Gear, str]]:
    """Each item that it may not have, and why. A champion has what his unit does."""
    is_free_to_choose = piece.is_character and piece.office is not Office.CHAMPION
    for item in bought(piece.kit):
        if item.id not in (*army_list.gear, *army_list.starred):
            yield item, f"it is not on the list of {army_list.name}"
        elif is_free_to_choose and item.id in army_list.starred:
            yield item, "it is starred, and so not for characters"
        elif item.magic and not is_free_to_choose:
            yield item, "magic items are for characters"


def muster(state: State, side: int) -> Step[State]:
    """Names an army's characters and what they carry. What its list forbids is left in camp."""
    army_list = state.setting.lists[side]
    points = sum(each.points for each in state.pieces if each.side == side)
    source = f", from the list of {army_list.name}" if army_list else ""
    text = f"{state.army_name(side)}: {points} points{source}."
    state = yield from state.after("battle.army", None, text)
    for piece in [each for unit in state.army(side) for each in unit.characters if each.office]:
        state = yield from state.after(
            "character.who", piece.id, f"{{who}} is a character: {piece.office.words}."
        )
        for item, why in forbidden(army_list, piece) if army_list else ():
            lighter = _without(state.pieces[piece.id], item)
            text = f"{{who}} leaves the {item_name(item)} in camp: {why}."
            state = yield from state.after("character.equipment", piece.id, text, lighter)
        state = yield from _declare_gear(state, state.pieces[piece.id])
    return state


def _without(piece: Piece, item: Gear) -> Piece:
    kit = replace(piece.kit, gear=tuple(each for each in piece.kit.gear if each != item))
    weapons = kit.in_slot(Slot.MELEE)
    lighter = replace(piece, kit=kit, wielding=weapons.index(piece.weapon) if piece.weapon in weapons else 0)
    return replace(lighter, points=cost_of(lighter))


def _declare_gear(state: State, piece: Piece) -> Step[State]:
    items = bought(piece.kit)
    if not items:
        return state
    whose = "carries what his unit does" if piece.office is Office.CHAMPION else "takes from his army's list"
    cost = counted(sum(each.points for each in items), "point")
    text = f"{{who}} {whose}: {listed([item_name(each) for each in items])}, for {cost}."
    return (yield from state.after("character.equipment", piece.id, text))
