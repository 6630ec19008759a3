"""The review of a warband: one rule, which tells what it costs, how it is rated and what it breaks."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.engine.requests import Event, Step, literal
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import equipping, numbers, schooling, worth
from game.rules.skirmish.roster.breaches import BUILD, MOUNTS, Breach
from game.rules.skirmish.roster.hiring import Member, Roster
from game.rules.skirmish.roster.skills import skill_name


class Review(Struct, frozen=True):
    cost: int
    purse: int
    rating: int
    breaches: tuple[Breach, ...]


def review(roster: Roster, options: Options) -> Step[Review]:
    members = roster.members()
    for member in members:
        yield from _bill(member)
    cost, purse = sum(map(worth.cost, members)), options.gold or roster.gold
    means = "and is seasoned, so no purse limits it" if roster.seasoned else f"from a purse of {purse}"
    yield _event(BUILD, f"The warband costs {cost} gc, {means}.")
    rating = worth.rating(member.warrior for member in members)
    yield _event("warband.rating", f"Its rating is {rating}: {_shares_of_rating(members)}.")
    found = breaches_in(roster, options)
    if cost > purse and not roster.seasoned:
        found += (Breach(BUILD, f"The warband costs {cost} gc, which is {cost - purse} over its purse"),)
    for breach in found:
        yield _event(breach.rule, f"Not allowed. {breach.cause}.")
    return Review(cost, purse, rating, found)


def breaches_in(roster: Roster, options: Options) -> tuple[Breach, ...]:
    """All but that of its purse."""
    members = roster.members()
    found = list(numbers.breaches(roster, members))
    for member in members:
        found += equipping.breaches(member, roster.warband_list, options)
        found += schooling.breaches(member, roster.seasoned, options)
    return tuple(dict.fromkeys(found))


def _bill(member: Member) -> Iterator[Event]:
    recruit, mount = member.recruit, member.warrior.mount
    gear = ", ".join(item.name.lower() for item in member.gear)
    armed = f", with {gear}" if gear else ""
    upkeep = f", and {recruit.upkeep} after each battle" if recruit.upkeep else ""
    yield _event(
        recruit.rule, f"{member.name}, {recruit.name}{armed}: {worth.cost_on_foot(member)} gc{upkeep}."
    )
    if mount and member.mount:
        yield _event(MOUNTS, f"{member.name}'s {mount.title.lower()}: {worth.cost_of_mount(member)} gc.")
    if member.skills:
        skills = ", ".join(map(skill_name, member.skills))
        yield _event(MOUNTS, f"{member.name} learns {skills}: {worth.cost_of_skills(member)} gc.")


def _shares_of_rating(members: Sequence[Member]) -> str:
    return ", ".join(f"{member.name} {worth.rating([member.warrior])}" for member in members)


def _event(rule: str, text: str) -> Event:
    return Event(rule, None, literal(text))
