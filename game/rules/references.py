"""How the rulebook's entries refer to one another."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.rules import rulebook
from game.rules.rulebook import Rule

MOST_RELATED = 9


class Mention(NamedTuple):
    start: int
    end: int
    rule: str


def mentions(words: str, within: Rule) -> Iterator[Mention]:
    """Where some words of an entry use a term of another entry of its ruleset."""
    pattern, owners = _terms(rulebook.chapter_of(within.id).ruleset)
    for match in pattern.finditer(words):
        if (rule := owners.get(match[0].lower(), within.id)) != within.id:
            yield Mention(*match.span(), rule)


@cache
def related(rule: Rule) -> tuple[Rule, ...]:
    """Those that it points to, then those that point to it, and the closest ties first."""
    others = rulebook.rules().values()
    ids = [
        *rule.see,
        *(other.id for other in others if rule.id in other.see),
        *_mentioned(rule),
        *(other.id for other in others if rule.id in _mentioned(other)),
    ]
    return tuple(rulebook.rules()[id] for id in dict.fromkeys(ids))[:MOST_RELATED]


@cache
def _mentioned(rule: Rule) -> tuple[str, ...]:
    return tuple(mention.rule for mention in mentions(rule.text, rule))


@cache
def _terms(ruleset: str) -> tuple[re.Pattern[str], dict[str, str]]:
    rules = (rule for chapter in rulebook.chapters_of(ruleset) for rule in chapter.rules)
    owners = {term.lower(): rule.id for rule in rules for term in rule.terms}
    longest_first = sorted(owners, key=len, reverse=True)
    return re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I), owners
