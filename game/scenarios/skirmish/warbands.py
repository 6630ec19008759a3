"""Warband files."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.resolver import Resolution
from game.files.errors import BadInput, within
from game.files.names import known_name, slug
from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.skirmish.kit import RIDE, Role, Warrior
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Review, Roster, review
from game.rules.skirmish.roster.hiring import USUAL_PURSE
from game.rules.skirmish.roster.lists import lists
from game.scenarios.finding import find, shipped_in

FOLDER = ASSETS / "warbands"
MOST_MODELS = 500
MOST_BREACHES_TOLD = 5
WARDOG = "wardog"
SECTIONS = {
    Role.LEADER: "heroes",
    Role.HERO: "heroes",
    Role.HENCHMAN: "henchmen",
    Role.HIRED_SWORD: "hired-swords",
}

Names = Annotated[tuple[str, ...], Meta(max_length=50)]


class Hero(Written, frozen=True):
    name: str
    type: str
    gear: Names = ()
    skills: Names = ()
    spells: Names = ()
    mount: str = ""
    mount_name: str = ""
    wardogs: Names = ()


class Group(Written, frozen=True):
    name: str
    type: str
    members: Annotated[tuple[str, ...], Meta(min_length=1)]
    gear: Names = ()
    skills: Names = ()
    mount: str = ""


class HiredSword(Written, frozen=True):
    name: str
    type: str
    handles: str = ""
    mount_name: str = ""


class WarbandFile(Written, frozen=True):
    name: str
    list: str
    heroes: tuple[Hero, ...]
    henchmen: tuple[Group, ...] = ()
    hired_swords: tuple[HiredSword, ...] = ()
    gold: Annotated[int, Meta(ge=1)] = USUAL_PURSE
    summary: str = ""


class Warband(Struct, frozen=True):
    """`source` is the name of its file."""

    name: str
    summary: str
    warriors: tuple[Warrior, ...]
    roster: Roster
    source: str = ""

    def reviewed(self, options: Options) -> Resolution[Review]:
        """The review asks nothing, so it has its result at once."""
        return Resolution(review(self.roster, options))


def shipped_warbands() -> list[str]:
    return list(shipped_in(FOLDER))


def load_warband(name: str, beside: Path = Path()) -> Warband:
    """A shipped warband by its name, or any by its file. Whether it is legal depends on a game's options."""
    path = find(name, FOLDER, "warband", beside)
    file = read_toml(path, WarbandFile)
    with within(path):
        return enlist(file, path.name)


@cache
def shipped_by_name() -> Mapping[str, Warband]:
    """Read once, since the forms ask whenever the mouse moves."""
    return {name: load_warband(str(path)) for name, path in shipped_in(FOLDER).items()}


def name_of(name: str, beside: Path) -> str:
    """One by which that warband is found from any folder."""
    path = find(name, FOLDER, "warband", beside)
    return path.stem if path.is_relative_to(FOLDER) else str(path.resolve())


def enlist(file: WarbandFile, source: str = "") -> Warband:
    written = list(_hires(file))
    if not 0 < len(written) <= MOST_MODELS:
        raise BadInput(f"a warband has from 1 to {MOST_MODELS} warriors, not {len(written)}")
    names = [hire.name for _, hire in written] + [group.name for group in file.henchmen]
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise BadInput(f"each warrior and group needs its own name, but {repeated[0]!r} is repeated")
    roster = Roster(known_name(file.list, lists(), "list"), tuple(hire for _, hire in written), file.gold)
    members = roster.members()
    for (section, _), member in zip(written, members, strict=True):
        proper = WARDOG if member.type == WARDOG else SECTIONS[member.recruit.role]
        if section != proper:
            place = "among a hero's `wardogs`" if proper == WARDOG else f"under [[{proper}]]"
            raise BadInput(f"{member.name}: a {member.recruit.name} belongs {place}")
    return Warband(file.name, file.summary, tuple(member.warrior for member in members), roster, source)


def check_legal(warband: Warband, options: Options) -> None:
    """Refuses a warband that breaks the rules of its list, naming each cause and rule."""
    if (found := warband.reviewed(options).result).breaches:
        raise BadInput(f"{warband.source or warband.name}: {illegality(found)}")


def illegality(found: Review) -> str:
    causes = [str(breach) for breach in found.breaches[:MOST_BREACHES_TOLD]]
    if untold := len(found.breaches) - len(causes):
        causes.append(f"And {untold} more")
    return f"not a legal warband. {'. '.join(causes)}."


def _hires(file: WarbandFile) -> Iterator[tuple[str, Hire]]:
    """Each with the part of the file that it stands in."""
    for hero in file.heroes:
        skills = _once_each(hero.skills, hero.mount)
        yield (
            "heroes",
            Hire(hero.name, hero.type, hero.gear, skills, hero.spells, hero.mount, hero.mount_name),
        )
        for dog in hero.wardogs:
            yield WARDOG, Hire(dog, WARDOG)
    for group in file.henchmen:
        skills = _once_each(group.skills, group.mount)
        for name in group.members:
            yield "henchmen", Hire(name, group.type, group.gear, skills, mount=group.mount, group=group.name)
    for sword in file.hired_swords:
        yield "hired-swords", Hire(sword.name, sword.type, mount_name=sword.mount_name, handles=sword.handles)


def _once_each(skills: tuple[str, ...], mount: str) -> tuple[str, ...]:
    """Ride for his own mount is one skill, whether or not it names the species."""
    own_ride = f"{RIDE}-{slug(mount)}"
    return tuple(dict.fromkeys(RIDE if skill == own_ride else skill for skill in map(slug, skills)))
