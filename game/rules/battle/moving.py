"""Moves that end out of contact: wheeling, marching, turning freely, flying and reforming."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal, Step, literal
from game.rules.battle.catalogue import Role
from game.rules.battle.evidence import March, span
from game.rules.battle.orders import Advance, Go, Reform
from game.rules.battle.pieces import Mark
from game.rules.battle.state import State
from game.rules.battle.units import FLIGHT, Unit
from game.rules.common.ground import COSTS
from game.rules.common.words import counted, inches
from game.table.bases import Base
from game.table.blocks import Block, gap, within
from game.table.evidence import Manner
from game.table.geometry import Point, heading, turn_between
from game.table.paths import Route, measured
from game.table.surfaces import Ground, Mover
from game.table.things import Thing

RULE, FLY = "battle.move", "battle.fly"
NO_MARCHING_WITHIN = 8.0
BERTH = 1.0  # that only a charge may come within
LEEWAY = 0.02
MOST_FILES = 20


class Change(Struct, frozen=True):
    """A plan with no dice in it. A move has the pose in which it `ends`, and a `cost` in inches."""

    rule: str
    who: int
    text: str
    evidence: tuple[object, ...]
    ends: Block
    cost: float = 0.0
    whom: int | None = None

    def carry_out(self, state: State) -> Step[State]:
        return (yield from state.after(self.rule, self.who, self.text, *self.evidence, whom=self.whom))


def bar_to_marching(unit: Unit) -> tuple[str, str] | None:
    """The rule that forbids it, and why."""
    if unit.lead.role is Role.CHARIOT:
        return "battle.chariot", "a chariot cannot march"
    if unit.is_machine:
        return RULE, "a war machine cannot march"
    if unit.flies:
        return FLY, "a flier cannot march"
    return (
        (RULE, f"an enemy within {inches(NO_MARCHING_WITHIN)} stops a march")
        if unit.has(Mark.HEMMED)
        else None
    )


def is_hemmed(state: State, unit: Unit) -> bool:
    foes = (foe for foe in state.foes(unit) if not foe.is_fleeing)
    return any(within(unit.block, foe.block, NO_MARCHING_WITHIN) for foe in foes)


def allowance(unit: Unit, marching: bool = True) -> float:
    """The inches that it has left, on the ground."""
    paces = 2 if marching and not bar_to_marching(unit) else 1
    return max(0.0, paces * unit.movement - unit.lead.spent)


def flight_left(state: State, unit: Unit) -> float:
    return max(0.0, FLIGHT - unit.lead.spent) if unit.flies and not state.table.in_wood(unit.block) else 0.0


def has_marched(unit: Unit) -> bool:
    return not unit.flies and _is_march(unit)


def going(state: State, start: Point, end: Point) -> Route:
    """A straight line, costed by the ground that it crosses."""
    return measured(Ground(state.table, Mover(Base(start, 0.0, 0.0), 0.0, COSTS)), (start, end))


def plan_advance(state: State, unit: Unit, order: Advance) -> Change:
    if unit.turns_freely:
        raise state.refusal(RULE, "{who} turn[s] freely, and need[s] no wheel: say where to go.", unit.id)
    if order.ahead < 0 or abs(order.wheel) > 180 or not (order.ahead or order.wheel):
        raise state.refusal(RULE, "{who} can only wheel, up to 180 degrees, and go forward.", unit.id)
    block, wheeled = unit.block, unit.block.wheeled(order.wheel)
    end = wheeled.advanced(order.ahead)
    _check_cost(state, unit, block.wheel_cost(order.wheel) + order.ahead)
    cost = block.wheel_cost(order.wheel) + going(state, wheeled.at, end.at).cost
    _check_cost(state, unit, cost)
    _check_way(unit, state.table.bars_wheel(block, order.wheel, (unit.id,)))
    _check_way(unit, state.table.run_ahead(wheeled, order.ahead, (unit.id,))[1])
    return _move(state, unit, RULE, _told(unit, order, cost), (wheeled, end), cost)


def plan_go(state: State, unit: Unit, order: Go, ignoring: tuple[int, ...] = ()) -> Change:
    """`ignoring` is the unit that a character is leaving."""
    if not unit.turns_freely:
        raise state.refusal(RULE, "{who} must wheel to turn.", unit.id)
    block, distance = unit.block, math.dist(unit.block.centre, order.to)
    course = heading(block.centre, order.to) if distance > LEEWAY else block.facing
    turned = block.centred(block.centre, course)
    end = block.centred(order.to, course if order.facing is None else order.facing)
    if distance <= LEEWAY:
        return _move(state, unit, RULE, "{who} turn[s] on the spot.", (end,), 0.0)
    in_woods = unit.flies and (state.table.in_wood(block) or state.table.in_wood(end))
    if unit.flies and not in_woods:
        if distance > flight_left(state, unit) + LEEWAY:
            text = f"That is {inches(distance)}, and {{who}} can fly {inches(flight_left(state, unit))}."
            raise state.refusal(FLY, text, unit.id)
        return _move(state, unit, FLY, f"{{who}} [flies|fly] {inches(distance)}.", (turned, end), distance)
    if in_woods and distance > allowance(unit) + LEEWAY:
        raise state.refusal(
            FLY, "{who} cannot fly into or out of a wood, and that is too far to walk.", unit.id
        )
    _check_cost(state, unit, distance)
    _check_cost(state, unit, cost := going(state, block.centre, order.to).cost)
    _check_way(unit, state.table.run_ahead(turned, distance, (unit.id, *ignoring))[1])
    return _move(state, unit, RULE, f"{{who}} move[s] {inches(distance)}.", (turned, end), cost)


def plan_reform(state: State, unit: Unit, order: Reform) -> Change:
    if unit.turns_freely:
        raise state.refusal(RULE, "{who} [has|have] no ranks to reform.", unit.id)
    if unit.lead.spent:
        raise state.refusal(RULE, "{who} [has|have] moved, and a reform takes the whole move.", unit.id)
    files = unit.lead.files if order.files is None else order.files
    least, most = max(1, len(unit.guests)), min(MOST_FILES, unit.lead.count + len(unit.guests))
    if files != unit.lead.files and not least <= files <= most:
        raise state.refusal(RULE, f"{{who}} can form from {least} to {counted(most, 'file')}.", unit.id)
    facing = unit.block.facing if order.facing is None else order.facing
    reformed = state.put(replace(unit.lead, files=files)).units[unit.id]
    end = reformed.block.centred(unit.block.centre, facing)
    check_room(state, unit, end)
    moved = reformed.moved(end, Mark.DONE, cost=unit.movement)
    turn = turn_between(facing, unit.block.facing)
    shape = f"reform[s] in {counted(min(files, most), 'file')}" if unit.is_regiment else "come[s] about"
    text = f"{{who}} {shape}, turning {turn:.0f}°." if turn >= 1 else f"{{who}} {shape}."
    march = March(unit.id, (unit.block, end.on_grain()), Manner.WALK)
    return Change(RULE, unit.id, text, (march, *moved), end, unit.movement)


def check_room(state: State, unit: Unit, end: Block, ignoring: tuple[int, ...] = ()) -> None:
    """Whether it may stop there. It may stay as near to an enemy as it was."""
    if not state.table.holds_block(end):
        raise state.refusal(RULE, "{who} would be off the table.", unit.id)
    _check_way(unit, state.table.in_the_way(end, (unit.id, *ignoring)))
    for foe in state.foes(unit):
        is_near = within(end, foe.block, BERTH - LEEWAY)
        if is_near and gap(end, foe.block) < gap(unit.block, foe.block) - LEEWAY:
            text = "Only a charge may bring {who} within 1 in of {whom}."
            raise state.refusal(RULE, text, unit.id, foe.id, span(end, foe.block))


def _told(unit: Unit, order: Advance, cost: float) -> str:
    wheel, deeds = unit.block.wheel_cost(order.wheel), []
    if abs(order.wheel) >= 1:
        side = "right" if order.wheel > 0 else "left"
        deeds.append(f"wheel[s] {abs(order.wheel):.0f}° {side} for {inches(wheel)}")
    if order.ahead or not deeds:
        deeds.append(f"{'march[es]' if _is_march(unit, cost) else 'advance[s]'} {inches(order.ahead)}")
    slowed = f" In bad going, that costs {inches(cost)}." if cost > wheel + order.ahead + LEEWAY else ""
    return f"{{who}} {' and '.join(deeds)}.{slowed}"


def _is_march(unit: Unit, cost: float = 0.0) -> bool:
    return unit.lead.spent + cost > unit.movement + LEEWAY


def _move(state: State, unit: Unit, rule: str, text: str, poses: tuple[Block, ...], cost: float) -> Change:
    check_room(state, unit, end := poses[-1].on_grain())
    manner = Manner.LEAP if rule == FLY else Manner.RUN if _is_march(unit, cost) else Manner.WALK
    march = March(unit.id, tuple(dict.fromkeys(pose.on_grain() for pose in (unit.block, *poses))), manner)
    return Change(rule, unit.id, text, (march, *unit.moved(end, cost=cost)), end, cost)


def _check_cost(state: State, unit: Unit, cost: float) -> None:
    if cost > allowance(unit) + LEEWAY:
        bar = bar_to_marching(unit) if unit.lead.spent + cost <= 2 * unit.movement else None
        text = f"That costs {inches(cost)}, and {{who}} [has|have] {inches(allowance(unit))}"
        rule, text = (bar[0], f"{text}: {bar[1]}.") if bar else (RULE, f"{text}.")
        raise state.refusal(rule, text, unit.id)


def _check_way(unit: Unit, thing: Thing | None) -> None:
    if thing and thing.terrain:
        raise Refusal(RULE, f"The {literal(thing.terrain.label)} is in the way of {{who}}.", unit.id)
    if thing:
        raise Refusal(RULE, "{who} cannot get past {whom}.", unit.id, thing.piece)
