"""The changes that can be made to a roster. Each names a warrior by his id, and holds for all his group.

They only write the change down. Whether it is allowed, and its price, are for `shopping.py`.
"""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.requests import Refusal
from game.files.names import class_slug, slug
from game.files.typed import Written
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.kit import RIDE, Role
from game.rules.skirmish.roster.breaches import BUILD, MOUNTS
from game.rules.skirmish.roster.hiring import WARDOG, Hire, Roster
from game.rules.skirmish.roster.naming import LONGEST_NAME, name_for, unused


class Command(Written, frozen=True, tag_field="do", tag=class_slug, omit_defaults=True):
    pass


class Enlist(Command, frozen=True):
    """A henchman starts a group, unless he `joins` that of another. A wardog needs a `master`."""

    type: str
    name: str = ""
    joins: int | None = None
    master: int | None = None
    handles: str = ""

    def made_to(self, roster: Roster) -> Roster:
        recruit, type = roster.recruit(self.type), slug(self.type)
        name = _checked(self.name, roster) if self.name else name_for(recruit, roster.list, roster.names)
        hire = Hire(name, type, handles=slug(self.handles), id=roster.next_id)
        if self.joins is not None:
            fellow = _hire(roster, self.joins)
            if not fellow.group or fellow.type != type or fellow.career.risen:
                raise Refusal(BUILD, f"No {recruit.name} can join {fellow.group or fellow.name}.")
            hire = replace(fellow, name=name, id=hire.id)
        elif type == WARDOG:
            if self.master is None or not roster.member(_hire(roster, self.master)).warrior.is_hero:
                raise Refusal(recruit.rule, "A wardog belongs to a hero.")
            hire = replace(hire, master=self.master)
        elif recruit.role is Role.HENCHMAN:
            hire = replace(hire, group=unused([recruit.many], roster.names | {name}))
        return replace(roster, hires=(*roster.hires, hire))


class Dismiss(Command, frozen=True):
    """One warrior alone, with any wardogs of his."""

    who: int

    def made_to(self, roster: Roster) -> Roster:
        gone = _hire(roster, self.who).id
        return replace(
            roster, hires=tuple(each for each in roster.hires if gone not in (each.id, each.master))
        )


class Equip(Command, frozen=True):
    """With gear, or with a mount in place of any that he has."""

    who: int
    item: str

    def made_to(self, roster: Roster) -> Roster:
        _check_outfitted_by_us(roster, self.who)
        if self.item in catalogue.mounts():
            return _changed(roster, self.who, lambda hire: mounted_on(hire, self.item))
        hire, item = _hire(roster, self.who), catalogue.gear().get(self.item)
        if item is None or not item.cost:
            raise Refusal(BUILD, f"No {self.item} is for sale.")
        if item.slot is Slot.ON_MOUNT and not _may_wear(hire.mount, item.id):
            raise Refusal("mount.armour", f"{hire.name} has no mount that can wear {item.name.lower()}.")
        return _changed(roster, self.who, lambda hire: replace(hire, gear=(*hire.gear, self.item)))


class Unequip(Command, frozen=True):
    who: int
    item: str

    def made_to(self, roster: Roster) -> Roster:
        _check_outfitted_by_us(roster, self.who)
        if self.item and self.item == _hire(roster, self.who).mount:
            return _changed(roster, self.who, lambda hire: mounted_on(hire, ""))
        return _changed(roster, self.who, lambda hire: replace(hire, gear=_less(hire, hire.gear, self.item)))


class Wield(Command, frozen=True):
    """Makes a weapon that he has his main one."""

    who: int
    item: str

    def made_to(self, roster: Roster) -> Roster:
        if (item := catalogue.gear().get(self.item)) and not item.is_weapon:
            raise Refusal(BUILD, f"{item.name} is not a weapon.")
        return _changed(
            roster, self.who, lambda hire: replace(hire, gear=(self.item, *_less(hire, hire.gear, self.item)))
        )


