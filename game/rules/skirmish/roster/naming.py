"""Names for warbands, warriors and animals that nobody has named."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import count

from game.files.names import slug
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.skirmish.kit import ATTACK_ANIMALS, Role
from game.rules.skirmish.roster.lists import FOLDER, Recruit

LONGEST_NAME = 30


class Names(Written, frozen=True):
    warbands: tuple[str, ...]
    warriors: tuple[str, ...]


class Register(Written, frozen=True):
    animals: tuple[str, ...]
    hired_swords: dict[str, tuple[str, ...]]
    lists: dict[str, Names]


@cache
def register() -> Register:
    return read_toml(FOLDER / "common" / "names.toml", Register)


def name_for(recruit: Recruit, warband_list: str, taken: Collection[str]) -> str:
    if recruit.people in ATTACK_ANIMALS:
        return unused(register().animals, taken)
    if recruit.role is Role.HIRED_SWORD:
        return unused(register().hired_swords[slug(recruit.name)], taken)
    return unused(register().lists[warband_list].warriors, taken)


def unused(names: Sequence[str], taken: Collection[str]) -> str:
    """When all are taken, they come round again with a number."""
    rounds = (f"{name} {number}" if number > 1 else name for number in count(1) for name in names)
    return next(name for name in rounds if name not in taken)
