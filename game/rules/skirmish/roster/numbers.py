"""How many of each kind a warband may have, and who will not serve together."""

from collections import Counter
from collections.abc import Sequence

from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster.breaches import BUILD, Breach, Breaches, too_many
from game.rules.skirmish.roster.hiring import Member, Roster
from game.rules.skirmish.roster.lists import Recruit, market

FEWEST_MODELS, MOST_HEROES, LARGEST_GROUP = 3, 6, 5


def breaches(roster: Roster, members: Sequence[Member]) -> Breaches:
    yield from _size(roster, [member for member in members if not member.is_hired_sword])
    yield from _groups(members)
    for first in {member.type: member for member in members}.values():
        yield from _entry(roster, first, members)
    yield from _feuds({*roster.stabled, *(member.mount for member in members)})


def _size(roster: Roster, own: Sequence[Member]) -> Breaches:
    most = roster.warband_list.most
    if not FEWEST_MODELS <= len(own) <= most:
        cause = f"The warband must have from {FEWEST_MODELS} to {most} models, not {len(own)}"
        yield Breach(BUILD, cause, len(own) < FEWEST_MODELS, max(FEWEST_MODELS - len(own), len(own) - most))
    if (leaders := sum(member.warrior.role is Role.LEADER for member in own)) != 1:
        yield Breach(BUILD, f"A warband has one leader, not {leaders}", not leaders, abs(leaders - 1))
    if (heroes := sum(member.warrior.is_hero for member in own)) > MOST_HEROES:
        yield too_many(BUILD, f"A warband has at most {MOST_HEROES} heroes", heroes, MOST_HEROES)


def _groups(members: Sequence[Member]) -> Breaches:
    for group, size in Counter(member.warrior.group for member in members).items():
        if group and size > LARGEST_GROUP:
            cause = f"A group has at most {LARGEST_GROUP} henchmen, but {group} has {size}"
            yield Breach(BUILD, cause, out_by=size - LARGEST_GROUP)


def _entry(roster: Roster, member: Member, members: Sequence[Member]) -> Breaches:
    """The limits on all of this member's kind."""
    recruit, warband_list = member.recruit, roster.warband_list
    count = sum(other.type == member.type for other in members)
    if roster.list in recruit.not_for:
        yield Breach(recruit.rule, f"No {recruit.name} will join {warband_list.name}", out_by=count)
    if recruit.most is not None and count > recruit.most:
        yield too_many(
            recruit.rule, f"{recruit.name}: at most {recruit.most} may be hired", count, recruit.most
        )
    if count > (most := most_beside(recruit, members)):
        if ratio := recruit.per:
            limit = f"at most {ratio.most} for each {ratio.people}, which is {most}"
            yield too_many(recruit.rule, f"{recruit.name}: {limit}", count, most)
        else:
            needed = warband_list.recruits[recruit.needs].name
            yield Breach(recruit.rule, f"A {recruit.name} needs a {needed}", out_by=count)


def most_beside(recruit: Recruit, members: Sequence[Member]) -> int:
    """How many of his kind these others allow."""
    if recruit.per:
        return recruit.per.most * sum(other.recruit.people == recruit.per.people for other in members)
    return 0 if recruit.needs and all(other.type != recruit.needs for other in members) else len(members)


def _feuds(stabled: set[str]) -> Breaches:
    for feud in market().feuds:
        if feud <= stabled:
            species = " and a ".join(catalogue.mounts()[id].name.lower() for id in sorted(feud))
            yield Breach("beast.who-rides", f"A {species} never share a warband")
