"""Which miniature stands for each datasheet."""

from game.rules.titan.catalogue import Datasheet
from game.ui.art.miniatures import Look
from game.ui.art.miniatures.titans import titans


def look_of(sheet: Datasheet, side: int, is_gunner: bool = False, posture: str = "standing") -> Look:
    """A gunner carries what one in ten does. `posture` may also be one of `STRIDES`, or `WRECKED`."""
    name = f"{sheet.id}-{sheet.one_in_ten}" if is_gunner and sheet.one_in_ten else sheet.id
    inches = (2 * sheet.radius, 2 * (sheet.radius + sheet.spine))
    return Look(side, posture=posture, base=inches, titan=name)


def has_legs(look: Look) -> bool:
    """Legs that its strides move."""
    return titans().models[look.titan].leg is not None
