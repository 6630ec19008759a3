"""Mounts with nobody to hold them."""

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.readings import Total
from game.engine.requests import Roll, Step
from game.rules.common.rolls import clock_roll, scatter_roll
from game.rules.skirmish.effects import On, modifiers, total
from game.rules.skirmish.fighter import leadership_test
from game.rules.skirmish.leading import is_attended
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.plans import covered
from game.rules.skirmish.standing import effects_of, fighter, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import headlong, remove, travel
from game.table.evidence import Manner, Trail
from game.table.geometry import heading

BOLT_DICE = 3


def random_heading(state: State, animal: Model, rule: str) -> Step[float]:
    if state.options.bolt_direction == "clock":
        return float((yield clock_roll(rule, animal.id, animal.placed.facing)))
    return float((yield scatter_roll(rule, animal.id)))


def start_bolting(state: State, animal: Model) -> Step[Model]:
    return _headed(animal, (yield from random_heading(state, animal, "bolt.move")))


def bolt_away(state: State, animal: Model, fright: Model, rule: str, text: str) -> Step[State]:
    animal = _headed(animal, heading(fright.at, animal.at))
    state = yield from state.after(rule, animal.id, text, animal, whom=fright.id)
    return (yield from bolt(state, animal))


def bolt(state: State, animal: Model) -> Step[State]:
    assert animal.bolting is not None
    fewer = effects_of(animal, On.BOLT_DICE)
    dice = Dice(BOLT_DICE + total(fewer))
    distance = yield Roll("bolt.move", animal.id, "distance", dice, Total("in"), modifiers(fewer, "die"))
    return (yield from stray(state, animal, animal.bolting, distance, Manner.BOLT, "bolt.move", "bolts"))


def stray(
    state: State, animal: Model, course: float, distance: float, manner: Manner, rule: str, verb: str
) -> Step[State]:
    arrival, left_table = headlong(state, animal, course, distance)
    if left_table:
        trail = Trail(animal.id, arrival.route.points, manner)
        return (
            yield from remove(state, animal, Where.STRAYED, rule, f"{{who}} {verb} off the table.", trail)
        )
    return (
        yield from travel(state, animal, arrival, manner, rule, f"{{who}} {verb} {covered(arrival.route)}.")
    )


def _headed(animal: Model, course: float) -> Model:
    return replace(animal.unled(), bolting=course, attendant=None)


def steady_loose_mount(state: State, animal: Model) -> Step[State]:
    """At the start of its owner's turn. One that bolts runs with the compulsory moves."""
    if animal.has(Mark.RUNAWAY) or is_attended(state, animal) or animal.is_down:
        return state
    if animal.bolting is not None:
        if (yield from leadership_test(fighter(state, animal), "bolt.stop", "to stop bolting")):
            return (
                yield from state.after(
                    "bolt.stop", animal.id, "{who} stops.", replace(animal, bolting=None).marked(Mark.HALTED)
                )
            )
        return (yield from state.after("bolt.stop", animal.id, "{who} will run on."))
    if still := trait(animal, On.NEVER_BOLTS):
        return (yield from state.after(still.rule, animal.id, "{who} stands still, and takes no test."))
    if animal.kit.has(On.WANDERS):
        return state
    if (yield from leadership_test(fighter(state, animal), "unled.test", "to stand unled")):
        return (yield from state.after("unled.test", animal.id, "{who} stands still."))
    animal = yield from start_bolting(state, animal)
    return (yield from state.after("unled.test", animal.id, "{who} takes fright, and will bolt.", animal))
