"""The fields of all who share a base. Most keys are the names of what they set."""

import math
from collections.abc import Iterator, Mapping

from game.rules.battle import catalogue
from game.rules.battle.catalogue import Role, Slot, Trait
from game.rules.battle.magic import BOONS
from game.rules.battle.moving import MOST_FILES
from game.rules.battle.mustering import HAND_WEAPON
from game.rules.battle.pieces import Mark, Office, Piece, Reaction
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.scenarios.battle.roster import CREW_MODEL, MOST_IN_A_UNIT, PEOPLES, lore
from game.scenarios.battle.workshop.muster import champions_of
from game.scenarios.battle.workshop.pairing import has_room, seats_on
from game.scenarios.sandbox.fields import Choice, Field, Number, Numbers, Section, Several, Text, Toggle
from game.scenarios.sandbox.profiles import profile_numbers
from game.scenarios.sandbox.sides import side_choice

NONE = ""
MARK = "mark-"  # and the mark
MOUNTS, CREWS = "mount-", "crew-"  # these begin the keys of their fields
LONGEST_MOVE, LONGEST_SILENCE = 40, 6
OFFICES = {Office.GENERAL: "General", Office.BATTLE_STANDARD: "Battle Standard"}
REACTIONS = {NONE: "Never ridden", **{each.value: each.capitalize() for each in Reaction}}
DEEDS = {
    Mark.CHARGED: "Charged",
    Mark.DONE: "May not move",
    Mark.SILENCED: "May not shoot",
    Mark.SHOT: "Shot",
    Mark.AFRAID: "Afraid",
}


def aboard(state: State, body: Piece) -> dict[str, Piece]:
    """By what the keys of each one's fields begin with. That of the chief, who comes first, is nothing."""
    riders = state.unit_of(body.id).riders_of(body)
    if body.role is Role.MACHINE:
        return {"": body, CREWS: riders[0]}
    if not riders:
        return {"": body}
    others = {f"rider-{number}-": each for number, each in enumerate(riders[1:], 2)}
    return {"": riders[0], **others, MOUNTS: body}


def fields_of(state: State, body: Piece) -> list[Section]:
    unit, ((_, chief), *others) = state.unit_of(body.id), aboard(state, body).items()
    sections = [
        Section("", list(_identity(state, chief, body))),
        Section("Ranks", list(_ranks(state, chief)) if chief.id == unit.id and unit.is_regiment else []),
        Section("Profile", [_profile(chief)]),
        Section("Equipment", [*_gear(chief), *_mount(unit, chief)]),
        Section("Condition", [*_health(unit, chief), *_nerve(state, unit)]),
        *(Section(each.kit.breed.name, _fellow(unit, each, prefix)) for prefix, each in others),
        Section("This turn", list(_deeds(unit))),
    ]
    return [section for section in sections if section.rows]


def _fellow(unit: Unit, piece: Piece, prefix: str) -> list[Field | Numbers]:
    numbers = _numbers(piece) if unit.is_machine and piece.mount == unit.id else ()
    seats = _seats(unit, piece)
    rows = (Text("name", "Name", piece.name), *numbers, *_gear(piece), *seats, *_health(unit, piece))
    name, *rest = (row._replace(key=prefix + row.key) for row in rows)
    return [name, _profile(piece, prefix), *rest]


def _identity(state: State, chief: Piece, body: Piece) -> Iterator[Field]:
    yield Text("name", "Name", chief.name)
    yield side_choice(state.setting.armies, "Side", chief.side)
    if not chief.is_character or (chief.office is Office.CHAMPION and body.joined is not None):
        return
    if chief.office is not Office.CHAMPION:
        office = chief.office.value if chief.office in OFFICES else NONE
        yield Choice("office", "Office", office, {NONE: "None", **{str(k): v for k, v in OFFICES.items()}})
    hosts = (each for each in state.army(chief.side) if has_room(each) or each.id == body.joined)
    options = {NONE: "On his own", **{str(each.id): each.lead.name for each in hosts}}
    yield Choice("joins", "With", NONE if body.joined is None else str(body.joined), options)


def _numbers(troops: Piece) -> Iterator[Field]:
    fallen = troops.mustered - troops.count
    yield Number("count", "Troops", troops.count, 1, MOST_IN_A_UNIT - fallen)
    yield Number("fallen", "Already fallen", fallen, 0, MOST_IN_A_UNIT - troops.count)


