"""Learning a spell, and casting it."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal, Roll, Step
from game.files.names import slug
from game.rules.common.rolls import attempt
from game.rules.common.words import inches
from game.rules.skirmish import necromancy, spellwork
from game.rules.skirmish.catalogue import Spell, Working
from game.rules.skirmish.effects import On, modifiers
from game.rules.skirmish.ground import is_engaged, mover, nearest_first, opponents, those_within, touching
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import Cast
from game.rules.skirmish.plans import Casting, on_table
from game.rules.skirmish.readiness import check_can_act, check_marks
from game.rules.skirmish.shooting import check_hands_free, check_in_view, check_not_in_melee
from game.rules.skirmish.spell_rolls import casting_roll, learning_roll
from game.rules.skirmish.standing import effects_of, fighter, ignores_fear
from game.rules.skirmish.state import State
from game.table.bases import Base
from game.table.contact import places_round
from game.table.geometry import Point, heading
from game.table.sight import first_in_line
from game.table.surfaces import Ground, Tops

BOONS = (Working.BRIEF_BOON, Working.HELD_BOON, Working.LASTING_BOON)
UNAIMED = (*BOONS, Working.RAISING)


class CastPlan(Struct, frozen=True):
    casting: Casting

    @property
    def roll(self) -> Roll:
        skill = modifiers(effects_of(self.casting.caster, On.CASTING))
        return casting_roll(self.casting.caster.id, self.casting.spell, skill)

    def carry_out(self, state: State) -> Step[State]:
        casting = self.casting
        caster = casting.caster.marked(Mark.SHOT).unmarked(Mark.HIDDEN)
        whom = casting.target.id if casting.target else None
        text = f"{{who}} tries {casting.spell.name}{' on {whom}' if casting.target else ''}."
        state = yield from state.after("magic.cast", caster.id, text, *casting.evidence, caster, whom=whom)
        if not (yield from attempt(self.roll, fighter(state, caster).reroll())):
            return (yield from state.after("magic.cast", caster.id, "The spell fails."))
        return (yield from spellwork.work(state, replace(casting, caster=caster)))


def learn_spell(state: State, id: int) -> Step[State]:
    known = next(entry.lore for entry in state.models[id].kit.traits if entry.lore)
    spell = yield learning_roll(id, known)
    wizard = replace(state.models[id], spells=(spell,))
    return (yield from state.after("magic.learn", id, f"{{who}} knows {spell.name}.", wizard))


def check_can_cast(state: State, model: Model) -> None:
    if not model.spells:
        raise Refusal("magic.cast", "{who} knows no spell.", model.id)
    check_can_act(model, "magic.cast")
    check_marks(model, {Mark.SHOT: ("magic.cast", "{who} has already shot or cast this turn.")})
    check_hands_free(state, model)
    for item in () if model.kit.has(On.CASTS_IN_ARMOUR) else model.kit.gear:
        if any(effect.on is On.NO_CASTING for effect in item.effects):
            raise Refusal("magic.armour", f"{{who}} cannot cast with his {item.name.lower()} on.", model.id)


def plan_cast(state: State, model: Model, order: Cast) -> CastPlan:
    spell = next((spell for spell in model.spells if slug(order.spell) in ("", spell.id)), None)
    if spell is None:
        raise Refusal("magic.cast", "{who} does not know that spell.", model.id)
    if spell.working is Working.AWAKENING:
        raise Refusal(spell.rule, f"{spell.name} works by itself, after the battle.", model.id)
    if spell.working is Working.RAISING:
        return CastPlan(necromancy.raising(state, Casting(model, spell), order.to))
    if spell.working in BOONS:
        if spell in model.enchantments:
            raise Refusal(spell.rule, f"{spell.name} is already at work.", model.id)
        return CastPlan(Casting(model, spell))
    if spell.working is Working.FLIGHT and order.target is None and order.to:
        return CastPlan(Casting(model, spell, landing=_landing(state, model, spell, order.to)))
    if order.target is None:
        raise Refusal("magic.cast", f"{spell.name} needs a target.", model.id)
    target = on_table(state, order.target)
    if spell.working is Working.CALL:
        view = check_in_view(state, model, target, spell.range, spell.rule)
        return CastPlan(
            necromancy.calling(state, Casting(model, spell, target, evidence=(view.line,)), order.to)
        )
    return CastPlan(_aimed(state, model, spell, target))


def casts(state: State, model: Model) -> Iterator[Cast]:
    """The orders to cast that the rules would allow, but for flights to a bare point."""
    for spell in model.spells:
        side = model.side if spell.working is Working.CALL else 1 - model.side
        near = nearest_first(model, those_within(model, spell.range, state.on_table(side)))
        for target in [None] if spell.working in UNAIMED else [other.id for other in near]:
            try:
                plan_cast(state, model, order := Cast(model.id, spell.id, target))
            except Refusal:
                continue
            yield order


def _aimed(state: State, model: Model, spell: Spell, target: Model) -> Casting:
    if target.side == model.side:
        raise Refusal("magic.cast", "{whom} is no enemy of {who}.", model.id, target.id)
    view = check_in_view(state, model, target, spell.range, spell.rule)
    casting = Casting(model, spell, target, evidence=(view.line,))
    match spell.working:
        case Working.BLAST:
            first = first_in_line(state.table, model.placed, target.placed, view.line.end, (model.id,))
            return casting if first is None else replace(casting, target=state.models[first])
        case Working.FLIGHT:
            return replace(casting, landing=_landing_beside(state, model, spell, target))
        case Working.DREAD if target.is_mount or not target.is_standing or ignores_fear(state, target):
            raise Refusal(spell.rule, "{whom} cannot be made to flee.", model.id, target.id)
        case Working.LIFE_STEALING if target.kit.has(On.SOULLESS):
            raise Refusal(spell.rule, "{whom} has no life to steal.", model.id, target.id)
        case Working.ARROWS:
            if is_engaged(state, model):
                raise Refusal(spell.rule, f"{spell.name} cannot be cast in melee.", model.id)
            check_not_in_melee(state, model, target)
    return casting


def _surfaces(state: State, model: Model) -> list[Ground]:
    """He lets go of his animal to fly, and a rider keeps to the ground."""
    flier = replace(mover(state, model), ignoring=(model.id,))
    return [Ground(state.table, flier)] + ([] if model.mount else [Tops(state.table, flier)])


def _landing(state: State, model: Model, spell: Spell, point: Point) -> Base:
    if (distance := math.dist(model.at, point)) > spell.range:
        raise Refusal(
            spell.rule,
            f"That is {inches(distance)} away, and the spell carries {inches(spell.range)}.",
            model.id,
        )
    for surface in _surfaces(state, model):
        for base in surface.stands(point, heading(model.at, point)):
            if not opponents(state, model, base):
                return base
    raise Refusal(spell.rule, "{who} has no room to land there, clear of the enemy.", model.id)


def _landing_beside(state: State, model: Model, spell: Spell, target: Model) -> Base:
    for surface in _surfaces(state, model):
        for base in places_round(surface, target.placed, model.at):
            if math.dist(model.at, base.at) <= spell.range and target in touching(state, model, base):
                return base
    raise Refusal(spell.rule, "{who} has no room to land beside {whom}.", model.id, target.id)
