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
        return "battle.move", "a war machine cannot march"
    return ("battle.move", "an enemy within 8 in stops a march") if unit.has(Mark.HEMMED) else None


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
    return not unit.flies and unit.lead.spent > unit.movement + LEEWAY


def going(state: State, start: Point, end: Point) -> Route:
    """A straight line, costed by the ground that it crosses."""
    return measured(Ground(state.table, Mover(Base(start, 0.0, 0.0), 0.0, COSTS)), (start, end))


def plan_advance(state: State, unit: Unit, order: Advance) -> Change:
    if unit.turns_freely:
        raise state.refusal(
            "battle.move", "{who} turn[s] freely, and need[s] no wheel: say where to go.", unit.id
        )
    if order.ahead < 0 or abs(order.wheel) > 180 or not (order.ahead or order.wheel):
        raise state.refusal(
            "battle.move", "{who} can only wheel, up to 180 degrees, and go forward.", unit.id
        )
    block, wheeled = unit.block, unit.block.wheeled(order.wheel)
    end = wheeled.advanced(order.ahead)
    _check_cost(state, unit, block.wheel_cost(order.wheel) + order.ahead)
    cost = block.wheel_cost(order.wheel) + going(state, wheeled.at, end.at).cost
    _check_cost(state, unit, cost)
    _check_way(state, unit, state.table.bars_wheel(block, order.wheel, (unit.id,)))
    _check_way(state, unit, state.table.run_ahead(wheeled, order.ahead, (unit.id,))[1])
    pace = "march[es]" if unit.lead.spent + cost > unit.movement + LEEWAY else "advance[s]"
    deeds = [f"wheel[s] {abs(order.wheel):.0f}° for {inches(block.wheel_cost(order.wheel))}"] * (
        abs(order.wheel) >= 1
    )
    deeds += [f"{pace} {inches(order.ahead)}"] * bool(order.ahead or not deeds)
    return _move(state, unit, "battle.move", f"{{who}} {' and '.join(deeds)}.", (wheeled, end), cost)


def plan_go(state: State, unit: Unit, order: Go, ignoring: tuple[int, ...] = ()) -> Change:
    """`ignoring` is the unit that a character is leaving."""
    if not unit.turns_freely:
        raise state.refusal("battle.move", "{who} must wheel to turn.", unit.id)
    block, distance = unit.block, math.dist(unit.block.centre, order.to)
    course = heading(block.centre, order.to) if distance > LEEWAY else block.facing
    turned = block.centred(block.centre, course)
    end = block.centred(order.to, course if order.facing is None else order.facing)
    if distance <= LEEWAY:
        return _move(state, unit, "battle.move", "{who} turn[s] on the spot.", (end,), 0.0)
    in_woods = unit.flies and (state.table.in_wood(block) or state.table.in_wood(end))
    if unit.flies and not in_woods:
        if distance > flight_left(state, unit) + LEEWAY:
            text = f"That is {inches(distance)}, and {{who}} can fly {inches(flight_left(state, unit))}."
            raise state.refusal("battle.fly", text, unit.id)
        return _move(
            state, unit, "battle.fly", f"{{who}} [flies|fly] {inches(distance)}.", (turned, end), distance
        )
    if in_woods and distance > allowance(unit) + LEEWAY:
        raise state.refusal(
            "battle.fly", "{who} cannot fly into or out of a wood, and that is too far to walk.", unit.id
        )
    _check_cost(state, unit, distance)
    _check_cost(state, unit, cost := going(state, block.centre, order.to).cost)
    _check_way(state, unit, state.table.run_ahead(turned, distance, (unit.id, *ignoring))[1])
    return _move(state, unit, "battle.move", f"{{who}} move[s] {inches(distance)}.", (turned, end), cost)


def plan_reform(state: State, unit: Unit, order: Reform) -> Change:
    if unit.turns_freely:
        raise state.refusal("battle.move", "{who} [has|have] no ranks to reform.", unit.id)
    if unit.lead.spent:
        raise state.refusal(
            "battle.move", "{who} [has|have] moved, and a reform takes the whole move.", unit.id
        )
    files = unit.lead.files if order.files is None else order.files
    least, most = max(1, len(unit.guests)), min(MOST_FILES, unit.lead.count + len(unit.guests))
    if files != unit.lead.files and not least <= files <= most:
        raise state.refusal(
            "battle.move", f"{{who}} can form from {least} to {counted(most, 'file')}.", unit.id
        )
    facing = unit.block.facing if order.facing is None else order.facing
    reformed = state.put(replace(unit.lead, files=files)).units[unit.id]
    end = reformed.block.centred(unit.block.centre, facing)
    check_room(state, unit, end)
    moved = reformed.moved(end, Mark.DONE, cost=unit.movement)
    turn = turn_between(facing, unit.block.facing)
    text = (
        f"{{who}} reform[s] in {counted(min(files, most), 'file')}"
        + f", turning {turn:.0f}°" * (turn >= 1)
        + "."
    )
    march = March(unit.id, (unit.block, end.on_grain()), Manner.WALK)
    return Change("battle.move", unit.id, text, (march, *moved), end, unit.movement)


def check_room(state: State, unit: Unit, end: Block, ignoring: tuple[int, ...] = ()) -> None:
    """Whether it may stop there. It may stay as near to an enemy as it was."""
    if not state.table.holds_block(end):
        raise state.refusal("battle.move", "{who} would be off the table.", unit.id)
    _check_way(state, unit, state.table.in_the_way(end, (unit.id, *ignoring)))
    for foe in state.foes(unit):
        if (
            within(end, foe.block, BERTH - LEEWAY)
            and gap(end, foe.block) < gap(unit.block, foe.block) - LEEWAY
        ):
            text = "Only a charge may bring {who} within 1 in of {whom}."
            raise state.refusal("battle.move", text, unit.id, foe.id, span(end, foe.block))


def _move(state: State, unit: Unit, rule: str, text: str, poses: tuple[Block, ...], cost: float) -> Change:
    check_room(state, unit, end := poses[-1].on_grain())
    marching = unit.lead.spent + cost > unit.movement + LEEWAY
    manner = Manner.LEAP if rule == "battle.fly" else Manner.RUN if marching else Manner.WALK
    march = March(unit.id, tuple(dict.fromkeys(pose.on_grain() for pose in (unit.block, *poses))), manner)
    return Change(rule, unit.id, text, (march, *unit.moved(end, cost=cost)), end, cost)


def _check_cost(state: State, unit: Unit, cost: float) -> None:
    if cost > allowance(unit) + LEEWAY:
        bar = bar_to_marching(unit) if unit.lead.spent + cost <= 2 * unit.movement else None
        text = f"That costs {inches(cost)}, and {{who}} [has|have] {inches(allowance(unit))}"
        raise state.refusal(
            bar[0] if bar else "battle.move", f"{text}: {bar[1]}." if bar else f"{text}.", unit.id
        )


def _check_way(state: State, unit: Unit, thing: Thing | None) -> None:
    if thing and thing.terrain:
        raise Refusal("battle.move", f"The {literal(thing.terrain.label)} is in the way of {{who}}.", unit.id)
    if thing:
        raise Refusal("battle.move", "{who} cannot get past {whom}.", unit.id, thing.piece)