def _ranks(state: State, troops: Piece) -> Iterator[Field]:
    yield from _numbers(troops)
    yield Number("files", "Files", troops.files, 1, MOST_FILES)
    yield Toggle("champion", "Champion", bool(champions_of(state, troops)))
    yield Toggle("standard", "Standard", troops.standard)


def _profile(piece: Piece, prefix: str = "") -> Numbers:
    """With one wound a monster would be a steed."""
    return profile_numbers(piece.kit.breed.stats, prefix, 1 + piece.kit.breed.is_monster)


def _gear(piece: Piece) -> Iterator[Field]:
    kit = piece.kit
    if piece.role not in (Role.CHARACTER, Role.TROOPS, Role.CREATURE):
        return
    items = {id: item.name for id, item in catalogue.gear().items() if id != HAND_WEAPON}
    yield Several("gear", "Gear", tuple(each.id for each in kit.gear if each.id in items), items)
    if piece.weapon and len(weapons := kit.in_slot(Slot.MELEE)) > 1:
        yield Choice("wielding", "In hand", piece.weapon.id, {each.id: each.name for each in weapons})
    if kit.has(Trait.WIZARD):
        spells = {NONE: "To be rolled for", **{id: spell.name for id, spell in lore().items()}}
        yield Choice("spell", "Spell", piece.spell.id if piece.spell else NONE, spells)
    if piece.role is not Role.CREATURE and not kit.breed.people:
        yield Choice("people", "People", kit.people, {each: each.capitalize() for each in PEOPLES})


def _mount(unit: Unit, piece: Piece) -> Iterator[Field]:
    """Troops ride only steeds."""
    yield from _seats(unit, piece)
    is_character, carrier = piece.role is Role.CHARACTER, unit.carrier_of(piece)
    if is_character or (piece.role is Role.TROOPS and piece.mount is None):
        breeds = catalogue.breeds().values()
        mounts = {each.id: each.name for each in breeds if each.is_steed or (is_character and seats_on(each))}
        ridden = piece.kit.steed if piece.mount is None else carrier.kit.breed
        yield Choice("mount", "Mount", ridden.id if ridden else NONE, {NONE: "On foot", **mounts})


def _seats(unit: Unit, mount: Piece) -> Iterator[Field]:
    """A character rides alone, and a chariot takes no troops."""
    riders, breed = unit.riders_of(mount), mount.kit.breed
    if (
        len(riders) >= seats_on(breed)
        or mount.joined is not None
        or any(each.is_character for each in riders)
    ):
        return
    roles = [Role.CHARACTER] * (not riders) + [Role.TROOPS] * breed.is_monster
    fit = (each for each in catalogue.breeds().values() if each.role in roles and each.id != CREW_MODEL)
    yield Choice("rider", "New rider", NONE, {NONE: "Nobody", **{each.id: each.name for each in fit}})


def _health(unit: Unit, piece: Piece) -> Iterator[Field]:
    breed = piece.kit.breed
    if breed.stats.wounds > 1:
        label = "Wounds lost" + " by one of them" * (piece.count > 1)
        yield Number("hurt", label, piece.hurt, 0, breed.stats.wounds - 1)
    if breed.engine:
        yield Number("silent", "Turns before it can fire", piece.silent, 0, LONGEST_SILENCE)
    if breed.is_monster and not unit.riders_of(piece):
        yield Choice("reaction", "Reaction", piece.reaction or NONE, REACTIONS)
    yield Toggle("slain", "Wrecked" if piece.role in (Role.CHARIOT, Role.MACHINE) else "Slain", False)
    own = {
        Mark.HIDDEN: "Hidden" * (piece.kit.has(Trait.HIDES) and unit.is_regiment),
        Mark.ENCHANTED: "His spell is on him" * bool(piece.spell and piece.spell.working in BOONS),
    }
    yield from _toggles(piece, own)


def _nerve(state: State, unit: Unit) -> Iterator[Field]:
    """A crew that flees is gone."""
    marks = {
        Mark.FLEEING: "Fleeing" * (not unit.is_machine),
        Mark.TERROR_TESTED: "Tested for terror",
        Mark.LOCKED: "Past the first round" * state.is_engaged(unit),
    }
    return _toggles(unit.lead, marks)


def _deeds(unit: Unit) -> Iterator[Field]:
    yield Number("spent", "Inches moved", math.ceil(unit.lead.spent), 0, LONGEST_MOVE)
    yield from _toggles(unit.lead, DEEDS)


def _toggles(piece: Piece, labels: Mapping[Mark, str]) -> Iterator[Field]:
    """Of the marks that have a label."""
    return (Toggle(MARK + mark, label, piece.has(mark)) for mark, label in labels.items() if label)
