"""What a model amounts to at this moment: its speed, its nerve, and the fighter that the dice see."""

from game.rules.skirmish.effects import Effect, On, When, total
from game.rules.skirmish.fighter import Fate, Fighter, Lender, seated_on
from game.rules.skirmish.ground import is_indoors, standing_opponents, those_within
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.state import State

LEADER_RANGE = 6.0
RUN_MOVES = 2
HALF_MOVE = 0.5
DIVING = tuple(
    Effect(on, 1, rule="charge.diving", label="Diving charge") for on in (On.STRENGTH, On.MELEE_HIT)
)


TRICK_RIDING = tuple(
    Effect(on, value, frozenset({When.RIDING}), rule="cavalry.trick-riding", label="Trick Riding")
    for on, value in ((On.MISSILE_HIT_ON_HIM, -1), (On.NO_SHIELD, 0))
)
HANDLER_RANGE = 6.0
SURROUNDINGS = (When.OUTNUMBERED, When.CHARGED_UPON, When.IN_RUINS)


def effects_of(model: Model, on: On) -> tuple[Effect, ...]:
    return model.effects_on.get(on, ())


def trait(model: Model, on: On) -> Effect | None:
    found = model.effects_on.get(on)
    return found[0] if found else None


def hindrances(model: Model) -> tuple[Effect, ...]:
    """The effects on its M. A rider has his mount's."""
    return effects_of(model.mount or model, On.MOVEMENT)


def own_speed(model: Model) -> int:
    profile, slowing = (model.mount or model).warrior.kit.profile, hindrances(model)
    return max(0, profile.movement + total(slowing)) if slowing else profile.movement


def speed(state: State, model: Model) -> int:
    """Its M. A drover goes no faster than his animal."""
    led = state.led_by(model)
    return min(map(own_speed, (model, *led))) if led else own_speed(model)


def moves_at_speed(state: State, model: Model) -> int:
    """How many times its M a run or a charge is. A sprinter cannot hurry an animal."""
    sprint = effects_of(model, On.MOVES_AT_SPEED)
    return RUN_MOVES + (total(sprint) if sprint and not state.led_by(model) else 0)


def charge_reach(state: State, model: Model) -> float:
    return moves_at_speed(state, model) * speed(state, model)


def is_fit_to_fight(model: Model) -> bool:
    shaken = model.state is Fate.REARED or model.has(Mark.STUPEFIED)
    return model.is_steady and not (shaken or model.is_mount)


def causes_fear(model: Model) -> bool:
    return bool(effects_of(model, On.FEAR))


def is_frenzied(model: Model) -> bool:
    return model.kit.has(On.FRENZY) and not model.has(Mark.SOBERED)


def ignores_psychology(state: State, model: Model) -> bool:
    if model.kit.has(On.IGNORES_PSYCHOLOGY):
        return True
    return is_frenzied(model) and bool(those_within(model, charge_reach(state, model), state.enemies(model)))


def ignores_fear(state: State, model: Model) -> bool:
    return causes_fear(model) or model.kit.has(On.IGNORES_FEAR) or ignores_psychology(state, model)


def leader(state: State, side: int) -> Model | None:
    """The side's leader, while he is on the table."""
    return next((model for model in state.warriors(side) if model.warrior.role is Role.LEADER), None)


def lenders(state: State, model: Model) -> tuple[Lender, ...]:
    """Those whose Leadership a model may use. The leader's is not for a mount, nor for a stupid animal."""
    if model.base is None:
        return ()
    if model.drover is not None:
        return (Lender("lead.nerve", "Its drover's", state.models[model.drover].profile.leadership, True),)
    if not model.kit.species:
        return _from_leader(state, model)
    heeds_leader = not (model.is_mount or model.kit.has(On.STUPIDITY))
    return from_handler(state, model, model.kit.species) + (
        _from_leader(state, model) if heeds_leader else ()
    )


def from_handler(state: State, model: Model, species: str) -> tuple[Lender, ...]:
    handlers = (each for each in state.warriors(model.side) if species in each.kit.handles and each.is_steady)
    best = max(
        (each.profile.leadership for each in those_within(model, HANDLER_RANGE, handlers)), default=None
    )
    return () if best is None else (Lender("handler.leadership", "The handler's", best),)


def _from_leader(state: State, model: Model) -> tuple[Lender, ...]:
    chief = leader(state, model.side)
    if not (chief and chief.is_steady):
        return ()
    reach, lender = LEADER_RANGE, Lender("nerve.leader", "The leader's", chief.profile.leadership)
    for further in effects_of(chief, On.LEADER_RANGE):
        if those_within(model, reach, [chief]):
            break
        reach, lender = (
            reach + further.value,
            lender._replace(rule=further.rule, label=f"The leader's, by {further.label}"),
        )
    return (lender,) if those_within(model, reach, [chief]) else ()


def _surroundings(state: State, model: Model) -> dict[When, bool]:
    """These take measuring, so they are looked into only for one whose skills depend on them."""
    if model.base is None or model.kit.circumstances.isdisjoint(SURROUNDINGS):
        return {}
    foes = standing_opponents(state, model)
    facts = len(foes) > 1, any(foe.has(Mark.CHARGED) for foe in foes), is_indoors(state, model.placed)
    return dict(zip(SURROUNDINGS, facts, strict=True))


def fighter(state: State, model: Model, struck_by: Model | None = None) -> Fighter:
    """To whoever floored him this turn, a victim is as he was before."""
    mount = model.mount.kit if model.mount else None
    circumstances = _surroundings(state, model) | {
        When.CHARGING: model.has(Mark.CHARGED),
        When.FIRST_ROUND: not model.has(Mark.LOCKED),
        When.UNMOVED: not model.has(Mark.MOVED),
    }
    passing = tuple(effect for spell in model.enchantments for effect in spell.effects)
    return Fighter(
        model.id,
        model.side,
        model.kit,
        model.wounds,
        model.grip,
        mount=mount,
        now=seated_on(model.kit, mount).union(when for when, holds in circumstances.items() if holds),
        passing=passing + DIVING * model.has(Mark.DIVED) + TRICK_RIDING * model.has(Mark.TRICK_RIDING),
        lenders=lenders(state, model),
        state=Fate.UNHARMED if struck_by and model.floored_by == struck_by.id else model.state,
        parried=model.has(Mark.PARRIED),
        frenzied=is_frenzied(model),
        afraid=model.has(Mark.AFRAID),
        set_aside=model.set_aside,
    )
