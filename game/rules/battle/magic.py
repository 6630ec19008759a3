"""Wizards, who cast the skirmish game's lesser magic at whole units."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Event, Modifier, Roll, Step
from game.rules.battle import casualties, charging, joining, missiles, nerve
from game.rules.battle.approach import Approach, face_met
from game.rules.battle.catalogue import Slot, Source
from game.rules.battle.contact import flush
from game.rules.battle.evidence import March, span
from game.rules.battle.missiles import Quarry, Tolls, Volley
from game.rules.battle.moving import check_room
from game.rules.battle.mustering import item_name
from game.rules.battle.orders import Cast
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.sight import checked_view
from game.rules.battle.state import Contact, State
from game.rules.battle.targets import Target, check_fair_game, explain, quarry_of, target_for
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Hit
from game.rules.common.rolls import leadership_roll
from game.rules.common.words import inches
from game.rules.skirmish.catalogue import Spell, Working
from game.rules.skirmish.spell_rolls import arrows_roll, casting_roll, learning_roll
from game.table.blocks import Block
from game.table.evidence import Manner

RULE, LORE = "character.wizard", "lesser"
BOONS = (Working.BRIEF_BOON, Working.HELD_BOON)


class CastPlan(Struct, frozen=True):
    """A flight has a `landing`, and the pieces as they will be once he has `stepped_out` of his unit."""

    wizard: Piece
    spell: Spell
    target: int | None = None
    quarry: Quarry | None = None
    landing: Block | None = None
    stepped_out: tuple[Piece, ...] = ()
    evidence: tuple[object, ...] = ()
    why: tuple[Event, ...] = ()

    @property
    def roll(self) -> Roll:
        return casting_roll(self.wizard.id, self.spell)

    def carry_out(self, state: State) -> Step[State]:
        id, spell = self.wizard.id, self.spell
        text = f"{{who}} tries {spell.name}" + " on {whom}" * (self.target is not None) + "."
        state = yield from state.after(
            RULE, id, text, *self.evidence, self.wizard.marked(Mark.CAST), whom=self.target
        )
        yield from explain(self.why)
        if not (yield self.roll):
            return (yield from state.after("magic.cast", id, "The spell fails."))
        if self.quarry:
            tolls = yield from harm_done(self.wizard, spell, self.quarry)
            return (yield from casualties.apply(state, tolls, id))
        if self.landing:
            return (yield from self._fly(state.put(*self.stepped_out), self.landing))
        if self.target is not None:
            return (yield from _dread(state, spell, state.unit_of(id), state.units[self.target]))
        enchanted = state.pieces[id].marked(Mark.ENCHANTED)
        return (yield from state.after(spell.rule, id, f"{spell.name} is on {{who}}.", enchanted))

    def _fly(self, state: State, landing: Block) -> Step[State]:
        state = state.put(state.pieces[self.wizard.id].marked(Mark.CAST))
        unit, rule = state.unit_of(self.wizard.id), self.spell.rule
        if self.target is None:
            march = March(unit.id, (unit.block, landing), Manner.LEAP)
            moved = (*self.stepped_out, *unit.moved(landing))
            return (yield from state.after(rule, self.wizard.id, "{who} flies.", march, *moved))
        state = yield from state.after(
            rule, self.wizard.id, "{who} takes to the air.", *self.stepped_out, *unit.members
        )
        contact = Contact(unit.id, self.target, face_met(unit, state.units[self.target]))
        way = Approach((unit.block, landing), math.dist(unit.block.centre, landing.centre), flown=True)
        return (yield from charging.charge_home(state, contact, way))


def harm_done(wizard: Piece, spell: Spell, quarry: Quarry) -> Step[Tolls]:
    hit = Hit(spell.rule, wizard.id, spell.strength, Source.MISSILE, (Modifier(spell.rule, 0, spell.name),))
    if spell.working is Working.BLAST:
        return (yield from missiles.deal(quarry, hit, 1))
    shots = yield arrows_roll(wizard.id, spell)
    return (yield from missiles.loose(Volley("arrows", shots, wizard.profile.ballistic_skill, hit), quarry))


def learn_spell(state: State, id: int) -> Step[State]:
    spell = yield learning_roll(id, LORE)
    learned = replace(state.pieces[id], spell=spell)
    return (yield from state.after(RULE, id, f"{{who}} knows {spell.name}.", learned))


def keep_up(state: State, id: int) -> Step[State]:
    """At the start of his turn a brief boon ends, and a held one needs a Leadership test."""
    wizard = state.pieces[id]
    spell = wizard.spell
    assert spell is not None
    test = leadership_roll(spell.rule, id, "to hold the spell", wizard.profile.leadership)
    if spell.working is Working.HELD_BOON and (yield test):
        return state
    text = f"{spell.name} leaves {{who}}."
    return (yield from state.after(spell.rule, id, text, wizard.unmarked(Mark.ENCHANTED)))


def checked_spell(state: State, wizard: Piece) -> Spell:
    """Raises a `Refusal` unless he may cast it now."""
    if wizard.spell is None:
        raise state.refusal(RULE, "{who} know[s] no spell.", wizard.id)
    if worn := [each for each in wizard.kit.gear if each.slot in (Slot.ARMOUR, Slot.SHIELD)]:
        raise state.refusal(RULE, f"{{who}} cannot cast with his {item_name(worn[0])} on.", wizard.id)
    if wizard.has(Mark.CAST) or (wizard.has(Mark.SHOT) and wizard.kit.missile):
        raise state.refusal("magic.cast", "{who} has already shot or cast in this turn.", wizard.id)
    if wizard.has(Mark.FLEEING) or (wizard.has(Mark.SILENCED) and not wizard.has(Mark.CHARGED)):
        raise state.refusal("magic.cast", "{who} is in no state to cast in this turn.", wizard.id)
    if wizard.has(Mark.ENCHANTED):
        raise state.refusal(wizard.spell.rule, f"{wizard.spell.name} is already at work.", wizard.id)
    return wizard.spell


def plan_cast(state: State, wizard: Piece, order: Cast) -> CastPlan:
    spell, unit = checked_spell(state, wizard), state.unit_of(wizard.id)
    if spell.working in BOONS:
        return CastPlan(wizard, spell)
    if state.is_engaged(unit):
        raise state.refusal(spell.rule, f"{{who}} cannot cast {spell.name} in a melee.", wizard.id)
    if spell.working is Working.FLIGHT:
        return _plan_flight(state, wizard, spell, order)
    if order.target is None:
        raise state.refusal("magic.cast", f"{spell.name} needs a target.", wizard.id)
    if spell.working is Working.DREAD:
        target = Target(check_fair_game(state, unit, order.target, spell.rule), None)
        if target.unit.lead.kit.dread or target.unit.is_unbreakable or target.unit.is_fleeing:
            raise state.refusal(spell.rule, "{who} cannot be made to flee.", target.unit.id)
    else:
        target = target_for(state, unit, order.target, spell.rule)
    sight = checked_view(state, spell.rule, unit, target.unit, target.piece)
    way = span(unit.place_of(wizard), target.unit.place_of(target.body))
    _check_range(state, wizard, spell, way.inches)
    quarry = None if spell.working is Working.DREAD else quarry_of(target)
    return CastPlan(wizard, spell, target.body.id, quarry, evidence=(sight.line, way), why=target.why)


def _plan_flight(state: State, wizard: Piece, spell: Spell, order: Cast) -> CastPlan:
    host = unit = state.unit_of(wizard.id)
    changed: tuple[Piece, ...] = ()
    if host.troops:
        state, unit = joining.stepped_out(state, host, wizard)
        changed = state.pieces[host.id], unit.lead
    target = None
    if order.target is not None:
        target = state.unit_of(order.target)
        charging.plan_charge(state, unit, target)
        landing = flush(state, unit, target, face_met(unit, target), unit.block)
        if landing is None:
            raise state.refusal(spell.rule, "{who} has no room to land beside {whom}.", wizard.id, target.id)
    elif order.to is None:
        raise state.refusal("magic.cast", f"{spell.name} needs a spot or a target.", wizard.id)
    else:
        check_room(state, unit, landing := unit.block.centred(order.to, unit.block.facing).on_grain())
    _check_range(state, wizard, spell, math.dist(unit.block.centre, landing.centre))
    return CastPlan(wizard, spell, target.id if target else None, landing=landing, stepped_out=changed)


def _check_range(state: State, wizard: Piece, spell: Spell, distance: float) -> None:
    if distance > spell.range:
        text = f"That is {inches(distance)} off, and the spell carries {spell.range} in."
        raise state.refusal(spell.rule, text, wizard.id)


def _dread(state: State, spell: Spell, caster: Unit, target: Unit) -> Step[State]:
    if (yield nerve.nerve_roll(state, target, spell.rule, "to resist the dread")):
        return (yield from state.after(spell.rule, target.id, "{who} stand[s] firm."))
    return (yield from nerve.flee(state, target, spell.rule, caster.block.centre))
