"""The skills that a warrior could learn."""

from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import ATTACK_ANIMALS, HANDLING, RIDE
from game.rules.skirmish.roster.hiring import Member

CAVALRY, ACADEMIC = "cavalry", "academic"


def skill_name(skill: str) -> str:
    entry = catalogue.traits().get(skill)
    return entry.name if entry else skill.replace("-", " ").title()


def list_of(skill: str) -> str:
    """Nothing, for a trait that cannot be learnt."""
    if entry := catalogue.traits().get(skill):
        return entry.list
    return ACADEMIC if skill.startswith(HANDLING) else CAVALRY


def subjects() -> list[str]:
    """All that a career may open: the skill lists, and single skills."""
    skills = {id: entry.list for id, entry in catalogue.traits().items() if entry.list}
    return [*dict.fromkeys(skills.values()), *skills]


def studies(member: Member) -> tuple[str, ...]:
    """The skill lists, and the single skills, that are open to him."""
    own = *member.recruit.learns, *member.career.learns, *[CAVALRY] * member.warrior.is_hero
    return tuple(dict.fromkeys(own))


def may_study(member: Member, skill: str) -> bool:
    return skill in studies(member) or list_of(skill) in studies(member)


def unlearnt(member: Member) -> list[str]:
    """Every skill that he lacks, with Ride only for the mounts that would carry him."""
    kit, mounts = member.warrior.kit, catalogue.mounts()
    return [
        *(id for id, entry in catalogue.traits().items() if entry.list and entry not in kit.traits),
        *(f"{RIDE}-{each}" for each in mounts if member.warrior.may_ride(each) and each not in kit.rides),
        *(f"{HANDLING}-{each}" for each in (*mounts, *ATTACK_ANIMALS) if each not in kit.handles),
    ]


def lacks_ride_for(member: Member, skill: str) -> bool:
    """mount.ride-skill"""
    return skill in catalogue.traits() and list_of(skill) == CAVALRY and not member.warrior.kit.rides


def learnable(member: Member) -> list[str]:
    """By an advance."""
    return [each for each in unlearnt(member) if may_study(member, each) and not lacks_ride_for(member, each)]
