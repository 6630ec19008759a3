"""What a warrior or animal brings to the table, and how he may hold his weapons."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.files.errors import BadInput
from game.files.names import known_name, look_up, slug
from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Entry, Item, Slot, Spell
from game.rules.skirmish.effects import Effect, On, When, by_point

RIDE, HANDLING = "ride", "animal-handling"
ATTACK_ANIMALS = ("wardog", "warhound", "giant-rat", "dire-wolf", "cold-one-beasthound")
ANY_MOUNT = "mount"  # the trait that every mount has
FIST, NATURAL_WEAPONS = "fist", "natural-weapons"


class Kit(Struct, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """All that matters to a roll, and nothing that tells two like warriors apart.

    `effects` always hold. Those of a weapon or shield stay with the item, and hold while it is in use.
    """

    profile: Profile
    gear: tuple[Item, ...] = ()
    spare: Item | None = None  # the free dagger, which is drawn only when a hand is empty
    traits: tuple[Entry, ...] = ()
    rides: tuple[str, ...] = ()  # the species that he has learnt to ride
    species: str = ""  # of an animal
    effects: tuple[Effect, ...] = ()
    for_rider: tuple[Effect, ...] = ()
    handles: tuple[str, ...] = ()  # the species for which he has Animal Handling
    hates: tuple[str, ...] = ()  # the names of warriors, warbands and lists
    hated_as: tuple[str, ...] = ()  # those of its own names that an enemy in this battle hates

    def has(self, on: On) -> bool:
        return on in self.effects_on

    @cached_property
    def effects_on(self) -> dict[On, tuple[Effect, ...]]:
        return by_point(self.effects)

    @cached_property
    def circumstances(self) -> frozenset[When]:
        """Those on which its own effects depend."""
        return frozenset(when for effect in self.effects for when in effect.when)

    @property
    def gains_experience(self) -> bool:
        return not (self.species or self.has(On.NEVER_LEARNS))

    def carried(self, slot: Slot) -> list[Item]:
        return [item for item in self.gear if item.slot is slot]


class Role(StrEnum):
    LEADER = "leader"
    HERO = "hero"
    HENCHMAN = "henchman"
    HIRED_SWORD = "hired-sword"
    MOUNT = "mount"


class Warrior(Struct, frozen=True, omit_defaults=True, cache_hash=True, dict=True):
    """A member of a warband, or a mount. `title` is his entry in its list; henchmen share a `group`."""

    name: str
    title: str
    role: Role
    kit: Kit
    people: str = ""
    group: str = ""
    experience: int = 0
    spells: tuple[Spell, ...] = ()
    mount: "Warrior | None" = None
    hired_rating: int = 0  # what a hired sword adds to the rating, before his experience
    colour: str = ""  # of his warband's cloth, as "#rrggbb", if it has one of its own

    def may_ride(self, species: str) -> bool:
        """Whether such a mount will carry him. None carries an animal or a large model."""
        return not (self.kit.species or self.kit.has(On.LARGE)) and catalogue.mounts()[species].carries(
            self.people
        )

    @cached_property
    def is_mount(self) -> bool:
        return self.role is Role.MOUNT

    @property
    def is_hero(self) -> bool:
        return self.role in (Role.LEADER, Role.HERO)


class Grip(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What a warrior has in his hands for melee."""

    main: Item
    off: Item | None = None

    @property
    def items(self) -> tuple[Item, ...]:
        return (self.main, self.off) if self.off else (self.main,)

    def __str__(self) -> str:
        return " and ".join(item.name.lower() for item in self.items)


