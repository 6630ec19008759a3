"""A roster as it is written, and the warriors that it makes. Whether it is legal is for the review."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.files.typed import Written
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item
from game.rules.skirmish.kit import ATTACK_ANIMALS, HANDLING, RIDE, Role, Warrior, animal, outfit
from game.rules.skirmish.roster.careers import LOST_ARM, UNHORSED, Career
from game.rules.skirmish.roster.lists import Recruit, WarbandList, lists, market

FREE_WEAPON, WARDOG = "dagger", "wardog"
USUAL_PURSE = 500


class Hire(Written, frozen=True, omit_defaults=True, cache_hash=True):
    """One warrior or attack animal, with what is bought for him. A wardog has the id of its `master`."""

    name: str
    type: str
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mount: str = ""
    mount_name: str = ""
    group: str = ""
    handles: str = ""  # the species that a hired sword's Animal Handling is for
    career: Career = Career()
    id: int = 0
    master: int | None = None

    @property
    def named_skills(self) -> tuple[str, ...]:
        """With the species named in Ride for his own mount."""
        return tuple(f"{RIDE}-{self.mount}" if each == RIDE and self.mount else each for each in self.skills)

    @property
    def belongings(self) -> tuple[str, ...]:
        """The gear and the mount that were bought for him."""
        return (*self.gear, self.mount) if self.mount else self.gear


class Member(Struct, frozen=True):
    """A hire, looked up. `gear`, `skills` and `mount` are only what was bought or learnt."""

    type: str
    recruit: Recruit
    warrior: Warrior
    gear: tuple[Item, ...]
    skills: tuple[str, ...]
    mount: str
    career: Career

    @property
    def name(self) -> str:
        return self.warrior.name

    @property
    def is_hired_sword(self) -> bool:
        return self.recruit.role is Role.HIRED_SWORD


class Roster(Struct, frozen=True):
    """A `seasoned` one has been through battles, and is not held to a purse.

    It may have mounts `stabled`, and `departed` warriors whose names and ids are not given again.
    """

    list: str
    hires: tuple[Hire, ...]
    gold: int = USUAL_PURSE
    seasoned: bool = False
    stabled: tuple[str, ...] = ()
    departed: tuple[Hire, ...] = ()

    @property
    def warband_list(self) -> WarbandList:
        return look_up(self.list, lists(), "list")

    @property
    def recruits(self) -> dict[str, Recruit]:
        """Those of its list, and of the market."""
        return _recruits_of(self.list)

    @property
    def names(self) -> set[str]:
        return {name for hire in self._all for name in (hire.name, hire.group) if name}

    @property
    def next_id(self) -> int:
        return max((hire.id for hire in self._all), default=-1) + 1

    def recruit(self, type: str) -> Recruit:
        return look_up(type, self.recruits, "type")

    def members(self) -> tuple[Member, ...]:
        """Raises `BadInput` for a name that is not known."""
        return tuple(map(self.member, self.hires))

    def member(self, hire: Hire) -> Member:
        return member_of(hire, self.list)

    def fellows(self, hire: Hire) -> tuple[Hire, ...]:
        """All his group, or else himself."""
        return tuple(each for each in self.hires if each.group == hire.group) if hire.group else (hire,)

    def put(self, *changed: Hire) -> "Roster":
        by_id = {hire.id: hire for hire in changed}
        return replace(self, hires=tuple(by_id.get(hire.id, hire) for hire in self.hires))

    @property
    def _all(self) -> Iterator[Hire]:
        yield from self.hires
        yield from self.departed


@lru_cache(maxsize=4096)
def member_of(hire: Hire, warband_list: str) -> Member:
    recruits = _recruits_of(warband_list)
    with within(hire.name):
        recruit = look_up(hire.type, recruits, "type")
        warrior = _warrior(hire, recruit)
    gear, skills = tuple(catalogue.gear()[slug(name)] for name in hire.gear), tuple(map(slug, hire.skills))
    return Member(slug(hire.type), recruit, warrior, gear, skills, slug(hire.mount), hire.career)


def _recruits_of(warband_list: str) -> dict[str, Recruit]:
    return look_up(warband_list, lists(), "list").recruits | market().recruits


def _warrior(hire: Hire, recruit: Recruit) -> Warrior:
    if bool(hire.handles) != recruit.handles_any:
        need = "needs the species that he" if recruit.handles_any else "has no choice of what he"
        raise BadInput(f"a {recruit.name} {need} `handles` ({recruit.rule})")
    career, handling = hire.career, [f"{HANDLING}-{hire.handles}"] if hire.handles else []
    kit, steed = outfit(
        career.profile_from(recruit.profile),
        (*recruit.gear, *hire.gear),
        (*recruit.traits, *handling, *hire.skills, *career.traits),
        hire.mount if UNHORSED in career.injuries else recruit.mount or hire.mount,
        FREE_WEAPON,
        species=recruit.people if recruit.people in ATTACK_ANIMALS else "",
    )
    if LOST_ARM in career.injuries and any(item.is_weapon for item in kit.gear):
        kit = replace(kit, spare=None)
    return Warrior(
        hire.name,
        recruit.name,
        Role(career.rank) if career.rank and recruit.role is not Role.HIRED_SWORD else recruit.role,
        replace(kit, hates=career.hates),
        recruit.people,
        hire.group,
        recruit.experience + career.experience,
        tuple(look_up(spell, catalogue.spells(), "spell") for spell in hire.spells),
        animal(steed, hire.name, hire.mount_name) if steed else None,
        recruit.rating,
    )
