"""Draws up the sheet of a warband, on its own or in a campaign."""

from collections.abc import Mapping

from game.engine.resolver import Resolution
from game.rules.campaign.companies import Person, Token
from game.rules.campaign.season import Season
from game.rules.common.words import counted, counted_up
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import Role
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Roster, rating, review
from game.rules.skirmish.roster.lists import market
from game.rules.skirmish.roster.worth import rout_weight
from game.rules.skirmish.routing import breaking_point
from game.sheets.briefs import TOKENS, briefs_of
from game.sheets.cards import card_of, filled
from game.sheets.sheet import Card, Facts, Sheet

SECTIONS = {
    Role.LEADER: "Heroes",
    Role.HERO: "Heroes",
    Role.HENCHMAN: "Henchmen",
    Role.HIRED_SWORD: "Hired swords",
}


def warband_sheet(roster: Roster, name: str, colour: str = "", summary: str = "") -> Sheet:
    """One that is unfinished or illegal says so on its sheet."""
    found = Resolution(review(roster, Options())).result
    means = {} if roster.seasoned else {"Gold left": f"{found.purse - found.cost} gc".replace("-", "−")}
    sheet = _sheet(roster, name, colour, {})
    return sheet._replace(
        summary=summary,
        figures=sheet.figures | {"Worth": f"{found.cost} gc"} | means,
        facts=filled({"Not legal": ". ".join(map(str, found.breaches))}),
    )


def campaign_sheet(season: Season, side: int) -> Sheet:
    company, serving = season.companies[side], season.serving(side)
    absences = {each.id: absence for each in serving if (absence := _absence(each))}
    sheet = _sheet(season.roster(side), company.name, company.colour, absences)
    figures = {
        "Treasury": f"{company.gold} gc",
        "Shards": str(company.shards),
        "Renown": f"{company.renown} of {season.goal}",
    }
    facts = {
        "In store": counted_up(map(_name_of, company.store)) or "nothing",
        "Absent": "; ".join(f"{season.people[id].name} {absence}" for id, absence in absences.items()),
    }
    return sheet._replace(summary=standing(season), figures=sheet.figures | figures, facts=filled(facts))


def standing(season: Season) -> str:
    """How a campaign stands, in a sentence."""
    if season.outcome is None:
        return f"Round {max(1, season.round)} of a campaign between {len(season.companies)} warbands."
    winner = season.outcome.winner
    victor = "Nobody" if winner is None else season.companies[winner].name
    return f"{victor} won the campaign, after {counted(season.round, 'round')}."


def _sheet(roster: Roster, name: str, colour: str, absences: Mapping[int, str]) -> Sheet:
    warriors = [member.warrior for member in roster.members()]
    present = [roster.member(hire).warrior for hire in roster.hires if hire.id not in absences]
    figures = {
        "Rating": str(rating(warriors)),
        "Warriors": str(len(warriors)),
        "Rout test at": _breaking_point([rout_weight(each.kit) for each in present]),
    }
    briefs: Facts = {}
    for each in (*warriors, *(each.mount for each in warriors if each.mount)):
        briefs |= briefs_of(each.kit)
    byline = ["Seasoned " * roster.seasoned + roster.warband_list.name]
    byline += [f"in {cloth}" for cloth, value in market().colours.items() if colour.lower() in (cloth, value)]
    sections = _sections(roster, absences)
    return Sheet(name, ", ".join(byline), "", figures, {}, sections, dict(sorted(briefs.items())))


def _sections(roster: Roster, absences: Mapping[int, str]) -> dict[str, list[Card]]:
    sections: dict[str, list[Card]] = {}
    firsts = [hire for hire in roster.hires if roster.fellows(hire)[0] == hire]
    for role, heading in SECTIONS.items():
        for hire in (each for each in firsts if roster.member(each).warrior.role is role):
            sections.setdefault(heading, []).append(card_of(hire, roster, absences.get(hire.id, "")))
    return sections


def _breaking_point(weights: list[float]) -> str:
    """The least loss that calls for a test. It may end in a half, where some count for half."""
    return f"{breaking_point(sum(weights), min(weights)) if weights else 0:g} out"


def _absence(person: Person) -> str:
    if person.is_captive:
        return "is a captive"
    return f"misses {counted(person.misses, 'game')}" if person.misses else ""


def _name_of(thing: str) -> str:
    if entry := catalogue.gear().get(thing) or catalogue.mounts().get(thing):
        return entry.name.lower()
    name, use = TOKENS[Token(thing)]
    return f"{name} ({use.rstrip('.')})".lower()
