"""Charges: declaring one, the target's reaction, and the charger's move."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Option, Refusal, Step
from game.rules.battle import casualties, nerve, shooting, steering, terror
from game.rules.battle.approach import Approach, charge_range, face_met, way_in
from game.rules.battle.evidence import March, span
from game.rules.battle.moving import LEEWAY
from game.rules.battle.pieces import Mark, Reaction, Where
from game.rules.battle.sight import checked_view
from game.rules.battle.state import Contact, State
from game.rules.battle.units import Unit
from game.rules.common.words import inches
from game.table.blocks import within
from game.table.evidence import Manner

RULE = "battle.charge"
HOLD, SHOOT, FLEE = "hold", "stand-and-shoot", "flee"


class ChargePlan(Struct, frozen=True):
    """With no `approach` the charge would fail, as things stand."""

    contact: Contact
    approach: Approach | None
    evidence: tuple[object, ...]

    def carry_out(self, state: State) -> Step[State]:
        id, aim = self.contact.unit, self.contact.target
        text = f"{{who}} declare[s] a charge on the {self.contact.face.word} of {{whom}}."
        state = yield from state.after(RULE, id, text, *self.evidence, whom=aim)
        state = yield from terror.face(state, state.units[id], state.units[aim], charging=True)
        if id not in state.units or state.units[id].has(Mark.DONE):
            return state
        state = state.put(*state.units[id].marked(Mark.DONE, Mark.SILENCED))
        state = replace(state, charges=(*state.charges, self.contact))
        return (yield from _react(state, id, aim))


def plan_charge(state: State, unit: Unit, target: Unit) -> ChargePlan:
    if unit.is_machine:
        raise state.refusal(RULE, "A war machine cannot charge.", unit.id)
    if not state.are_foes(unit, target):
        raise state.refusal(RULE, "{who} may charge only an enemy.", unit.id)
    sight = checked_view(state, RULE, unit, target)
    face = face_met(unit, target)
    evidence = (sight.line, span(unit.block, target.block))
    return ChargePlan(Contact(unit.id, target.id, face), way_in(state, unit, target, face), evidence)


def charges_in_reach(state: State, unit: Unit) -> list[ChargePlan]:
    """All that would reach their targets."""
    plans = []
    for foe in state.foes(unit):
        if within(unit.block, foe.block, charge_range(state, unit) + 1):
            try:
                plans.append(plan_charge(state, unit, foe))
            except Refusal:
                continue
    return [plan for plan in plans if plan.approach]


def move_charger(state: State, id: int) -> Step[State]:
    """It is measured again, since the target may have fled and others may have come between."""
    declared = next(each for each in state.charges if each.unit == id)
    state = replace(state, charges=tuple(each for each in state.charges if each != declared))
    unit, target = state.units.get(id), state.units.get(declared.target)
    if unit is None or unit.is_fleeing or state.is_engaged(unit) or unit.lead.reaction is Reaction.GUARDS:
        return state
    if target is None or not state.are_foes(unit, target):
        return (yield from _fall_short(state, unit, None))
    face = face_met(unit, target) if target.is_fleeing else declared.face
    shared = any((other.target, other.face) == (target.id, face) for other in state.charges)
    if (approach := way_in(state, unit, target, face, shared)) is None:
        return (yield from _fall_short(state, unit, target))
    return (yield from charge_home(state, Contact(id, target.id, face), approach))


def charge_home(state: State, contact: Contact, approach: Approach) -> Step[State]:
    unit, target = state.units[contact.unit], state.units[contact.target]
    march = March(unit.id, approach.poses, Manner.LEAP if approach.flown else Manner.CHARGE)
    moved = unit.moved(approach.poses[-1], Mark.CHARGED, Mark.DONE, Mark.SILENCED, cost=approach.cost)
    rule, how = ("battle.fly", "[flies|fly]") if approach.flown else (RULE, "charge[s]")
    text = f"{{who}} {how} {inches(approach.cost)} against the {contact.face.word} of {{whom}}."
    if target.is_fleeing:
        state = yield from state.after(rule, unit.id, text, march, *moved, whom=target.id)
        text = "{who} [is|are] caught in flight by {whom}, and destroyed."
        return (yield from casualties.remove_unit(state, target, Where.SLAIN, RULE, text, by=unit.id))
    state = yield from state.after(rule, unit.id, text, march, *moved, contact, whom=target.id)
    return opposed(state, contact)


def opposed(state: State, contact: Contact) -> State:
    """A rampaging monster takes the side against whomever it meets."""
    unit, target = state.pieces[contact.unit], state.pieces[contact.target]
    if unit.camp != target.camp:
        return state
    wild = unit if unit.reaction is Reaction.RAMPAGES else target
    return state.put(replace(wild, marks=wild.marks ^ {Mark.TURNED}))


def _fall_short(state: State, unit: Unit, target: Unit | None) -> Step[State]:
    block = unit.block
    aim = target.block.centre if target else block.point(unit.movement, 0)
    if move := steering.toward(state, unit, aim, marching=False, flying=False):
        text = f"{{who}} fail[s] to charge home, and move[s] only {inches(move[1].cost)}."
        return (yield from state.after(RULE, unit.id, text, *move[1].evidence))
    return (yield from state.after(RULE, unit.id, "{who} fail[s] to charge home."))


def _react(state: State, id: int, aim: int) -> Step[State]:
    unit, target = state.units[id], state.units[aim]
    # A charge that is only blocked may find its way open by the time it moves, so range alone decides.
    if not within(unit.block, target.block, charge_range(state, unit) + LEEWAY):
        return (yield from state.after(RULE, aim, "{who} [is|are] out of reach, and need[s] no reaction."))
    if target.is_fleeing:
        state = yield from state.after(RULE, aim, "{who} [is|are] already fleeing, and must flee again.")
        return (yield from nerve.flee(state, target, RULE, unit.block.centre))
    state = yield from terror.face(state, target, unit, charging=False)
    if aim not in state.units or state.units[aim].is_fleeing:
        return state
    target = state.units[aim]
    if state.is_engaged(target) or target.lead.is_wild:
        return state
    volley = shooting.stand_and_shoot(state, target, unit)
    options = (
        Option(HOLD, "Hold"),
        *([Option(SHOOT, "Stand and shoot, at −1")] if volley else []),
        Option(FLEE, "Abandon the machine" if target.is_machine else "Flee"),
    )
    prompt = target.lead.agreed("{who} [is|are] charged by {whom}.")
    shown = (span(unit.block, target.block),)
    reaction = yield Choose(RULE, target.side, prompt, HOLD, options, who=aim, whom=id, evidence=shown)
    if reaction == FLEE:
        return (yield from nerve.flee(state, target, RULE, unit.block.centre))
    if reaction == SHOOT and volley:
        return (yield from volley.carry_out(state))
    return (yield from state.after(RULE, aim, "{who} hold[s]."))
