"""What befalls each model at the start of its side's turn, and the moves that it is forced to make."""

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import Chart, Row
from game.engine.requests import Modifier, Roll, Step
from game.rules.skirmish import bolting, fleeing, mules, spellwork
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate, Fighter, leadership_test
from game.rules.skirmish.ground import is_engaged, those_within
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.plans import covered
from game.rules.skirmish.readiness import held_back_by
from game.rules.skirmish.standing import HALF_MOVE, fighter, from_handler, ignores_psychology, speed, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import headlong, travel
from game.table.evidence import Manner

MINDING = 6.0  # how near a hero must be to one that needs minding
SHAMBLES = Chart((Row(3, True, "Shambles on", "ahead, half M"), Row(6, False, "Stands", "and drools")))


def recover(state: State, id: int) -> Step[State]:
    if state.models[id].base is None:
        return state
    state = yield from _get_up(state, state.models[id])
    model = state.models[id]
    if model.is_mount:
        return (yield from bolting.steady_loose_mount(state, model))
    if model.has(Mark.TRICK_RIDING):
        upright = model.unmarked(Mark.TRICK_RIDING)
        state = yield from state.after(
            "cavalry.trick-riding", id, "{who} sits up in the saddle again.", upright
        )
    if model.enchantments:
        state = yield from spellwork.keep_up(state, state.models[id])
    if model.has(Mark.FLEEING) and model.dreads is None:
        state = yield from fleeing.rally(state, state.models[id])
    if trait(model, On.STUPIDITY) or model.has(Mark.STUPEFIED):
        state = yield from _gather_wits(state, state.models[id])
    for animal in state.led_by(model):
        state = yield from _wits_of_led(state, animal)
    return (yield from mules.coax(state, state.models[id]))


def compulsory_move(state: State, id: int) -> Step[State]:
    model = state.models[id]
    if not model.is_standing or model.state is Fate.REARED:
        return state
    if model.bolting is not None:
        return (yield from bolting.bolt(state, model))
    if model.is_mount:
        return (yield from mules.roam(state, model))
    if model.dreads is not None:
        return (yield from spellwork.shake_off_dread(state, model))
    if model.has(Mark.FLEEING):
        return (yield from fleeing.flee(state, model, "turn.rally"))
    if model.has(Mark.STUPEFIED) and not is_engaged(state, model):
        return (yield from _shamble(state, model))
    return state


def _get_up(state: State, model: Model) -> Step[State]:
    if model.state is Fate.STUNNED:
        text = "{who} comes round, and is now only knocked down."
        return (yield from state.after("turn.recovery", model.id, text, model.in_state(Fate.KNOCKED_DOWN)))
    if model.state is Fate.KNOCKED_DOWN:
        up = replace(model.in_state(Fate.UNHARMED), spent=HALF_MOVE).marked(Mark.STOOD)
        return (yield from state.after("turn.recovery", model.id, "{who} stands up.", up))
    if model.state is Fate.REARED:
        text = "{who} spends this turn mastering his mount."
        return (yield from state.after("whoa-boy.rear", model.id, text, model.marked(Mark.SITTING_OUT)))
    return state


def _gather_wits(state: State, model: Model) -> Step[State]:
    model = model.unmarked(Mark.STUPEFIED)
    if not (model.is_steady and trait(model, On.STUPIDITY)) or ignores_psychology(state, model):
        return state.put(model)
    heroes = (
        friend for friend in state.warriors(model.side) if friend.warrior.is_hero and friend.is_standing
    )
    if model.kit.has(On.MINDED_BY_HEROES) and (minders := those_within(model, MINDING, heroes)):
        text = "{whom} keeps {who} to his work, and no test is needed."
        return (yield from state.after("nerve.stupidity", model.id, text, model, whom=minders[0].id))
    tester, remarks = _whose_wits(state, model)
    if (yield from leadership_test(tester, "nerve.stupidity", "to keep his wits", remarks)):
        return (yield from state.after("nerve.stupidity", model.id, "{who} keeps his wits.", model))
    text = "{who} forgets what he is about, until his next turn."
    return (yield from state.after("nerve.stupidity", model.id, text, model.marked(Mark.STUPEFIED)))


def _whose_wits(state: State, model: Model) -> tuple[Fighter, tuple[Modifier, ...]]:
    """A stupid animal heeds its rider or a handler, and never the leader."""
    tester, no_leader = (
        fighter(state, model),
        Modifier("handler.stupid", 0, "A stupid animal ignores the leader"),
    )
    if model.mount and (dull := trait(model.mount, On.STUPIDITY)):
        handlers = from_handler(state, model, model.mount.kit.species)
        return replace(tester, lenders=handlers), (dull.remark("on its rider's Ld"), no_leader)
    return tester, (no_leader,) if model.kit.species else ()


def _wits_of_led(state: State, animal: Model) -> Step[State]:
    if not animal.kit.has(On.STUPIDITY) or animal.drover is None:
        return state
    if (yield from leadership_test(fighter(state, animal), "nerve.stupidity", "to keep its wits")):
        return state
    drover, text = state.models[animal.drover].marked(Mark.HELD_BACK), "{who} will not be led this turn."
    return (yield from state.after("nerve.stupidity", animal.id, text, drover))


def _shamble(state: State, model: Model) -> Step[State]:
    if not (yield Roll("nerve.stupidity", model.id, "what he does", D6, SHAMBLES)) or held_back_by(
        state, model
    ):
        return (yield from state.after("nerve.stupidity", model.id, "{who} stands where he is."))
    distance = speed(state, model) * HALF_MOVE
    arrival, _ = headlong(state, model, model.placed.facing, distance, may_leave=False)
    text = f"{{who}} shambles on {covered(arrival.route)}."
    return (yield from travel(state, model, arrival, Manner.FORCED, "nerve.stupidity", text))
