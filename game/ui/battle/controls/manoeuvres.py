"""The preview of a move: the ghost, what it costs, and what comes of stopping there."""

from collections.abc import Iterator

from game.rules.battle import moving, shooting, targets, terror
from game.rules.battle.evidence import Aura, March
from game.rules.battle.moving import Change
from game.rules.battle.orders import Advance, Join, Order, Reform
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.common.psychology import Dread
from game.rules.common.words import counted
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.geometry import Point, bounds
from game.ui.battle import measures
from game.ui.battle.controls import tools
from game.ui.kit import palette
from game.ui.play.foresight import Preview
from game.ui.table.evidence import inches
from game.ui.table.marks import Mark, Tag, Wash, above
from game.ui.table.oblongs import Oblong
from game.ui.table.pile import Pile, Remark

PACES = {Manner.WALK: ("walk", "Move"), Manner.RUN: ("run", "March"), Manner.LEAP: ("fly", "Fly")}
SIGHT_SHOWN = 3.0  # inches of the front arc that a ghost has


def of_change(state: State, order: Order, plan: Change) -> Preview:
    after = state.showing(plan.evidence)
    unit = after.unit_of(plan.who)
    way = next(each for each in plan.evidence if isinstance(each, March))
    top, up = _clear_of(way, plan.ends)
    ghosts = measures.ghosts(unit, unit.block)
    marks: list[Mark] = [measures.outline(plan.ends, palette.MOVE, dashed=True)]
    if isinstance(order, Join):
        tag = Tag(top, f"Join {unit.lead.name}", inches(plan.cost) * bool(plan.cost), palette.MOVE)
        marks += [*measures.march(way), measures.outline(unit.block, palette.MOVE), Pile.of(top, up, tag)]
        return Preview(marks, [each for each in ghosts if plan.who in each.ids], action=tools.JOIN)
    if not unit.turns_freely:
        marks.append(Wash(plan.ends.arc(SIGHT_SHOWN), palette.MOVE, 0.14, 0))
    if unit.is_lone_character:
        marks.append(measures.aura(Aura(plan.ends, targets.SHELTER, "Shelter"))[0])
    action, cost = "", None
    if state.phase is Phase.MOVEMENT:
        action, words, note = _cost(after, unit, order, plan, way.manner)
        marks += measures.march(way)
        cost = Tag(top, words, note, palette.MOVE)
    return Preview([*marks, Pile.of(top, up, cost, _consequences(after, unit))], ghosts, action=action)


def _clear_of(way: March, ends: Block) -> tuple[Point, int]:
    """Where its labels go, and 1 if they rise from there or -1 if they hang: away from where it comes."""
    if ends.centre[1] <= way.poses[0].centre[1] + 1:
        return above(Oblong.of(ends)), 1
    return (ends.centre[0], bounds(ends.corners)[3]), -1


def _cost(after: State, unit: Unit, order: Order, plan: Change, manner: Manner) -> tuple[str, str, str]:
    """The action that it amounts to, its words, and a note."""
    if isinstance(order, Reform):
        ranks = unit.formation.ranks
        return tools.REFORM, f"{counted(ranks[0], 'file')}, {counted(len(ranks), 'rank')}", "the whole move"
    action, pace = PACES[manner]
    is_flight = manner is Manner.LEAP
    left = moving.flight_left(after, unit) if is_flight else moving.allowance(unit, manner is Manner.RUN)
    wheel = f"wheel {abs(order.wheel):.0f}°, " if isinstance(order, Advance) and abs(order.wheel) >= 1 else ""
    return action, f"{pace} {inches(plan.cost)}", f"{wheel}{inches(left)} to spare"


def _consequences(after: State, unit: Unit) -> Iterator[Remark]:
    """Words, each with a colour and an icon."""
    if after.phase is Phase.MOVEMENT and (cost := _cost_to_shooting(after, unit)):
        yield cost, palette.CHARGE, "shoot"
    if any(terror.dread_of(unit, foe) is Dread.TERROR for foe in terror.terrors_near(after, unit)):
        yield f"Within {inches(terror.TERROR_RANGE)} of a terror", measures.DREAD, "stunned"
    if unit.is_lone_character:
        friends = targets.shelterer(after, unit)
        yield (
            (f"Sheltered by {friends.lead.name}", palette.GOOD, "hold")
            if friends
            else ("Can be picked out", palette.BAD, "shoot")
        )


def _cost_to_shooting(after: State, unit: Unit) -> str:
    armed = [tool for tool in tools.weapons(after, unit) if tool.action != "cast"]
    if not armed or not unit.lead.spent:
        return ""
    weapons = [weapon for _, weapon, _ in shooting.shooters(unit)]
    if all(tool.refusal for tool in armed) or (weapons and all(weapon.move_or_fire for weapon in weapons)):
        return "No shooting in this turn"
    return "−1 to shoot" if weapons else ""
