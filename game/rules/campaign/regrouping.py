"""Making a legal warband again of what a battle has left."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Step
from game.rules.campaign.advancing import learn_spell, promote
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.losses import lose
from game.rules.campaign.season import Season
from game.rules.campaign.takings import ANY_RECRUIT, joined, new_hire
from game.rules.common.words import plural
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster.numbers import FEWEST_MODELS, most_beside
from game.rules.skirmish.roster.schooling import may_be_promoted

RULE, PATRON = "after.injuries", "campaign.patron"


def regroup(season: Season, side: int) -> Step[Season]:
    while stray := _one_too_many(season, side):
        season = yield from lose(season, RULE, stray, Gone.DESERTED, _deserting(season, stray))
    return season if season.leader(side) else (yield from _find_a_leader(season, side))


def make_ready(season: Season, side: int) -> Step[Season]:
    """For the next battle: it is made up to the fewest models allowed, and each new wizard gets his spell."""
    while head_count(season, side) < FEWEST_MODELS:
        season = yield from _sent_by_the_patron(season, side, ANY_RECRUIT)
    for person in season.serving(side):
        if season.member(person).warrior.kit.has(On.WIZARD) and not person.hire.spells:
            season = yield from learn_spell(season, person)
    return season


def head_count(season: Season, side: int) -> int:
    return sum(not season.member(each).is_hired_sword for each in season.serving(side))


def fittest_to_lead(season: Season, people: Sequence[Person]) -> list[Person]:
    """Those with the best Leadership of the heroes, or else of the henchmen who could be heroes."""
    members = {each: season.member(each) for each in people}
    able = [each for each in people if not members[each].warrior.kit.has(On.NEVER_LEADS)]
    henchmen = (each for each in able if members[each].warrior.role is Role.HENCHMAN)
    able = [each for each in able if members[each].warrior.is_hero] or [
        each for each in henchmen if may_be_promoted(members[each])
    ]
    nerve = {each: members[each].warrior.kit.profile.leadership for each in able}
    return [each for each in able if nerve[each] == max(nerve.values())]


def _one_too_many(season: Season, side: int) -> Person | None:
    """The last hired of a kind that needs others: goblins their orcs, and beasthounds their master."""
    members = season.roster(side).members()
    for person in reversed(season.serving(side)):
        own = season.member(person)
        if sum(each.type == own.type for each in members) > most_beside(own.recruit, members):
            return person
    return None


def _deserting(season: Season, stray: Person) -> str:
    recruit = season.member(stray).recruit
    if recruit.per:
        return f"{{who}} slips away, with too few {plural(recruit.per.people)} left to keep order."
    return f"{{who}} runs wild, with no {season.roster(stray.side).recruit(recruit.needs).name} to hold it."


def _find_a_leader(season: Season, side: int) -> Step[Season]:
    if not (best := fittest_to_lead(season, season.serving(side))):
        recruits = season.roster(side).warband_list.recruits
        type = next(id for id, each in recruits.items() if each.role is Role.LEADER)
        return (yield from _sent_by_the_patron(season, side, type))
    options = tuple(Option(str(each.id), each.name, each.id) for each in best)
    prompt = f"Who leads {season.named(side)} now?"
    heir = season.people[int((yield Choose(RULE, side, prompt, options[0].key, options)))]
    if heir.hire.group:
        season = yield from promote(season, replace(heir, owed=heir.owed + 1))  # his roll as a hero
    text = f"{{who}} has the best Leadership, and now leads {season.named(side)}."
    return (yield from season.befell(RULE, season.people[heir.id].grown(rank="leader"), text))


def _sent_by_the_patron(season: Season, side: int, type: str) -> Step[Season]:
    """The treasury pays what it can."""
    while (hire := new_hire(season, side, type)) is None:
        last = _least_missed(season, side)
        season = yield from lose(season, PATRON, last, Gone.DISMISSED, "{who} is sent away, to make room.")
    company = season.companies[side]
    price = min(company.gold, season.roster(side).recruit(hire.type).cost)
    company = season.paid(company, -price, f"toward hiring {hire.name}")
    return (yield from joined(season, PATRON, side, hire, f"from their patron, for {price} gc", company))


def _least_missed(season: Season, side: int) -> Person:
    """The last henchman, or else the last hero."""
    own = (each for each in season.serving(side) if not season.member(each).is_hired_sword)
    return max(own, key=lambda each: (not season.member(each).warrior.is_hero, each.id))
