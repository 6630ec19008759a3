"""What one member of a warband may know, and may have become."""

from game.rules.skirmish import catalogue
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import HANDLING, RIDE, Role
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import skills
from game.rules.skirmish.roster.breaches import BUILD, EXPERIENCE, MOUNTS, Breach, Breaches
from game.rules.skirmish.roster.careers import Career, Stat
from game.rules.skirmish.roster.hiring import Member

RIDE_SKILL = "mount.ride-skill"


def breaches(member: Member, is_seasoned: bool, options: Options) -> Breaches:
    for skill in member.skills:
        yield from _skill(member, skill, is_seasoned, options)
    yield from _spells(member, is_seasoned)
    if member.career != Career():
        yield from _career(member, is_seasoned)


def gains_experience(member: Member) -> bool:
    return member.warrior.kit.gains_experience


def may_advance(member: Member, stat: Stat) -> bool:
    """after.experience"""
    is_repeated = member.warrior.role is Role.HENCHMAN and stat in member.career.advances
    return not is_repeated and stat.of(member.warrior.kit.profile) < _maximum(member, stat)


def may_be_promoted(member: Member) -> bool:
    return gains_experience(member) and not member.recruit.never_promoted


def _maximum(member: Member, stat: Stat) -> int:
    return member.career.maximum(member.recruit.people, stat)


def _skill(member: Member, skill: str, is_seasoned: bool, options: Options) -> Breaches:
    name, is_ride = skills.skill_name(skill), skill.partition("-")[0] == RIDE
    is_entitled = is_ride and options.henchmen_ride
    if member.is_hired_sword and not is_seasoned:
        yield Breach(member.recruit.rule, f"Nothing can be bought for {member.name}, who is a hired sword")
    elif member.warrior.role is Role.HENCHMAN and not is_entitled:
        yield Breach(MOUNTS, f"Skills are for heroes, and {member.name} is a henchman")
    elif skill == RIDE and not member.mount:
        yield Breach(RIDE_SKILL, f"{member.name} has no mount, so his Ride must name a species")
    elif skill.startswith(HANDLING) and not skills.may_study(member, skill):
        yield Breach(MOUNTS, f"Animal Handling is an academic skill, and {member.name} learns none")
    elif not is_seasoned and skill in catalogue.traits() and skills.list_of(skill) != skills.CAVALRY:
        yield Breach(MOUNTS, f"{member.name} cannot buy {name} in a new warband")
    elif not (is_entitled or skills.may_study(member, skill)):
        yield Breach(EXPERIENCE, f"{name} is on none of the skill lists of {member.name}")
    elif skills.lacks_ride_for(member, skill):
        yield Breach(RIDE_SKILL, f"{member.name} needs Ride before he learns {name}")


def _spells(member: Member, is_seasoned: bool) -> Breaches:
    spells, lores = member.warrior.spells, {trait.lore for trait in member.warrior.kit.traits}
    for spell in spells:
        if spell.lore not in lores:
            yield Breach(BUILD, f"{member.name} ({member.recruit.name}) cannot learn {spell.name}")
    if len(spells) > 1 and not is_seasoned:
        yield Breach(BUILD, f"A wizard starts with one spell, but {member.name} has {len(spells)}")


def _career(member: Member, is_seasoned: bool) -> Breaches:
    career, name = member.career, member.name
    if not is_seasoned:
        yield Breach(BUILD, f"{name} has a career, but the warband is new, and not `seasoned`")
    if career.risen and not member.warrior.kit.has(On.RISES_AGAIN):
        yield Breach(EXPERIENCE, f"Only a zombie is `risen`, and {name} is a {member.recruit.name}")
    if not gains_experience(member) and (career.experience or career.advances):
        yield Breach(EXPERIENCE, f"{name} gains no experience, and no advances")
    if career.rank and (member.is_hired_sword or not may_be_promoted(member)):
        yield Breach(EXPERIENCE, f"{name} ({member.recruit.name}) is never promoted")
    for stat in dict.fromkeys(career.advances if gains_experience(member) else ()):
        if stat.of(member.warrior.kit.profile) > (most := _maximum(member, stat)):
            yield Breach(EXPERIENCE, f"The {stat.heading} of {name} is past its maximum of {most}")
        if member.warrior.role is Role.HENCHMAN and career.advances.count(stat) > 1:
            yield Breach(EXPERIENCE, f"{name} is a henchman, and cannot advance twice in {stat.heading}")
