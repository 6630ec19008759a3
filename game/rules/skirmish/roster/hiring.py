"""A roster as it is written, and the warriors that it makes. Whether it is legal is for the review."""

from msgspec import Struct

from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item
from game.rules.skirmish.kit import ATTACK_ANIMALS, HANDLING, Role, Warrior, animal, outfit
from game.rules.skirmish.roster.lists import Recruit, WarbandList, lists, market

FREE_WEAPON = "dagger"
USUAL_PURSE = 500


class Hire(Struct, frozen=True, omit_defaults=True):
    """One warrior or attack animal, with what is bought for him."""

    name: str
    type: str
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mount: str = ""
    mount_name: str = ""
    group: str = ""
    handles: str = ""  # the species that a hired sword's Animal Handling is for


class Member(Struct, frozen=True):
    """A hire, looked up. `gear`, `skills` and `mount` are only what was bought."""

    type: str
    recruit: Recruit
    warrior: Warrior
    gear: tuple[Item, ...]
    skills: tuple[str, ...]
    mount: str

    @property
    def name(self) -> str:
        return self.warrior.name

    @property
    def is_hired_sword(self) -> bool:
        return self.recruit.role is Role.HIRED_SWORD


class Roster(Struct, frozen=True):
    list: str
    hires: tuple[Hire, ...]
    gold: int = USUAL_PURSE

    @property
    def warband_list(self) -> WarbandList:
        return look_up(self.list, lists(), "list")

    def members(self) -> tuple[Member, ...]:
        """Raises `BadInput` for a name that is not known."""
        recruits = self.warband_list.recruits | market().recruits
        return tuple(_member(hire, recruits) for hire in self.hires)


def _member(hire: Hire, recruits: dict[str, Recruit]) -> Member:
    with within(hire.name):
        recruit = look_up(hire.type, recruits, "type")
        warrior = _warrior(hire, recruit)
    gear = tuple(catalogue.gear()[slug(name)] for name in hire.gear)
    return Member(slug(hire.type), recruit, warrior, gear, tuple(map(slug, hire.skills)), slug(hire.mount))


def _warrior(hire: Hire, recruit: Recruit) -> Warrior:
    if bool(hire.handles) != recruit.handles_any:
        need = "needs the species that he" if recruit.handles_any else "has no choice of what he"
        raise BadInput(f"a {recruit.name} {need} `handles` ({recruit.rule})")
    handling = [f"{HANDLING}-{hire.handles}"] if hire.handles else []
    kit, steed = outfit(
        Profile.parse(recruit.profile),
        (*recruit.gear, *hire.gear),
        (*recruit.traits, *handling, *hire.skills),
        recruit.mount or hire.mount,
        FREE_WEAPON,
        species=recruit.people if recruit.people in ATTACK_ANIMALS else "",
    )
    return Warrior(
        hire.name,
        recruit.name,
        recruit.role,
        kit,
        recruit.people,
        hire.group,
        recruit.experience,
        tuple(look_up(spell, catalogue.spells(), "spell") for spell in hire.spells),
        animal(steed, hire.name, hire.mount_name) if steed else None,
        recruit.rating,
    )
