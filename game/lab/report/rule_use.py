"""How often each rule fired, by the rulebook's chapters."""

from collections.abc import Collection
from typing import NamedTuple

from game.lab.tally import Tally
from game.rules import rulebook


class RuleUse(NamedTuple):
    """It fired `times` in all, in so many `games`."""

    id: str
    title: str
    times: int
    games: int


class ChapterUse(NamedTuple):
    """The commonest of the `fired` comes first."""

    title: str
    fired: list[RuleUse]
    never: list[RuleUse]


def rule_use(tally: Tally, not_in_play: Collection[str]) -> list[ChapterUse]:
    own = rulebook.chapters_of(tally.batch.setup.ruleset)
    chapters = [
        (chapter.title, [rule.id for rule in chapter.rules if rule.id not in not_in_play]) for chapter in own
    ]
    if others := sorted(set(tally.rules_fired).difference(*(rules for _, rules in chapters))):
        chapters.append(("From other chapters", others))
    return [_chapter(title, rules, tally) for title, rules in chapters if rules]


def _chapter(title: str, rules: list[str], tally: Tally) -> ChapterUse:
    uses = [
        RuleUse(rule, rulebook.title(rule), tally.rules_fired[rule], tally.games_with_rule[rule])
        for rule in rules
    ]
    fired = sorted((use for use in uses if use.times), key=lambda use: (-use.games, -use.times))
    return ChapterUse(title, fired, [use for use in uses if not use.times])
