"""The rules in plain words, from assets/rulebook/."""

from functools import cache

from game.files.places import ASSETS
from game.files.reading import read_toml
from game.files.typed import Written


class Rule(Written, frozen=True):
    """`rulings` are our readings where the source is silent. `house` stands in for a missing table.

    `options` tell how a file or the command line may vary the rule.
    """

    id: str
    title: str
    text: str
    rulings: tuple[str, ...] = ()
    house: tuple[str, ...] = ()
    options: tuple[str, ...] = ()

    @property
    def full_text(self) -> str:
        marked = [f"Ruling: {ruling}" for ruling in self.rulings] + [f"House: {note}" for note in self.house]
        return "\n".join([self.text, *(f"Option {option}" for option in self.options), *marked])


class Chapter(Written, frozen=True):
    title: str
    rules: tuple[Rule, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(read_toml(path, Chapter) for path in sorted((ASSETS / "rulebook").glob("*.toml")))


@cache
def rules() -> dict[str, Rule]:
    return {rule.id: rule for chapter in chapters() for rule in chapter.rules}


def title(rule: str) -> str:
    return rules()[rule].title if rule in rules() else rule


def search(words: str) -> list[Rule]:
    """The rules that mention every word, those that have them in the id or title first."""
    wanted = words.lower().replace("_", " ").split()

    def mentions(text: str) -> bool:
        return all(word in text.lower() for word in wanted)

    found = [rule for rule in rules().values() if mentions(f"{rule.id} {rule.title} {rule.full_text}")]
    return sorted(found, key=lambda rule: not mentions(f"{rule.id} {rule.title}"))
