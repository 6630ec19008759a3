"""Compares the end of an aftermath lesson with what its file expects."""

from collections.abc import Iterable

from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.rules.campaign.companies import Person
from game.rules.campaign.season import Season
from game.rules.common.profile import Profile
from game.scenarios.lessons.script import compare
from game.scenarios.lessons.stagers import check_each, check_winner
from game.scenarios.skirmish.aftermath.lesson import AftermathLesson, ExpectedHoldings, ExpectedWarrior
from game.scenarios.skirmish.aftermath.staging import named


def check_expectations(lesson: AftermathLesson, season: Season) -> None:
    check_each(lesson.expect, lambda name, expected: _check_warrior(season, named(season, name), expected))
    sides = {slug(each.name): each.side for each in season.companies}
    for name, holdings in lesson.holdings.items():
        with within(f"holdings: {name}"):
            _check_holdings(season, look_up(name, sides, "warband"), holdings)
    if lesson.ending:
        with within("ending"):
            check_winner(lesson.ending.winner, season.outcome)


def _check_warrior(season: Season, person: Person, expected: ExpectedWarrior) -> None:
    hire, warrior = person.hire, season.member(person).warrior
    if expected.gone is not None and slug(expected.gone) != slug(person.gone):
        raise BadInput(f"gone: expected {expected.gone!r}, but found {person.gone!r}")
    compare("role", expected.role, warrior.role)
    compare("profile", Profile.parse(expected.profile) if expected.profile else None, warrior.kit.profile)
    compare("experience", expected.experience, warrior.experience)
    compare("misses", expected.misses, person.misses)
    compare("mount", expected.mount, hire.mount)
    _compare_lists("injuries", expected.injuries, hire.career.injuries)
    _compare_lists("gear", expected.gear, hire.gear)
    _compare_lists("skills", expected.skills, hire.named_skills)
    _compare_lists("spells", expected.spells, hire.spells)


def _check_holdings(season: Season, side: int, expected: ExpectedHoldings) -> None:
    company = season.companies[side]
    compare("gold", expected.gold, company.gold)
    compare("shards", expected.shards, company.shards)
    compare("renown", expected.renown, company.renown)
    compare("warriors", expected.warriors, len(season.serving(side)))
    _compare_lists("store", expected.store, company.store)


def _compare_lists(key: str, expected: Iterable[str] | None, found: Iterable[str]) -> None:
    compare(key, None if expected is None else sorted(expected), sorted(found))
