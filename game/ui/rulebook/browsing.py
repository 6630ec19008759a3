"""Where the reader is in the book, and where he has been."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.rules import rulebook
from game.rules.rulebook import Chapter, Rule
from game.rules.searching import NOTHING_FOUND, Found, search
from game.ui.kit.stepping import stepped


class Place(NamedTuple):
    """While nothing is found, `rule` is the one that was open before."""

    rule: Rule
    query: str = ""
    searched_from: str = ""  # the ruleset whose rules are listed first

    @property
    def chapter(self) -> Chapter:
        return rulebook.chapter_of(self.rule.id)

    @property
    def found(self) -> Found:
        return _found(self.query, self.searched_from) if self.query else NOTHING_FOUND

    @property
    def listed(self) -> tuple[Rule, ...]:
        return self.found.rules if self.query else self.chapter.rules


class Way(Enum):
    """A run of typing or of stepping leaves only its last place in the history."""

    JUMPING = auto()
    TYPING = auto()
    STEPPING = auto()


class Browser:
    def __init__(self, rule: str = "", ruleset: str = "") -> None:
        """A `rule` that has no entry is searched for."""
        first = (rulebook.chapters_of(ruleset) or rulebook.chapters())[0].rules[0]
        self.place = Place(rulebook.rules().get(rule, first))
        self.behind: list[Place] = []
        self.ahead: list[Place] = []
        self._last_way = Way.JUMPING
        if rule not in rulebook.rules():
            self.search(rule)

    def open(self, rule: Rule) -> None:
        """In its chapter."""
        self._go(Place(rule), Way.JUMPING)

    def pick(self, rule: Rule) -> None:
        """One of those listed."""
        self._go(self.place._replace(rule=rule), Way.JUMPING)

    def search(self, typed: str) -> None:
        here, query = self.place, typed.strip()
        if query != here.query:
            there = Place(here.rule, query, (here.searched_from or here.chapter.ruleset) if query else "")
            best = next(iter(there.found.rules), here.rule)
            self._go(there._replace(rule=best), Way.TYPING if query else Way.JUMPING)

    def step(self, by: int) -> None:
        """Through what was found, or else through the whole ruleset."""
        here = self.place
        chapters = rulebook.chapters_of(here.chapter.ruleset)
        rules = here.listed if here.query else [rule for chapter in chapters for rule in chapter.rules]
        if rules and 0 <= (next_place := rules.index(here.rule) + by) < len(rules):
            self._go(here._replace(rule=rules[next_place]), Way.STEPPING)

    def step_chapter(self, by: int) -> None:
        chapter = stepped(rulebook.chapters_of(self.place.chapter.ruleset), self.place.chapter, by)
        self._go(Place(chapter.rules[0]), Way.STEPPING)

    def step_ruleset(self, by: int) -> None:
        self.open_ruleset(stepped(rulebook.rulesets(), self.place.chapter.ruleset, by))

    def open_ruleset(self, ruleset: str) -> None:
        if ruleset != self.place.chapter.ruleset:
            self.open(rulebook.chapters_of(ruleset)[0].rules[0])

    def back(self) -> None:
        self._retrace(self.behind, self.ahead)

    def forward(self) -> None:
        self._retrace(self.ahead, self.behind)

    def _go(self, place: Place, way: Way) -> None:
        if place == self.place:
            return
        if way is Way.JUMPING or way is not self._last_way:
            self.behind.append(self.place)
        self.place, self.ahead, self._last_way = place, [], way

    def _retrace(self, source: list[Place], left: list[Place]) -> None:
        if source:
            left.append(self.place)
            self.place, self._last_way = source.pop(), Way.JUMPING


_found = lru_cache(maxsize=32)(search)
