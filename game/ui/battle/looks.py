"""Which miniature stands for each piece of a battle."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.battle.catalogue import Role
from game.rules.battle.pieces import Office, Piece
from game.rules.battle.units import Unit
from game.ui.art.miniatures import TRAY, Look

CHARIOT_CREW, ENGINE_CREW = 2, 3


def look_of(piece: Piece, riders: Sequence[Piece] = ()) -> Look:
    """With those who ride or serve it."""
    kit = piece.kit
    if piece.role not in (Role.MOUNT, Role.CHARIOT, Role.MACHINE):
        role = "champion" if piece.office is Office.CHAMPION else kit.breed.id
        steed = kit.steed.id if kit.steed else ""
        return Look(piece.side, kit.people, role, steed, _gear(piece), base=kit.base)
    master = next((rider for rider in riders if rider.is_character), None)
    crew = [rider.kit.people for rider in riders if rider != master for _ in range(rider.count)]
    if piece.role is Role.CHARIOT:
        crew += ["goblin"] * ENGINE_CREW if kit.breed.engine else [kit.people] * CHARIOT_CREW
    aboard = look_of(master) if master else Look(piece.side)
    return replace(aboard, mount=kit.breed.id, base=kit.base, crew=tuple(crew))


def trooper_of(troops: Piece) -> Look:
    """One of a regiment, or its champion. A character keeps his own base, and so stands out."""
    return replace(look_of(troops), on_tray=True)


def tray_of(unit: Unit) -> Look:
    return Look(unit.side, role=TRAY, base=(unit.block.width, unit.block.depth))


def bearer_of(troops: Piece) -> Look:
    """The trooper who carries their standard."""
    look = trooper_of(troops)
    return replace(look, gear=("standard", *look.gear))


def _gear(piece: Piece) -> tuple[str, ...]:
    """What is in his hand comes first."""
    flag = ["battle-standard"] * (piece.office is Office.BATTLE_STANDARD)
    items = sorted(piece.kit.gear, key=lambda item: item != piece.weapon)
    return (*flag, *(item.id for item in items))
