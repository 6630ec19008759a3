"""What a rule may ask for. A rule is a generator that yields these and returns its result.

In any text, `{who}` and `{whom}` stand for the names of the request's pieces.
"""

from collections.abc import Callable, Generator, Hashable
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct

from game.engine.dice import Dice
from game.engine.readings import Reading

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Modifier(Struct, frozen=True):
    """A named influence on a roll.

    With no `stat` its value is added to the dice. Otherwise it has already gone into the reading's
    target, by way of that stat, and is listed so that nothing is hidden. A value of 0 is a remark.
    """

    rule: str
    value: int
    label: str
    stat: str = ""

    @property
    def amount(self) -> str:
        """Such as "+2 S" or "−1"; nothing for a remark."""
        return f"{self.value:+} {self.stat}".strip().replace("-", "−") if self.value else ""


class Roll(Struct, frozen=True):
    """Answered with what `reading` makes of the dice."""

    rule: str
    who: int | None
    purpose: str
    dice: Dice
    reading: Reading
    modifiers: tuple[Modifier, ...] = ()
    whom: int | None = None

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers if not modifier.stat)


class Refusal(Exception):
    """An order that a rule forbids. It changes nothing."""

    def __init__(
        self,
        rule: str,
        reason: str,
        who: int | None = None,
        whom: int | None = None,
        evidence: tuple[object, ...] = (),
    ) -> None:
        super().__init__(rule, reason, who, whom, evidence)
        self.rule, self.reason, self.who, self.whom, self.evidence = rule, reason, who, whom, evidence

    @property
    def event(self) -> "Event":
        return Event(self.rule, self.who, self.reason, self.whom, self.evidence)


def refusal_of(check: Callable[[*Args], object], *args: *Args) -> Refusal | None:
    """What a check or a vet would raise."""
    try:
        check(*args)
    except Refusal as refusal:
        return refusal
    return None


class Option(Struct, frozen=True):
    key: str
    label: str
    who: int | None = None


class Choose(Struct, frozen=True):
    """A player's decision: the key of one of `options`, or an open answer of the type `shape`.

    `vet` judges an open answer. It raises a `Refusal`, or returns the plan that the rule is sent. It
    changes nothing, so the screen and the AI call it to ask what an answer would do.
    """

    rule: str
    side: int
    prompt: str
    default: Any
    options: tuple[Option, ...] = ()
    vet: Callable[[Any], Any] | None = None
    shape: Any = str
    who: int | None = None
    whom: int | None = None
    idle: bool = False  # nothing but the default would have any effect
    evidence: tuple[object, ...] = ()

    @property
    def needless(self) -> bool:
        return self.idle or len(self.options) == 1

    def plan(self, answer: object) -> Any:
        if self.vet:
            return self.vet(answer)
        if all(answer != option.key for option in self.options):
            keys = ", ".join(option.key for option in self.options)
            raise Refusal(self.rule, f"The answer must be one of: {keys}.")
        return answer


class Event(Struct, frozen=True):
    """Something that happened, with the evidence for it. It needs no answer."""

    rule: str
    who: int | None
    text: str
    whom: int | None = None
    evidence: tuple[object, ...] = ()


class Each(Struct, frozen=True):
    """Folds `step(tally, item)` over the items, and is answered with the last tally.

    The odds merge equal tallies after each item, so a tally should be small.
    """

    step: Callable[[Any, Any], "Step[Any]"]
    tally: Hashable
    items: tuple[Hashable, ...]


class Together(Struct, frozen=True):
    """Choices made in secret from one state. Answered with a tuple of their plans."""

    choices: tuple[Choose, ...]


Request = Roll | Choose | Event | Each | Together
Step = Generator[Request, Any, T]


def literal(words: str) -> str:
    """A user's words, made safe to put into a request's text."""
    return words.replace("{", "{{").replace("}", "}}")
