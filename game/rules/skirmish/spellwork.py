"""What each kind of spell does once it is cast."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.requests import Event, Modifier, Step
from game.rules.common.rolls import attempt, characteristic_roll
from game.rules.skirmish import casualties, closing, fleeing, leading, necromancy
from game.rules.skirmish.catalogue import Spell, Working
from game.rules.skirmish.fighter import Fighter, leadership_test
from game.rules.skirmish.missiles import Volley, loose
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.options import Options
from game.rules.skirmish.plans import Casting
from game.rules.skirmish.spell_rolls import arrows_roll
from game.rules.skirmish.standing import fighter
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import hop, travel
from game.rules.skirmish.wounds import Blow, Harm, suffer, suffer_unstruck
from game.table.evidence import Manner

DREAD = "spell.dread-of-aramar"
WOUNDING = (Working.BLAST, Working.ARROWS, Working.LIFE_STEALING, Working.DOOM)


def work(state: State, casting: Casting) -> Step[State]:
    return (yield from _WORKINGS[casting.spell.working](state, casting))


def harm_done(spell: Spell, caster: Fighter, victim: Fighter, options: Options) -> Step[Harm]:
    """The verdict of a spell that wounds. Its hits allow armour, and are never critical."""
    if spell.working is Working.LIFE_STEALING:
        yield Event(spell.rule, caster.id, "{who} drains a wound from {whom}.", victim.id)
        return (yield from suffer_unstruck(victim, options, wounded=True))
    if spell.working is Working.DOOM:
        struggle = characteristic_roll(
            spell.rule, victim.id, "to break free", "Strength", victim.profile.strength
        )
        if (yield from attempt(struggle, victim.reroll())):
            return Harm(victim.wounds)
        return (yield from suffer_unstruck(victim, options, wounded=False))
    source = Modifier(spell.rule, 0, spell.name)
    blow = Blow(
        caster.id, spell.strength, (source,), reroll=caster.reroll(), can_be_critical=False, fiery=spell.fiery
    )
    if spell.working is Working.BLAST:
        return (yield from suffer(victim, [blow], options))
    shots = yield arrows_roll(caster.id, spell)
    return (yield from loose(Volley(caster, victim, "arrows", blow, options, shots=shots)))


def resists_dread(victim: Fighter) -> Step[bool]:
    return (yield from leadership_test(victim, DREAD, "to resist the dread"))


def keep_up(state: State, wizard: Model) -> Step[State]:
    """At the start of his turn a brief boon ends, and a held one needs a Leadership test."""
    for spell in wizard.enchantments:
        if spell.working is Working.LASTING_BOON:
            continue
        held = spell.working is Working.HELD_BOON
        if held and (yield from leadership_test(fighter(state, wizard), spell.rule, "to hold the spell")):
            state = yield from state.after(spell.rule, wizard.id, f"{{who}} keeps up {spell.name}.")
            continue
        wizard = replace(wizard, enchantments=tuple(other for other in wizard.enchantments if other != spell))
        state = yield from state.after(spell.rule, wizard.id, f"{spell.name} leaves {{who}}.", wizard)
    return state


def shake_off_dread(state: State, model: Model) -> Step[State]:
    assert model.dreads is not None
    if (yield from leadership_test(fighter(state, model), DREAD, "to master his dread")):
        calm = replace(model, dreads=None).unmarked(Mark.FLEEING)
        return (yield from state.after(DREAD, model.id, "{who} masters his dread.", calm))
    wizard = state.models[model.dreads]
    return (yield from fleeing.flee(state, model, DREAD, wizard.at if wizard.base else None))


def _wound(state: State, casting: Casting) -> Step[State]:
    caster, victim = fighter(state, casting.caster), fighter(state, casting.victim)
    harm = yield from harm_done(casting.spell, caster, victim, state.options)
    return (yield from casualties.apply(state, casting.victim, harm, casting.caster))


def _steal_life(state: State, casting: Casting) -> Step[State]:
    state = yield from _wound(state, casting)
    fed = replace(state.models[casting.caster.id], wounds=casting.caster.wounds + 1)
    return (yield from state.after(casting.spell.rule, fed.id, f"{{who}} now has {fed.wounds} W.", fed))


def _fly(state: State, casting: Casting) -> Step[State]:
    caster, rule, target = casting.caster, casting.spell.rule, casting.target
    assert casting.landing is not None
    state = yield from leading.let_go(state, caster)
    flight = hop(caster, casting.landing)
    if target is None:
        return (yield from travel(state, caster, flight, Manner.LEAP, rule, "{who} flies."))
    state = yield from closing.close_with(
        state, caster, target, flight, rule, "{who} flies at {whom}.", Manner.LEAP
    )
    if not target.has(Mark.FLEEING):
        return state
    state = yield from fleeing.parting_blow(state, state.models[caster.id], state.models[target.id], rule)
    if not state.models[target.id].is_standing:
        return state
    return (yield from fleeing.flee(state, state.models[target.id], rule, casting.landing.at))


def _dread(state: State, casting: Casting) -> Step[State]:
    victim, caster = casting.victim, casting.caster
    if (yield from resists_dread(fighter(state, victim))):
        return (yield from state.after(DREAD, victim.id, "{who} stands firm."))
    return (yield from fleeing.flee(state, replace(victim, dreads=caster.id), DREAD, caster.at))


def _enchant(state: State, casting: Casting) -> Step[State]:
    caster, spell = casting.caster, casting.spell
    enchanted = replace(caster, enchantments=(*caster.enchantments, spell))
    return (yield from state.after(spell.rule, caster.id, f"{spell.name} is on {{who}}.", enchanted))


_WORKINGS: dict[Working, Callable[[State, Casting], Step[State]]] = {
    Working.BLAST: _wound,
    Working.ARROWS: _wound,
    Working.FLIGHT: _fly,
    Working.DREAD: _dread,
    Working.BRIEF_BOON: _enchant,
    Working.HELD_BOON: _enchant,
    Working.LASTING_BOON: _enchant,
    Working.LIFE_STEALING: _steal_life,
    Working.DOOM: _wound,
    Working.RAISING: necromancy.raise_up,
    Working.CALL: necromancy.call,
}
