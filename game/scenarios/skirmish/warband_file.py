"""What a warband's file holds, and the same as a list of hires."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Annotated

import msgspec
import tomli_w
from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.files.reading import FORMAT_VERSION
from game.files.typed import Title, Written
from game.rules.skirmish.kit import RIDE, Role
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.careers import Career
from game.rules.skirmish.roster.hiring import USUAL_PURSE, WARDOG
from game.rules.skirmish.roster.lists import market
from game.rules.skirmish.roster.naming import unused

SECTIONS = {
    Role.LEADER: "heroes",
    Role.HERO: "heroes",
    Role.HENCHMAN: "henchmen",
    Role.HIRED_SWORD: "hired-swords",
}

Names = Annotated[tuple[str, ...], Meta(max_length=50)]


class Hero(Written, frozen=True, omit_defaults=True):
    name: str
    type: str
    gear: Names = ()
    skills: Names = ()
    spells: Names = ()
    mount: str = ""
    mount_name: str = ""
    wardogs: Names = ()
    career: Career = Career()


class Group(Written, frozen=True, omit_defaults=True):
    name: str
    type: str
    members: Annotated[tuple[str, ...], Meta(min_length=1)]
    gear: Names = ()
    skills: Names = ()
    mount: str = ""
    career: Career = Career()


class HiredSword(Written, frozen=True, omit_defaults=True):
    name: str
    type: str
    handles: str = ""
    mount_name: str = ""
    skills: Names = ()
    career: Career = Career()


class WarbandFile(Written, frozen=True, omit_defaults=True, kw_only=True):
    name: Title
    list: str
    gold: Annotated[int, Meta(ge=1)] = USUAL_PURSE
    summary: str = ""
    colour: str = ""
    seasoned: bool = False
    heroes: tuple[Hero, ...] = ()
    henchmen: tuple[Group, ...] = ()
    hired_swords: tuple[HiredSword, ...] = ()


def cloth(colour: str) -> str:
    """As "#rrggbb", from that or a colour's name. Nothing, from nothing."""
    if re.fullmatch(r"(#[0-9a-f]{6})?", slug(colour)):
        return slug(colour)
    if "#" in colour or re.fullmatch(r"[0-9a-f]{6}", slug(colour)):
        raise BadInput(f'colour: give a name, or # and six hex digits as in "#a3242c", not {colour!r}')
    with within("colour"):
        return look_up(colour, market().colours, "colour")


def hires_in(file: WarbandFile) -> Iterator[tuple[str, Hire]]:
    """Each with the part of the file that it stands in."""
    ids = count()
    for hero in file.heroes:
        own = hero.gear, _once_each(hero.skills, hero.mount), hero.spells, hero.mount, hero.mount_name
        yield "heroes", (master := Hire(hero.name, hero.type, *own, career=hero.career, id=next(ids)))
        for dog in hero.wardogs:
            yield WARDOG, Hire(dog, WARDOG, id=next(ids), master=master.id)
    for group in file.henchmen:
        shared = group.gear, _once_each(group.skills, group.mount), (), group.mount
        for name in group.members:
            yield (
                "henchmen",
                Hire(name, group.type, *shared, group=group.name, career=group.career, id=next(ids)),
            )
    for sword in file.hired_swords:
        hire = Hire(
            sword.name,
            sword.type,
            skills=_once_each(sword.skills, ""),
            mount_name=sword.mount_name,
            handles=sword.handles,
            career=sword.career,
            id=next(ids),
        )
        yield "hired-swords", hire


def file_of(roster: Roster, name: str, colour: str = "", summary: str = "") -> WarbandFile:
    """The leader comes first."""
    roster = _with_groups_named(roster)
    roles = {hire: roster.member(hire).warrior.role for hire in roster.hires}
    heroes = [hire for role in (Role.LEADER, Role.HERO) for hire in roles if roles[hire] is role]
    groups = {hire.group: hire for hire in roster.hires if hire.group}
    return WarbandFile(
        name=name,
        list=roster.list,
        gold=roster.gold,
        summary=summary,
        colour=colour,
        seasoned=roster.seasoned,
        heroes=tuple(_hero(hire, roster) for hire in heroes),
        henchmen=tuple(_group(hire, roster) for hire in groups.values()),
        hired_swords=tuple(
            HiredSword(each.name, each.type, each.handles, each.mount_name, each.skills, each.career)
            for each in roles
            if roles[each] is Role.HIRED_SWORD
        ),
    )


def as_toml(file: WarbandFile) -> str:
    """With a table for each entry, and each list on one line, as a person would write it."""
    table = {"version": FORMAT_VERSION} | msgspec.json.decode(msgspec.json.encode(file))
    sections = {key: table.pop(key) for key in dict.fromkeys(SECTIONS.values()) if table.get(key)}
    entries = (f"\n[[{key}]]\n{_lines(entry)}" for key in sections for entry in sections[key])
    return _lines(table) + "".join(entries)


def _lines(table: dict[str, object], prefix: str = "") -> str:
    def spelt(value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(spelt, value))}]"
        return tomli_w.dumps({"it": value}).removeprefix("it = ").rstrip()

    return "".join(
        _lines(value, f"{key}.") if isinstance(value, dict) else f"{prefix}{key} = {spelt(value)}\n"
        for key, value in table.items()
    )


def _with_groups_named(roster: Roster) -> Roster:
    """A file may have left a group's name blank, and its men must not be lost for that."""
    for hire in roster.hires:
        member = roster.member(hire)
        if member.warrior.role is Role.HENCHMAN and not hire.group and member.type != WARDOG:
            roster = roster.put(replace(hire, group=unused([member.recruit.many], roster.names)))
    return roster


def _hero(hire: Hire, roster: Roster) -> Hero:
    dogs = tuple(each.name for each in roster.hires if each.master == hire.id)
    own = hire.gear, _once_each(hire.skills, hire.mount), hire.spells, hire.mount, hire.mount_name
    return Hero(hire.name, hire.type, *own, dogs, hire.career)


def _group(hire: Hire, roster: Roster) -> Group:
    members = tuple(each.name for each in roster.fellows(hire))
    return Group(
        hire.group,
        hire.type,
        members,
        hire.gear,
        _once_each(hire.skills, hire.mount),
        hire.mount,
        hire.career,
    )


def _once_each(skills: tuple[str, ...], mount: str) -> tuple[str, ...]:
    """Ride for his own mount is one skill, whether or not it names the species."""
    own_ride = f"{RIDE}-{slug(mount)}"
    return tuple(dict.fromkeys(RIDE if skill == own_ride else skill for skill in map(slug, skills)))
