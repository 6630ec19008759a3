"""What becomes of those who were put out of action, and of their mounts."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.dice import D6
from game.engine.readings import AtLeast, Chart, Row, Total
from game.engine.requests import Event, Modifier, Roll, Step, literal
from game.rules.campaign import pit, tables
from game.rules.campaign.advancing import gain_experience
from game.rules.campaign.companies import Person
from game.rules.campaign.goods import GOLD, amount_of
from game.rules.campaign.season import Season
from game.rules.campaign.tables import Hurt, Turn
from game.rules.campaign.takings import lose, lose_dogs, receive
from game.rules.common.words import counted, listed
from game.rules.skirmish import catalogue
from game.rules.skirmish.casualties import MOUNT_RECOVERS
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster.careers import LOST_ARM, UNHORSED, lasting_injuries
from game.rules.skirmish.roster.edits import mounted_on
from game.rules.skirmish.roster.equipping import beyond_one_hand
from game.rules.skirmish.roster.naming import unused

RULE, MOUNTS = "after.injuries", "after.mounts"
PULLS_THROUGH = AtLeast(3, "Recovers", "Gone")
NOT_AMONG_SEVERAL = (Turn.DEAD, Turn.CAPTURED, Turn.MULTIPLE)
DEAD = "dead"
CRUSHED = Modifier(MOUNTS, 0, "Crushed by his mount: he rolls twice")


def injure(season: Season, side: int, id: int) -> Step[Season]:
    casualty, member = season.battle.casualty(id), season.member(season.people[id])
    assert casualty is not None
    if season.people[id].gone:
        return season
    if member.warrior.kit.has(On.REGENERATE):
        return (yield from season.after(RULE, id, "{who} heals by himself, and needs no roll."))
    if casualty.dropped and not member.is_hired_sword:
        season = yield from _disarmed(season, season.people[id], casualty.dropped)
    remarks = (CRUSHED,) * casualty.crushed
    for _ in range(1 + casualty.crushed):
        if (person := season.people[id]).gone:
            break
        if member.warrior.is_hero:
            season = yield from _suffer(season, person, (yield from _d66(id, remarks)))
        elif not (yield Roll(RULE, id, "to recover", D6, PULLS_THROUGH, remarks)):
            season = yield from lose(season, RULE, person, DEAD, "{who} does not recover.")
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
    rule, purpose = (
        (MOUNTS, f"{name}, after the crash") if what == "crashed" else (RULE, f"{name}, to recover")
    )
    if (yield Roll(rule, rider, purpose, D6, MOUNT_RECOVERS)):
        return season
    if season.member(person).is_hired_sword:
        afoot = person.grown(injuries=(*person.hire.career.injuries, UNHORSED))
    else:
        afoot = replace(person, hire=mounted_on(person.hire, ""))
    return (yield from season.befell(rule, afoot, f"{name} is struck off, and {{who}} goes on foot."))


def _d66(
    who: int, remarks: tuple[Modifier, ...] = (), stands: Callable[[Hurt], bool] = lambda _: True
) -> Step[Hurt]:
    """One die for the tens, and one for the units. A result that does not stand is rolled again."""
    while True:
        tens = 10 * (yield Roll(RULE, who, "serious injury, the tens", D6, Total(), remarks))
        hurts = (next(row for row in tables.injuries().rows if tens + n <= row.highest) for n in D6.faces)
        rows = (Row(n, hurt, f"{tens + n}: {hurt.name}", hurt.note) for n, hurt in enumerate(hurts, 1))
        hurt: Hurt = yield Roll(RULE, who, "serious injury, the units", D6, Chart(tuple(rows)))
        if stands(hurt):
            return hurt
        yield Event(RULE, who, "That result does not count here, and is rolled again.")


def _suffer(season: Season, hero: Person, hurt: Hurt) -> Step[Season]:
    if hurt.then:
        worse = yield Roll(RULE, hero.id, hurt.name.lower(), D6, tables.chart_of(hurt.then))
        return (yield from _suffer(season, hero, worse))
    if hurt.turn:
        return (yield from TURNS[hurt.turn](season, hero))
    if hurt.lasting:
        return (yield from _maimed(season, hero, hurt.lasting))
    if hurt.misses:
        games = yield from amount_of(hurt.misses, RULE, hero.id, "games to miss")
        return (yield from laid_up(season, RULE, hero, games))
    if hurt.hates:
        return (yield from _embittered(season, hero, hurt))
    if hurt.experience:
        season = season.put(season.noted(hero, "{who} survives against the odds."))
        return (
            yield from gain_experience(season, RULE, hero.id, hurt.experience, "survived against the odds")
        )
    return (yield from season.befell(RULE, hero, "{who} makes a full recovery."))


def laid_up(season: Season, rule: str, hero: Person, games: int) -> Step[Season]:
    text = f"{{who}} must miss {counted(games, 'game')}."
    return (yield from season.befell(rule, replace(hero, misses=hero.misses + games), text))


def _maimed(season: Season, hero: Person, id: str) -> Step[Season]:
    injury, career = lasting_injuries()[id], hero.hire.career
    if id in career.injuries and (injury.blinds or not injury.lowers):
        return (yield from season.after(RULE, hero.id, f"{injury.name}: {{who}} is no worse than he was."))
    if injury.blinds and any(each.blinds for each in career.lasting):
        return (yield from lose(season, RULE, hero, "retired", "{who} loses his other eye, and retires."))
    hero = hero.grown(injuries=(*career.injuries, id))
    season = yield from season.befell(RULE, hero, f"{injury.name} for {{who}}: {injury.note}.")
    if id == LOST_ARM and (spare := [item.id for item in beyond_one_hand(season.member(hero))]):
        hero, company = season.people[hero.id], season.companies[hero.side].stocked(*spare)
        text = f"{{who}} puts by his {listed([catalogue.gear()[each].name.lower() for each in spare])}."
        season = yield from season.after(RULE, hero.id, text, _stripped(hero, spare), company)
    return season


def _embittered(season: Season, hero: Person, hurt: Hurt) -> Step[Season]:
    enemy, casualty = season.companies[season.battle.enemy_of(hero.side)], season.battle.casualty(hero.id)
    culprit = season.people[casualty.by] if casualty and casualty.by is not None else None
    if hurt.hates != "culprit" or not culprit or season.member(culprit).warrior.role is Role.HENCHMAN:
        culprit = season.leader(enemy.side)
    hated = said = culprit.name if culprit and hurt.hates in ("culprit", "leader") else enemy.name
    if hurt.hates == "list":
        hated, said = enemy.list, f"all {season.roster(enemy.side).warband_list.name}"
    hero = hero.grown(hates=tuple(dict.fromkeys((*hero.hire.career.hates, hated))))
    return (yield from season.befell(RULE, hero, f"From now on {{who}} hates {literal(said)}."))


def _dies(season: Season, hero: Person) -> Step[Season]:
    return (yield from lose(season, RULE, hero, DEAD, "{who} dies of his wounds."))


def _hurt_all_over(season: Season, hero: Person) -> Step[Season]:
    for _ in range((yield Roll(RULE, hero.id, "how many injuries", D6, Total("injuries", "injury")))):
        if season.people[hero.id].gone:
            break
        hurt = yield from _d66(hero.id, stands=lambda hurt: hurt.turn not in NOT_AMONG_SEVERAL)
        season = yield from _suffer(season, season.people[hero.id], hurt)
    return season


def _robbed(season: Season, hero: Person) -> Step[Season]:
    season = yield from season.befell(RULE, hero.changed(gear=()), "{who} is robbed of all his gear.")
    return (yield from lose_dogs(season, RULE, hero))


def _captured(season: Season, hero: Person) -> Step[Season]:
    text = f"{{who}} is captured by {season.named(season.battle.enemy_of(hero.side))}."
    return (yield from season.befell(RULE, replace(hero, is_captive=True), text))


def _sold_to_the_pits(season: Season, hero: Person) -> Step[Season]:
    stakes = tables.injuries().pit
    if (yield from pit.duel(hero.id, season.member(hero).warrior.kit)):
        season = yield from season.befell(RULE, hero, "{who} is sold to the pits, and wins his freedom.")
        season = yield from receive(season, RULE, hero.side, GOLD, stakes.gold, "from the pits")
        return (yield from gain_experience(season, RULE, hero.id, stakes.experience, "won in the pits"))
    arms = [id for id in hero.hire.gear if catalogue.gear()[id].slot is not Slot.ON_MOUNT]
    text = "{who} is sold to the pits, is beaten, and loses his weapons and armour."
    season = yield from season.befell(RULE, _stripped(hero, arms), text)
    hurt = yield from _d66(hero.id, stands=lambda hurt: hurt.highest <= stakes.worst_after_losing)
    return (yield from _suffer(season, season.people[hero.id], hurt))


def _disarmed(season: Season, person: Person, weapon: str) -> Step[Season]:
    """A group is armed alike, so a henchman who loses a weapon leaves it."""
    if weapon not in person.hire.gear:
        return season
    text = f"{{who}} never finds the {catalogue.gear()[weapon].name.lower()} that he dropped."
    if len(season.fellows(person)) > 1:
        group = unused([season.member(person).recruit.many], season.roster(person.side).names)
        person, text = person.changed(group=group), f"{text} He forms a group of his own."
    return (yield from season.befell("whip.disarm", _stripped(person, [weapon]), text))


def _stripped(person: Person, lost: list[str]) -> Person:
    gear = list(reversed(person.hire.gear))
    for id in lost:
        gear.remove(id)
    return person.changed(gear=tuple(reversed(gear)))


TURNS: dict[Turn, Callable[[Season, Person], Step[Season]]] = {
    Turn.DEAD: _dies,
    Turn.MULTIPLE: _hurt_all_over,
    Turn.ROBBED: _robbed,
    Turn.CAPTURED: _captured,
    Turn.PIT: _sold_to_the_pits,
}
