"""Setting an army up in its zone."""

from collections.abc import Iterator

from game.files.errors import BadInput
from game.rules.battle.evidence import March
from game.rules.battle.moving import Change, check_room
from game.rules.battle.orders import Place
from game.rules.battle.pieces import Piece
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.geometry import Polygon, centroid, contains, heading

RULE = "battle.deploy"
INTERVAL = 1.5  # between neighbours in the line, if there is room for so much
STEP = 0.5


def zone_of(state: State, side: int) -> Polygon:
    return state.setting.battlefield.zone_or_all(state.setting.zones[side])


def plan_place(state: State, unit: Unit, order: Place) -> Change:
    end = unit.block.centred(order.to, unit.block.facing if order.facing is None else order.facing).on_grain()
    if not _is_inside(zone_of(state, unit.side), end):
        raise state.refusal(RULE, "{who} must stand wholly in the army's zone.", unit.id)
    check_room(state, unit, end)
    march = March(unit.id, (unit.block, end), Manner.WALK)
    return Change(RULE, unit.id, "{who} take[s] up position.", (march, unit.standing_as(end)), end)


def lined_up(state: State, side: int, leads: list[int]) -> State:
    """With these units in a line along the front of their zone, in order from its left, facing the enemy.

    They start anywhere off the table. Those for which the line has no room stand behind it.
    """
    zone, units = zone_of(state, side), [state.units[id] for id in leads]
    middle = centroid(zone)
    facing = round(heading(middle, centroid(zone_of(state, 1 - side))) / 90) * 90 % 360
    aheads, rights = zip(*map(Block(middle, facing, 0, 0).local, zone), strict=True)
    room, needed = max(rights) - min(rights), sum(unit.block.width for unit in units)
    interval = max(STEP, min(INTERVAL, (room - needed) / max(1, len(units))))
    frame = Block(middle, facing, room, max(aheads) - min(aheads)).advanced(
        max(aheads), (max(rights) + min(rights)) / 2
    )
    left = -min(room, needed + interval * (len(units) - 1)) / 2
    for unit in units:
        state = state.put(_put_down(state, unit, zone, frame, left + unit.block.width / 2))
        left += unit.block.width + interval
    return state


def _put_down(state: State, unit: Unit, zone: Polygon, frame: Block, right: float) -> Piece:
    for block in _places(unit.block, frame, right):
        is_allowed = _is_inside(zone, block) and state.table.holds_block(block)
        if is_allowed and not state.table.in_the_way(block.grown(STEP / 2), (unit.id,)):
            return unit.standing_as(block)
    raise BadInput(f"the zone {state.setting.zones[unit.side]!r} has no room for {unit.lead.name}")


def _places(block: Block, frame: Block, right: float) -> Iterator[Block]:
    half = int(frame.width / 2 / STEP)
    rights = [
        right,
        *sorted((step * STEP for step in range(-half, half + 1)), key=lambda each: abs(each - right)),
    ]
    for back in range(int((frame.depth - block.depth) / STEP) + 1):
        yield from (
            Block(frame.point(-back * STEP, each), frame.facing, block.width, block.depth) for each in rights
        )


def _is_inside(zone: Polygon, block: Block) -> bool:
    return all(contains(zone, corner) for corner in block.grown(-0.02).corners)
