"""Changing a die that has been rolled, and keeping all that can still follow from it."""

from typing import Any, NamedTuple

from game.engine.dice import Faces, ScriptError
from game.engine.game import Game, Place
from game.engine.hindsight import adopt, backward, before_roll, gist
from game.engine.journal import Answer, Chosen, Entry, Rolled, answers_in
from game.engine.requests import Choose, Event, Roll


class Loss(NamedTuple):
    """What a correction discards. The game's own dice in the corrected ruling do not count."""

    decisions: int = 0
    edits: int = 0
    rolls: int = 0


class Correction:
    """A roll with other faces, tried on a copy of the game. Nothing changes until it is made.

    Later answers are given again for as long as the rules ask for them, and rolls that are no longer called
    for are passed over. An edit is kept only if the table is still the one that it was made to.

    `loss` counts only what came before `seen`, and `seen` is then that moment in the corrected game.
    Raises a `ScriptError` if the dice lack those faces, or the rules no longer lead to that roll.
    """

    def __init__(self, game: Game[Any], place: Place, faces: Faces, seen: Place | None = None) -> None:
        self._game, self._trial = game, game
        self.seen = seen = seen or game.end
        self.loss = Loss()
        trial, rolled = before_roll(game, place)
        if faces == rolled.faces:
            return
        trial.roll(faces, by_hand=True)
        self._trial, self.seen = trial, trial.end
        later = dict(reversed([(at, entry) for at, entry in backward(game.actions) if at > place]))
        for at, entry in list(later.items()):
            if self._gives_again(at, entry):
                del later[at]
                self.seen = trial.end if at < seen else self.seen
            elif not self._can_do_without(at, entry):
                break
        self.loss = _loss_of({at: entry for at, entry in later.items() if at < seen}, game, place)

    @property
    def changes_anything(self) -> bool:
        return self._trial is not self._game

    def make(self) -> None:
        if self.changes_anything:
            adopt(self._game, self._trial)

    def _gives_again(self, at: Place, entry: Entry) -> bool:
        trial, action = self._trial, self._game.actions[at.action]
        if isinstance(entry, Event):
            return action.edit and self._edits_again(at.action, entry)
        # Questions that nobody is asked come and go with the dice.
        while not _asks_for(trial.pending, entry) and trial.step():
            pass
        if not _asks_for(trial.pending, entry):
            return False
        if trial.state != action.before and _takes_away_a_choice(trial.pending, entry):
            return False
        try:
            trial.repeat(entry)
        except ScriptError:
            return False
        return True

    def _edits_again(self, number: int, note: Event) -> bool:
        edit, *following = self._game.actions[number : number + 2]
        if self._trial.state != edit.before or not self._trial.is_between_rules:
            return False
        self._trial.edit(following[0].before if following else self._game.state, note)
        return True

    def _can_do_without(self, at: Place, entry: Entry) -> bool:
        """A roll can be left out while a decision is due, or if its ruling has ended without it."""
        action = self._game.actions[at.action]
        if isinstance(entry, Rolled):
            is_left_over = self._trial.is_between_rules and bool(answers_in(action.entries[: at.entry]))
            return is_left_over or isinstance(self._trial.pending, Choose)
        if isinstance(entry, Chosen):
            return entry.automatic and not _asks_for(self._trial.pending, entry)
        return not action.edit


def _asks_for(request: Roll | Choose | None, answer: Answer) -> bool:
    if isinstance(answer, Chosen):
        return isinstance(request, Choose) and (request.rule, request.side) == (answer.rule, answer.side)
    roll = answer.roll
    return isinstance(request, Roll) and (gist(request), request.purpose) == (gist(roll), roll.purpose)


def _takes_away_a_choice(request: Roll | Choose | None, answer: Answer) -> bool:
    """Nobody was asked then, but there is now something to decide, and this is no standing answer to it."""
    if not (isinstance(answer, Chosen) and answer.automatic and isinstance(request, Choose)):
        return False
    return not request.needless and not (request.options and answer.answer == request.default)


def _loss_of(entries: dict[Place, Entry], game: Game[Any], corrected: Place) -> Loss:
    return Loss(
        sum(isinstance(entry, Chosen) and not entry.automatic for entry in entries.values()),
        sum(game.actions[at.action].edit for at in entries),
        sum(
            isinstance(entry, Rolled) and (entry.by_hand or at.action > corrected.action)
            for at, entry in entries.items()
        ),
    )
