"""The one resolver. It runs any rule of any ruleset, and pauses wherever an answer is needed."""

from collections.abc import Generator
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.dice import DiceSource, Faces, ScriptError
from game.engine.journal import Answer, Chosen, Entry, Rolled
from game.engine.requests import Choose, Each, Event, Refusal, Roll, Step, Together

T = TypeVar("T")


class Resolution(Generic[T]):
    """One rule on its way to a result. `pending` is what it waits for, or None once it has the result."""

    result: T

    def __init__(self, rule: Step[T]) -> None:
        self.entries: list[Entry] = []
        self.pending: Roll | Choose | None = None
        self._run = self._questions(rule)
        self._send(None)

    def roll(self, faces: Faces, by_hand: bool = False) -> None:
        roll = self.pending
        if not isinstance(roll, Roll):
            raise ScriptError("dice were given, but no roll is due")
        if not roll.dice.can_show(faces):
            raise ScriptError(f"{roll.rule} rolls {roll.dice}, which cannot show {list(faces)}")
        self.entries.append(Rolled(roll, faces, by_hand))
        self._send(roll.reading.read(faces, roll.bonus))

    def choose(self, answer: object, automatic: bool = False) -> None:
        """Raises a `Refusal`, and changes nothing, if the rules forbid the answer."""
        choose = self.pending
        if not isinstance(choose, Choose):
            raise ScriptError("an answer was given, but no choice is due")
        plan = choose.plan(answer)
        self.entries.append(Chosen.of(choose, answer, automatic))
        self._send(plan)

    def repeat(self, entry: Answer) -> None:
        """Give an answer again. Raises a `ScriptError`, and changes nothing, if it does not fit."""
        request = self.pending
        if request is None or request.rule != entry.rule:
            raise ScriptError(
                f"the rules ask about {request.rule if request else 'nothing'}, not {entry.rule}"
            )
        if isinstance(entry, Rolled):
            self.roll(entry.faces, entry.by_hand)
            return
        if not isinstance(request, Choose) or request.side != entry.side:
            raise ScriptError(f"{entry.rule} asks no choice of that side")
        try:
            self.choose(msgspec.convert(entry.answer, request.shape), entry.automatic)
        except (Refusal, msgspec.ValidationError) as error:
            raise ScriptError(f"the answer to {entry.rule} is not allowed") from error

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
                    answer = yield from _in_turn(request)
                case _:
                    answer = yield request


def _in_turn(together: Together) -> Generator[Choose, Any, tuple[Any, ...]]:
    """The rule learns no answer until it has all, so neither a question nor the state can betray one."""
    plans = []
    for choose in together.choices:
        plans.append((yield choose))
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
