"""The fields of a model."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.kit import ANY_MOUNT, ATTACK_ANIMALS, HANDLING, RIDE, Role, grips
from game.rules.skirmish.leading import can_lead
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.roster.lists import lists, market
from game.rules.skirmish.state import State
from game.scenarios.sandbox.fields import (
    Choice,
    Field,
    Number,
    Options,
    Section,
    Several,
    Text,
    Toggle,
)
from game.scenarios.sandbox.profiles import profile_numbers
from game.scenarios.sandbox.sides import side_choice
from game.scenarios.skirmish.actors import STATES, Actor, described, in_hand
from game.scenarios.skirmish.parts.stashing import MOST_COUNTERS

NONE = ""
OUT = "out"
MARK = "mark-"  # and the mark
CONDITIONS = {Mark.HIDDEN: "Hidden", Mark.FLEEING: "Fleeing", Mark.LOCKED: "Past the first round"}
DEEDS = {
    Mark.MOVED: "Moved",
    Mark.RAN: "Ran",
    Mark.CHARGED: "Charged",
    Mark.SHOT: "Shot",
    Mark.STOOD: "Stood up",
}


def fields_of(state: State, model: Model) -> list[Section]:
    actor = whole(model)
    sections = [
        Section(
            "", [Text("name", "Name", model.name), side_choice(state.setting.warbands, "Side", model.side)]
        ),
        Section("Profile", [profile_numbers(model.profile)]),
        Section("Condition", list(_condition(state, model))),
        Section("Mount", list(_mount(model))),
        Section("Gear", list(_gear(model, actor))),
        Section("Skills", [] if model.is_mount else list(_training(model, actor))),
        Section("This turn", [] if model.is_mount else [_toggle(model, *each) for each in DEEDS.items()]),
    ]
    return [section for section in sections if section.rows]


def whole(model: Model) -> Actor:
    """With any weapon that he has dropped, and the spells that he has learnt."""
    return described(replace(model.warrior, kit=model.whole_kit or model.kit, spells=model.spells))


@cache
def on_sale() -> dict[str, Item]:
    """The gear that somebody can buy, which fists and hooves are not."""
    listed = {id for each in lists().values() for ids in each.gear_lists.values() for id in ids}
    return {id: item for id, item in catalogue.gear().items() if id in listed or id in market().gear}


def weapons() -> Options:
    return {id: item.name for id, item in on_sale().items() if item.for_melee or item.slot is Slot.MISSILE}


def armour() -> Options:
    return {id: item.name for id, item in on_sale().items() if item.slot in (Slot.WORN, Slot.SHIELD)}


def _condition(state: State, model: Model) -> Iterator[Field]:
    if not model.kit.has(On.LADEN):
        postures = [word for word, fate in STATES.items() if fate in _postures(model)]
        posture = next(word for word, fate in STATES.items() if fate is model.state)
        yield Choice("posture", "Posture", posture, {word: _label(word) for word in (*postures, OUT)})
        most = max(model.wounds, model.profile.wounds)
        yield Number("wounds", "Wounds left", model.wounds, min(1, model.wounds), most)
    if model.is_mount:
        yield from _tether(state, model) if model.is_standing else ()
        return
    if not model.kit.species:
        yield Number("carrying", "Shards carried", len(state.carried_by(model)), 0, MOST_COUNTERS)
    engaged = is_engaged(state, model)
    possible = {
        Mark.HIDDEN: not (engaged or model.mount),
        Mark.FLEEING: model.is_standing,
        Mark.LOCKED: engaged,
    }
    yield from (_toggle(model, mark, label) for mark, label in CONDITIONS.items() if possible[mark])


def _postures(model: Model) -> tuple[Fate, ...]:
    return (Fate.UNHARMED, Fate.REARED) if model.mount else (Fate.UNHARMED, Fate.KNOCKED_DOWN, Fate.STUNNED)


def _tether(state: State, animal: Model) -> Iterator[Field]:
    loose = state.put(animal.unled())
    able = (each for each in loose.on_table() if can_lead(loose, each, animal.unled()))
    drovers = {NONE: "Nobody"} | {str(each.id): each.name for each in able}
    yield Choice("drover", "Led by", NONE if animal.drover is None else str(animal.drover), drovers)
    yield Toggle("bolting", "Bolting, the way that it faces", animal.bolting is not None)


def _gear(model: Model, actor: Actor) -> Iterator[Field]:
    if model.is_mount:
        yield from _tack(model)
    if model.kit.species:
        return
    yield Several(
        "weapons", "Weapons", tuple(id for id in actor.gear if id in weapons()), weapons(), repeats=True
    )
    yield Several("armour", "Armour", tuple(id for id in actor.gear if id in armour()), armour())
    if len(ways := grips(model.kit, model.mount is not None)) > 1:
        options = {" ".join(in_hand(way)): str(way).capitalize() for way in ways}
        yield Choice("grip", "In hand", " ".join(in_hand(model.grip)), options)


def _mount(model: Model) -> Iterator[Field]:
    if model.kit.species or (model.kit.has(On.LARGE) and not model.mount):
        return
    options = {NONE: "On foot"}
    for id, species in sorted(
        catalogue.mounts().items(), key=lambda each: not model.warrior.may_ride(each[0])
    ):
        options[id] = species.name + ("" if model.warrior.may_ride(id) else " (not for his kind)")
    yield Choice("mount", "Rides", model.mount.kit.species if model.mount else NONE, options)
    if model.mount:
        yield Toggle("ride", "Has the Ride skill", model.mount.kit.species in model.kit.rides)
        yield from _tack(model.mount)


def _tack(animal: Model) -> Iterator[Field]:
    for id in catalogue.mounts()[animal.kit.species].may_wear:
        item = catalogue.gear()[id]
        yield Toggle(f"tack-{id}", item.name, item in animal.kit.gear)


def _training(model: Model, actor: Actor) -> Iterator[Field]:
    yield Several("skills", "Skills", actor.skills, _skills())
    if not model.kit.species:
        yield Several(
            "spells", "Spells", actor.spells, {id: each.name for id, each in catalogue.spells().items()}
        )
        roles = {role.value: _label(role.value) for role in Role if role is not Role.MOUNT}
        yield Choice("role", "Rank", actor.role.value, roles)


@cache
def _skills() -> Options:
    """All but the traits that only a mount has."""
    recruits = [
        *market().recruits.values(),
        *(each for one in lists().values() for each in one.recruits.values()),
    ]
    of_mounts = {
        ANY_MOUNT,
        "laden",
        *(id for species in catalogue.mounts().values() for id in species.traits),
    }
    unfit = of_mounts.difference(*(recruit.traits for recruit in recruits))
    species = {id: each.name.lower() for id, each in catalogue.mounts().items()}
    handled = species | {id: _label(id).lower() for id in ATTACK_ANIMALS}
    skills = {id: trait.name for id, trait in catalogue.traits().items() if id not in unfit}
    skills |= {f"{RIDE}-{id}": f"Ride ({name})" for id, name in species.items()}
    skills |= {f"{HANDLING}-{id}": f"Animal Handling ({name})" for id, name in handled.items()}
    return dict(sorted(skills.items(), key=lambda each: each[1].lower()))


def _toggle(model: Model, mark: Mark, label: str) -> Toggle:
    return Toggle(MARK + mark.value, label, model.has(mark))


def _label(id: str) -> str:
    return id.replace("-", " ").capitalize()
