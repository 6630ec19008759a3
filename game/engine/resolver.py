"""The one resolver. It runs any rule of any ruleset, and pauses wherever an answer is needed."""

from collections.abc import Generator
from typing import Any, Generic, TypeVar

from game.engine.dice import DiceSource, Faces, ScriptError
from game.engine.journal import Chosen, Entry, Rolled
from game.engine.requests import Choose, Each, Event, Roll, Step, Together

T = TypeVar("T")


class Resolution(Generic[T]):
    """One rule on its way to a result. `pending` is what it waits for, or None once it has the result."""

    result: T

    def __init__(self, rule: Step[T]) -> None:
        self.entries: list[Entry] = []
        self.pending: Roll | Choose | None = None
        self._secrets: list[Entry] | None = None
        self._run = self._questions(rule)
        self._send(None)

    def roll(self, faces: Faces) -> None:
        roll = self.pending
        if not isinstance(roll, Roll):
            raise ScriptError("dice were given, but no roll is due")
        if len(faces) != roll.dice.count or any(face not in roll.dice.faces for face in faces):
            raise ScriptError(f"{roll.rule} rolls {roll.dice}, which cannot show {list(faces)}")
        self.entries.append(Rolled(roll, faces))
        self._send(roll.reading.read(faces, roll.bonus))

    def choose(self, answer: object, automatic: bool = False) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid the answer."""
        choose = self.pending
        if not isinstance(choose, Choose):
            raise ScriptError("an answer was given, but no choice is due")
        plan = choose.plan(answer)
        journal = self.entries if self._secrets is None else self._secrets
        journal.append(Chosen.of(choose, answer, automatic))
        self._send(plan)

    def repeat(self, entry: Entry) -> None:
        """Give the answer that a journal entry holds."""
        if isinstance(entry, Rolled):
            self.roll(entry.faces)
        elif isinstance(entry, Chosen):
            self.choose(entry.answer, entry.automatic)

    def _send(self, answer: object) -> None:
        try:
            self.pending = self._run.send(answer)
        except StopIteration as finished:
            self.pending, self.result = None, finished.value

    def _questions(self, rule: Step[Any]) -> Generator[Roll | Choose, Any, Any]:
        """The rule's requests, reduced to those that someone must answer."""
        answer: Any = None
        while True:
            try:
                request = rule.send(answer)
            except StopIteration as finished:
                return finished.value
            match request:
                case Event():
                    answer = None
                    self.entries.append(request)
                case Each():
                    answer = request.tally
                    for item in request.items:
                        answer = yield from self._questions(request.step(answer, item))
                case Together():
                    answer = yield from self._in_secret(request)
                case _:
                    answer = yield request

    def _in_secret(self, together: Together) -> Generator[Choose, Any, tuple[Any, ...]]:
        self._secrets, plans = [], []
        for choose in together.choices:
            plans.append((yield choose))
        self.entries += self._secrets
        self._secrets = None
        return tuple(plans)


def resolve(rule: Step[T], dice: DiceSource) -> Resolution[T]:
    """Run one rule to its end, taking the default of every choice."""
    resolution = Resolution(rule)
    while (request := resolution.pending) is not None:
        if isinstance(request, Roll):
            resolution.roll(dice.throw(request.dice))
        else:
            resolution.choose(request.default, automatic=True)
    return resolution
