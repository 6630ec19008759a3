"""Fear and terror."""

from msgspec.structs import replace

from game.engine.requests import Modifier, Step
from game.rules.battle import nerve
from game.rules.battle.evidence import Aura, span
from game.rules.battle.pieces import Mark
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.common.psychology import Dread, felt
from game.rules.common.words import inches
from game.table.blocks import gap, within

TERROR_RANGE = 6.0


def dread_of(unit: Unit, enemy: Unit) -> Dread:
    """What a unit feels of an enemy now. A character feels what the unit that he has joined does."""
    if unit.is_unbreakable:
        return Dread.NONE
    dread = felt(unit.lead.kit.dread, enemy.dread)
    return min(dread, Dread.FEAR) if unit.has(Mark.TERROR_TESTED) else dread


def feel_terror_near(state: State, id: int) -> Step[State]:
    """At the start of a unit's turn."""
    unit = state.units.get(id)
    if unit is None or unit.is_fleeing:
        return state
    near = [foe for foe in terrors_near(state, unit) if dread_of(unit, foe) is Dread.TERROR]
    if not near:
        return state
    enemy = min(near, key=lambda foe: gap(unit.block, foe.block))
    shown = Aura(enemy.block, TERROR_RANGE, "Terror"), span(unit.block, enemy.block)
    text = f"{{who}} start[s] the turn within {inches(TERROR_RANGE)} of {{whom}}."
    state = yield from state.after("terror.near", id, text, *shown, whom=enemy.id)
    return (yield from _test_for_terror(state, unit, enemy, "terror.near"))


def terrors_near(state: State, unit: Unit) -> list[Unit]:
    terrible = (foe for foe in state.foes(unit) if foe.dread is Dread.TERROR and not foe.is_fleeing)
    return [foe for foe in terrible if within(unit.block, foe.block, TERROR_RANGE)]


def face(state: State, unit: Unit, enemy: Unit, charging: bool) -> Step[State]:
    """The test of a unit that is charged, or wants to be `charging`. Its marks then tell how it went."""
    dread = dread_of(unit, enemy)
    if dread is Dread.TERROR:
        return (yield from _test_for_terror(state, unit, enemy, "terror.charge"))
    if dread is Dread.NONE:
        if not enemy.dread or unit.is_unbreakable:
            return state
        text = f"{{who}} cause[s] {unit.lead.kit.dread.name.lower()}, and need[s] no test for {{whom}}."
        return (yield from state.after("terror.rider", unit.id, text, whom=enemy.id))
    if enemy.id in unit.lead.braved:
        text = "{who} [has|have] passed for terror of {whom}, which passes for fear."
        return (yield from state.after("terror.includes-fear", unit.id, text, whom=enemy.id))
    purpose = "to charge in spite of fear" if charging else "against fear"
    roll = nerve.nerve_roll(state, unit, "fear.test", purpose)
    if (yield replace(roll, modifiers=(*roll.modifiers, *_why_only_fear(unit, enemy)), whom=enemy.id)):
        return state
    return (yield from _give_way_to_fear(state, unit, enemy, charging))


def _give_way_to_fear(state: State, unit: Unit, enemy: Unit, charging: bool) -> Step[State]:
    if charging:
        text = "{who} dare[s] not charge {whom}, and may neither move nor shoot."
        frozen = unit.marked(Mark.DONE, Mark.SILENCED)
        return (yield from state.after("fear.test", unit.id, text, *frozen, whom=enemy.id))
    odds = f"unit strength {unit.strength} against {enemy.strength}"
    if unit.strength >= enemy.strength:
        text = f"{{who}} [is|are] afraid, but stand[s] with {odds}. Only 6s will hit this round."
        return (yield from state.after("fear.test", unit.id, text, *unit.marked(Mark.AFRAID), whom=enemy.id))
    text = f"{{who}} [is|are] afraid, and too weak to stand: {odds}."
    state = yield from state.after("fear.test", unit.id, text, whom=enemy.id)
    return (yield from nerve.flee(state, unit, "fear.test", enemy.block.centre))


def _why_only_fear(unit: Unit, enemy: Unit) -> tuple[Modifier, ...]:
    if enemy.dread is not Dread.TERROR:
        return ()
    if unit.lead.kit.dread:
        return (Modifier("terror.rider", 0, "To a fear-causer, terror is only fear"),)
    return (Modifier("terror.once", 0, "It has tested for terror, which is now only fear"),)


def _test_for_terror(state: State, unit: Unit, enemy: Unit, rule: str) -> Step[State]:
    passed = yield replace(nerve.nerve_roll(state, unit, rule, "against terror"), whom=enemy.id)
    tested = [replace(each, braved=each.braved | {enemy.id}) for each in unit.marked(Mark.TERROR_TESTED)]
    if passed:
        text = "{who} master[s] the terror of {whom}, and need[s] no test for fear."
        return (yield from state.after("terror.includes-fear", unit.id, text, *tested, whom=enemy.id))
    text = "{who} [is|are] terrified of {whom}."
    state = yield from state.after(rule, unit.id, text, *tested, whom=enemy.id)
    return (yield from nerve.flee(state, state.units[unit.id], rule, enemy.block.centre))
