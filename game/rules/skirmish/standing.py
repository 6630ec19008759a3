"""What a model amounts to at this moment: its speed, its nerve, and the fighter that the dice see."""

from game.rules.skirmish.effects import Effect, On, When, total
from game.rules.skirmish.fighter import Fate, Fighter, Lender, seated_on
from game.rules.skirmish.ground import those_within
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.state import State

LEADER_RANGE = 6.0
CHARGE_MOVES = RUN_MOVES = 2
HALF_MOVE = 0.5
DIVING = tuple(
    Effect(on, 1, rule="charge.diving", label="Diving charge") for on in (On.STRENGTH, On.MELEE_HIT)
)


def hindrances(model: Model) -> list[Effect]:
    """The effects on its M. A rider has his mount's."""
    seat = {When.MOUNTED if model.mount else When.ON_FOOT}
    return [e for e in (model.mount or model).kit.effects if e.on is On.MOVEMENT and e.when <= seat]


def own_speed(model: Model) -> int:
    return max(0, (model.mount or model).profile.movement + total(hindrances(model)))


def speed(state: State, model: Model) -> int:
    """Its M. A drover goes no faster than his animal."""
    return min(own_speed(each) for each in (model, *state.led_by(model)))


def charge_reach(state: State, model: Model) -> float:
    return CHARGE_MOVES * speed(state, model)


def is_fit_to_fight(model: Model) -> bool:
    shaken = model.state is Fate.REARED or model.has(Mark.STUPEFIED)
    return model.is_steady and not (shaken or model.is_mount)


def causes_fear(model: Model) -> bool:
    return model.kit.has(On.FEAR) or (model.mount is not None and model.mount.kit.has(On.FEAR))


def is_frenzied(model: Model) -> bool:
    return model.kit.has(On.FRENZY) and not model.has(Mark.SOBERED)


def ignores_psychology(state: State, model: Model) -> bool:
    return is_frenzied(model) and bool(those_within(model, charge_reach(state, model), state.enemies(model)))


def ignores_fear(state: State, model: Model) -> bool:
    return causes_fear(model) or ignores_psychology(state, model)


def leader(state: State, side: int) -> Model | None:
    """The side's leader, while he is on the table."""
    return next((model for model in state.on_table(side) if model.warrior.role is Role.LEADER), None)


def lenders(state: State, model: Model) -> tuple[Lender, ...]:
    """Those whose Leadership a warrior may use. A mount tests on its own."""
    chief = leader(state, model.side)
    if model.is_mount or not (
        model.base and chief and chief.is_steady and those_within(model, LEADER_RANGE, [chief])
    ):
        return ()
    return (Lender("nerve.leader", "The leader's", chief.profile.leadership),)


def fighter(state: State, model: Model, struck_by: Model | None = None) -> Fighter:
    """To whoever floored him this turn, a victim is as he was before."""
    mount = model.mount.kit if model.mount else None
    circumstances = {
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
        now=seated_on(mount).union(when for when, holds in circumstances.items() if holds),
        passing=passing + DIVING if model.has(Mark.DIVED) else passing,
        lenders=lenders(state, model),
        state=Fate.UNHARMED if struck_by and model.floored_by == struck_by.id else model.state,
        parried=model.has(Mark.PARRIED),
        frenzied=is_frenzied(model),
        afraid=model.has(Mark.AFRAID),
    )
