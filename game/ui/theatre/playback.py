"""Shows what the rules have done, one entry after another. No rule waits for it."""

import math
from collections.abc import Collection, Sequence
from enum import Enum
from typing import Any, Generic, Protocol, TypeVar

from game.engine.game import Action, Outcome, Place, Ruleset
from game.engine.journal import Chosen, Entry, Rolled
from game.engine.requests import Event
from game.ui.table.animations import Stage
from game.ui.table.camera import Camera
from game.ui.theatre import noises
from game.ui.theatre.stagecraft import Cue, Stagecraft
from game.ui.umpire import Heading, UmpireColumn

S = TypeVar("S")


class Chronicle(Protocol):
    """A game, a record or a lesson. `state` is where its actions have led."""

    @property
    def actions(self) -> Sequence[Action[Any]]: ...

    @property
    def state(self) -> Any: ...


class Pace(Enum):
    STEP = "Step"
    NORMAL = "Normal"
    FAST = "Fast"
    INSTANT = "Instant"

    @property
    def rate(self) -> float:
        return {Pace.FAST: 3.0, Pace.INSTANT: math.inf}.get(self, 1.0)


def fought(rules: Ruleset[S], actions: Sequence[Action[S]]) -> int:
    """How many of the actions are the battle itself. The rest settle pay, loot and the like."""
    count = len(actions)
    while count > 1 and rules.outcome(actions[count - 1].before):
        count -= 1
    return count


class Playback(Generic[S]):
    """It plays on as far as the chronicle goes, or `until` a place. `shown` is the table as it is seen.

    What follows the end of the battle is left for the result screen, unless it `tells_aftermath`.
    The end is sounded as a victory or a defeat for the sides that `people` play.
    """

    def __init__(
        self,
        chronicle: Chronicle,
        craft: Stagecraft[S],
        camera: Camera,
        umpire: UmpireColumn,
        people: Collection[int] = (),
    ) -> None:
        self.chronicle = chronicle
        self.pace = Pace.NORMAL
        self.stage = Stage(lambda: camera.is_calm)
        self.until: Place | None = None
        self.gate: Place | None = None  # it waits there, at any pace, until this is moved
        self.tells_aftermath = False
        self.place = Place(0)
        self.shown: S = chronicle.state
        self._craft, self._camera, self._umpire = craft, camera, umpire
        self._people = people
        self._wait = 0.0
        self._stepped = False
        self._has_performed = False  # since it last jumped, or sounded the end
        self._begin(0)

    @property
    def end(self) -> Place:
        actions = self.chronicle.actions
        last = (len(actions) if self.tells_aftermath else fought(self._craft.rules, actions)) - 1
        return Place(last, len(actions[last].entries))

    @property
    def actions_behind(self) -> int:
        return self.end.action - self.place.action

    @property
    def caught_up(self) -> bool:
        return self._wait <= 0 and not self._has_more

    @property
    def paused(self) -> bool:
        """It is waiting to be told to go on."""
        is_at_gate = self.gate is not None and self.place >= self.gate
        return (is_at_gate or (self.pace is Pace.STEP and self._stepped)) and self._has_more

    def change_pace(self, backward: bool = False) -> None:
        paces = list(Pace)
        self.pace = paces[(paces.index(self.pace) + (-1 if backward else 1)) % len(paces)]

    def resume(self) -> None:
        """What follows a person's answer is shown without his asking for it."""
        self._stepped = False

    def go_on(self) -> None:
        """Cut the present entry short, and show the next."""
        if self._wait > 0:
            self.stage.clear()
        self._wait, self._stepped = 0.0, False

    def update(self, seconds: float) -> None:
        if self.pace is Pace.INSTANT:
            self.go_on()
            self.stage.clear()
            self._has_performed = False
        else:
            self.stage.soundtrack.release(self.pace.rate)
            self.stage.update(seconds * self.pace.rate)
            self._wait -= seconds * self.pace.rate
        while self._wait <= 0 and not self.paused and self._play_next():
            pass

    def seek(self, place: Place) -> None:
        """Go there at once, back or forward. The chronicle may have changed from that place on."""
        place = min(place, self.end)
        first = min(self.place.action, place.action)
        self._umpire.keep(first)
        for number in range(first, place.action + 1):
            self._begin(number)
            for entry in self.chronicle.actions[number].entries[
                : place.entry if number == place.action else None
            ]:
                self._show(entry)
        self.go_on()
        self.stage.clear()
        self._has_performed = False

    @property
    def _has_more(self) -> bool:
        return self.place < min(self.end, self.until or self.end)

    def _play_next(self) -> bool:
        """False if there is nothing to show, or it must wait for the pieces to stand still."""
        if not self._has_more:
            if self.place >= self.end and (outcome := self._craft.rules.outcome(self.chronicle.state)):
                self._finish(outcome)
            return False
        entries = self.chronicle.actions[self.place.action].entries
        if self.place.entry == len(entries):
            self._begin(self.place.action + 1)
            return True
        entry = entries[self.place.entry]
        if not isinstance(entry, Chosen):
            cue = self._craft.cue_for(entry, self.shown, entries[: self.place.entry])
            if self.pace is not Pace.INSTANT:
                if self.stage.busy and not cue.routine:
                    return False
                self._perform(cue, entry)
            self._camera.follow(cue.focus, 0 if self.pace is Pace.INSTANT else cue.inches_high)
        self._show(entry)
        return True

    def _begin(self, action: int) -> None:
        rules = self._craft.rules
        self.place = Place(action)
        self.shown = rules.as_seen(self.chronicle.actions[action].before)
        moment = rules.moment(self.shown)
        self._umpire.begin(Heading(moment.title, moment.side, moment.phase))

    def _show(self, entry: Entry) -> None:
        self.place = Place(self.place.action, self.place.entry + 1)
        if isinstance(entry, Event):
            self.shown = self._craft.rules.showing(self.shown, entry.evidence)
        self._umpire.add(entry)

    def _finish(self, outcome: Outcome) -> None:
        self.shown = self.chronicle.state
        if self._has_performed:
            self.stage.soundtrack.cue([noises.of_ending(outcome, self._people)])
        self._has_performed = False

    def _perform(self, cue: Cue, entry: Entry) -> None:
        for animation in cue.animations:
            self.stage.play(animation)
        self.stage.soundtrack.cue(cue.sounds)
        if isinstance(entry, Rolled) and not cue.routine:
            self.stage.soundtrack.cue(noises.of_roll(entry))
        self._wait, self._stepped, self._has_performed = cue.seconds, True, True
