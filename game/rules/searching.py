"""Searching the rulebook as people type: in any case, with other endings, half a word or a slip."""

import difflib
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.files.names import slug
from game.rules import rulebook
from game.rules.rulebook import Rule
from game.rules.tables import tables_in

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
HYPHENATED = re.compile(r"[^\W_]+(?:-[^\W_]+)+")
ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|y?ing|ed|es|(?<!s)s|e|y)$")
FILLER = frozenset(
    [
        "a",
        "an",
        "and",
        "are",
        "at",
        "be",
        "by",
        "can",
        "do",
        "does",
        "for",
        "happens",
        "how",
        "i",
        "if",
        "in",
        "is",
        "it",
        "my",
        "of",
        "on",
        "or",
        "the",
        "to",
        "what",
        "when",
        "who",
        "with",
    ]
)
# What a word counts for, by where in an entry it stands.
TITLE, TERM, ID, TEXT, TABLE, MARK = 10, 8, 5, 3, 2, 1.5
# And by how like the word typed it is.
SAME, BEGUN, MISSPELT = 1.0, 0.6, 0.5
SHORT_TITLE = 2  # shared among its words
EACH_USE, MOST_USES = 0.1, 5
WHOLE_NAME, PART_OF_NAME, PHRASE_IN_TEXT = 20, 6, 2
LIKENESS = 0.75
SHORTEST_SLIP = 4  # letters
SHORTEST_BEGINNING = 3  # but for the last word, which is still being typed
LONG_QUERY = 3  # words

Likeness = dict[str, float]  # the stems that will do for a word, and how well


class Found(NamedTuple):
    """The rules, best first, and the stems that found them."""

    rules: tuple[Rule, ...] = ()
    stems: frozenset[str] = frozenset()

    def spans(self, words: str) -> list[tuple[int, int]]:
        """The places in some text to highlight."""
        matches = _matches(words) if self.stems else ()
        return sorted(match.span() for match in matches if stem(match[0]) in self.stems)


NOTHING_FOUND = Found()


class Indexed(NamedTuple):
    weights: dict[str, float]  # by stem
    names: list[str]  # the title and the terms, as phrases
    text: str  # likewise


def search(query: str, first: str = "") -> Found:
    """The rules that have every word, or failing that all but one. The ruleset `first` is listed first."""
    words = WORD.findall(query)
    if not words:
        return Found(() if query.strip() else tuple(rulebook.rules().values()))
    readings, phrase = _readings(words), _phrase(query)
    scores = _scores(readings, spared=0) or _scores(readings, spared=1)
    for id in scores:
        scores[id] += _phrase_bonus(phrase, _index()[id]) + 2 * WHOLE_NAME * (slug(query) == id)
    ranked = sorted(scores, key=lambda id: (rulebook.chapter_of(id).ruleset != first, -scores[id]))
    stems = frozenset(one for reading in readings for like in reading for one in like)
    return Found(tuple(rulebook.rules()[id] for id in ranked), stems)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What "Charge", "charges" and "charging" have in common. It need not be a word."""
    bare = re.sub(r"['’]s$|['’-]", "", word.casefold())
    return re.sub(r"([^\W\d])\1$", r"\1", ENDING.sub("", bare))


def _readings(words: list[str]) -> list[list[Likeness]]:
    """The words that matter; and all of them as one, since "war horse" may mean "warhorse"."""
    telling = [word for word in words if word.casefold() not in FILLER] or words
    readings = [[_like(word, is_last=place == len(telling)) for place, word in enumerate(telling, 1)]]
    if words[1:] and (joined := stem("".join(words))) in _vocabulary():
        readings.append([{joined: SAME}])
    return readings


def _scores(readings: list[list[Likeness]], spared: int) -> dict[str, float]:
    """Of the entries that have all the words of a reading, or of a long one all but those `spared`."""
    scores: dict[str, float] = {}
    for reading in readings:
        needed = len(reading) - (spared if len(reading) >= LONG_QUERY else 0)
        for id, entry in _index().items():
            parts = [
                max((entry.weights.get(one, 0) * like[one] for one in like), default=0) for like in reading
            ]
            if sum(map(bool, parts)) >= needed:
                scores[id] = max(scores.get(id, 0), sum(parts))
    return scores


def _like(word: str, is_last: bool) -> Likeness:
    typed, own, vocabulary = word.casefold(), stem(word), _vocabulary()
    may_go_on = is_last or len(typed) >= SHORTEST_BEGINNING
    like = {stem(one): BEGUN for one in _spellings() if may_go_on and one.startswith(typed)}
    if own in vocabulary:
        like[own] = SAME
    if not like and len(typed) >= SHORTEST_SLIP:
        nearest = difflib.get_close_matches(typed, _spellings(), n=2, cutoff=LIKENESS)
        like = {stem(one): MISSPELT / place for place, one in reversed(list(enumerate(nearest, 1)))}
    return like


def _phrase_bonus(phrase: str, entry: Indexed) -> float:
    if phrase in entry.names:
        return WHOLE_NAME + (phrase == entry.names[0])
    if any(phrase in name for name in entry.names):
        return PART_OF_NAME
    return PHRASE_IN_TEXT * (phrase in entry.text)


def _phrase(words: str) -> str:
    return f" {' '.join(map(stem, WORD.findall(words)))} "


def _matches(words: str) -> Iterator[re.Match[str]]:
    """The words, and "re-roll" as a whole too, so that "reroll" finds it."""
    yield from WORD.finditer(words)
    yield from HYPHENATED.finditer(words)


def _fields(rule: Rule) -> dict[float, str]:
    tables = "\n".join(line for table in tables_in(rule) for line in table.lines)
    marks = "\n".join(f"{mark} {note}" for mark, note in rule.marks)
    return {
        TITLE + SHORT_TITLE / len(rule.title.split()): rule.title,
        TERM: "\n".join(rule.terms),
        ID: rule.id,
        TEXT: rule.text,
        TABLE: tables,
        MARK: marks,
    }


@cache
def _index() -> dict[str, Indexed]:
    return {id: _indexed(rule) for id, rule in rulebook.rules().items()}


def _indexed(rule: Rule) -> Indexed:
    uses: dict[str, list[float]] = {}
    for weight, words in _fields(rule).items():
        for match in _matches(words):
            uses.setdefault(stem(match[0]), []).append(weight)
    weights = {one: max(found) + EACH_USE * min(len(found), MOST_USES) for one, found in uses.items()}
    return Indexed(weights, [_phrase(name) for name in (rule.title, *rule.terms)], _phrase(rule.full_text))


@cache
def _spellings() -> list[str]:
    book = "\n".join(words for rule in rulebook.rules().values() for words in _fields(rule).values())
    return sorted({re.sub(r"['’-]", "", match[0].casefold()) for match in _matches(book)})


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(one for entry in _index().values() for one in entry.weights)
