"""Plays a lesson again with other dice.

Its orders are given whenever the game comes to the same point, and other questions take their defaults.
It stops where the lesson has nothing further to show, so with the lesson's own dice it is the lesson.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from game.engine.dice import DiceSource
from game.engine.game import Place
from game.engine.journal import Answer, Chosen, Rolled, answers_in
from game.engine.requests import Choose, Event, Roll
from game.scenarios.lessons.showing import Scene
from game.scenarios.lessons.telling import Performance, Telling
from game.scenarios.systems import System, system

Time = tuple[int, int]  # turns, then phases


class Cue(NamedTuple):
    """An answer in the lesson as written. One that `opens` is the first that its rule was given."""

    step: int
    time: Time
    opens: bool
    answer: Answer

    def fits(self, request: Roll | Choose) -> bool:
        if isinstance(self.answer, Rolled):
            return _is_like(request, self.answer.roll)
        asked = self.answer.rule, self.answer.side
        return isinstance(request, Choose) and (request.rule, request.side) == asked


class Clock:
    """Read it at each rule that asks anything. Its times can be compared between games."""

    def __init__(self, ruleset: System) -> None:
        self._rules, self._phases = ruleset.rules, ruleset.stager.phases
        self._turn: object = None
        self._turns = 0

    def read(self, before: Any) -> Time:
        moment = self._rules.moment(self._rules.as_seen(before))
        if (turn := (moment.round, moment.side)) != self._turn:
            self._turn, self._turns = turn, self._turns + 1
        return self._turns, self._phases.index(moment.phase) if moment.phase in self._phases else 0


class PromptBook:
    """The lesson as written. A step that `runs_on` ends with rules that needed no answer."""

    def __init__(self, written: Performance) -> None:
        self.written = written
        self.ruleset = system(written.lesson.ruleset)
        self.cues = list(self._cues())
        answered = [bool(answers_in(action.entries)) for action in written.retold() for _ in action.entries]
        self.runs_on, told = [], 0
        for scene in written.scenes:
            told += len(scene.entries)
            self.runs_on.append(bool(told) and not answered[told - 1])

    def _cues(self) -> Iterator[Cue]:
        written, clock = self.written, Clock(self.ruleset)
        steps = {id(entry): step for step, scene in enumerate(written.scenes) for entry in scene.entries}
        for number, action in enumerate(written.game.actions):
            answers: list[tuple[Place, object, Answer]] = [
                (each.place, each.event, each.attempt)
                for each in written.rebuffs
                if each.place.action == number
            ]
            own = [(at, entry) for at, entry in enumerate(action.entries) if not isinstance(entry, Event)]
            answers += [(Place(number, at), entry, entry) for at, entry in own]
            if answers:
                time = clock.read(action.before)
                for place, entry, answer in sorted(answers, key=lambda each: each[0]):
                    yield Cue(steps[id(entry)], time, not own or place.entry <= own[0][0], answer)


class Branch(Telling):
    """While there is a `request`, give a roll its faces by `game.roll` or else `decide`; then `go_on`."""

    def __init__(self, book: PromptBook) -> None:
        super().__init__(book.ruleset.rules, book.written.start)
        self._book, self._clock = book, Clock(book.ruleset)
        self._cues = deque(book.cues)
        self._cue: Cue | None = None
        self._scenes: list[Scene] = []
        self.request: Roll | Choose | None = None
        self.go_on()

    def go_on(self) -> None:
        request = self.game.pending
        within_reach = self._cues_within_reach() if request else []
        if request is None or (self.game.is_between_rules and not self._cues):
            self.request = None
            self._close_steps(len(self._book.runs_on))
            return
        self.request, self._cue = request, next((cue for cue in within_reach if cue.fits(request)), None)
        if self._cue:
            while self._cues.popleft() is not self._cue:
                pass
            self._close_steps(self._cue.step)

    def decide(self) -> None:
        choose, written = self.request, self._cue and self._cue.answer
        assert isinstance(choose, Choose)
        if isinstance(written, Chosen) and not written.automatic and _can_be_tried(choose, written.answer):
            self.give(written.answer)
        else:
            self.game.answer(choose.default, automatic=True)

    def performance(self) -> Performance:
        written = self._book.written
        return Performance(written.lesson, self._scenes, written.start, self.game, self.state, self.rebuffs)

    def _cues_within_reach(self) -> list[Cue]:
        """Those of the rule in progress; or between rules, those that open one in this phase."""
        cues = self._cues
        if not self.game.is_between_rules:
            return list(takewhile(lambda cue: not cue.opens, cues))
        now = self._clock.read(self.game.state)
        while cues and (cues[0].time < now or not cues[0].opens):
            cues.popleft()
        return [cue for cue in cues if cue.opens and cue.time == now]

    def _close_steps(self, count: int) -> None:
        for step in range(len(self._scenes), count):
            caption = self._book.written.scenes[step].caption
            self._scenes.append(Scene(caption, self.news(self._book.runs_on[step])))


def replayed(book: PromptBook, rolls: Iterable[Rolled], fresh: DiceSource) -> Performance:
    """These rolls are used while rule and roller match, and fresh dice from then on."""
    branch, left = Branch(book), deque(rolls)
    while request := branch.request:
        if isinstance(request, Choose):
            branch.decide()
        elif left and _is_like(request, left[0].roll) and request.dice.can_show(left[0].faces):
            rolled = left.popleft()
            branch.game.roll(rolled.faces, rolled.by_hand)
        else:
            left.clear()
            branch.game.roll(fresh.throw(request.dice))
        branch.go_on()
    return branch.performance()


def captions_holding(written: Performance, branch: Performance) -> list[bool]:
    """A caption holds if its step goes just as written. One with no events needs the step before to."""
    holding: list[bool] = []
    for was, now in zip(written.scenes, branch.scenes, strict=True):
        holding.append(_substance(was) == _substance(now) and bool(was.entries or all(holding[-1:])))
    return holding


def _substance(scene: Scene) -> list[object]:
    return [(each.roll, each.faces) if isinstance(each, Rolled) else each for each in scene.entries]


def _is_like(request: Roll | Choose, roll: Roll) -> bool:
    return isinstance(request, Roll) and (request.rule, request.who) == (roll.rule, roll.who)


def _can_be_tried(choose: Choose, answer: object) -> bool:
    return choose.vet is not None or any(option.key == answer for option in choose.options)
