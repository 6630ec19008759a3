"""Sets a lesson's models on its table."""

from pathlib import Path

from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import known_name, look_up, slug
from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import mover, touching
from game.rules.skirmish.kit import Warrior, animal, animal_kit, outfit
from game.rules.skirmish.leading import can_lead
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.options import Options
from game.rules.skirmish.ruleset import muster, preparations
from game.rules.skirmish.state import Counter, Do, Phase, Setting, State, task
from game.rules.skirmish.turns import SEQUENCE
from game.scenarios.parts import Deploy
from game.scenarios.scenario import load_scenario, with_options
from game.scenarios.skirmish.lesson import Actor, Lesson, Piece
from game.scenarios.warbands import MOST_MODELS
from game.table.defaults import USUAL
from game.table.geometry import signed_area
from game.table.surfaces import Ground, Tops
from game.table.terrain import Battlefield, Terrain

SIDE_NAMES = ("The Blues", "The Oranges")
USUAL_PEOPLES = ("human", "orc")
STATES = {"standing": Fate.UNHARMED} | {fate.word: fate for fate in Fate if fate >= Fate.REARED}


def stage(lesson: Lesson, beside: Path) -> State:
    if lesson.scenario and not lesson.models:
        return load_scenario(lesson.scenario, beside).setup(options=lesson.options).opening()
    if not 0 < len(lesson.models) <= MOST_MODELS:
        raise BadInput(f"models: a lesson has from 1 to {MOST_MODELS}, or else a scenario")
    if lesson.phase not in SEQUENCE:
        raise BadInput(f"phase: choose from {', '.join(SEQUENCE)}")
    setting = _setting(lesson, beside)
    models = muster([[_warrior(actor) for actor in lesson.models if actor.side == side] for side in (0, 1)])
    if len(ids_by_name(models)) < len(models):
        raise BadInput("models: each needs a name of its own")
    state = State(
        setting,
        models,
        agenda=(*preparations(setting, models), task(Do.BEGIN_TURN, lesson.side, lesson.phase.value)),
        phase=Phase.DEPLOYMENT,
        homes=next((part.zones for part in setting.objectives if isinstance(part, Deploy)), ("", "")),
        counters=tuple(Counter(id, at) for id, at in enumerate(lesson.counters)),
        notes=tuple(lesson.notes.items()),
    )
    for actor in lesson.models:
        with within(actor.name):
            state = _place(state, actor)
    for drover in state.models:
        with within(drover.name):
            state = _tether(state, drover)
    return state


def ids_by_name(models: tuple[Model, ...]) -> dict[str, int]:
    return {slug(model.name): model.id for model in models}


def named(state: State, name: str) -> Model:
    return state.models[look_up(name, ids_by_name(state.models), "model")]


def _tether(state: State, drover: Model) -> State:
    """Ties each of his animals to him, or to another of his that it touches."""
    untied = {led.id for led in state.led_by(drover)}
    state = state.put(*(state.models[id].unled() for id in untied))
    links = [drover] if untied and drover.base else []
    for link in links:
        for led in touching(state, link):
            if led.id in untied and can_lead(state, drover, led):
                state = state.put(replace(led, drover=drover.id, tied_to=link.id))
                untied.remove(led.id)
                links.append(led)
    if untied:
        raise BadInput(
            "a drover is a standing warrior who touches his one animal, "
            "or with Animal Handling a string in which each touches another"
        )
    return state


def _setting(lesson: Lesson, beside: Path) -> Setting:
    if lesson.scenario:
        setup = load_scenario(lesson.scenario, beside).setup(options=lesson.options)
        setting = replace(setup.setting, warbands=SIDE_NAMES)
    else:
        battlefield = Battlefield(lesson.size, tuple(map(_terrain, lesson.terrain)))
        setting = Setting(battlefield, SIDE_NAMES, with_options(Options(), lesson.options))
    practice = lesson.ending is None and "nerve.rout" not in lesson.shows
    dense, rounds = lesson.dense or setting.dense, lesson.rounds or setting.rounds
    return replace(setting, dense=dense, rounds=rounds, practice=practice)


def _terrain(piece: Piece) -> Terrain:
    outline = piece.outline
    if piece.box:
        left, top, right, bottom = piece.box
        outline = ((left, top), (right, top), (right, bottom), (left, bottom))
    if len(outline) < 3 or not signed_area(outline):
        raise BadInput(f"terrain: the {piece.kind} needs a box or an outline with some area")
    usual = USUAL[piece.kind]
    height = usual.height if piece.height is None else piece.height
    return Terrain(piece.kind, outline, height, piece.going or usual.going, piece.roofed, piece.name)


def _warrior(actor: Actor) -> Warrior:
    with within(actor.name):
        if actor.animal:
            species = known_name(actor.animal, catalogue.mounts(), "animal")
            return animal(animal_kit(species, traits=actor.skills), name=actor.name)
        profile = Profile.parse(actor.profile)
        kit, steed = outfit(profile, actor.gear, actor.skills, actor.mount, species=actor.species)
        spells = tuple(look_up(spell, catalogue.spells(), "spell") for spell in actor.spells)
    people = slug(actor.people) or kit.species or USUAL_PEOPLES[actor.side]
    mount = animal(steed, actor.name, actor.mount_name) if steed else None
    return Warrior(
        actor.name,
        people.capitalize(),
        actor.role,
        kit,
        people,
        actor.group,
        actor.experience,
        spells,
        mount,
        actor.hired_rating,
    )


def _place(state: State, actor: Actor) -> State:
    model = named(state, actor.name)
    if actor.at is None:
        return state.put(*(each.taken_off(Where.OUT) for each in (model, model.mount) if each))
    model = replace(
        model,
        state=STATES[actor.state],
        marks=actor.marks,
        wounds=model.wounds if actor.wounds is None else actor.wounds,
        bolting=actor.bolting,
        drover=named(state, actor.led_by).id if actor.led_by else None,
    )
    facing = 180.0 * actor.side if actor.facing is None else actor.facing
    free = replace(mover(state, model), ignoring=(model.id,))
    for level in (Ground,) if model.mount or model.is_mount else (Ground, Tops):
        surface = level(state.table, free)
        if surface.fits(base := surface.posed(actor.at, facing)):
            carried = (Counter(len(state.counters) + n, carrier=model.id) for n in range(actor.carrying))
            return state.put(model.standing_on(base), *carried)
    raise BadInput(f"there is no room for the base at {list(actor.at)}")
