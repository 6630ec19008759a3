"""What an exhibit is to show."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.engine.game import Place
from game.engine.journal import Entry
from game.engine.requests import Event
from game.rules.ruleset import Rules
from game.scenarios.match import Match
from game.ui.theatre import Chronicle


class Attempt(NamedTuple):
    """An order, the table that it was given on, and its refusal if it had one."""

    before: Any
    order: object
    refusal: Event | None = None


class Step(NamedTuple):
    """A caption that no longer `holds` is set aside. `rings` each have a piece, inches and a label."""

    caption: str
    start: Place
    end: Place
    holds: bool = True
    attempts: Sequence[Attempt] = ()
    measured: Sequence[tuple[int, int]] = ()
    rings: Sequence[tuple[int, float, str]] = ()

    def refuses(self, entry: Entry) -> bool:
        return any(entry is attempt.refusal for attempt in self.attempts)


class Programme(NamedTuple):
    """`point` is the rule that it is about."""

    match: Match
    chronicle: Chronicle
    steps: Sequence[Step]
    point: str = ""


class Told(NamedTuple):
    """An entry, its place, and the table as it is seen before and after."""

    place: Place
    entry: Entry
    before: Any
    after: Any


def told_between(chronicle: Chronicle, rules: Rules[Any], start: Place, end: Place) -> Iterator[Told]:
    for number in range(start.action, end.action + 1):
        action = chronicle.actions[number]
        after = rules.as_seen(action.before)
        for at, entry in enumerate(action.entries):
            before, after = after, rules.showing(after, entry.evidence) if isinstance(entry, Event) else after
            if start <= Place(number, at) < end:
                yield Told(Place(number, at), entry, before, after)
