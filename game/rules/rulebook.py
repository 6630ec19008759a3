"""The rules in plain words, from assets/rulebook/."""

from enum import StrEnum
from functools import cache

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written
from game.rules.ruleset import USUAL_RULESET


class Mark(StrEnum):
    RULING = "Ruling"
    HOUSE = "House"
    OPTION = "Option"


class Rule(Written, frozen=True):
    """`rulings` are our readings where the source is silent. `house` stands in for a missing table.

    `options` tell how a file or the command line may vary the rule. `tables` are keys of its ruleset's module
    in game/rules/tables/. Wherever another entry uses one of its `terms`, that is a link to this one, and a
    search finds it by them. `see` has the ids of related rules, which point back to it in turn.
    """

    id: str
    title: str
    text: str
    rulings: tuple[str, ...] = ()
    house: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    see: tuple[str, ...] = ()

    @property
    def marks(self) -> list[tuple[Mark, str]]:
        kinds = {Mark.OPTION: self.options, Mark.RULING: self.rulings, Mark.HOUSE: self.house}
        return [(mark, note) for mark, notes in kinds.items() for note in notes]

    @property
    def marked_notes(self) -> list[str]:
        return [f"{mark}{'' if mark is Mark.OPTION else ':'} {note}" for mark, note in self.marks]

    @property
    def full_text(self) -> str:
        return "\n".join([self.text, *self.marked_notes])


class Chapter(Written, frozen=True):
    """`icon` is the name of a file in assets/icons/."""

    title: str
    rules: tuple[Rule, ...]
    ruleset: str = USUAL_RULESET
    icon: str = "book"


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(read_toml(path, Chapter) for path in sorted((ASSETS / "rulebook").glob("*.toml")))


@cache
def rules() -> dict[str, Rule]:
    return {rule.id: rule for chapter in chapters() for rule in chapter.rules}


def title(rule: str) -> str:
    return rules()[rule].title if rule in rules() else rule


def rulesets() -> list[str]:
    return list(dict.fromkeys(chapter.ruleset for chapter in chapters()))


def chapters_of(ruleset: str) -> list[Chapter]:
    return [chapter for chapter in chapters() if chapter.ruleset == ruleset]


def chapter_of(rule: str) -> Chapter:
    return _homes()[rule]


@cache
def _homes() -> dict[str, Chapter]:
    return {rule.id: chapter for chapter in chapters() for rule in chapter.rules}
