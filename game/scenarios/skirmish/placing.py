"""Turns the actors of a file into models, and stands them on the table."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.resolver import Resolution
from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import mover, touching
from game.rules.skirmish.leading import can_lead, mend_strings
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.state import Counter, State
from game.scenarios.skirmish.actors import STATES, Actor, spells_named
from game.table.surfaces import Ground, Tops

# The keys, of an actor and of a model alike, that point to another model.
POINTERS = ("tied_to", "attendant", "dreads", "quarry", "floored_by", "put_out_by", "led_off_by")
# Those that are the same in both.
MEMORIES = ("marks", "bolting", "spent", "held_in", "cavalry_move", "set_aside", "left_on")
UNTIED = (
    "a drover is a standing warrior who touches his one animal, "
    "or with Animal Handling a string in which each touches another"
)


def ids_by_name(models: Sequence[Model]) -> dict[str, int]:
    return {slug(model.name): model.id for model in models}


def named(state: State, name: str) -> Model:
    return state.models[look_up(name, ids_by_name(state.models), "model")]


def mustered(actors: Sequence[Actor]) -> tuple[Model, ...]:
    """In the order given, with every rider in the saddle, and nobody yet on the table."""
    models: list[Model] = []
    for actor in actors:
        models.append(model := Model.of(actor.warrior, len(models), actor.side))
        if model.warrior.mount:
            models.append(Model.of(model.warrior.mount, len(models), actor.side).taken_off(Where.RIDDEN))
            models[model.id] = model.astride(models[-1])
    if len(ids := ids_by_name(models)) < len(models):
        raise BadInput("models: each needs a name of its own")
    for actor in (each for each in actors if each.ridden_by):
        with within(actor.name):
            rider, animal = models[look_up(actor.ridden_by, ids, "model")], models[ids[slug(actor.name)]]
            if rider.mount or rider.kit.species:
                raise BadInput(f"ridden-by: {rider.name} is an animal, or has a mount already")
            wounds = animal.wounds if actor.wounds is None else actor.wounds
            animal = replace(animal, wounds=wounds, marks=actor.marks)
            models[rider.id], models[animal.id] = rider.astride(animal), animal.taken_off(Where.RIDDEN)
    return tuple(models)


def placed(state: State, actors: Sequence[Actor]) -> State:
    """The state's models are those that were `mustered` from these actors."""
    for actor in (each for each in actors if not each.ridden_by):
        with within(actor.name):
            state = _place(state, actor)
    for drover in state.models:
        with within(drover.name):
            state = _tether(state, drover)
    return state


def _place(state: State, actor: Actor) -> State:
    model = _as_written(state, actor)
    taken_by = model.side if actor.got_home else None
    first = len(state.counters)
    state = state.put(*(Counter(first + n, None, model.id, taken_by) for n in range(actor.carrying)))
    if actor.at is None:
        return state.put(*(each.taken_off(Where(actor.gone)) for each in (model, model.mount) if each))
    if model.state is not Fate.UNHARMED and (model.state is Fate.REARED) != bool(model.mount):
        raise BadInput("only a rider can be reared, and a rider cannot be down")
    facing = 180.0 * actor.side if actor.facing is None else actor.facing
    free = replace(mover(state, model), ignoring=(model.id,))
    is_on_foot = not (model.mount or model.is_mount)
    for level in (Tops,) if actor.aloft else (Ground, Tops) if is_on_foot else (Ground,):
        surface = level(state.table, free)
        if surface.fits(base := surface.posed(actor.at, facing)):
            return state.put(model.standing_on(base))
    raise BadInput(f"there is no room for the base at {list(actor.at)}")


def _as_written(state: State, actor: Actor) -> Model:
    model = named(state, actor.name)
    pointers = {key: getattr(actor, key) for key in POINTERS} | {"drover": actor.led_by}
    kit = actor.without_dropped(model.kit)
    return replace(
        model,
        warrior=replace(model.warrior, kit=kit),
        whole_kit=model.kit if actor.dropped else None,
        grip=actor.grip(kit, model.mount is not None),
        state=STATES[actor.state],
        wounds=model.wounds if actor.wounds is None else actor.wounds,
        enchantments=spells_named(actor.enchantments),
        reloading=tuple(actor.reloading.items()),
        **{key: getattr(actor, key) for key in MEMORIES},
        **{key: named(state, name).id for key, name in pointers.items() if name},
    )


def _tether(state: State, drover: Model) -> State:
    """Ties each of his animals to him, or to another of his that it touches, unless the file says how."""
    string = state.led_by(drover)
    if not string:
        return state
    if drover.base is None or drover.kit.species:
        raise BadInput(UNTIED)
    if all(led.tied_to is not None for led in string):
        mended = Resolution(mend_strings(state)).result
        if mended.led_by(drover) != string:
            raise BadInput(UNTIED)
        return state
    untied = {led.id for led in string}
    state, links = state.put(*(led.unled() for led in string)), [drover]
    for link in links:
        for led in touching(state, link):
            if led.id in untied and can_lead(state, drover, led):
                state = state.put(replace(led, drover=drover.id, tied_to=link.id))
                untied.remove(led.id)
                links.append(led)
    if untied:
        raise BadInput(UNTIED)
    return state
