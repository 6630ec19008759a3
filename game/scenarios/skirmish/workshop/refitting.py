"""What setting each of a model's fields does to it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.files.names import slug
from game.rules.ruleset import SIDES
from game.rules.skirmish import catalogue
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import surface
from game.rules.skirmish.kit import RIDE, Role, animal, animal_kit, grip_kept, grips
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.standing import HALF_MOVE
from game.rules.skirmish.state import Counter, State
from game.scenarios.sandbox.fields import refusal
from game.scenarios.sandbox.profiles import STAT, with_stat
from game.scenarios.skirmish.actors import STATES, in_hand, written
from game.scenarios.skirmish.workshop import handling
from game.scenarios.skirmish.workshop.footing import refooted
from game.scenarios.skirmish.workshop.inspecting import MARK, NONE, OUT, armour, weapons, whole
from game.table.contact import places_round

# What else is true of one who has done something, and so is no longer when he has not.
GOES_WITH = {
    Mark.MOVED: (Mark.WALKED,),
    Mark.RAN: (Mark.MOVED, Mark.WALKED),
    Mark.CHARGED: (Mark.MOVED, Mark.HALTED),
}
MOVES = (Mark.MOVED, Mark.WALKED, Mark.HALTED, Mark.RAN, Mark.CHARGED, Mark.FAILED_CHARGE, Mark.CHANGED_SEAT)


def change(state: State, model: Model, key: str, value: Any) -> State:
    """The value is one that the field allows."""
    if key.startswith(STAT):
        return _refit(state, model, profile=written(with_stat(model.profile, key, value)))
    if key.startswith(MARK):
        return state.put(_marked(model, Mark(key.removeprefix(MARK)), value))
    if key.startswith("tack-"):
        return _tack(state, model, key.removeprefix("tack-"), value)
    return _CHANGES[key](state, model, value)


def _refit(state: State, model: Model, **changes: Any) -> State:
    refitted = _refitted(model, **changes)
    return state.put(refitted if refitted.shape == model.shape else refooted(state, refitted))


def _refitted(model: Model, **changes: Any) -> Model:
    """He has lost as many wounds as before, and has picked up whatever he dropped."""
    warrior = replace(whole(model), **changes).warrior
    gained = warrior.kit.profile.wounds - model.profile.wounds
    rearmed = "gear" in changes and model.grip == grips(model.kit, model.mount is not None)[0]
    mounted = model.mount is not None
    return replace(
        model,
        warrior=warrior,
        whole_kit=None,
        wounds=max(min(1, model.wounds), model.wounds + gained),
        grip=grips(warrior.kit, mounted)[0] if rearmed else grip_kept(warrior.kit, model.grip, mounted),
        spells=warrior.spells,
        enchantments=tuple(spell for spell in model.enchantments if spell in warrior.spells),
    )


def _marked(model: Model, mark: Mark, is_on: bool) -> Model:
    if mark is Mark.STOOD:
        model = replace(model, spent=HALF_MOVE * is_on)
    if is_on:
        model = model.marked(mark, *GOES_WITH.get(mark, ()))
        return model.unmarked(Mark.HIDDEN) if mark is Mark.FLEEING else model
    if mark is Mark.MOVED:
        return replace(model.unmarked(*MOVES), spent=HALF_MOVE * model.has(Mark.STOOD), held_in="")
    return replace(model.unmarked(mark), dreads=None if mark is Mark.FLEEING else model.dreads)


def _rename(state: State, model: Model, name: str) -> State:
    if slug(name) in (slug(other.name) for other in state.models if other.side in SIDES and other != model):
        raise refusal(f"Another model is called {name}.")
    return state.put(replace(model, warrior=replace(model.warrior, name=name)))


def _change_side(state: State, model: Model, side: str) -> State:
    """His animals go over with him."""
    if model.drover is not None and state.models[model.drover].side != int(side):
        model = model.unled()
    state = state.put(*(replace(each, side=int(side)) for each in (model, *state.led_by(model))))
    if model.mount:
        return _seated(state, state.models[model.id], replace(model.mount, side=int(side)))
    return state


def _pose(state: State, model: Model, posture: str) -> State:
    if posture == OUT:
        return handling.take_off(state, replace(model, wounds=0), Where.OUT)
    model = replace(model.in_state(STATES[posture]), floored_by=None).unmarked(Mark.SITTING_OUT)
    if model.is_down:
        model = replace(model, bolting=None, dreads=None).unmarked(Mark.FLEEING, Mark.RUNAWAY)
    return state.put(model)


def _carry(state: State, model: Model, count: int) -> State:
    carried = state.carried_by(model)
    more = (Counter(len(state.counters) + n, carrier=model.id) for n in range(count - len(carried)))
    return handling.without_counters(handling.with_carrying(state).put(*more), carried[count:])


def _lead(state: State, beast: Model, drover_id: str) -> State:
    """It is drawn to his side, or to the end of his string."""
    state = state.put(beast := beast.unled())
    if drover_id == NONE:
        return state
    drover = state.models[int(drover_id)]
    beast = replace(beast, bolting=None, attendant=None, base=replace(beast.placed, aloft=False))
    ground = surface(state, beast)
    for link in reversed([] if drover.placed.aloft else [drover, *state.led_by(drover)]):
        if place := next(places_round(ground, link.placed, beast.at), None):
            led = replace(beast.standing_on(place), drover=drover.id, tied_to=link.id)
            return state.put(led.unmarked(Mark.RUNAWAY))
    raise refusal(f"There is no room for {beast.name} beside {drover.name}.")


def _bolt(state: State, beast: Model, bolts: bool) -> State:
    beast = replace(beast.unled(), bolting=beast.placed.facing if bolts else None, attendant=None)
    return state.put(beast.unmarked(Mark.RUNAWAY))


def _arm(state: State, model: Model, chosen: tuple[str, ...]) -> State:
    return _refit(state, model, gear=(*chosen, *(id for id in whole(model).gear if id not in weapons())))


def _armour(state: State, model: Model, chosen: tuple[str, ...]) -> State:
    """A suit replaces the one that he had."""
    suits = [id for id in chosen if catalogue.gear()[id].is_suit]
    worn = (id for id in chosen if id not in suits[:-1])
    return _refit(state, model, gear=(*(id for id in whole(model).gear if id not in armour()), *worn))


def _wield(state: State, model: Model, wanted: str) -> State:
    ways = grips(model.kit, model.mount is not None)
    return state.put(replace(model, grip=next(way for way in ways if " ".join(in_hand(way)) == wanted)))


def _mount(state: State, model: Model, species: str) -> State:
    """He is given Ride with it."""
    if old := model.mount:
        state = handling.strike_off(state, old.id)
        model = replace(model.afoot(), state=Fate.UNHARMED)
    if species != NONE:
        state, steed = handling.enlisted(state, animal(animal_kit(species), model.name), model.side)
        state = state.put(steed.taken_off(Where.RIDDEN))
        model = replace(_riding(model, species, True), state=Fate.UNHARMED).astride(steed)
    return state.put(refooted(state, model))


def _riding(model: Model, species: str, can: bool) -> Model:
    skill = f"{RIDE}-{species}"
    return _refitted(model, skills=(*(id for id in whole(model).skills if id != skill), *[skill] * can))


def _ride(state: State, model: Model, can: bool) -> State:
    assert model.mount is not None
    return state.put(_riding(model, model.mount.kit.species, can))


def _tack(state: State, model: Model, item: str, is_worn: bool) -> State:
    beast = model.mount or model
    beast = _refitted(beast, gear=(*(id for id in whole(beast).gear if id != item), *[item] * is_worn))
    return _seated(state, model, beast) if model.mount else state.put(beast)


def _seated(state: State, rider: Model, mount: Model) -> State:
    return state.put(mount, replace(rider, mount=mount))


_CHANGES: dict[str, Callable[[State, Model, Any], State]] = {
    "name": _rename,
    "side": _change_side,
    "posture": _pose,
    "wounds": lambda state, model, wounds: state.put(replace(model, wounds=wounds)),
    "carrying": _carry,
    "drover": _lead,
    "bolting": _bolt,
    "weapons": _arm,
    "armour": _armour,
    "grip": _wield,
    "mount": _mount,
    "ride": _ride,
    "skills": lambda state, model, skills: _refit(state, model, skills=skills),
    "spells": lambda state, model, spells: _refit(state, model, spells=spells),
    "role": lambda state, model, role: _refit(state, model, role=Role(role)),
}
