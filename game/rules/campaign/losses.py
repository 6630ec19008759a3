"""Warriors and gear that a warband loses, for a time or for good."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.requests import Step, literal
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.season import Season
from game.rules.common.words import counted
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Slot


def lose(season: Season, rule: str, person: Person, how: Gone, text: str, *evidence: object) -> Step[Season]:
    """He leaves the roster with his gear and wardogs. His own mount goes to the stable."""
    season = yield from season.befell(rule, replace(person, gone=how, is_captive=False), text, *evidence)
    if person.hire.mount:
        company = season.companies[person.side].stocked(person.hire.mount)
        species = catalogue.mounts()[person.hire.mount].name.lower()
        season = yield from season.after(rule, person.id, f"{{who}}'s {species} goes to the stable.", company)
    return (yield from lose_dogs(season, rule, person))


def lose_dogs(season: Season, rule: str, master: Person) -> Step[Season]:
    for dog in (each for each in season.serving(master.side) if each.hire.master == master.id):
        text = f"{{who}}, {literal(master.name)}'s wardog, is lost too."
        season = yield from season.befell(rule, replace(dog, gone=Gone.LOST), text)
    return season


def laid_up(season: Season, rule: str, hero: Person, games: int) -> Step[Season]:
    text = f"{{who}} is laid up, and must miss {counted(games, 'battle')}."
    return (yield from season.befell(rule, replace(hero, misses=hero.misses + games), text))


def arms_of(person: Person) -> tuple[str, ...]:
    """His weapons and armour, which is all his gear but his mount's."""
    return tuple(id for id in person.hire.gear if catalogue.gear()[id].slot is not Slot.ON_MOUNT)


def stripped(person: Person, lost: Iterable[str]) -> Person:
    """Of two that are alike he keeps the first, since that may be his main weapon."""
    gear = list(reversed(person.hire.gear))
    for id in lost:
        gear.remove(id)
    return person.changed(gear=tuple(reversed(gear)))