def outfit(
    profile: Profile,
    gear: Sequence[str],
    skills: Sequence[str] = (),
    mount: str = "",
    spare: str = "",
    species: str = "",
) -> tuple[Kit, Kit | None]:
    """The kits of a warrior, or of an attack animal of some `species`, and of his mount.

    Names are as people write them. Ride is `ride` for the mount given, or names a species as in
    `ride-warhorse`. Animal Handling names one too: `animal-handling-mule`.
    """
    items = [look_up(name, catalogue.gear(), "gear") for name in gear]
    steed = known_name(mount, catalogue.mounts(), "mount") if mount else ""
    tack = [item for item in items if item.slot is Slot.ON_MOUNT]
    if tack and not steed:
        raise BadInput(f"{tack[0].id} needs a mount")
    rides = {f"{RIDE}-{name}": name for name in catalogue.mounts()} | {RIDE: steed}
    handles = {f"{HANDLING}-{name}": name for name in (*catalogue.mounts(), *ATTACK_ANIMALS)}
    ids = [known_name(name, [*catalogue.traits(), *rides, *handles], "skill") for name in skills]
    traits = [catalogue.traits()[id] for id in ids if id in catalogue.traits()]
    kit = _kit(profile, [item for item in items if item not in tack], traits)
    armed = spare and not species and not kit.has(On.NATURAL_WEAPONS)
    kit = replace(
        kit,
        rides=tuple(filter(None, map(rides.get, ids))),
        handles=tuple(filter(None, [*map(handles.get, ids), *(trait.handles for trait in traits)])),
        spare=catalogue.gear()[spare] if armed else None,
        species=known_name(species, ATTACK_ANIMALS, "attack animal") if species else "",
    )
    return kit, animal_kit(steed, tack) if steed else None


def animal_kit(species: str, tack: Sequence[Item] = (), traits: Sequence[str] = ()) -> Kit:
    """Of a mount, with any `traits` beyond those of its species."""
    entry = look_up(species, catalogue.mounts(), "mount")
    if unfit := [item.id for item in tack if item.id not in entry.may_wear]:
        raise BadInput(f"a {entry.name.lower()} cannot wear {unfit[0]} (mount.armour)")
    entries = [look_up(id, catalogue.traits(), "trait") for id in (ANY_MOUNT, *entry.traits, *traits)]
    return replace(_kit(Profile.parse(entry.profile), tack, entries), species=slug(species))


def animal(kit: Kit, owner: str = "", name: str = "") -> Warrior:
    species = catalogue.mounts()[kit.species].name
    return Warrior(name or f"{owner}'s {species.lower()}", species, Role.MOUNT, kit)


@lru_cache(maxsize=1024)
def grips(kit: Kit, mounted: bool) -> tuple[Grip, ...]:
    """Every way to arm himself, the usual one first: gear counts in the order in which it is listed."""
    listed = [item for item in kit.gear if item.for_melee and (mounted or not item.mounted_only)]
    spare = [kit.spare] if kit.spare else []
    clawed = kit.species or kit.has(On.NATURAL_WEAPONS)
    weapons = listed + spare or [catalogue.gear()[NATURAL_WEAPONS if clawed else FIST]]
    found = []
    for main in weapons:
        others = [*listed, *kit.carried(Slot.SHIELD), *spare]
        if main in others:
            others.remove(main)
        beside = [item for item in others if _fits_beside(main, item)]
        found += [Grip(main, off) for off in beside] or [Grip(main)]
    return tuple(dict.fromkeys(found))


def grip_kept(kit: Kit, grip: Grip, mounted: bool) -> Grip:
    """The same grip if he can keep it, in or out of the saddle; else his usual one."""
    possible = grips(kit, mounted)
    return grip if grip in possible else possible[0]


def _fits_beside(main: Item, off: Item) -> bool:
    if off.slot is Slot.SHIELD:
        return main.slot is not Slot.TWO_HANDED
    return main.slot is off.slot is Slot.ONE_HANDED


def _kit(profile: Profile, items: Sequence[Item], traits: Sequence[Entry]) -> Kit:
    worn = [item for item in items if item.slot in (Slot.WORN, Slot.ON_MOUNT)]
    effects = list(_effects_holding([*dict.fromkeys(worn), *dict.fromkeys(traits)], items))
    return Kit(
        profile,
        tuple(items),
        traits=tuple(traits),
        effects=tuple(effect for effect in effects if effect.to != "rider"),
        for_rider=tuple(effect for effect in effects if effect.to != "self"),
    )


def _effects_holding(entries: Iterable[Entry], items: Sequence[Item]) -> Iterable[Effect]:
    carried = {"", *(item.id for item in items)}
    return (effect for entry in entries for effect in entry.effects if effect.carrying in carried)
