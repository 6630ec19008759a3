"""What a unit has to hope and to fear from standing in some place."""

from typing import NamedTuple

from game.ai.battle.clashes import match
from game.ai.battle.worth import LOST_IN_FLIGHT, chance_to_bolt, steadiness, unit_worth
from game.rules.battle import terror
from game.rules.battle.pieces import Mark, Reaction
from game.rules.battle.state import State
from game.rules.battle.units import FLIGHT, Unit
from game.rules.common.psychology import Dread
from game.table.blocks import Block, Face, gap

WHEELING = 0.5  # the share of a wheel that it expects to pay for. It allows the enemy his for nothing.
MAY_SLIP_AWAY = 0.55  # the chance that a charge which is on now will still be on in the next turn
OUTPACED = 0.15  # the same, at an enemy who is quicker
PINNED = 0.7  # the same, at an enemy who is in a combat
OTHER_THREATS = 0.5  # how much those beyond the worst count


class Foe(NamedTuple):
    """An enemy, with what a charge on each face would gain: ours on it, and its on us."""

    unit: Unit
    ours: dict[Face, float]
    theirs: dict[Face, float]
    is_free: bool
    terrified: float  # what it may lose by starting its turn near us
    terrifies: float  # and what we may, near it


def turns_left(state: State) -> int:
    """After this one, of both sides."""
    return 2 * state.setting.rounds - state.turn


def reach_of(unit: Unit) -> float:
    return FLIGHT if unit.flies else 2 * unit.movement


def foes_of(state: State, unit: Unit) -> list[Foe]:
    found = []
    for foe in state.foes(unit):
        stays_put = foe.is_machine or foe.is_fleeing or foe.lead.reaction in (Reaction.GUARDS, Reaction.FLEES)
        is_free = not stays_put and not state.is_engaged(foe)
        ours = {face: charge_gain(state, unit, foe, face) for face in Face}
        theirs = {face: charge_gain(state, foe, unit, face) for face in Face} if is_free else {}
        found.append(
            Foe(foe, ours, theirs, is_free, _terror_risk(state, foe, unit), _terror_risk(state, unit, foe))
        )
    return found


def charge_gain(state: State, unit: Unit, target: Unit, face: Face) -> float:
    if target.is_fleeing:
        return LOST_IN_FLIGHT * unit_worth(target) * (target.lead.count * 2 >= target.lead.mustered) / 2
    return with_nerves(state, unit, target, match(unit, target, face))


def with_nerves(state: State, unit: Unit, target: Unit, gain: float) -> float:
    """The gain of a charge that comes to blows, weighed by the tests that come first."""
    bolts = chance_to_bolt(state, target, unit)
    gain += bolts * ((1.0 if target.is_machine else LOST_IN_FLIGHT) * unit_worth(target) - gain)
    dread = terror.dread_of(unit, target)
    balks = 1 - steadiness(state, unit) if dread and target.id not in unit.lead.braved else 0.0
    return (1 - balks) * gain - balks * LOST_IN_FLIGHT * unit_worth(unit) * (dread is Dread.TERROR)


def peril(state: State, block: Block, foes: list[Foe]) -> float:
    """Of the charges that the enemy could make on it in his turn."""
    if not turns_left(state):
        return 0.0
    threats = sorted(
        (
            max(0.0, foe.theirs[block.face_toward(foe.unit.block.centre)])
            for foe in foes
            if foe.is_free and _is_on(foe.unit, foe.unit.block, block)
        ),
        reverse=True,
    )
    return sum(threats[:1]) + OTHER_THREATS * sum(threats[1:])


def promise(state: State, unit: Unit, block: Block, foes: list[Foe]) -> float:
    """Of its own best charge in its next turn, and of terror on both sides."""
    near = [
        foe
        for foe in foes
        if (foe.terrified or foe.terrifies) and gap(block, foe.unit.block) <= terror.TERROR_RANGE
    ]
    dread = sum(
        foe.terrified * (turns_left(state) > 0) - foe.terrifies * (turns_left(state) > 1) for foe in near
    )
    if turns_left(state) < 2:
        return dread
    charges = (
        foe.ours[foe.unit.block.face_toward(block.centre)] * _still_on(unit, foe)
        for foe in foes
        if _is_on(unit, block, foe.unit.block, WHEELING)
    )
    return dread + max((0.0, *charges))


def _still_on(unit: Unit, foe: Foe) -> float:
    if not foe.is_free:
        return PINNED
    return OUTPACED if reach_of(foe.unit) > reach_of(unit) else MAY_SLIP_AWAY


def _is_on(unit: Unit, start: Block, target: Block, wheeling: float = 0.0) -> bool:
    """Whether a charge would be in range and in arc, at so much of the cost of its wheel.

    What stands between is not looked for.
    """
    reach = reach_of(unit)
    if start.distance_to(target.centre) > reach + target.radius or gap(start, target) > reach:
        return False
    if unit.turns_freely:
        return True
    wheel = start.wheel_cost(start.wheel_toward(target.nearest_to(start.at)))
    in_arc = any(start.face_toward(corner) is Face.FRONT for corner in target.corners)
    return in_arc and gap(start, target) + wheeling * wheel <= reach


def _terror_risk(state: State, unit: Unit, enemy: Unit) -> float:
    if unit.has(Mark.FLEEING) or enemy.is_fleeing or terror.dread_of(unit, enemy) is not Dread.TERROR:
        return 0.0
    return (1 - steadiness(state, unit)) * (1.0 if unit.is_machine else LOST_IN_FLIGHT) * unit_worth(unit)
