"""Shows what the rules have done, one entry after another. No rule waits for it."""

import math
from enum import Enum

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.journal import Chosen, Entry
from game.engine.requests import Event
from game.rules.skirmish.state import Do, Phase, State
from game.ui.battle.cues import Cue, cue_for
from game.ui.battle.session import settling
from game.ui.table.animations import Stage
from game.ui.table.camera import Camera
from game.ui.umpire import Heading, UmpireColumn


class Pace(Enum):
    STEP = "Step"
    NORMAL = "Normal"
    FAST = "Fast"
    INSTANT = "Instant"

    @property
    def rate(self) -> float:
        return {Pace.FAST: 3.0, Pace.INSTANT: math.inf}.get(self, 1.0)


class Playback:
    """`shown` is the table as the player has seen it so far. The umpire tells each entry as it is shown."""

    def __init__(self, game: Game[State], camera: Camera, umpire: UmpireColumn) -> None:
        self.pace = Pace.NORMAL
        self.stage = Stage()
        self.shown = game.state
        self._game, self._camera, self._umpire = game, camera, umpire
        self._action = self._entry = 0
        self._wait = 0.0
        self._stepped = False
        self._begin(0)

    @property
    def actions_behind(self) -> int:
        """What follows the end of the battle is left for the result screen."""
        return len(self._game.actions) - len(settling(self._game)) - 1 - self._action

    @property
    def caught_up(self) -> bool:
        return self._wait <= 0 and not self._has_more

    @property
    def paused(self) -> bool:
        """It is waiting to be told to go on."""
        return self.pace is Pace.STEP and self._stepped and self._has_more

    def change_pace(self) -> None:
        paces = list(Pace)
        self.pace = paces[(paces.index(self.pace) + 1) % len(paces)]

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
        else:
            self.stage.update(seconds * self.pace.rate)
            self._wait -= seconds * self.pace.rate
        while self._wait <= 0 and not self.paused and self._play_next():
            pass

    def rewind(self) -> None:
        """After an undo: forget what has been shown of the actions that no longer stand."""
        actions = self._game.actions
        end = len(actions) - 1, len(actions[-1].entries)
        action, entries = min((self._action, self._entry), end)
        self._umpire.keep(action)
        self._begin(action)
        for entry in actions[action].entries[:entries]:
            self._show(entry)
        self.go_on()
        self.stage.clear()

    @property
    def _has_more(self) -> bool:
        return self.actions_behind > 0 or self._entry < len(self._game.actions[self._action].entries)

    def _play_next(self) -> bool:
        """False if there is nothing to show, or it must wait for the pieces to stand still."""
        if not self._has_more:
            if self._game.state.outcome:
                self.shown = self._game.state
            return False
        entries = self._game.actions[self._action].entries
        if self._entry == len(entries):
            self._begin(self._action + 1)
            return True
        entry = entries[self._entry]
        if not isinstance(entry, Chosen):
            cue = cue_for(entry, self.shown, entries[: self._entry])
            if self.pace is not Pace.INSTANT:
                if self.stage.busy and not cue.routine:
                    return False
                self._perform(cue)
            self._camera.follow(cue.focus)
        self._show(entry)
        return True

    def _begin(self, action: int) -> None:
        self._action, self._entry = action, 0
        self.shown = _as_seen(self._game.actions[action].before)
        turn = f"Round {self.shown.round}" if self.shown.turn else ""
        self._umpire.begin(Heading(turn, self.shown.active if turn else None, self.shown.phase.value))

    def _show(self, entry: Entry) -> None:
        self._entry += 1
        self._umpire.add(entry)
        if isinstance(entry, Event):
            self.shown = self.shown.showing(entry.evidence)

    def _perform(self, cue: Cue) -> None:
        for animation in cue.animations:
            self.stage.play(animation)
        self._wait, self._stepped = cue.seconds, True


def _as_seen(before: State) -> State:
    """A rule that hands the table to a side is shown as that side's from its first word."""
    task = before.agenda[0]
    if task.do is Do.BEGIN_TURN:
        return replace(before, turn=before.turn + 1, active=int(task.args[0]), phase=Phase.RECOVERY)
    return replace(before, active=int(task.args[0])) if task.do is Do.DEPLOY else before
