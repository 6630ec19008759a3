"""What a warband costs, and its rating."""

from collections.abc import Iterable

from game.rules.skirmish import catalogue
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import Kit, Role, Warrior
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.roster.lists import market

PER_WARRIOR, PER_LARGE_WARRIOR = 5, 20
PER_MEEK_MOUNT, PER_FIGHTING_MOUNT = 3, 5


def cost_on_foot(member: Member) -> int:
    return member.recruit.cost + sum(item.cost for item in member.gear)


def cost_of_mount(member: Member) -> int:
    return catalogue.mounts()[member.mount].cost if member.mount else 0


def cost_of_skills(member: Member) -> int:
    return market().skill_cost * len(member.skills)


def cost(member: Member) -> int:
    return cost_on_foot(member) + cost_of_mount(member) + cost_of_skills(member)


def rating(warriors: Iterable[Warrior]) -> int:
    """Of some warriors, with the mounts that they bring."""
    return sum(map(_rating_of, warriors))


def rout_weight(kit: Kit) -> float:
    """How much of a model he counts for in a rout test."""
    return 0.5 if kit.has(On.HALF_FOR_ROUT) else 1.0


def _rating_of(warrior: Warrior) -> int:
    if warrior.role is Role.HIRED_SWORD:
        return warrior.hired_rating + warrior.experience  # which covers the mount that he comes with
    if warrior.role is Role.MOUNT:
        return PER_FIGHTING_MOUNT if warrior.kit.profile.attacks else PER_MEEK_MOUNT
    own = PER_LARGE_WARRIOR if warrior.kit.has(On.LARGE) else PER_WARRIOR
    return own + warrior.experience + (_rating_of(warrior.mount) if warrior.mount else 0)
