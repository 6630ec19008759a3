"""A warband's rating."""

from collections.abc import Iterable

from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import Role, Warrior

PER_WARRIOR, PER_LARGE_WARRIOR = 5, 20
PER_MEEK_MOUNT, PER_FIGHTING_MOUNT = 3, 5


def rating(warriors: Iterable[Warrior]) -> int:
    """Of some warriors, with the mounts that they bring."""
    return sum(map(_rating_of, warriors))


def _rating_of(warrior: Warrior) -> int:
    if warrior.role is Role.HIRED_SWORD:
        return warrior.hired_rating + warrior.experience  # which covers the mount that he comes with
    if warrior.role is Role.MOUNT:
        return PER_FIGHTING_MOUNT if warrior.kit.profile.attacks else PER_MEEK_MOUNT
    own = PER_LARGE_WARRIOR if warrior.kit.has(On.LARGE) else PER_WARRIOR
    return own + warrior.experience + (_rating_of(warrior.mount) if warrior.mount else 0)
