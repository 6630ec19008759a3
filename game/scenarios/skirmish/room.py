"""Why a warband has no room in a zone, and how much it needs."""

import math
from itertools import count

from msgspec.structs import replace

from game.rules.common.words import counted
from game.rules.skirmish.areas import Area
from game.rules.skirmish.deploying import lined_up, waiting
from game.rules.skirmish.state import State
from game.table.spoilers import room_in
from game.table.terrain import Battlefield

MOST_LINED_UP = 60  # more take too long to try
PACKING = 1.5  # the ground that a crowd takes, to that which its bases cover


def lack_of_room(opening: State, side: int, zone: str) -> str:
    field, models = opening.setting.battlefield, waiting(opening, side)
    mounts = sum(bool(model.shape.spine) for model in models)
    force = counted(len(models), "model") + (f", {mounts} of them on a mount's base" if mounts else "")
    side_needed = _square_for(opening, side)
    return (
        f"zone {zone!r} has no room for all of {opening.setting.warbands[side]} ({force}): "
        f"{room_in(field, field.zone(zone))}. Give them {side_needed} by {side_needed} in of open ground."
    )


def _square_for(opening: State, side: int) -> int:
    """The side of the least square in which the rules can line them up, facing along it or aslant."""
    shapes = [model.shape for model in waiting(opening, side)]
    covered = sum(4 * shape.radius * shape.extent for shape in shapes)
    if len(shapes) > MOST_LINED_UP:
        return math.ceil(math.sqrt(covered * PACKING))

    def holds_them(length: float) -> bool:
        bare = replace(opening, setting=replace(opening.setting, battlefield=Battlefield((length, length))))
        square = (0.0, 0.0), (length, 0.0), (length, length), (0.0, length)
        return all(lined_up(bare, side, Area(square, (length, length), facing)) for facing in (0, 45))

    return next(filter(holds_them, count(math.ceil(math.sqrt(covered)))))
