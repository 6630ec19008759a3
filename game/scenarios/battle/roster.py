"""Units as people write them, in an army, a lesson or an odds file, and the pieces that they make."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import called, known_name, look_up, numbered_if_taken, slug
from game.files.typed import Name, Written
from game.rules.battle import catalogue
from game.rules.battle.catalogue import Breed, Gear, Role, Slot, Trait
from game.rules.battle.magic import LORE
from game.rules.battle.moving import MOST_FILES
from game.rules.battle.mustering import HAND_WEAPON, cost_of
from game.rules.battle.pieces import Kit, Mark, Office, Piece, Stance
from game.rules.skirmish.catalogue import Spell, spells

MOST_MODELS = 500
MOST_IN_A_UNIT = 100
USUAL_FILES = 5
CREW, CREW_MODEL = 3, "crew"
PEOPLES = ("man", "orc", "goblin", "elf", "skaven", "ogre")
OFF_THE_TABLE = Stance((-100.0, -100.0), 0.0)
ONE_EACH = (Slot.MISSILE, Slot.SHIELD, Slot.ARMOUR, Slot.BARDING)


class Entry(Written, frozen=True, kw_only=True, omit_defaults=True):
    """A regiment, or one model. `count` includes the `champion`, who is a name or just true.

    With a monster or a chariot for a `mount`, `count` is its riders. A character `joins` a unit by its name.
    """

    model: Name
    name: str = ""
    count: Annotated[int, Meta(ge=1, le=MOST_IN_A_UNIT)] = 1
    files: Annotated[int, Meta(ge=1, le=MOST_FILES)] | None = None
    gear: tuple[Name, ...] = ()
    champion: str | bool = False
    standard: bool = False
    office: Literal["", "general", "battle-standard"] = ""
    mount: Name = ""
    mount_name: str = ""
    joins: str = ""
    spell: Name = ""
    people: Name = ""


class Roster:
    """Gathers pieces. Each unit starts off the table, and `leads` has the first piece of each entry."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.leads: list[int] = []
        self._joining: list[tuple[int, str]] = []
        self._as_written: tuple[dict[str, int], ...] = ({}, {})  # each side's names, before any is numbered

    def enlist(self, entry: Entry, side: int, people: str = PEOPLES[0]) -> None:
        breed = look_up(entry.model, catalogue.breeds(), "model")
        mount = look_up(entry.mount, catalogue.breeds(), "mount") if entry.mount else None
        _check(entry, breed, mount)
        people = known_name(entry.people, PEOPLES, "people") if entry.people else breed.people or people
        self.leads.append(len(self.pieces))
        if mount and not mount.is_steed:
            self._enlist_riders(entry, side, _kit(entry, breed, None, people), mount)
        else:
            self._enlist_unit(entry, side, _kit(entry, breed, mount, people))
        if entry.joins:
            self._joining.append((self.leads[-1], entry.joins))
        if sum(piece.count for piece in self.pieces) > MOST_MODELS:
            raise BadInput(f"there are more than {MOST_MODELS} models")

    def mustered(self) -> tuple[Piece, ...]:
        """With each character in the unit that he joins."""
        for id, name in self._joining:
            with within(f"{self.pieces[id].name}: joins"):
                host = look_up(name, self._as_written[self.pieces[id].side], "unit")
                self._join(self.pieces[id], self.pieces[host])
        self._joining.clear()
        return tuple(replace(piece, points=cost_of(piece)) for piece in self.pieces)

    def _add(self, side: int, name: str, kit: Kit, **fields: object) -> Piece:
        self._as_written[side].setdefault(slug(name), len(self.pieces))
        name = numbered_if_taken(name, (piece.name for piece in self.pieces))
        self.pieces.append(replace(Piece(len(self.pieces), side, name, kit), **fields))
        return self.pieces[-1]

    def _add_single(self, entry: Entry, side: int, kit: Kit, **fields: object) -> Piece:
        office = Office(entry.office) or usual_office(kit)
        spell = look_up(entry.spell, lore(), "spell") if entry.spell else None
        return self._add(side, entry.name or kit.breed.name, kit, office=office, spell=spell, **fields)

    def _enlist_riders(self, entry: Entry, side: int, kit: Kit, mount: Breed) -> None:
        carrier = self._add(
            side, entry.mount_name or mount.name, Kit(mount, people=kit.people), stance=OFF_THE_TABLE
        )
        for _ in range(entry.count):
            self._add_single(entry, side, kit, mount=carrier.id)

    def _enlist_unit(self, entry: Entry, side: int, kit: Kit) -> None:
        if kit.breed.role is not Role.TROOPS:
            lead = self._add_single(entry, side, kit, stance=OFF_THE_TABLE)
            if kit.breed.role is Role.MACHINE:
                crew = Kit(catalogue.breeds()[CREW_MODEL], people=kit.people)
                self._add(side, f"{lead.name}'s crew", crew, mustered=CREW, count=CREW, mount=lead.id)
            return
        count, name = (
            entry.count - bool(entry.champion),
            entry.name or (kit.breed.many if entry.count > 1 else kit.breed.name),
        )
        files = entry.files or min(entry.count, USUAL_FILES)
        lead = self._add(
            side,
            name,
            kit,
            mustered=count,
            count=count,
            files=files,
            standard=entry.standard,
            stance=OFF_THE_TABLE,
        )
        if entry.champion:
            his_name = entry.champion if isinstance(entry.champion, str) else f"{kit.breed.name} champion"
            self._add(side, his_name, kit, office=Office.CHAMPION, joined=lead.id)

    def _join(self, guest: Piece, host: Piece) -> None:
        if host.stance is None or not (host.is_troops or host.role is Role.MACHINE):
            raise BadInput(f"{host.name} is no regiment or war machine")
        if host.is_troops and sum(each.joined == host.id for each in self.pieces) >= host.files:
            raise BadInput(f"the front rank of {host.name} is full")
        marks = frozenset([Mark.HIDDEN] if guest.kit.has(Trait.HIDES) and host.is_troops else [])
        self.pieces[guest.id] = replace(guest, stance=None, joined=host.id, marks=guest.marks | marks)


