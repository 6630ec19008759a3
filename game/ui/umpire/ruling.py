"""A ruling: the entries of one short rule, sorted into its cause, its workings and its verdict."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

from game.engine.journal import Namer, Rolled, worded
from game.engine.requests import Event, Modifier
from game.rules import rulebook
from game.ui.kit.text import TIE

Told = Rolled | Event

MOST_CAUSES = MOST_VERDICTS = 3
BETWEEN = f"{TIE}· "
UNWRITTEN = {"sandbox": "Sandbox"}  # the titles of what is told as a rule is, but has no entry


class Heading(NamedTuple):
    """What the log files a ruling under."""

    turn: str  # such as "Round 3"; empty before the first
    side: int | None
    phase: str


class Subject(NamedTuple):
    """A rule that says what a ruling is about, with a title if the rule's own will not do.

    A `plain` one, such as a move, titles only rulings with no dice, and these are of little interest. So are
    those of a `routine` one, which titles only rolls that are passed and lead to nothing. What happens
    between the rolls of a `stepwise` one, such as where a ball lands, is part of its workings.
    Where one rule covers several things, each is told by the kind of `evidence` that it has, and the rule is
    quoted from the words that open its `passage`.
    """

    rule: str
    title: str = ""
    plain: bool = False
    routine: bool = False
    stepwise: bool = False
    evidence: type | None = None
    passage: str = ""

    def is_shown_by(self, entries: Sequence[Told]) -> bool:
        shown = (each for entry in entries if isinstance(entry, Event) for each in entry.evidence)
        return self.evidence is None or any(isinstance(each, self.evidence) for each in shown)


def numbered_side(side: int) -> str:
    return f"Side {side + 1}"


class Cast(NamedTuple):
    """Who the pieces are."""

    name: Namer
    side: Callable[[int], int]
    army: Callable[[int], str] = numbered_side

    def says(self, event: Event) -> str:
        return worded(event.text, event.who, event.whom, self.name)

    def purpose(self, rolled: Rolled) -> str:
        return worded(rolled.roll.purpose, rolled.roll.who, rolled.roll.whom, self.name)


@runtime_checkable
class Sum(Protocol):
    """Evidence that is one side's score, part by part."""

    @property
    def side(self) -> int: ...

    @property
    def parts(self) -> tuple[Modifier, ...]: ...

    @property
    def total(self) -> int: ...


class Parts(NamedTuple):
    causes: list[Event]
    workings: list[Told]
    verdict: list[Event]


@dataclass(eq=False)
class Ruling:
    heading: Heading
    subjects: Sequence[Subject]
    number: int = 0  # among those that have entries
    entries: list[Told] = field(default_factory=list)

    @property
    def rolls(self) -> list[Rolled]:
        return [entry for entry in self.entries if isinstance(entry, Rolled)]

    @property
    def subject(self) -> Subject:
        """Failing a listed one, the rule of its first roll, or else of its first event."""
        rules, rolls = {entry.rule for entry in self.entries}, self.rolls
        went_well = all(isinstance(entry, Rolled) and entry.account.passed for entry in self.entries)
        listed = (
            one
            for one in self.subjects
            if one.rule in rules and not (one.plain and rolls) and (went_well or not one.routine)
        )
        fitting = (one for one in listed if one.is_shown_by(self.entries))
        return next(fitting, Subject((rolls or self.entries)[0].rule))

    @property
    def title(self) -> str:
        rule, title, *_ = self.subject
        return title or UNWRITTEN.get(rule) or rulebook.title(rule)

    @property
    def pieces(self) -> frozenset[int]:
        requests = (entry.roll if isinstance(entry, Rolled) else entry for entry in self.entries)
        return frozenset(piece for one in requests for piece in (one.who, one.whom) if piece is not None)

    @property
    def sums(self) -> list[Sum]:
        return [each for entry in self.entries for each in sums_in(entry)]

    @property
    def opponents(self) -> tuple[int, ...]:
        """Who first rolled against whom, if anybody did."""
        rolls = (rolled.roll for rolled in self.rolls)
        return next(
            ((one.who, one.whom) for one in rolls if one.who is not None and one.whom is not None), ()
        )

    def parts(self) -> Parts:
        """The verdict is what the dice led to: the events that changed something, and those at the end."""
        if self.sums and not self.rolls:
            verdict = [entry for entry in self.entries if isinstance(entry, Event) and sums_in(entry)]
            return Parts([], [entry for entry in self.entries if entry not in verdict], verdict)
        rules = [entry.rule for entry in self.entries]
        crux = self.entries.index(self.rolls[0]) if self.rolls else max(1, rules.index(self.subject.rule))
        causes = [entry for entry in self.entries[:crux] if isinstance(entry, Event)][:MOST_CAUSES]
        rest = self.entries[len(causes) :]
        rolled = [place for place, entry in enumerate(rest) if isinstance(entry, Rolled)] or [-1]
        is_stepwise = any(one.stepwise and one.rule in rules for one in self.subjects)
        since = rolled[-1 if is_stepwise else 0]
        results = {
            place: entry
            for place, entry in enumerate(rest)
            if isinstance(entry, Event) and (place > rolled[-1] or (place > since and entry.evidence))
        }
        # A long run of events, such as the awards after a battle, is a list and not a verdict.
        if not self.rolls and len(results) > MOST_VERDICTS:
            return Parts([], self.entries, [])
        places = list(results)[:MOST_VERDICTS]
        workings = [entry for place, entry in enumerate(rest) if place not in places]
        return Parts(causes, workings, [results[place] for place in places])


def sums_in(entry: Told) -> list[Sum]:
    return [each for each in entry.evidence if isinstance(each, Sum)] if isinstance(entry, Event) else []


def modifiers_listed(modifiers: Iterable[Modifier]) -> str:
    return BETWEEN.join(map(modifier_named, modifiers))


def modifier_named(modifier: Modifier) -> str:
    return f"{modifier.label} {modifier.amount}".strip().replace(" ", TIE)