class Teach(Command, frozen=True):
    who: int
    skill: str

    def made_to(self, roster: Roster) -> Roster:
        _check_outfitted_by_us(roster, self.who)
        hire = _hire(roster, self.who)
        if roster.member(hire).warrior.kit.species:
            raise Refusal(MOUNTS, f"{hire.name} is an animal, and learns no skills.")
        if self.skill in hire.named_skills or (
            self.skill == RIDE and f"{RIDE}-{hire.mount}" in hire.named_skills
        ):
            raise Refusal(MOUNTS, f"{hire.name} has learnt that already.")
        return _changed(roster, self.who, lambda hire: replace(hire, skills=(*hire.skills, self.skill)))


class Forget(Command, frozen=True):
    """The skill is as `Hire.named_skills` has it."""

    who: int
    skill: str

    def made_to(self, roster: Roster) -> Roster:
        _check_outfitted_by_us(roster, self.who)
        return _changed(
            roster, self.who, lambda hire: replace(hire, skills=_less(hire, hire.named_skills, self.skill))
        )


class Rename(Command, frozen=True):
    who: int
    name: str

    def made_to(self, roster: Roster) -> Roster:
        hire = _hire(roster, self.who)
        return roster.put(replace(hire, name=_checked(self.name, roster, hire.name)))


class RenameGroup(Command, frozen=True):
    who: int
    name: str

    def made_to(self, roster: Roster) -> Roster:
        if not (hire := _hire(roster, self.who)).group:
            raise Refusal(BUILD, f"{hire.name} is in no group.")
        name = _checked(self.name, roster, hire.group)
        return _changed(roster, self.who, lambda hire: replace(hire, group=name))


class RenameMount(Command, frozen=True):
    who: int
    name: str

    def made_to(self, roster: Roster) -> Roster:
        hire = _hire(roster, self.who)
        if hire.group or not roster.member(hire).warrior.mount:
            raise Refusal(MOUNTS, f"{hire.name} has no mount of his own to name.")
        return roster.put(replace(hire, mount_name=_checked(self.name, roster, hire.mount_name)))


Edit = Enlist | Dismiss | Equip | Unequip | Wield | Teach | Forget | Rename | RenameGroup | RenameMount


def mounted_on(hire: Hire, species: str) -> Hire:
    """Or on foot, with none. He keeps his Ride for the old mount, and loses tack that no longer fits."""
    if species == hire.mount:
        return hire
    tack = {id for id in hire.gear if catalogue.gear()[id].slot is Slot.ON_MOUNT}
    gear = tuple(id for id in hire.gear if id not in tack or _may_wear(species, id))
    skills = tuple(each for each in hire.named_skills if each != RIDE)
    return replace(hire, mount=species, mount_name="", gear=gear, skills=skills)


def _may_wear(species: str, tack: str) -> bool:
    return bool(species) and tack in catalogue.mounts()[species].may_wear


def _hire(roster: Roster, who: int) -> Hire:
    if (hire := next((each for each in roster.hires if each.id == who), None)) is None:
        raise Refusal(BUILD, "Nobody like that is on the roster.")
    return hire


def _changed(roster: Roster, who: int, change: Callable[[Hire], Hire]) -> Roster:
    return roster.put(*map(change, roster.fellows(_hire(roster, who))))


def _check_outfitted_by_us(roster: Roster, who: int) -> None:
    member = roster.member(_hire(roster, who))
    if member.is_hired_sword:
        raise Refusal(
            member.recruit.rule, f"{member.name} is a hired sword, and finds his own gear and skills."
        )
    if member.career.risen:
        raise Refusal(
            "spell.spell-of-awakening", f"{member.name} keeps what he died with, and takes nothing else."
        )


def _less(hire: Hire, things: tuple[str, ...], one: str) -> tuple[str, ...]:
    if one not in things:
        raise Refusal(BUILD, f"{hire.name} has no {one.replace('-', ' ')}.")
    place = things.index(one)
    return things[:place] + things[place + 1 :]


def _checked(name: str, roster: Roster, own: str = "") -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise Refusal(BUILD, f"A name has from 1 to {LONGEST_NAME} letters.")
    if name != own and name in roster.names:
        raise Refusal(BUILD, f"The name {name} is taken.")
    return name