def named(pieces: Sequence[Piece], name: str) -> Piece:
    return called(name, pieces, "unit")


def usual_office(kit: Kit) -> Office:
    if kit.breed.role is not Role.CHARACTER:
        return Office.NONE
    return Office.WIZARD if kit.has(Trait.WIZARD) else Office.HERO


def lore() -> dict[str, Spell]:
    return {id: spell for id, spell in spells().items() if spell.lore == LORE}


def _kit(entry: Entry, breed: Breed, steed: Breed | None, people: str) -> Kit:
    """character.hand-weapon: everyone who can hold one has it, after any better weapon."""
    free = (HAND_WEAPON,) * (breed.role in (Role.CHARACTER, Role.TROOPS) or breed.people != "")
    steed = steed or (catalogue.breeds()[breed.steed] if breed.steed else None)
    with within("gear"):
        gear = tuple(
            dict.fromkeys(look_up(id, catalogue.gear(), "item") for id in (*entry.gear, *breed.gear, *free))
        )
        _check_gear(gear, breed, steed, bool(steed or entry.mount))
    return Kit(breed, gear, steed, people)


def _check_gear(gear: Sequence[Gear], breed: Breed, steed: Breed | None, is_mounted: bool) -> None:
    if gear and breed.role not in (Role.CHARACTER, Role.TROOPS, Role.CREATURE):
        raise BadInput(f"a {breed.name.lower()} carries none")
    for slot in ONE_EACH:
        if len(alike := [each.name for each in gear if each.slot is slot]) > 1:
            raise BadInput(f"a model cannot have both {alike[0]} and {alike[1]}")
    if any(each.slot is Slot.BARDING for each in gear) and not (steed and Trait.HORSE in steed.traits):
        raise BadInput("only a horse wears barding")
    if any(each.id == "lance" for each in gear) and not is_mounted:
        raise BadInput("a lance needs a mount")


def _check(entry: Entry, breed: Breed, mount: Breed | None) -> None:
    if fault := next((text for is_wrong, text in _faults(entry, breed, mount) if is_wrong), None):
        raise BadInput(fault)


def _faults(entry: Entry, breed: Breed, mount: Breed | None) -> Iterator[tuple[bool, str]]:
    what = breed.name.lower()
    is_carried = mount is not None and not mount.is_steed
    is_regiment = breed.role is Role.TROOPS and not is_carried
    is_character = breed.role is Role.CHARACTER or Trait.COUNTS_AS_CHARACTER in breed.traits
    yield breed.is_steed, f"a {what} is a steed: give it as some model's `mount`"
    if mount:
        yield mount.role not in (Role.MOUNT, Role.CHARIOT), f"mount: nobody rides a {mount.name.lower()}"
        yield breed.role not in (Role.CHARACTER, Role.TROOPS), f"mount: a {what} cannot ride"
        yield (
            is_carried and entry.count > mount.seats,
            f"mount: a {mount.name.lower()} has room for {mount.seats}",
        )
        yield (
            mount.role is Role.CHARIOT and not is_character,
            "mount: a chariot has its own crew, and takes only a character",
        )
    yield entry.count > 1 and breed.role is not Role.TROOPS, f"count: each {what} is an entry of its own"
    yield (
        bool(entry.champion or entry.standard or entry.files) and not is_regiment,
        "only a regiment has files, a champion or a standard",
    )
    yield (
        bool(entry.champion) and entry.count == 1,
        "champion: he is one of the `count`, and needs troops to lead",
    )
    yield (
        bool(entry.office or entry.joins) and not is_character,
        "only a character holds an office or joins a unit",
    )
    yield bool(entry.spell) and Trait.WIZARD not in breed.traits, f"spell: a {what} is no wizard"
