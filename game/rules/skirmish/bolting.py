"""Mounts with nobody to hold them."""

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.readings import Total
from game.engine.requests import Roll, Step
from game.rules.common.rolls import clock_roll, scatter_roll
from game.rules.skirmish.fighter import leadership_test
from game.rules.skirmish.leading import is_attended
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.plans import covered
from game.rules.skirmish.standing import fighter
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import headlong, remove, travel
from game.table.evidence import Manner, Trail

BOLT = Dice(3)


def start_bolting(state: State, animal: Model) -> Step[Model]:
    if state.options.bolt_direction == "clock":
        heading = yield clock_roll("bolt.move", animal.id, animal.placed.facing)
    else:
        heading = yield scatter_roll("bolt.move", animal.id)
    return replace(animal, bolting=float(heading), drover=None, attendant=None)


def bolt(state: State, animal: Model) -> Step[State]:
    assert animal.bolting is not None
    distance = yield Roll("bolt.move", animal.id, "distance", BOLT, Total("in"))
    arrival, left_table = headlong(state, animal, animal.bolting, distance)
    if left_table:
        trail = Trail(animal.id, arrival.route.points, Manner.BOLT)
        return (
            yield from remove(state, animal, Where.STRAYED, "bolt.move", "{who} bolts off the table.", trail)
        )
    text = f"{{who}} bolts {covered(arrival.route)}."
    return (yield from travel(state, animal, arrival, Manner.BOLT, "bolt.move", text))


def steady_loose_mount(state: State, animal: Model) -> Step[State]:
    """At the start of its owner's turn. One that bolts runs with the compulsory moves."""
    if animal.has(Mark.RUNAWAY) or is_attended(state, animal) or animal.is_down:
        return state
    if animal.bolting is not None:
        if (yield from leadership_test(fighter(state, animal), "bolt.stop", "to stop bolting")):
            return (
                yield from state.after("bolt.stop", animal.id, "{who} stops.", replace(animal, bolting=None))
            )
        return (yield from state.after("bolt.stop", animal.id, "{who} will run on."))
    if (yield from leadership_test(fighter(state, animal), "unled.test", "to stand unled")):
        return (yield from state.after("unled.test", animal.id, "{who} stands still."))
    animal = yield from start_bolting(state, animal)
    return (yield from state.after("unled.test", animal.id, "{who} takes fright, and will bolt.", animal))
