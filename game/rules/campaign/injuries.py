"""What becomes of those who were put out of action, and of their mounts."""

from collections import Counter

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import AtLeast
from game.engine.requests import Modifier, Roll, Step, literal
from game.rules.campaign import serious_injuries
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.losses import lose, stripped
from game.rules.campaign.season import Season
from game.rules.common.words import listed
from game.rules.skirmish import catalogue
from game.rules.skirmish.casualties import MOUNT_RECOVERS
from game.rules.skirmish.effects import On
from game.rules.skirmish.roster.careers import UNHORSED
from game.rules.skirmish.roster.edits import mounted_on
from game.rules.skirmish.roster.naming import unused

RULE, MOUNTS, DISARM = "after.injuries", "after.mounts", "whip.disarm"
PULLS_THROUGH = AtLeast(3, "Recovers", "Gone")
CRUSHED = Modifier(MOUNTS, 0, "Crushed in the crash: two rolls")


def injure(season: Season, side: int, id: int) -> Step[Season]:
    """A wardog may be gone already, with its master."""
    casualty, member = season.battle.casualty(id), season.member(season.people[id])
    assert casualty is not None
    if season.people[id].gone:
        return season
    if member.warrior.kit.has(On.REGENERATE):
        return (yield from season.after(RULE, id, "{who}'s wounds close by themselves, with no roll."))
    season = yield from _disarmed(season, season.people[id], casualty.dropped)
    roll = serious_injuries.roll_for if member.warrior.is_hero else _roll_to_recover
    for _ in range(1 + casualty.crushed):
        if not season.people[id].gone:
            season = yield from roll(season, id, (CRUSHED,) * casualty.crushed)
    return season


def stable(season: Season, side: int, rider: int) -> Step[Season]:
    """It comes before the rider's own roll, so a mount that is lost does not outlive him in the stable."""
    person = season.people[rider]
    mount = season.member(person).warrior.mount
    what = next(each.what for each in season.battle.reported.mishaps if each.rider == rider)
    assert mount is not None
    name = literal(mount.name)
    if what == "bolted":
        return (yield from season.after(MOUNTS, rider, f"{name} bolted off the table, and comes home."))
    rule, cause = (MOUNTS, "the crash") if what == "crashed" else (RULE, "its wounds")
    if (yield Roll(rule, None, f"{name}, to recover from {cause}", D6, MOUNT_RECOVERS, whom=rider)):
        return season
    if season.member(person).is_hired_sword:
        afoot = person.grown(injuries=(*person.hire.career.injuries, UNHORSED))
    else:
        afoot = replace(person, hire=mounted_on(person.hire, ""))
    return (yield from season.befell(rule, afoot, f"{name} is struck off, and {{who}} goes on foot."))


def _roll_to_recover(season: Season, id: int, remarks: tuple[Modifier, ...]) -> Step[Season]:
    if (yield Roll(RULE, id, "to recover", D6, PULLS_THROUGH, remarks)):
        return season
    return (yield from lose(season, RULE, season.people[id], Gone.DEAD, "{who} does not recover."))


def _disarmed(season: Season, person: Person, dropped: tuple[str, ...]) -> Step[Season]:
    """A group is armed alike, so a henchman who loses a weapon leaves it. A hired sword replaces his own."""
    if not (lost := list((Counter(dropped) & Counter(person.hire.gear)).elements())):
        return season
    text = f"{{who}} never finds the {listed([catalogue.gear()[id].name.lower() for id in lost])} again"
    if len(season.fellows(person)) > 1:
        group = unused([season.member(person).recruit.many], season.roster(person.side).names)
        text += f", and leaves {literal(person.hire.group)} to form {group}"
        person = person.changed(group=group)
    return (yield from season.befell(DISARM, stripped(person, lost), f"{text}."))
