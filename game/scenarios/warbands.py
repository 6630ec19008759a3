"""Warband files, and the lists that they are hired from."""

from collections import Counter
from functools import cache
from pathlib import Path

from msgspec import Struct

from game.files.errors import BadInput, within
from game.files.names import look_up
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import Role, Warrior, animal, outfit
from game.scenarios.finding import find, shipped_in

FOLDER = ASSETS / "warbands"
FREE_WEAPON = "dagger"
MOST_MODELS = 500


class Recruit(Written, frozen=True):
    """An entry of a list."""

    name: str
    role: Role
    people: str
    cost: int
    profile: str
    experience: int = 0
    traits: tuple[str, ...] = ()


class WarbandList(Written, frozen=True):
    name: str
    recruits: dict[str, Recruit]


class Hero(Written, frozen=True):
    name: str
    type: str
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mount: str = ""
    mount_name: str = ""


class Group(Written, frozen=True):
    name: str
    type: str
    members: tuple[str, ...]
    gear: tuple[str, ...] = ()


class WarbandFile(Written, frozen=True):
    name: str
    list: str
    heroes: tuple[Hero, ...]
    henchmen: tuple[Group, ...] = ()
    summary: str = ""


class Warband(Struct, frozen=True):
    name: str
    summary: str
    warriors: tuple[Warrior, ...]


@cache
def lists() -> dict[str, WarbandList]:
    return {name: read_toml(path, WarbandList) for name, path in shipped_in(ASSETS / "lists").items()}


def shipped_warbands() -> list[str]:
    return list(shipped_in(FOLDER))


def load_warband(name: str, beside: Path = Path()) -> Warband:
    """A shipped warband by its name, or any by its file."""
    path = find(name, FOLDER, "warband", beside)
    file = read_toml(path, WarbandFile)
    with within(path):
        recruits = look_up(file.list, lists(), "list").recruits
        warriors = [_hire(hero, recruits) for hero in file.heroes]
        for group in file.henchmen:
            warriors += [
                _hire(Hero(member, group.type, group.gear), recruits, group.name) for member in group.members
            ]
        names = Counter([warrior.name for warrior in warriors] + [group.name for group in file.henchmen])
        if repeated := [name for name, count in names.items() if count > 1]:
            raise BadInput(f"each warrior and group needs its own name, but {repeated[0]!r} is repeated")
        if not 0 < len(warriors) <= MOST_MODELS:
            raise BadInput(f"a warband has from 1 to {MOST_MODELS} warriors, not {len(warriors)}")
    return Warband(file.name, file.summary, tuple(warriors))


def _hire(hero: Hero, recruits: dict[str, Recruit], group: str = "") -> Warrior:
    with within(hero.name):
        recruit = look_up(hero.type, recruits, "type")
        skills = (*recruit.traits, *hero.skills)
        kit, steed = outfit(Profile.parse(recruit.profile), hero.gear, skills, hero.mount, FREE_WEAPON)
        if steed and recruit.people not in catalogue.mounts()[steed.species].riders:
            raise BadInput(f"a {steed.species} will not carry a {recruit.name} (beast.who-rides)")
        spells = tuple(look_up(spell, catalogue.spells(), "spell") for spell in hero.spells)
    mount = animal(steed, hero.name, hero.mount_name) if steed else None
    return Warrior(
        hero.name, recruit.name, recruit.role, kit, recruit.people, group, recruit.experience, spells, mount
    )
