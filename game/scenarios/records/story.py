"""The course of a recorded battle, ruling by ruling, and its turning points. It runs no rule."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from game.engine.game import Place
from game.engine.journal import Chosen, Rolled, told
from game.engine.likelihood import likelihood
from game.engine.requests import Event
from game.rules.ruleset import SIDES, Moment
from game.scenarios.records.record import Record

LEAST_SWING = 0.08  # of a side's force, in one turn
MOST_SWINGS, MOST_FLUKES, MOST_OBJECTIVES = 5, 3, 10
LIKELIEST_FLUKE = 0.2


class Stop(NamedTuple):
    """The start of the game, or the end of a ruling, with how things then stand."""

    place: Place
    moment: Moment
    strengths: tuple[float, ...]
    progress: str

    @property
    def turn(self) -> tuple[int, int | None]:
        return self.moment.round, self.moment.side


class Twist(StrEnum):
    FLUKE = "fluke"
    LOSS = "loss"
    OBJECTIVE = "objective"
    END = "end"


class TurningPoint(NamedTuple):
    """`side` is the one that suffers a loss."""

    stop: int
    twist: Twist
    title: str
    words: str
    side: int | None = None


class Story:
    """It ends with the battle: pay and loot are left out. A stop has one turning point at the most."""

    def __init__(self, record: Record) -> None:
        self._record, self._rules = record, record.rules
        self.stops = list(self._stops())
        self._places = [stop.place for stop in self.stops]
        self.ending = record.summary_at(self._places[-1])
        points = {point.stop: point for point in (*self._losses(), *self._objectives(), *self._end())}
        for fluke in self._flukes():
            point = points.setdefault(fluke.stop, fluke._replace(words=self._upshot(fluke.stop)))
            odds = "" if point.twist is Twist.FLUKE else f"{fluke.title}. "
            points[fluke.stop] = point._replace(words=f"{odds}{fluke.words}\n{point.words}")
        self.turning_points = sorted(points.values())

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    @property
    def turn_starts(self) -> list[int]:
        """The first stop of each turn."""
        pairs = enumerate(pairwise(self.stops), 1)
        return [0, *(number for number, (before, stop) in pairs if stop.turn != before.turn)]

    def stop_at(self, place: Place) -> int:
        """The last that has been reached."""
        return max(0, bisect_right(self._places, place) - 1)

    def _stops(self) -> Iterator[Stop]:
        record, rules = self._record, self._rules

        def stop(place: Place, state: object) -> Stop:
            moment = rules.moment(rules.as_seen(record.actions[place.action].before))
            strengths = tuple(min(1.0, max(0.0, rules.strength(state, side))) for side in SIDES)
            return Stop(place, moment, strengths, rules.progress(state))

        yield stop(Place(0), record.actions[0].before)
        for number, action in enumerate(record.actions):
            after = record.after(number)
            is_decided = rules.outcome(after) is not None
            if is_decided or not all(isinstance(entry, Chosen) for entry in action.entries):
                yield stop(Place(number, len(action.entries)), after)
            if is_decided and all(rules.outcome(later.before) for later in record.actions[number + 1 :]):
                return

    def _steps(self) -> Iterator[tuple[int, Stop, Stop]]:
        """Each stop's number, the one before it, and itself, once the battle has begun."""
        pairs = enumerate(pairwise(self.stops), 1)
        return ((number, before, stop) for number, (before, stop) in pairs if stop.moment.round)

    def _flukes(self) -> Iterator[TurningPoint]:
        """The least likely rolls of the rulings that changed a side's strength or the objective."""
        rolls = [
            (likelihood(entry), number, entry)
            for number, before, stop in self._steps()
            if (before.strengths, before.progress) != (stop.strengths, stop.progress)
            for entry in self._record.actions[stop.place.action].entries
            if isinstance(entry, Rolled)
        ]
        rarest: dict[int, tuple[float, Rolled]] = {}
        for chance, number, rolled in sorted(rolls, key=lambda roll: roll[:2]):
            if 0 < chance <= LIKELIEST_FLUKE and len(rarest) < MOST_FLUKES:
                rarest.setdefault(number, (chance, rolled))
        for number, (chance, rolled) in rarest.items():
            title = f"A chance of 1 in {round(1 / chance)}"
            yield TurningPoint(number, Twist.FLUKE, title, self._told(number, rolled))

    def _losses(self) -> Iterator[TurningPoint]:
        """The turns in which a side lost most, each at its last loss."""
        swings = []
        for _, turn in groupby(self._steps(), key=lambda step: step[2].turn):
            steps = list(turn)
            for side in SIDES:
                lost = steps[0][1].strengths[side] - steps[-1][2].strengths[side]
                if lost >= LEAST_SWING:
                    at = max(n for n, before, stop in steps if stop.strengths[side] < before.strengths[side])
                    swings.append((lost, at, side))
        for lost, number, side in sorted(swings)[-MOST_SWINGS:]:
            title = f"Losses for {self.ending.sides[side]}: {lost:.0%}"
            yield TurningPoint(number, Twist.LOSS, title, self._upshot(number), side)

    def _objectives(self) -> Iterator[TurningPoint]:
        changes = [
            (number, stop.progress)
            for number, before, stop in self._steps()
            if stop.progress and stop.progress != before.progress
        ]
        for number, progress in changes[-MOST_OBJECTIVES:]:
            title = progress[0].upper() + progress[1:]
            yield TurningPoint(number, Twist.OBJECTIVE, title, self._upshot(number))

    def _end(self) -> Iterator[TurningPoint]:
        if self.ending.result:
            yield TurningPoint(self.last, Twist.END, self.ending.standing, self._upshot(self.last))

    def _upshot(self, number: int) -> str:
        """The event of a stop's ruling that last changed the strengths or the objective, or else its last."""
        action, rules = self._record.actions[self.stops[number].place.action], self._rules
        events = [entry for entry in action.entries if isinstance(entry, Event)]

        def standing(state: object) -> object:
            return [rules.strength(state, side) for side in SIDES], rules.progress(state)

        state, telling = action.before, events[-1:]
        is_the_end = self.ending.result and number == self.last
        for event in events:
            before, state = state, rules.showing(state, event.evidence)
            if standing(before) != standing(state) and not is_the_end:
                telling = [event]
        return self._told(number, telling[0]) if telling else ""

    def _told(self, number: int, entry: Rolled | Event) -> str:
        state = self._record.actions[self.stops[number].place.action].before
        for each in self._record.actions[self.stops[number].place.action].entries:
            state = self._rules.showing(state, each.evidence) if isinstance(each, Event) else state
            if each is entry:
                break
        return told(entry, partial(self._rules.name, state))
