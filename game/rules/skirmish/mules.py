"""Animals with minds of their own: stubborn, wandering and shy."""

from game.engine.dice import D6
from game.engine.readings import Total
from game.engine.requests import Modifier, Roll, Step
from game.rules.skirmish import bolting, casualties
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import leadership_test
from game.rules.skirmish.ground import is_engaged, nearest_first, those_within, touching
from game.rules.skirmish.leading import is_attended
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.standing import fighter, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.wounds import Harm, lose_control
from game.table.evidence import Manner

SHYING = 6.0  # how near a melee must be


def coax(state: State, model: Model) -> Step[State]:
    """One test a turn by a rider or drover, for all the stubborn animals that he has."""
    mules = [each for each in (model.mount, *state.led_by(model)) if each and each.kit.has(On.STUBBORN)]
    if not mules or not model.is_steady:
        return state
    beside = [model, *(other for mule in mules for other in touching(state, mule if mule.base else model))]
    species = {mule.kit.species for mule in mules}
    if handler := next(
        (h for h in beside if h.side == model.side and h.is_steady and species <= {*h.kit.handles}), None
    ):
        text = "{whom} goes willingly for {who}, a handler, and no test is needed."
        return (yield from state.after("handler.stubborn", handler.id, text, whom=mules[0].id))
    remarks = (
        ()
        if mules == [model.mount]
        else (Modifier("lead.nerve", 0, "A led animal tests on its drover's Ld"),)
    )
    if (yield from leadership_test(fighter(state, model), "mule.stubborn", "to get a mule moving", remarks)):
        return (
            yield from state.after("mule.stubborn", model.id, "{whom} consents to move.", whom=mules[0].id)
        )
    text = "{whom} digs its heels in: {who} must stay, or leave it."
    return (
        yield from state.after(
            "mule.stubborn", model.id, text, model.marked(Mark.HELD_BACK), whom=mules[0].id
        )
    )


def roam(state: State, animal: Model) -> Step[State]:
    """The compulsory move of a loose animal that is not bolting yet."""
    if is_attended(state, animal):
        return state
    if shy := trait(animal, On.SHY):
        fighting = (
            other for other in those_within(animal, SHYING, state.on_table()) if is_engaged(state, other)
        )
        if near := nearest_first(animal, fighting):
            return (
                yield from bolting.bolt_away(
                    state, animal, near[0], shy.rule, "{who} shies from the fighting."
                )
            )
    if (restless := trait(animal, On.WANDERS)) is None or animal.has(Mark.HALTED):
        return state
    course = yield from bolting.random_heading(state, animal, restless.rule)
    distance = yield Roll(restless.rule, animal.id, "distance", D6, Total("in"))
    return (
        yield from bolting.stray(state, animal, course, distance, Manner.FORCED, restless.rule, "wanders")
    )


def will_not_wait(target: Model) -> bool:
    """Whether it is an unridden animal that bolts from a charge."""
    return target.is_standing and target.kit.has(On.BOLTS_WHEN_CHARGED)


def bolt_from_charge(state: State, animal: Model, charger: Model) -> Step[State]:
    text = "{who} will not wait for {whom}."
    return (yield from bolting.bolt_away(state, animal, charger, "mule.charged", text))


def panic_under_rider(state: State, rider: Model) -> Step[State]:
    """He has been charged."""
    if rider.mount is None or (panicky := trait(rider.mount, On.BOLTS_WHEN_CHARGED)) is None:
        return state
    cause = Modifier(panicky.rule, 0, "His mule is charged")
    harm = yield from lose_control(fighter(state, rider), Harm(rider.wounds), cause)
    return (yield from casualties.apply(state, rider, harm))
