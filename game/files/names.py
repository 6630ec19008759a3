"""Names as people type them: in any letter case, with spaces or underscores for hyphens."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, count
from typing import Protocol, TypeVar

from game.files.errors import BadInput


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T")
NamedT = TypeVar("NamedT", bound=Named)

MOST_NAMES_LISTED = 12
LONGEST_STEM = 40


def slug(name: str) -> str:
    return re.sub(r"[\s_\u2010-\u2015-]+", "-", unicodedata.normalize("NFKC", name).strip().lower())


def file_stem(name: str) -> str:
    """What of a name can stand in a file's, which may be nothing."""
    return re.sub(r"[^\w-]", "", slug(name))[:LONGEST_STEM]


def known_name(name: str, names: Collection[str], what: str) -> str:
    """The one of `names` that was meant. An unknown name is refused with the nearest right one."""
    wanted = slug(name)
    if wanted in names:
        return wanted
    raise BadInput(f"unknown {what} {name!r}.{suggestion(wanted, names)}")


def look_up(name: str, entries: Mapping[str, T], what: str) -> T:
    return entries[known_name(name, entries, what)]


def called(name: str, things: Iterable[NamedT], what: str) -> NamedT:
    """The one of them that has this name, however it is spelt."""
    return look_up(name, {slug(thing.name): thing for thing in things}, what)


def numbered_if_taken(name: str, names: Iterable[str], stem: str | None = None) -> str:
    """Its `stem`, if it has one, is what takes the number."""
    taken, numbered = set(map(slug, names)), (f"{name if stem is None else stem} {each}" for each in count(2))
    return next(each for each in chain([name], numbered) if slug(each) not in taken)


def suggestion(name: str, names: Collection[str]) -> str:
    if nearest := difflib.get_close_matches(name, names, n=1):
        return f" Did you mean {nearest[0]!r}?"
    if 0 < len(names) <= MOST_NAMES_LISTED:
        return f" Choose from: {', '.join(names)}."
    return ""


def class_slug(class_name: str) -> str:
    """The name by which a file asks for a class: `carry-off` for `CarryOff`."""
    return slug(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", class_name))
