"""A model as a file writes it, in a lesson or in a scenario that starts from a position."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import known_name, look_up, slug
from game.files.typed import Written
from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Slot, Spell
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.kit import (
    ANY_MOUNT,
    HANDLING,
    RIDE,
    Grip,
    Kit,
    Role,
    Warrior,
    animal,
    animal_kit,
    grips,
    outfit,
)
from game.rules.skirmish.model import Mark
from game.scenarios.lessons.stagers import Side
from game.table.geometry import Point

Posture = Literal["standing", "reared", "knocked-down", "stunned"]
Few = Annotated[int, Meta(ge=0, le=50)]
Count = Annotated[int, Meta(ge=0)]

USUAL_PROFILE = "4 3 3 3 3 1 3 1 7"
USUAL_PEOPLES = ("human", "orc")
STATES = {"standing": Fate.UNHARMED} | {fate.word: fate for fate in Fate if fate >= Fate.REARED}


class Actor(Written, frozen=True, omit_defaults=True):
    """A warrior, an attack animal of some `species`, or with `animal` a mount.

    With no `at` he is out of action already, unless he is `gone` otherwise, or is `ridden-by` someone.
    """

    name: str
    side: Side = 0
    title: str = ""
    at: Point | None = None
    facing: float | None = None
    aloft: bool = False
    profile: str = ""
    people: str = ""
    role: Role = Role.HENCHMAN
    group: str = ""
    experience: Count = 0
    hired_rating: Count = 0
    species: str = ""
    animal: str = ""
    gear: tuple[str, ...] = ()
    spare: str = ""
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mount: str = ""
    mount_name: str = ""
    ridden_by: str = ""
    led_by: str = ""
    bolting: float | None = None
    state: Posture = "standing"
    wounds: Few | None = None
    marks: frozenset[Mark] = frozenset()
    carrying: Few = 0
    # What a game under way remembers of him. A key that is also a `Model`'s means what it does there.
    in_hand: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    enchantments: tuple[str, ...] = ()
    reloading: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    spent: Annotated[float, Meta(ge=0)] = 0.0
    held_in: str = ""
    cavalry_move: str = ""
    set_aside: frozenset[str] = frozenset()
    tied_to: str = ""
    attendant: str = ""
    dreads: str = ""
    quarry: str = ""
    floored_by: str = ""
    gone: Literal["out", "left", "strayed"] = "out"
    left_on: Count = 0
    put_out_by: str = ""
    led_off_by: str = ""
    got_home: bool = False  # with the counters that he carries

    def __post_init__(self) -> None:
        own = [name for name in self.gear if slug(name) not in _tack()]
        if self.animal and (self.mount or own or self.spare or self.species or self.spells or self.carrying):
            raise ValueError("an animal has no mount, gear but its barding, species, spells or counters")
        if self.species and (self.mount or self.gear):
            raise ValueError("an attack animal has no mount or gear")
        if not self.animal and (self.led_by or self.ridden_by or self.bolting is not None):
            raise ValueError("only an animal is led or bolts, or is ridden")
        if self.ridden_by and (self.at or self.led_by):
            raise ValueError("a mount that is ridden has no place of its own, and is not led")

    @property
    def warrior(self) -> Warrior:
        with within(self.name):
            if self.animal:
                beast = animal(self._animal_kit(), name=self.name)
                return replace(beast, title=self.title or beast.title)
            profile = Profile.parse(self.profile or USUAL_PROFILE)
            spare = known_name(self.spare, catalogue.gear(), "gear") if self.spare else ""
            kit, steed = outfit(profile, self.gear, self.skills, self.mount, spare, self.species)
            spells = spells_named(self.spells)
        people = slug(self.people) or kit.species or USUAL_PEOPLES[self.side]
        mount = animal(steed, self.name, self.mount_name) if steed else None
        return Warrior(
            self.name,
            self.title or people.capitalize(),
            self.role,
            kit,
            people,
            self.group,
            self.experience,
            spells,
            mount,
            self.hired_rating,
        )

    def without_dropped(self, kit: Kit) -> Kit:
        for name in self.dropped:
            item = look_up(name, catalogue.gear(), "gear")
            if item in kit.gear:
                place = kit.gear.index(item)
                kit = replace(kit, gear=kit.gear[:place] + kit.gear[place + 1 :])
            elif item == kit.spare:
                kit = replace(kit, spare=None)
            else:
                raise BadInput(f"dropped: he has no {item.name.lower()}")
        return kit

    def grip(self, kit: Kit, mounted: bool) -> Grip:
        ways = grips(kit, mounted)
        wanted = tuple(map(slug, self.in_hand)) or in_hand(ways[0])
        if grip := next((way for way in ways if in_hand(way) == wanted), None):
            return grip
        raise BadInput(f"in-hand: choose from {', '.join(str(list(in_hand(way))) for way in ways)}")

    def _animal_kit(self) -> Kit:
        tack = [look_up(name, catalogue.gear(), "gear") for name in self.gear]
        kit = animal_kit(known_name(self.animal, catalogue.mounts(), "animal"), tack, self.skills)
        return replace(kit, profile=Profile.parse(self.profile)) if self.profile else kit


def described(warrior: Warrior, side: Side = 0) -> Actor:
    """The actor who makes this warrior, less his mount."""
    kit = warrior.kit
    gear, profile = tuple(item.id for item in kit.gear), written(kit.profile)
    if warrior.role is Role.MOUNT:
        species = catalogue.mounts()[kit.species]
        return Actor(
            warrior.name,
            side,
            "" if warrior.title == species.name else warrior.title,
            profile="" if kit.profile == Profile.parse(species.profile) else profile,
            animal=kit.species,
            gear=gear,
            skills=tuple(each.id for each in kit.traits if each.id not in (ANY_MOUNT, *species.traits)),
        )
    learnt = Counter(kit.handles) - Counter(trait.handles for trait in kit.traits)
    skills = (
        *(trait.id for trait in kit.traits),
        *(f"{RIDE}-{species}" for species in kit.rides),
        *(f"{HANDLING}-{species}" for species in learnt.elements()),
    )
    return Actor(
        warrior.name,
        side,
        warrior.title,
        profile=profile,
        people=warrior.people,
        role=warrior.role,
        group=warrior.group,
        experience=warrior.experience,
        hired_rating=warrior.hired_rating,
        species=kit.species,
        gear=gear,
        spare=kit.spare.id if kit.spare else "",
        skills=skills,
        spells=tuple(spell.id for spell in warrior.spells),
    )


def _tack() -> list[str]:
    return [item.id for item in catalogue.gear().values() if item.slot is Slot.ON_MOUNT]


def written(profile: Profile) -> str:
    return " ".join(str(getattr(profile, name)) for name in profile.__struct_fields__)


def in_hand(grip: Grip) -> tuple[str, ...]:
    return tuple(item.id for item in grip.items)


def spells_named(names: tuple[str, ...]) -> tuple[Spell, ...]:
    return tuple(look_up(name, catalogue.spells(), "spell") for name in names)
